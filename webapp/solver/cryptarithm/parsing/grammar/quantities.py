"""The grammar of numbers in words: "twice the sum of the digits of SEND"."""

from collections.abc import Callable
from functools import partial
from typing import Any

from webapp.solver import PuzzleError
from webapp.solver.cryptarithm.expressions import (
    Expression,
    Factorial,
    Factors,
    Function,
    Negative,
    Power,
    Root,
    Terms,
    times,
)
from webapp.solver.cryptarithm.functions import PLACES
from webapp.solver.cryptarithm.parsing.formulas import statement_in
from webapp.solver.cryptarithm.parsing.grammar.facts import (
    ANTECEDENT,
    BLANKS,
    DIGIT,
    LETTERS,
    THE_BLANK,
    UNKNOWNS,
    WHOLE,
    Properties,
    itself,
    listed,
    spelt,
)
from webapp.solver.cryptarithm.parsing.grammar.matcher import Rules
from webapp.solver.cryptarithm.questions import ORDINALS

_SMALL = (
    "zero/nought one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_AS_PROPERTY = {">": "above", "≥": "least", "<": "below", "≤": "most", "divisible by": "multiple"}
NUMBER_WORDS = frozenset(f"{_SMALL} {_TENS}".replace("/", " ").split())


def call(name: str) -> Callable[..., Function]:
    return lambda *operands: Function(name, operands)


def plus(one: Expression, other: Expression) -> Expression:
    return Terms("++", (one, other))


def minus(one: Expression, other: Expression) -> Expression:
    return Terms("+-", (one, other))


def over(one: Expression, other: Expression) -> Expression:
    return Factors("*/", (one, other))


def subtracted(amount: Expression, whole: Expression) -> Expression:
    return minus(whole, amount)


def _squared(base: Expression) -> Expression:
    return Power((base, spelt(2)))


def _cubed(base: Expression) -> Expression:
    return Power((base, spelt(3)))


def distance(one: Expression, other: Expression) -> Expression:
    return Function("absolute", (minus(one, other),))


def combined(name: str, group: Function) -> Expression:
    """Apply a function to a group. A list's sum or product is plain arithmetic, for equations."""
    if group.name == "list" and name in ("sum", "product"):
        node, sign = (Terms, "+") if name == "sum" else (Factors, "*")
        return node(sign * len(group.operands), group.operands)
    return Function(name, (group,))


def those(group: Function, properties: Properties) -> Function | None:
    """Return the members of a group that have a property, or None if it cannot be tested."""
    match [each for each in properties if each not in (DIGIT, WHOLE)]:
        case [("is", Function() as test)] if test.name not in ("width", "whole", "palindrome"):
            return Function("those", (group, test))
        case [("=", value)]:
            return Function("those", (group, Function("either", (value,))))
        case [(">" | "≥" | "<" | "≤" | "divisible by" as relation, value)]:
            return Function("those", (group, Function(_AS_PROPERTY[relation], (value,))))
        case [("≠", "0")]:
            return Function("those", (group, Function("non-zero")))
    return None


def _formula(text: str) -> Expression | None:
    try:
        return statement_in(f"{text} = 0")[0][0]
    except PuzzleError:
        return None


def _chain(node: type[Terms | Factors], sign: str, first: Expression, *rest: Any) -> Expression:
    return node(sign + "".join(rest[::2]), (first, *rest[1::2])) if rest else first


def of_width(width: int, name: str) -> str | None:
    """Return the name if it has that many digits. Any will do for a width of 0."""
    return name if width in (0, len(name)) else None


def _all_of_width(width: int, names: Function) -> Function | None:
    fits = all(of_width(width, str(name)) for name in names.operands)
    return names if fits and names.operands[1:] else None


def _digits(whole: Expression) -> Function:
    if isinstance(whole, Function) and whole.name == "list":
        return Function("digits", whole.operands)
    return Function("digits", (whole,))


def _aspect(name: str, whole: Expression = ANTECEDENT) -> Expression:
    return Function(name, (_digits(whole) if name in ("sum", "product") else whole,))


def _two_places(one: str, other: str, whole: Expression = ANTECEDENT) -> Function:
    return listed(_aspect(one, whole), _aspect(other, whole))


QUANTITIES: Rules = {
    "small": dict(zip(_SMALL.split(), range(20), strict=True)),
    "tens": dict(zip(_TENS.split(), range(20, 100, 10), strict=True)),
    "spelt": {
        "<small> | <tens>": itself,
        "<tens> <small>": lambda tens, units: tens + units if 0 < units < 10 else None,
    },
    "count": {"<NUMBER>": lambda text: None if text[6:] else int(text), "<spelt>": itself},
    "number": {"<NUMBER>": itself, "<spelt>": spelt},
    "width": {"<count> digit/digits/figure": itself, "single digit": 1, "": 0},
    "names": {"<NAME> {COMMA <NAME>} [COMMA? and <NAME>]": listed},
    "numerals": {
        "(<NAME> | <NUMBER>) {COMMA (<NAME> | <NUMBER>)} COMMA? and (<NAME> | <NUMBER>)": listed
    },
    "atom": {
        "<NAME> | [the? digit/number] <number> | OPEN <quantity> CLOSE": itself,
        "<BRACKETED>": _formula,
        "BAR <quantity> BAR": call("absolute"),
        "the? digit/letter/symbol/shape <NAME>": partial(of_width, 1),
        "the/a/an? <width> positive/whole/natural? number/integer/word/numeral <NAME>": of_width,
        "it | the/this/that original? number | such number": ANTECEDENT,
        "the? @missing digit | the? digit/number in the empty? box/blank": THE_BLANK,
        "the final? <result>": itself,
    },
    "result": {"<operator>": call("result")},  # of the puzzle's one equation, if it has that sign
    "operator": {
        "sum/total": "+",
        "difference": "-",
        "product": "*",
        "quotient": "/",
        "result": "",
    },
    "missing": {"missing/hidden/erased/covered": ()},
    "factor": {
        "<atom> | the? <function>": itself,
        "<atom> squared": _squared,
        "<atom> cubed": _cubed,
        "<atom> raised? to the power of? <atom>": lambda *operands: Power(operands),
        "<atom> factorial": lambda number: Factorial((number,)),
        "<atom> (reversed | written/read backwards | with its digits reversed)": call("reverse"),
        "<atom> mod/modulo <atom>": call("remainder"),
        "<multiple> of? <factor> | <number> copies of <factor>": times,
        "<fraction> of? <factor>": lambda parts, whole: over(whole, parts),
        "minus <factor>": lambda number: Negative((number,)),
        "its <aspect>": _aspect,
    },
    "multiple": {"twice/double": spelt(2), "thrice/triple/treble": spelt(3)},
    "fraction": {
        "a/one? half": spelt(2),
        "a/one third": spelt(3),
        "a/one quarter/fourth": spelt(4),
        "a/one fifth": spelt(5),
        "a/one tenth": spelt(10),
    },
    "function": {
        "numerical/numeric? value of/for <quantity>": itself,
        "digit/value [that is] @assigned <quantity> | code/number for <NAME>": itself,
        "<width> number [that is] @assigned <NAME>": of_width,
        "<aspect> of/in <quantity>": _aspect,
        "<summary> of/among <group>": combined,
        "square of <factor>": _squared,
        "cube of <factor>": _cubed,
        "square root of <factor>": lambda number: Root((number,)),
        "factorial of <factor>": lambda number: Factorial((number,)),
        "absolute value of <quantity>": call("absolute"),
        "positive/absolute? difference between/of <pair>": lambda pair: distance(*pair),
        "ratio of <quantity> to <quantity>": over,
        "<division> @when? <dividing>": Function,
        "<result> @when <operation>": lambda _, outcome: outcome,
        "number @obtained (by reversing | when we/you reverse) <reversed>": itself,
        "number of <group>": call("count"),
        "<ordinal> digit of/in <NAME>": lambda place, word: word[place - 1 : place] or None,
        "middle digit of/in <NAME>": lambda word: word[len(word) // 2] if len(word) % 2 else None,
        "<extreme> digit/letter of/in <quantity>": lambda end, whole: call(end)(_digits(whole)),
    },
    "assigned": {"represented/denoted by | assigned/corresponding to": ()},
    "obtained": {"obtained/formed/made/left": ()},
    "when": {"@obtained? when/if/on/after | of": ()},
    "division": {"remainder": "remainder", "quotient": "quotient"},
    "dividing": {
        "<quantity> is? divided by <factor>": lambda *pair: pair,
        "(dividing | you/we divide) <quantity> by <factor>": lambda *pair: pair,
    },
    "pair": {"<list>": lambda pair: pair.operands if len(pair.operands) == 2 else None},
    "aspect": {
        "digit/digits sum": "sum",
        "digit/digits product": "product",
        "reverse/reversal": "reverse",
        "<place> digit/figure | digit in/at the? <place> place/position/column": itself,
    },
    "place": {
        "last/final/rightmost/unit/units/ones": "units",
        "first/leading/leftmost": "first digit",
        **{name: name for name in PLACES[1:]},
    },
    "ordinal": {name: rank for rank, name in enumerate(ORDINALS, 1) if rank > 1},
    "extreme": {
        "largest/greatest/biggest/highest/maximum/max/maximal": "largest",
        "smallest/least/lowest/minimum/min/minimal": "smallest",
    },
    "summary": {
        "sum/total | sum total": "sum",
        "sum of the? squares": "squares",
        "sum of the? cubes": "cubes",
        "product": "product",
        "average | arithmetic? mean": "average",
        "<extreme>": itself,
        "larger/greater": "largest",
        "smaller/lesser": "smallest",
        "gcd/hcf/gcf | greatest/highest common divisor/factor": "gcd",
        "lcm | least/lowest common multiple": "lcm",
    },
    "term": {"<factor> {<times> <factor>}": partial(_chain, Factors, "*")},
    "times": {"times/TIMES | multiplied by/with": "*", "OVER | divided by": "/"},
    "plus": {"plus/PLUS | added to | increased by": "+", "minus/MINUS | decreased/reduced by": "-"},
    "formula": {"<FORMULA>": _formula},
    "quantity": {
        "(<formula> | <term>) {<plus> <term>}": partial(_chain, Terms, "+"),
        "the? (expression | sum/product of) <formula>": itself,
        "<number> more/greater/larger/bigger than <quantity>": lambda by, than: plus(than, by),
        "(<number> less/smaller than | <factor> subtracted from) <quantity>": subtracted,
    },
    # A step that gives a number, as in "when AB is added to BA"
    "operation": {
        "<quantity> is <done>": lambda number, done: done(number),
        "<list> are added [together/up]": partial(combined, "sum"),
        "<list> are multiplied together?": partial(combined, "product"),
        "the digits of <quantity> are reversed": call("reverse"),
        "we/you? add/adding <quantity> to/and <quantity>": plus,
        "we/you? multiply/multiplying <quantity> by/and/with <quantity>": times,
        "we/you? subtract/subtracting <quantity> from <quantity>": subtracted,
        "we/you? take/taking <quantity> away from <quantity>": subtracted,
        "we/you? divide/dividing <quantity> by <quantity>": over,
        "we/you? double/doubling <quantity>": lambda number: times(number, spelt(2)),
        "we/you? square/squaring <quantity>": _squared,
        "we/you? reverse/reversing <reversed>": itself,
    },
    "reversed": {"[the digits of] <quantity>": call("reverse")},
    "done": {
        "(added to | increased by) <quantity>": lambda other: lambda one: plus(one, other),
        "decreased/reduced by <quantity>": lambda other: lambda one: minus(one, other),
        "(subtracted | taken away?) from <quantity>": lambda other: partial(minus, other),
        "multiplied by/with <quantity>": lambda other: lambda one: times(one, other),
        "divided by <quantity>": lambda other: lambda one: over(one, other),
        "added to itself": lambda: lambda one: plus(one, one),
        "multiplied by itself": lambda: lambda one: times(one, one),
        "doubled": lambda: lambda one: times(one, spelt(2)),
        "tripled/trebled": lambda: lambda one: times(one, spelt(3)),
        "squared": lambda: _squared,
        "cubed": lambda: _cubed,
        "reversed": lambda: call("reverse"),
    },
    # Groups of numbers
    "list": {
        "<quantity> {COMMA <quantity>} (COMMA | COMMA? and) <quantity>": listed,
        "<quantity> and <quantity> and <quantity> {and <quantity>}": listed,
        "the? <place> and the? <place> digits of/in <quantity>": _two_places,
        "its <place> and <place> digits": _two_places,
        "the? @several? digits/letters/symbols/shapes <names>": partial(_all_of_width, 1),
        "the? @several? <width> numbers/integers/words <numerals>": _all_of_width,
    },
    "group": {
        "@all? [the? values of] @all? (<list> | <members>)": itself,
        "@all? the? <adjective> <plural>": lambda properties, group: those(group, properties),
        "those of <group> that are <predicate>": those,
    },
    "several": {"two/three/four/five/six/seven/eight/nine/ten": ()},
    "all": {"all of? | both of?": ()},
    "members": {
        "the/these? <plural>": itself,
        "the/these? <spelt> <plural>": lambda size, group: Function("counted", (str(size), group)),
        "its digits": _digits(ANTECEDENT),
    },
    "plural": {
        "@letters [used] [@here] | digits/values/numbers @assigned the? @letters": LETTERS,
        "digits/figures [used] [@here]": UNKNOWNS,
        "@missing digits/numbers | blanks/boxes/stars/asterisks": BLANKS,
        "digits/numbers in the empty? boxes/blanks": BLANKS,
        "digits/figures/letters of/in (<quantity> | <list>)": _digits,
    },
    "letters": {"letters/alphabets/symbols/characters/shapes/variables/pictures": ()},
}
