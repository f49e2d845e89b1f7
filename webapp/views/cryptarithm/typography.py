"""Ways of setting a puzzle's text, and the phrases that describe it, on a page."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from webapp.solver import Escape, Language, Message, Text

_SIGNS = str.maketrans("-/", "−÷")


@dataclass(frozen=True)
class Series(Text):
    """Items with a mark between them, which is trusted as HTML, and no conjunction."""

    mark: str
    items: Sequence[object]

    def worded(self, language: Language, escape: Escape) -> str:
        return self.mark.join([language.word(each, escape) for each in self.items])


@dataclass(frozen=True)
class Capitalised(Text):
    """A phrase that begins a line."""

    phrase: object

    def worded(self, language: Language, escape: Escape) -> str:
        text = language.word(self.phrase, escape)
        return text[:1].upper() + text[1:]


def in_english(text: str) -> Markup:
    """Mark one of the explainer's sentences, which are not translated."""
    return Markup('<span lang="en">{}</span>').format(text)


def sentence(phrase: object) -> Text:
    return Message("%(phrase)s.", phrase=Capitalised(phrase))


def typeset(text: str) -> str:
    """Write a formula with the signs that a pupil knows."""
    return text.translate(_SIGNS).replace("non−", "non-")
