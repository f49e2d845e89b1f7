"""Turns a pasted text into a game, and refuses one whose rules or turns are in doubt."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from webapp.limits import MOST_CODES, MOST_TURNS
from webapp.solver import Listing, Message, Plural, PuzzleError, Sentences, Text, Unread, quoted
from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.game import TOO_MANY_TURNS
from webapp.solver.bulls.notation import (
    PLACES,
    read_code,
    read_rules,
    settings_of,
    spell_preset,
    title,
)
from webapp.solver.bulls.parsing.replies import is_in_words
from webapp.solver.bulls.parsing.sentences import Sentence, code_pattern, spellings, split
from webapp.solver.bulls.parsing.transcript import CLOSE_UP, Entry, Transcript
from webapp.solver.bulls.rules import MASTERMIND, Rules, Turn, counted_digits
from webapp.solver.english import shortened

LONGEST_SENTENCE = 100  # characters that a message quotes
MOST_LINES = 10  # that a message names
ALLOW_REPEATS = Message(
    "If the secret may repeat one, choose rules with repeats, or add the line “Digits may repeat.”"
)

cited = partial(quoted, longest=LONGEST_SENTENCE)


@dataclass(frozen=True)
class Reading:
    rules: Rules
    colours: bool
    turns: tuple[Turn, ...] = ()
    sources: tuple[str, ...] = ()  # for each turn, what it was read from
    has_pairs: bool = False  # some reply was two bare figures
    header: str = ""  # the line that gave their order
    set_aside: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()  # the sentences that the user chose to go without

    @property
    def warning(self) -> Message | None:
        """The words that head an answer for which something was left out."""
        unread = Listing(map(cited, self.unread))
        return Message("Left out: %(sentences)s", sentences=unread) if self.unread else None

    @property
    def summary(self) -> Sentences:
        rules = title(self.rules, self.colours)
        return Sentences(
            Plural("Read %(count)s turn.", "Read %(count)s turns.", len(self.turns)),
            Message("The rules: %(rules)s.", rules=rules)
            if self.rules.repeats
            else Message("The rules: %(rules)s, all different.", rules=rules),
        )

    @property
    def notes(self) -> Iterator[Message]:
        """Whatever the turns alone do not show."""
        if self.has_pairs and self.header:
            yield Message("The order of each reply follows %(line)s.", line=cited(self.header))
        elif self.has_pairs:
            yield Message("Two bare numbers were read as bulls and then cows.")
        for number, turn in enumerate(self.turns, 1):
            if (first := self.turns.index(turn) + 1) < number:
                yield Message(
                    "Turn %(number)s repeats turn %(first)s, so it tells nothing new.",
                    number=number,
                    first=first,
                )
        if self.set_aside:
            yield Message("Set aside: %(sentences)s", sentences=Listing(map(cited, self.set_aside)))


class FaultyTurn(PuzzleError):
    """Every word was read, but a turn breaks the rules."""

    def __init__(self, message: Text, before: Reading) -> None:
        super().__init__(message)
        self.before = before


def read_game(text: str, given: Mapping[str, str], skip_unread: bool = False) -> Reading:
    """Read the turns, and whichever rules the `given` settings leave open.

    Raise Unread if any part is not understood, or could mean two things. `skip_unread` leaves
    such parts out instead, so long as a turn remains.
    """
    if not (sentences := split(text)):
        return Reading(*read_rules(given))
    transcript = _transcript(sentences, given)
    if _names_the_preset(transcript, given):
        given = spell_preset({"preset": "mastermind"})
        transcript = _transcript(sentences, given)
    unread = tuple(each.text for each in dict.fromkeys(sentences) if each in transcript.unread)
    if unread and not (skip_unread and transcript.entries):
        raise Unread(_complaint(transcript.unread), unread)
    if not transcript.entries:
        cause = Message("No turn was found in that. Write each as 0123:1b2c or 0123 1A2B.")
        raise PuzzleError(cause)
    if len(transcript.entries) > MOST_TURNS:
        raise PuzzleError(TOO_MANY_TURNS)
    settings = _settings(transcript, given)
    reading = Reading(
        *read_rules(given if "preset" in given else settings),
        has_pairs=transcript.has_pairs,
        header=transcript.header.text if transcript.header else "",
        set_aside=tuple(dict.fromkeys(each.text for each in transcript.set_aside)),
        unread=unread,
    )
    is_distinct_by_default = "repeats" not in settings
    for entry in transcript.entries:
        reading = _with_turn(reading, entry, is_distinct_by_default)
    is_lock = any(is_in_words(entry.phrases) for entry in transcript.entries)
    if is_lock and is_distinct_by_default and _needs_repeats(reading):
        raise PuzzleError(
            Sentences(Message("Only a code that repeats a digit fits these clues."), ALLOW_REPEATS)
        )
    return reading


def _transcript(sentences: list[Sentence], given: Mapping[str, str]) -> Transcript:
    """Try each length that a spaced code could have, and keep the one that reads the most."""
    rules, colours = _chosen_rules(given)
    code = code_pattern(rules, colours)
    tries = [Transcript(sentences, each, code) for each in spellings(sentences, rules, colours)]
    fewest = min(len(each.unread) for each in tries)
    best = [each for each in tries if len(each.unread) == fewest]
    whole = [each for each in best if each.entries]
    if given.keys() & {"places", "preset"}:
        whole = [each for each in whole if len(each.entries[0].code) == rules.length]
    if len({tuple(entry.code for entry in each.entries) for each in whole}) > 1:
        raise PuzzleError(Sentences(Message("It is not clear where each code ends."), CLOSE_UP))
    return (whole or best)[0]


def _names_the_preset(transcript: Transcript, given: Mapping[str, str]) -> bool:
    """Return whether the title is Mastermind, with no digits stated and no rule against it."""
    known = {
        *given.items(),
        *((name, value) for name, (value, _) in transcript.settings.items()),
        *(("places", str(len(entry.code))) for entry in transcript.entries[:1]),
    }
    is_named = "MASTERMIND" in transcript.names and "base" not in dict(known)
    return is_named and known <= settings_of(MASTERMIND).items()


def _chosen_rules(given: Mapping[str, str]) -> tuple[Rules, bool]:
    """Return the rules before the text is read. The fewest places suit any choice of digits."""
    return read_rules({"places": str(PLACES[0]), **given})


def _complaint(unread: Mapping[Sentence, Text]) -> Text:
    (first, cause), *_ = unread.items()
    others = sorted({each.line for each in unread} - {first.line})[:MOST_LINES]
    lines = Listing(map(str, others))
    more = Plural(
        "Line %(lines)s is unread too.", "Lines %(lines)s are unread too.", len(others), lines=lines
    )
    blanks = {"line": str(first.line), "text": cited(first.text)}
    return Sentences(
        Message("Line %(line)s cannot be read: %(text)s", **blanks), cause, others and more
    )


def _with_turn(reading: Reading, entry: Entry, is_distinct_by_default: bool) -> Reading:
    rules, number = reading.rules, len(reading.turns) + 1
    if is_distinct_by_default and len(set(entry.code)) < len(entry.code) == rules.length:
        cause = Message(
            "Turn %(number)s, %(code)s, repeats a digit.", number=number, code=entry.code.upper()
        )
        raise FaultyTurn(Sentences(cause, ALLOW_REPEATS), reading)
    try:
        guess = read_code(rules, entry.code, reading.colours)
        turn = Turn(guess, rules.checked_reply(*entry.reply))
    except PuzzleError as error:
        cause = Message("Turn %(number)s cannot be read.", number=number)
        raise FaultyTurn(Sentences(cause, error.message), reading) from None
    source = shortened(" ".join(each.text for each in entry.sentences), LONGEST_SENTENCE)
    return replace(reading, turns=(*reading.turns, turn), sources=(*reading.sources, source))


def _settings(transcript: Transcript, given: Mapping[str, str]) -> dict[str, str]:
    """Merge the given settings with those that the text states, and its first code's length."""
    rules = _chosen_rules(given)[0]
    chosen = {n: v for n, v in settings_of(rules).items() if n in given or "preset" in given}
    for name, (value, sentence) in transcript.settings.items():
        if chosen.setdefault(name, value) != value:
            cause = Message(
                "%(line)s contradicts the rules that were chosen.", line=cited(sentence.text)
            )
            raise PuzzleError(cause)
    if "MASTERMIND" in transcript.names and "base" not in chosen:
        cause = Message(
            "Mastermind has 4 places and the digits 1 to 6, with repeats. For other rules, "
            "add a line such as “Digits 1 to 8, with repeats.”"
        )
        raise PuzzleError(cause)
    first = transcript.entries[0]
    if "places" not in chosen and _may_be_numbered(transcript.entries):
        cause = Message("The first figure of each code could be its turn’s number.")
        raise PuzzleError(Sentences(cause, CLOSE_UP))
    places = chosen.setdefault("places", str(length := len(first.code)))
    code = quoted(first.code.upper())
    blanks = {"code": code, "digits": counted_digits(length), "places": places}
    if length not in PLACES:
        cause = Message(
            "%(code)s has %(digits)s, but a code has from %(least)s to %(most)s places.",
            least=PLACES[0],
            most=PLACES[-1],
            **blanks,
        )
        raise PuzzleError(cause)
    if places != str(length) and (stated := transcript.settings.get("places")):
        cause = Message(
            "%(code)s has %(digits)s, but %(line)s gives a code %(places)s places.",
            line=cited(stated[1].text),
            **blanks,
        )
        raise PuzzleError(cause)
    if places != str(length):
        cause = Message(
            "%(code)s has %(digits)s, but the choice of rules gives a code %(places)s places.",
            **blanks,
        )
        raise PuzzleError(cause)
    return chosen


def _may_be_numbered(entries: list[Entry]) -> bool:
    """Return whether each spaced code starts with its turn's number, as 1 6 8 2 and 2 6 1 4 do."""
    return len(entries) > 1 and all(
        len(entry.code) - 1 in PLACES
        and entry.code.startswith(str(number))
        and entry.code not in entry.sentences[0].text.lower()
        for number, entry in enumerate(entries[:9], 1)
    )


def _needs_repeats(reading: Reading) -> bool:
    rules, turns = reading.rules, reading.turns
    if rules.digit_count**rules.length > MOST_CODES or len(codebook(rules).fitting(turns)):
        return False
    return len(codebook(replace(rules, repeats=True)).fitting(turns)) > 0
