"""The grammar of conditions: a subject, a verb, and properties such as "even"."""

from collections.abc import Callable
from functools import partial
from typing import Any

from webapp.solver.cryptarithm.expressions import (
    Expression,
    Function,
    Relation,
    letters_of,
    times,
    words_in,
)
from webapp.solver.cryptarithm.layout import with_remainder
from webapp.solver.cryptarithm.parsing.grammar.facts import (
    BLANKS,
    DIFFERENT,
    DIGIT,
    EQUAL,
    LETTERS,
    MAY_REPEAT,
    PALINDROME,
    UNKNOWNS,
    WHOLE,
    Each,
    Facts,
    Properties,
    Property,
    Symbolic,
    itself,
    joined,
    listed,
    spelt,
    symbolic,
)
from webapp.solver.cryptarithm.parsing.grammar.matcher import Rules
from webapp.solver.cryptarithm.parsing.grammar.quantities import (
    call,
    combined,
    distance,
    minus,
    plus,
    subtracted,
    those,
)

_NEGATIONS: dict[Relation, Relation] = {
    "=": "≠",
    "<": "≥",
    ">": "≤",
    "divisible by": "not divisible by",
    "is": "is not",
}
_NEGATIONS |= {other: one for one, other in _NEGATIONS.items()}
_CONSECUTIVE = Property("are", Function("consecutive"))
_TWO_APART = Property("are", Function("two apart"))


def each(group: Function, *said: Properties) -> Facts:
    """Give each member the properties, except obvious ones, such as that a letter is a digit."""
    obvious = set()
    names = [e for e in group.operands if isinstance(e, str)]
    if group.name == "list" and len(names) == len(group.operands):
        widths = {_width(len(name)) for name in names}
        obvious = {WHOLE, *(widths if len(widths) == 1 else ())}
    return tuple(Each(group, one) for one in joined(*said) if one not in obvious)


def holds(left: Expression, relation: Relation, right: Expression) -> Facts:
    return (Each(listed(left), Property(relation, right)),)


def _equal(left: Expression, right: Expression) -> Facts:
    return holds(left, "=", right)


def _is(name: str, *operands: Expression) -> Properties:
    return (Property("is", Function(name, operands)),)


def _related(relation: Relation, *rights: Expression) -> Properties:
    return tuple(Property(relation, right) for right in rights)


def _equal_to(operation: Callable[..., Expression]) -> Callable[..., Properties]:
    return lambda *operands: _related("=", operation(*operands))


def _width(digits: int) -> Property:
    return Property("is", Function("width", (str(digits),)))


def _negated(properties: Properties) -> Properties | None:
    """Return the opposite property, or None if there are several, as any of them may fail."""
    said = [each for each in properties if each not in (DIGIT, WHOLE)] or [*properties]
    if said == [EQUAL]:
        return (DIFFERENT,)
    if len(said) != 1 or said[0].relation == "are" or said == [PALINDROME]:
        return None
    return (Property(_NEGATIONS[said[0].relation], said[0].right),)


def _noun_phrase(*said: Properties) -> Properties | None:
    """Join properties. Consecutive odd digits are two apart; consecutive primes are refused."""
    properties = joined(*said)
    others = {*properties} - {_CONSECUTIVE, DIFFERENT, DIGIT, WHOLE, ("≠", "0"), (">", "0")}
    if _CONSECUTIVE not in properties or not others:
        return properties
    if others <= {*_is("even"), *_is("odd")}:
        return tuple(_TWO_APART if each == _CONSECUTIVE else each for each in properties)
    return None


def _none_of(*predicates: Properties) -> Properties | None:
    negated = [*map(_negated, predicates)]
    return joined(*filter(None, negated)) if all(negated) else None


def _may_repeat(said: Property, properties: Properties) -> Properties | None:
    """Read "may be equal" and "need not be different"."""
    return (MAY_REPEAT,) if {*properties} - {DIGIT, WHOLE} == {said} else None


