"""Rewrites LaTeX as the plain text that it prints."""

import re

from webapp.solver import Message, PuzzleError, quoted
from webapp.solver.cryptarithm.parsing.subscripts import SMALL_FIGURES

_SYMBOLS = {
    "×": "times cdot",
    "/": "div",
    "≤": "le leq leqslant",
    "≥": "ge geq geqslant",
    "≠": "ne neq",
    "<": "lt",
    ">": "gt",
    "*": "ast",
    "□": "square Box",
    "★": "star bigstar",
    "△": "triangle bigtriangleup",
    "▲": "blacktriangle",
    "■": "blacksquare",
    "○": "circ bigcirc",
    "●": "bullet",
    "◇": "diamond Diamond diamondsuit",
    "♡": "heartsuit",
    "♣": "clubsuit",
    "♠": "spadesuit",
    "|": "lvert rvert vert mid",
    "_": "_",
    "\n": "\\ newline cr",
    "\n---\n": "hline midrule",
    " ": ", ; : quad qquad ( ) [ ] enspace",
    "": "! left right big Big bigg displaystyle rm bf tt it large Large",
}
_MEANINGS = {name: text for text, names in _SYMBOLS.items() for name in names.split()} | {" ": " "}
_WRAPPERS = "text textbf textit textrm texttt mathrm mathbf mathit mathsf mathtt mbox overline"
_COMMANDS = dict.fromkeys([*_WRAPPERS.split(), "underline", "boxed", "bar"], "{}") | {
    "": "{}",
    "^": "^({})",
    "sqrt": "√({})",
    "frac": "(({})/",  # and then its second argument
    "dfrac": "(({})/",
    "tfrac": "(({})/",
    "over": "({}))",
    "cline": "\n---\n",
    "phantom": " ",
    "hphantom": " ",
    "hspace": " ",
}
_ENVIRONMENT = re.compile(
    r"\\(?:begin|end)\{[a-z*]+\}(?:\[\w\])?(?:\{(?:[lcr| ]|@\{[^{}]*\}|\*\{\d+\}\{\w\})*+\})?"
)
_FIRST_ENVIRONMENT = re.compile(r"\\begin.*?(?:\\end\S*|\Z)", re.S)
_EMPTY_BOX = re.compile(r"\\boxed\{(?:\\phantom\{\w*\}|\\[ ,;]| )*\}")
_UNDERLINED_ROW = re.compile(r"(\\underline\{[^{}]{2,}\}) *\\\\")
_SUBSCRIPT = re.compile(r"(?<=[\w})])_(?:(\d)|\{\(?(\d++)\)?\})")
_TOKEN = re.compile(r"\\([a-zA-Z]+|.)(?:( *\{)|(?<=[a-zA-Z]) )?|(\^?\{)|([^\\{}^]+|.)", re.S)


def without_latex(text: str) -> str:
    if "\\\\" in text:  # which then ends a line, in place of the line break
        text = _FIRST_ENVIRONMENT.sub(lambda found: found[0].replace("\n", " "), text, count=1)
    text = _SUBSCRIPT.sub(lambda found: (found[1] or found[2]).translate(SMALL_FIGURES), text)
    is_table = bool(re.search(r"\{(?:array|tabular|matrix)\}", text))
    text = _UNDERLINED_ROW.sub(r"\1\\\\\\hline ", _EMPTY_BOX.sub("□", text))
    text = _ENVIRONMENT.sub("\n", text).replace("$", "").replace("~", " ")
    groups: list[tuple[str, list[str]]] = [("", [])]
    closed = ""
    for name, brace, opening, other in _TOKEN.findall(text):
        if name in _MEANINGS:
            groups[-1][1].append(_MEANINGS[name])
            groups += [("", [])] * bool(brace)
        elif opening or (brace and name in _COMMANDS):
            groups.append(("over" if closed.endswith("frac") else name or opening[:-1], []))
        elif name:
            name = quoted("\\" + name)
            raise PuzzleError(Message("The LaTeX command %(name)s cannot be read.", name=name))
        elif other == "}" and groups[1:]:
            closed, parts = groups.pop()
            groups[-1][1].append(_COMMANDS[closed].format("".join(parts)))
            continue
        else:
            groups[-1][1].append(other)
        closed = ""
    if groups[1:]:
        raise PuzzleError(Message("A { in the LaTeX is not closed."))
    lines = "".join(groups[0][1]).split("\n")
    if not is_table:
        return "\n".join(line.replace("&", " ") for line in lines)
    return "\n".join("\t".join(cell.strip() for cell in line.split("&")) for line in lines)
