"""Puzzles that are one click away. Grading them takes seconds, so `parlour-derive` does that."""

import json
from functools import cache
from math import inf
from pathlib import Path
from typing import NamedTuple

from webapp.solver.cryptarithm.generate.grading import GRADES, Grade, grade
from webapp.solver.cryptarithm.parsing.reader import parse

FILE = Path(__file__).with_name("gallery-grades.json")


class Example(NamedTuple):
    name: str
    text: str


EXAMPLES = (
    Example("SEND + MORE = MONEY", "SEND + MORE = MONEY"),
    Example("An exam question", "If TO + GO = OUT, what is G + U + T? (a) 9 (b) 10 (c) 11"),
    Example("A long multiplication", "  SEE\n×  SO\n-----\n EMOO\nMESS\n-----\nMIMEO"),
)

CLASSICS = (
    "I + BB = ILL",
    "TO + GO = OUT",
    "EAT + THAT = APPLE",
    "DONALD + GERALD = ROBERT; D=5",
    "КОКА + КОЛА = ВОДА",
    "SEND + MORE = MONEY",
    "FORTY + TEN + TEN = SIXTY",
    "CROSS + ROADS = DANGER",
    "COUNT - COIN = SNUB",
    "ABCD × 4 = DCBA",
    "BASE + BALL = GAMES",
    "KYOTO + OSAKA = TOKYO",
    "DONALD + GERALD = ROBERT",
    "CERO + SEIS + SIETE = TRECE",
)

# Each is among the sums that the composer finds in its theme's words.
COMPOSED = {
    "Animals": (
        "BEE + DEER = PANDA",
        "OWL + WOLF = SHEEP",
        "OTTER + TIGER = FERRET",
        "BEAR + CAMEL = LLAMA",
    ),
    "Food": (
        "SOUP + SOUP = PASTA",
        "PEAR + APPLE = SALAD",
        "MELON + CREAM = COFFEE",
        "BREAD + BUTTER = TOMATO",
    ),
    "Nature": ("HILL + RIVER = DESERT", "ELM + ELM = TREE", "ICE + FROST = OCEAN"),
    "School": ("READ + READ = ESSAY", "TEST + MATHS = SCHOOL"),
    "Space": ("MARS + STAR = SPACE", "SUN + MOON = PLUTO", "SATURN + URANUS = JUPITER"),
}

THEMES = {
    "Animals": "cat dog cow hen bee eel owl deer bear hare seal toad goat lion wolf mouse horse "
    "sheep otter tiger zebra goose camel llama panda rabbit ferret",
    "Food": "egg tea ham pie bean rice milk salt soup cake pear plum lime apple lemon melon bread "
    "toast pasta salad cream cocoa butter cheese tomato coffee",
    "Nature": "sea sky sun ice oak elm tree root seed rain snow wind hill moss sand stone river "
    "ocean storm grass cloud frost water forest meadow desert",
    "School": "pen ink art sum book desk test read note maths class essay ruler paper chalk board "
    "learn teach tutor lesson school letter number answer",
    "Space": "sun moon mercury venus earth mars jupiter saturn uranus neptune pluto comet star "
    "orbit space rocket meteor nova solar titan",
}


SOURCES = dict.fromkeys(CLASSICS, "Classic") | {
    text: theme for theme, texts in COMPOSED.items() for text in texts
}


def grades_as_json() -> str:
    grades = {text: grade(parse(text)) for text in SOURCES}
    return json.dumps(grades, ensure_ascii=False) + "\n"


@cache
def gallery() -> list[tuple[str, str, Grade]]:
    """Each puzzle with where it comes from, easiest first."""
    grades = json.loads(FILE.read_bytes())
    graded = [(text, source, Grade(*grades[text])) for text, source in SOURCES.items()]
    return sorted(graded, key=lambda entry: (GRADES.index(entry[2].name), entry[2].steps or inf))