def _between(low: Expression, high: Expression) -> Properties | None:
    """Read a range only for 0 or 1 to 9. In any other, the ends may not be included."""
    return _is("range", low, high) if low in ("0", "1") and high in ("9", spelt(9)) else None


def _is_of_a_group(properties: Properties) -> bool:
    return any(each.relation == "are" for each in properties)


def _one(subject: Expression, *said: Properties) -> Facts | None:
    return None if _is_of_a_group(joined(*said)) else each(listed(subject), *said)


def _several(group: Function, *said: Properties) -> Facts | None:
    is_plain_number = (isinstance(e, str) and not letters_of([e]) for e in group.operands)
    return None if group.name == "list" and any(is_plain_number) else each(group, *said)


def _every(group: Function, properties: Properties) -> Facts | None:
    """Read "each ... is". "Each letter is the same digit" only says that it keeps its digit."""
    return _several(group, tuple(e for e in properties if (group, e) != (LETTERS, EQUAL)))


def _no_one(group: Function, properties: Properties) -> Facts | None:
    return _several(group, negated) if (negated := _negated(properties)) else None


def _counted(how_many: Property, group: Function, properties: Properties) -> Facts | None:
    found = those(group, properties)
    return holds(Function("count", (found,)), *how_many) if found else None


def _in_some_order(properties: Properties) -> Properties:
    return properties if _is_of_a_group(properties) else (*properties, DIFFERENT)


def _either(subject: Expression, *rest: Expression) -> Facts | None:
    """Read "A is 4 or A is 6"."""
    return each(listed(subject), _is("either", *rest[::2])) if {*rest[1::2]} == {subject} else None


def _respectively(subjects: Function, values: Function) -> Facts | None:
    is_paired = len(subjects.operands) == len(values.operands)
    return joined(*map(_equal, subjects.operands, values.operands)) if is_paired else None


def _divided(pair: tuple[Any, Any], parts: tuple[Any, Any]) -> Facts:
    quotient, remainder = parts
    if quotient and all(isinstance(each, str) for each in (*pair, *parts)):
        dividend, made_up = with_remainder(*pair, quotient, remainder)
        return (*_equal(dividend, made_up), *holds(remainder, "<", pair[1]))
    named = [("quotient", quotient), ("remainder", remainder)]
    return tuple(e for name, part in named if part for e in _equal(Function(name, pair), part))


def _end(place: str, number: Expression, digit: Expression) -> Facts | None:
    is_digit = len("".join(words_in([digit]))) == 1
    return _equal(Function(place, (number,)), digit) if is_digit else None


def _divides(divisor: Expression, number: Expression) -> Facts:
    return holds(number, "divisible by", divisor)


_RANGE, _EITHER = partial(_is, "range"), partial(_is, "either")
_DIVISIBLE = partial(_related, "divisible by")

