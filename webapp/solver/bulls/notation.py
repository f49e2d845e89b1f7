"""Codes, replies and whole games as people write them elsewhere."""

import re
from collections.abc import Iterator
from itertools import count

from webapp.limits import MOST_TURNS
from webapp.solver.bulls.rules import Code, Rules, Turn
from webapp.solver.errors import PuzzleError
from webapp.solver.normalising import plain
from webapp.solver.wording import listing, quoted

COLOURS = {"W": "white", "R": "red", "Y": "yellow", "G": "green", "B": "blue", "K": "black"}

_BULLS = r"(?:bulls?|blacks?|reds?|strikes?|correct|exact)\b"
_COWS = r"(?:cows?|whites?|balls?|misplaced)\b"
_GAP = r"[ \t,;/&]*(?:and )?"
_END = r"(?=[ \t.|]*(?:[;,\n]|$)|[)\]]|\s+\w{3})"
_BARE = rf"(?P<b>\d)[ \t,/:|-]+(?P<c>\d){_END}"
_REPLIES = [
    rf"(?P<b>\d) ?{_BULLS}(?:{_GAP}(?P<c>\d) ?{_COWS})?",
    rf"(?P<c>\d) ?{_COWS}(?:{_GAP}(?P<b>\d) ?{_BULLS})?",
    rf"(?:{_BULLS}|b)[ :=]*(?P<b>\d){_GAP}(?:{_COWS}|[cw])[ :=]*(?P<c>\d)",
    rf"a[ :=]*(?P<b>\d){_GAP}b[ :=]*(?P<c>\d)",
    rf"(?P<b>\d) ?[as](?:{_GAP}(?P<c>\d) ?b)?\b",
    rf"(?P<b>\d) ?b{_GAP}(?P<c>\d) ?[cw]\b",
    rf"(?P<c>\d) ?[cw]\b(?:{_GAP}(?P<b>\d) ?b\b)?",
    r"\+(?P<b>\d)[ ,]*-(?P<c>\d)",
    r"(?:nothing|none)\b(?P<b>)(?P<c>)",
    _BARE,
]
_PEGS = r"(?:[b●⚫cw○⚪] ?)+(?=[ \t.]*(?:[;,\n]|$))"  # one mark for each bull and cow
_COUNTS = ("zero", "one", "two", "three", "four", "five", "six")
_SEPARATORS = r"""[\s,;:.|=>→⇒'"()\[\]–—-]*"""
_NUMBERING = (
    r"(?:(?:guess|turn|try|row|move|#) ?#?\d{1,3}(?!\w)|第\d{1,3}[次轮回]|\d{1,3}[.):](?=\s))"
)
_NAME = "|".join(COLOURS.values())
_COLOUR = f"(?:{_NAME}|[{''.join(COLOURS).lower()}])"
# Lines at the top that have no digit, or are a title or a date. A line of colours is a turn.
_HEADING = rf"(?:(?!(?:{_COLOUR}[ ,]*){{3}})(?:[^\d\n]*|(?:game|date)\b[^:\n]*)\n(?=[\s\S]*\d))+"
_FILLER = r"\b(?:guess(?:ed)?|code|reply|result|score|has|gives|got|is)\b"


def read_code(rules: Rules, text: str, colours: bool, role: str = "guess") -> Code:
    """With `colours`, each digit may also be given as its colour's name or initial."""
    if not colours:
        return rules.read_code(text, role)
    text, digits = plain(text).upper(), dict(zip(COLOURS, rules.digits, strict=True))
    for initial, name in COLOURS.items():
        text = text.replace(name.upper(), initial)
    if strays := [each for each in text if each.isalpha() and each not in COLOURS]:
        known = listing((f"{initial} for {name}" for initial, name in COLOURS.items()), "or")
        raise PuzzleError(f"{quoted(strays[0])} is not a colour here. Type {known}.")
    return rules.read_code("".join(digits.get(each, each) for each in text), role)


def read_turns(rules: Rules, text: str, colours: bool = False) -> Iterator[Turn]:
    """Each is a code and then its reply: `0123 1A2B`, `0123:1b2c`, `0123 (1, 2)` or in words."""
    text = "\n".join(plain(text).lower().splitlines())
    heading = re.match(_HEADING, text)
    # "Cows and bulls" is only a name of the game.
    is_cows_first = bool(heading and re.search(rf"{_COWS}(?! and| &).*{_BULLS}", heading[0]))
    text = text[heading.end() if heading else 0 :]
    text = re.sub(rf"(?<![^\s,;])(?<!\d[ ,])(?<!\d, ){_NUMBERING}(?=[ \t:.)]*\S)", " ", text)
    text = re.sub(r"^[ \t|]*\d\d?[ \t][ \t|]*(?=\w{3})", "", text, flags=re.MULTILINE)
    text = re.sub(r"\bno (?=bull|cow)", "0 ", re.sub(_FILLER, " ", text))
    text = re.sub(rf"\b(?:{'|'.join(_COUNTS)})\b", lambda word: str(_COUNTS.index(word[0])), text)
    for number in count(1):
        if not (text := text[len(_skipped(text)) :]):
            return
        if number > MOST_TURNS:
            raise PuzzleError(f"A game has at most {MOST_TURNS} guesses a side.")
        try:
            turn, text = _first_turn(rules, text, colours, is_cows_first)
        except PuzzleError as error:
            raise PuzzleError(f"Turn {number} cannot be read. {error}") from None
        yield turn


def is_turns(text: str) -> bool:
    """Whether it looks like more than a code: a word, a gap, and then a reply's first count."""
    return bool(re.search(r"\w{3}\W+(?:[a-z]+\W+)?\d(?!\d)\W*\w", plain(text).lower()))


def _skipped(text: str) -> str:
    return found[0] if (found := re.match(_SEPARATORS, text)) else ""


def _first_turn(rules: Rules, text: str, colours: bool, is_cows_first: bool) -> tuple[Turn, str]:
    """And the rest of the text. The code comes first, as in base 16 it can look like a reply."""
    symbol = rf"(?:{_NAME}|\w)" if colours else r"\w"
    spaced = rf"{symbol}(?:[ \t,-]+{symbol}){{{rules.length - 1}}}(?!\w)"
    line = quoted(text.partition("\n")[0].strip())
    if not (code := re.match(rf"{spaced}|\w+", text)):
        raise PuzzleError(f"{line} does not begin with a code.")
    guess, text = read_code(rules, code[0], colours), text[code.end() :]
    text = text[len(_skipped(text)) :]
    for pattern in _REPLIES:
        if found := re.match(pattern, text):
            order = "cb" if is_cows_first and pattern == _BARE else "bc"
            reply = rules.checked_reply(*(int(found[each] or 0) for each in order))
            return Turn(guess, reply), text[found.end() :]
    if found := re.match(_PEGS, text):
        bulls, cows = (sum(map(found[0].count, marks)) for marks in ("b●⚫", "cw○⚪"))
        return Turn(guess, rules.checked_reply(bulls, cows)), text[found.end() :]
    if found := re.match(r"(\d) ?b\b", text):
        lone = found[1]
        raise PuzzleError(f"“{lone}B” could be bulls or cows. Write {lone}A0B or 0A{lone}B.")
    raise PuzzleError(f"{line} needs a reply after its code, such as 1A2B or 1b2c.")
