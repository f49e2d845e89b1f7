"""A pseudo-language, made from the extracted catalogue, and a search for English in a page."""

import os
import re
import subprocess
import sys
from html.parser import HTMLParser
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tests.support.installation import PROJECT

CODE = "uk"  # for its three plural forms, and its dates and lists with no Latin letter
HEADERS = {"Accept-Language": CODE}

_KEPT = re.compile(r"(<[^<>]*>|&\w+;|%\(\w+\)s|\{\w+\})")  # tags, entities and blanks
_WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
_WORD = re.compile(r"(?<![\w/#=&?.-])[A-Z]?[a-z]{2,}(?![\w/=]|\.\w)")  # SEND, d4 and /a are not
_SPOKEN = {"alt", "aria-label", "aria-description", "aria-valuetext", "placeholder", "title"}
_KEY_NAMES = {"data-key", "data-shortcut"}
_VERBATIM = {"bdi", "code", "kbd", "script", "style", "textarea"}
_VOID = {"br", "hr", "img", "input", "link", "meta"}


def extract(folder):
    """Return the catalogue that `scripts/messages` extracts."""
    command = [PROJECT / "scripts" / "messages", folder / "messages.pot"]
    subprocess.run(command, check=True, env={**os.environ, "PYTHON": sys.executable})
    with (folder / "messages.pot").open("rb") as file:
        return read_po(file)


def install(template, folder):
    """Compile a catalogue in which every letter is a wide one."""
    catalogue = Catalog(CODE)
    for message in filter(lambda each: each.id, template):
        forms = [*map(widened, (*message.id, message.id[1]))] if message.pluralizable else None
        catalogue.add(message.id, forms or widened(message.id))
    (target := folder / CODE / "LC_MESSAGES").mkdir(parents=True)
    with (target / "messages.mo").open("wb") as file:
        write_mo(file, catalogue)


def widened(text):
    parts = _KEPT.split(text)
    return "".join(each if at % 2 else each.translate(_WIDE) for at, each in enumerate(parts))


def english_in(html):
    """Return the texts in a page or a stream that have an English word, outside what is exempt."""
    finder = _Finder()
    finder.feed(re.sub(r"(?m)^data: ", "", html))
    return sorted(finder.found)


class _Finder(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self._open = set(), []

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        is_exempt = named.get("translate") == "no" or (named.get("lang") == "en" and tag != "html")
        self._open.append((tag, is_exempt))
        for name, value in named.items():
            is_sentence = name.startswith("data-") and re.match(r"[A-Z][a-z]+\b", value or "")
            if name in _SPOKEN or (is_sentence and name not in _KEY_NAMES):
                self.handle_data(value)
        self._open[-1] = tag, is_exempt or tag in _VERBATIM
        if tag in _VOID:
            self._open.pop()

    def handle_endtag(self, tag):
        while any(name == tag for name, _ in self._open) and self._open.pop()[0] != tag:
            pass

    def handle_data(self, text):
        unquoted = re.sub(r"“[^”]*”|\{\w+\}", "", text)  # a user's text, or a script's blank
        if _WORD.search(unquoted) and not any(is_exempt for _, is_exempt in self._open):
            self.found.add(" ".join(text.split()))