CONDITIONS: Rules = {
    "adjective": {
        **{name: _is(name) for name in ("even", "odd", "prime", "composite")},
        "nonzero | non zero": (Property("≠", "0"),),
        "positive/natural": (Property(">", "0"),),
        "nonnegative | non negative": (Property("≥", "0"),),
        "palindromic": (PALINDROME,),
        "pairwise/mutually/all? @different": (DIFFERENT,),
        "not necessarily all? @different | possibly (equal | the same)": (MAY_REPEAT,),
        "all? equal/identical": (EQUAL,),
        "consecutive/successive": (_CONSECUTIVE,),
        "two apart": (_TWO_APART,),
    },
    "different": {"different/distinct/unique/unequal/separate": ()},
    "attribute": {
        "<adjective> | OPEN <adjective> CLOSE": itself,
        "single/whole/decimal/certain/particular/fixed/specific/unknown/missing/numerical": (),
        "same": (EQUAL,),
        "<count> digit/figure": lambda digits: (_width(digits),),
        "single digit": (DIGIT,),
    },
    "noun": {
        "digit/digits/numeral/numerals/figure/figures": (DIGIT,),
        "number/numbers/integer/integers/value/values": (WHOLE,),
        "prime/primes": _is("prime"),
        "perfect? square/squares number/numbers?": _is("square"),
        "perfect? cube/cubes number/numbers?": _is("cube"),
        "palindrome/palindromes": (PALINDROME,),
        "multiple/multiples of <divisors>": itself,
    },
    "kind": {"@article? {<attribute> COMMA/and?} <noun>": _noun_phrase},
    "article": {"a/an/the/any/some | only? one | exactly one | its/their own": ()},
    "divisors": {"<quantity> | both? <number> {COMMA <number>} and by? <number>": _DIVISIBLE},
    "comparative": {
        "greater/more/larger/bigger/higher than | above/over/exceeding": ">",
        "less/smaller/lower than | below/under": "<",
        "at least | greater/more/larger than or equal to | no less/smaller than": "≥",
        "at most | less/smaller than or equal to | no more/greater/larger than | up to": "≤",
        "unequal to | different/distinct from | other than | except/excluding": "≠",
    },
    "range": {
        "[ranging? from | in the range] <number> to/through <number> [@inclusive]": _RANGE,
        "[ranging? from | in the range | between] <RANGE> [@inclusive]": lambda ends: _RANGE(*ends),
        "between <number> and/to <number> @inclusive": _RANGE,
        "between <number> and/to <number>": _between,
        "strictly between <quantity> and <quantity>": lambda low, high: (
            _related(">", low) + _related("<", high)
        ),
    },
    "inclusive": {"COMMA? both? inclusive/included CLOSE?": ()},
    "choices": {"<number> {COMMA <number>} (COMMA | COMMA? and/or) <number>": _EITHER},
    "comparison": {
        "strictly? <comparative> <quantity>": _related,
        "exactly/evenly? divisible by <divisors> | <range>": itself,
        "divisible by <quantity> COMMA? but not by <quantity>": lambda by, not_by: (
            _DIVISIBLE(by) + _related("not divisible by", not_by)
        ),
        "chosen/taken? (from/among | one of) [the? set/digits] OPEN? <choices> CLOSE?": itself,
        "<number> or more/greater/above": partial(_related, "≥"),
        "<number> or less/smaller/below": partial(_related, "≤"),
    },
    "qualifier": {
        "[COMMA? that/which is/are] <comparison> | OPEN <comparison> CLOSE": itself,
        "COMMA? that/which is/are <adjective>": itself,
        "COMMA (not necessarily @different | possibly (equal | the same))": (MAY_REPEAT,),
        "COMMA? which/that (need not be @different | may/can be equal)": (MAY_REPEAT,),
        "COMMA? not <comparison>": _negated,
    },
    "value": {"[equal to | the same as | exactly] <quantity>": itself},
    "predicate": {
        "<adjective> | <comparison>": itself,
        "<kind> {<qualifier>} | the digits <choices>": joined,
        "<value>": partial(_related, "="),
        "<NAME> @more than <quantity>": _equal_to(lambda a, b: plus(b, a)),
        "<NAME> less/smaller than <quantity>": _equal_to(subtracted),
        "either? <value> {COMMA/or <quantity>} COMMA? or <quantity>": _EITHER,
        "all? the same": (EQUAL,),
        "one of <members>": partial(_is, "among"),
        "(<factor> times | <multiple>) as large/big/much/great as <quantity>": _equal_to(times),
        "not <predicate> | neither <predicate> nor <predicate>": _none_of,
    },
    "predicates": {
        "both/all/each/also/always? <predicate> @aside?": itself,
        "(<predicate> | <listed>) COMMA? in some/any order": _in_some_order,
        "both/all? <described> {COMMA <described>} COMMA? and/but <described>": joined,
    },
    "described": {"<adjective> | <comparison> | <kind> | not <negated>": itself},
    "listed": {"<number> {COMMA <number>} COMMA? and <number>": _EITHER},
    "negated": {"<predicate>": _negated},
    "aside": {
        "throughout | everywhere | from each/one other/another": (),
        "(wherever | each/every time) it appears/occurs | throughout @puzzle": (),
    },
    # Verbs. One that is plural needs a group: "A B C are digits" is not about the word ABC.
    "is": {
        "is/equals/represents/denotes/means/becomes/holds/hides | stands for | corresponds to": (),
        "gives/makes/yields/produces/leaves | results in | comes to | adds up to | turns into": (),
        "has/takes the? value of? | is assigned/given/worth [the value] | @must @be | being": (),
        "(is | has been) replaced by/with | is to be replaced by/with | is known to be": (),
    },
    "are": {
        "each/all/both? (are/represent/denote/mean/being | stand for | correspond to)": (),
        "each/all/both? @must @be": (),
        "are assigned/given | (are | have been) replaced by/with": (),
    },
    "must": {"must/should/shall/will | has/have/needs/need to | can/may only": ()},
    "be": {"each/all/both? (be/equal/represent/denote/have/take | stand for | be assigned)": ()},
    "cannot": {
        "cannot/cant/mustnt/doesnt/dont/never | can/must/may/should/does/do/will not/never": ()
    },
    "need_not": {"need not | (does/do not | doesnt/dont) have/need to": ()},
    "verb": {
        "@cannot @be <negated> | isnt/arent <negated> | is/are never <negated>": itself,
        "<RELATION> <quantity>": _related,
        "EQUALS <quantity> {COMMA/or <quantity>} COMMA? or <quantity>": _EITHER,
        "can/may @be any <kind> {<qualifier>}": joined,
        "@need_not @be <predicate>": partial(_may_repeat, DIFFERENT),
        "can/may/might/could @be <predicate>": partial(_may_repeat, EQUAL),
        "may or may not @be (@different | equal | the same)": (MAY_REPEAT,),
        "has/have/takes/take/gets/get <kind> {<qualifier>} @aside?": joined,
        "lies/lie/ranges/range <range>": itself,
    },
    "singular_verb": {
        "@is <predicates> | <verb>": itself,
        "exactly? divisible by <quantity>": _DIVISIBLE,
        "not divisible by <quantity>": partial(_related, "not divisible by"),
        "exceeds <quantity>": partial(_related, ">"),
        "(exceeds | is @more than) <quantity> by <quantity>": _equal_to(plus),
        "is less/smaller than <quantity> by <quantity>": _equal_to(minus),
        "has <count> digits": lambda digits: (_width(digits),),
    },
    "plural_verb": {
        "@are <predicates> | <verb> | @are @several <kind> {<qualifier>}": joined,
        "can/may (repeat | be repeated | share a/the same? digit/value)": (MAY_REPEAT,),
        "@cannot (repeat | be repeated | share a/the same? digit/value)": (DIFFERENT,),
        "differ": (DIFFERENT,),
    },
    "every": {
        "each/every/any @different? @letter [used] [@here]": LETTERS,
        "each/every/any digit [used] [@here]": UNKNOWNS,
        "each/every (blank/box/star/asterisk/TIMES | empty box | @missing digit)": BLANKS,
        "each/every digit of/in <quantity>": call("digits"),
        "(each | every one) of <group>": itself,
    },
    "letter": {"letter/alphabet/symbol/character/shape/variable/picture": ()},
    "no_one": {
        "no (@letter | @letters) [@here]": LETTERS,
        "no digit/digits [used] [@here]": UNKNOWNS,
        "no (blank/box | @missing digit)": BLANKS,
        "no digit of/in <quantity>": call("digits"),
        "(none | neither) of <group>": itself,
        "neither <quantity> nor <quantity> {nor <quantity>}": listed,
    },
    "how_many": {
        "exactly/only/just <number>": partial(Property, "="),
        "at least <number>": partial(Property, "≥"),
        "at most <number>": partial(Property, "≤"),
        "one": Property("≥", "1"),
    },
    "outcome": {
        "the result/answer/sum/total/product/difference/quotient obtained? is/equals": (),
        "and? we/you get/obtain | [it | and] gives/yields/becomes/makes/leaves exactly?": (),
        "giving | to give/get/make": (),
    },
    "parts": {
        "@leaves <quotient> COMMA? and/with? @leaves? <remainder>": lambda *parts: parts,
        "@leaves <remainder>": lambda remainder: ("", remainder),
        "@leaves <quotient> COMMA? and/with? @no_remainder": lambda quotient: (quotient, "0"),
        "@leaves @no_remainder": ("", "0"),
    },
    "no_remainder": {"[there is | leaves] no remainder | without a/any? remainder | exactly": ()},
    "leaves": {"[it? gives/leaves/has/yields/is | giving/leaving | we/you get]": ()},
    "quotient": {"[a/the? quotient of/is/EQUALS?] <atom>": itself},
    "remainder": {"a/the? remainder of/is/EQUALS? <atom> | <atom> as the? remainder": itself},
    "worded": {
        "<quantity> <singular_verb> {COMMA? and/but <singular_verb>}": _one,
        "<group> <plural_verb> {COMMA? and/but <plural_verb>}": _several,
        "<every> <singular_verb> | <every> <plural_verb>": _every,
        "<every> <kind> {<qualifier>}": _several,
        "<no_one> (@is | @are | can/may @be | has/have) <predicate>": _no_one,
        "the sum/product/difference <formula> @is <predicates>": _one,
        "no two (are/is equal | are the same)": each(LETTERS, (DIFFERENT,)),
        "no two of? <group> (@are | can/may @be | have) <predicate>": lambda group, said: (
            each(group, (DIFFERENT,)) if _negated(said) == (DIFFERENT,) else None
        ),
        "<how_many> of? <group> (@is | @are) <predicate>": _counted,
        "let/take <quantity> (be/as/equal | to be) <predicates>": _one,
        "let/take <group> (@be | as | to be) <predicates>": _several,
        "<kind> <names> {<qualifier>}": lambda kind, names, *more: each(names, kind, *more),
        "<quantity> @same <quantity> or <quantity> @same <quantity>": _either,
        "<list> @are <list> COMMA? respectively": _respectively,
        "<group> (add up? | sum | total) to? <quantity>": lambda group, total: _equal(
            combined("sum", group), total
        ),
        "<group> multiply to give/make? <quantity>": lambda group, total: _equal(
            combined("product", group), total
        ),
        "<pair> differ by <quantity>": lambda pair, by: _equal(distance(*pair), by),
        "<factor> (divides | is a factor/divisor of) <quantity>": _divides,
        "<NUMBER> BAR <NAME>": _divides,
        "<quantity> ends in/with <atom>": partial(_end, "units"),
        "<quantity> starts/begins with <atom>": partial(_end, "first digit"),
        "when/if/on? <operation> COMMA? then? @outcome <quantity>": _equal,
        "<quantity> COMMA? when <done> COMMA? (@outcome | @is) <quantity>": (
            lambda number, done, result: _equal(done(number), result)
        ),
        "<quantity> @is <quantity> when it is <done>": lambda number, result, done: _equal(
            done(number), result
        ),
        "when/if/on? <dividing> COMMA? then? <parts>": _divided,
        "<quantity> COMMA? when divided by <factor> COMMA? <parts>": (
            lambda number, divisor, parts: _divided((number, divisor), parts)
        ),
        "<quantity> <parts> (when divided | on division) by <factor>": (
            lambda number, parts, divisor: _divided((number, divisor), parts)
        ),
    },
    "same": {"is/equals/EQUALS": ()},
    "written": {
        "<SIDE> <SIGNS> <SIDE>": lambda *parts: (symbolic(*parts),),
        "COLUMNS": (Symbolic("", is_core=True),),
    },
    "condition": {"<written>": itself, "<worded>": itself},
}
