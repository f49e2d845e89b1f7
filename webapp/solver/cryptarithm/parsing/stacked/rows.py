"""One line of a stacked puzzle: its label, its signs, its symbols and where they stand."""

import re
from bisect import bisect_right
from typing import NamedTuple

from webapp.solver.cryptarithm.parsing.letters import CROSSES, is_in_capitals

CELL = r"[^-+×/^√!=<>≤≥≠;,&():|%\s]"  # a symbol, or a mark that may be a blank
WORD = rf"(?:{CELL}(?: ++{CELL}(?!{CELL}))++|{CELL}++)"  # spaced out, or not

_RULE = re.compile(r" *+\+?(?:=|[-_=] ?[-_=][-_= ]*+)")
_LABEL = re.compile(
    r" *+(?:(?:row|line|step) ?\d{1,2}(?:[:.)]|\b)|[^\W\d]{2}[\w ]{0,20}:|\(?\d{1,2}[.)](?= ))",
    re.I,
)
_PART = re.compile(  # of an exercise
    r" *+(?:\((?:[ivx]{1,4}|[a-h]|\d{1,2})\)(?:$| ++[A-Z][a-z].*)|Q\.? ?\d++[.):]? ++[A-Z][a-z].*)"
)
_NOTE = re.compile(r"(?<=\S)(?: *+[,;←].*| ++(?:\(|<-|(?:where|with|and|if|find|given) ).*)", re.I)
_SIGN_IN_BRACKETS = re.compile(r"^( *+)(\(?)([-+×*xX])\)")
_ROW = re.compile(
    rf" *+(?P<before>[-+×/=]|[*{CROSSES}](?= ))?? *+(?P<word>{WORD})"
    rf"(?P<after>(?: *+[-+×/])*+| ++[*{CROSSES}])"
)
_TERM = rf"[(√]*+{CELL}++[)!]*+"
_EXPRESSION = re.compile(rf" *+(?P<before>[-+×/=]?) *+(?P<word>{_TERM}(?: ?[-+×/^] ?{_TERM})*+)")


class Line(NamedTuple):
    typed: str
    kind: str = "prose"  # or "rule", "sign", "row" or "expression"
    before: str = ""  # its sign
    word: str = ""
    after: str = ""  # a sign, or dashes that fill its last places
    columns: tuple[int, ...] = ()  # of the word's symbols
    label: str = ""
    note: str = ""  # what follows it

    @property
    def has_small_letters(self) -> bool:
        return not is_in_capitals(re.sub(f"[{CROSSES}]", "", self.word))

    def without_last(self, count: int) -> "Line":
        kept = len(self.word) - count
        return self._replace(word=self.word[:kept], columns=self.columns[:kept])

    def offset(self, anchor: "Line") -> int:
        """Count the anchor's symbols that stand to the right of this word."""
        return len(anchor.columns) - bisect_right(anchor.columns, max(self.columns, default=0))

    def is_spaced(self) -> bool:
        return len(self.columns) > 1 and self.columns[1] - self.columns[0] > 1


def end_together(*lines: Line) -> bool:
    """Say whether the lines' last symbols stand in one column."""
    return len({line.columns[-1:] for line in lines}) == 1


def line_of(typed: str) -> Line:
    if _PART.fullmatch(typed):
        return Line(typed)
    label = found[0] if (found := _LABEL.match(typed)) else ""
    text = " " * len(label) + typed[len(label) :]
    text = _SIGN_IN_BRACKETS.sub(lambda sign: sign[1] + sign[3].ljust(2 + len(sign[2])), text)
    note = found[0] if (found := _NOTE.search(text)) else ""
    text = text.removesuffix(note).rstrip()
    line = Line(typed, label=label.strip(), note=note.strip())
    if _RULE.fullmatch(text):
        return line._replace(kind="rule", word=text.strip())
    if text.strip() in [*"+-×/"]:
        return line._replace(kind="sign", before=text.strip())
    if row := _ROW.fullmatch(text):
        return row_at(line, text, *row.span("word"))._replace(
            before=row["before"] or "", after=row["after"].replace(" ", "")
        )
    if found := _EXPRESSION.fullmatch(text):
        return line._replace(kind="expression", before=found["before"], word=found["word"])
    return Line(typed)


def row_at(line: Line, text: str, start: int, end: int) -> Line:
    columns = tuple(at for at in range(start, end) if text[at] != " ")
    return line._replace(kind="row", word="".join(text[at] for at in columns), columns=columns)
