"""The words of prose that the reader knows. Any others are told from the puzzle by their look."""

import re

from webapp.solver.cryptarithm.questions import Extreme


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ASKING = _set(
    "find what whats which how value values work calculate compute determine evaluate "
    "найдите найди чему trouver trouvez calculer calculez finde bestimme berechne "
    "halla hallar calcula encuentra"
)
DECODING = _set("decode decipher decrypt translate spell spells расшифруйте")
CUES = ASKING | _set("of is are does do and out for by be")  # what is asked for may come next
CONNECTIVES = _set(
    "and if when where given that then so with in is are equal equals come comes stand stands "
    "represent represents be for assume assuming suppose let such or provided also"
)
LABELS = _set("question problem puzzle example exercise task cryptarithm alphametic solve hint q")
_GLUE = CUES | CONNECTIVES | DECODING | _set("the to")
KEYWORDS = _GLUE | LABELS | _set("a an i it this each all letter letters digit digits sum answer")
# A question that uses one of these is left unread, since its answer would be wrong without it.
UNKNOWN_OPERATION = re.compile(
    r"\b(?:average|mean|median|difference|remainder|quotient|ratio|half|double|triple|reverse|"
    r"square|cube|root|gcd|hcf|lcm|(?:last|first|units?|tens|hundreds|middle) (?:\w+ )?digits?) "
    r"(?:of|in|between|when)\b|\bhow many\b"
)
ABOUT_THE_RULES = _set("different distinct unique same represent represents digits stand stands")
EXTREMES: dict[str, Extreme] = {
    **dict.fromkeys(_set("largest greatest biggest highest maximum max"), "largest"),
    **dict.fromkeys(_set("smallest least lowest minimum min"), "smallest"),
}
FILLER = _GLUE | {*EXTREMES, "possible"}  # nothing is lost by not showing these

_IS = "(?:is|be|must be|should be|has to be|being)"
_NOT = "(?:is not|isnt|not|cannot be|cant be|must not be)"
_OPERAND = r"(?= [\w□(√])"
_NUMBER = r"(?= \d+(?![\w□]|[- ]digit| or \d))"
_NO_QUESTION = r"(?<!what )(?<!that )(?<!there )(?<!letter )(?<!\bit )"
# Each comes after a word, and stands for a sign. The first that matches is taken.
PHRASES = {
    f"(?i:{phrase})": sign
    for phrase, sign in {
        f"{_NOT} (?:divisible by|a multiple of){_OPERAND}": "∤",
        f"(?:{_IS} )?(?:(?:exactly )?divisible by|a multiple of){_OPERAND}": "∣",
        rf"{_IS} (?:an )?even\b": "∣2",
        rf"{_IS} (?:an )?odd\b": "∤2",
        rf"{_IS} (?:non-? ?zero|not zero)\b": "≠0",
        f"(?:{_IS} )?(?:at least|greater than or equal to){_OPERAND}": "≥",
        f"(?:{_IS} )?(?:at most|less than or equal to){_OPERAND}": "≤",
        f"(?:{_IS} )?(?:greater|more|larger|bigger) than{_OPERAND}": ">",
        f"(?:{_IS} )?(?:less|smaller) than{_OPERAND}": "<",
        f"{_NOT}(?: equal to{_OPERAND}|{_NUMBER})": "≠",
        f"{_NO_QUESTION}(?:equals|{_IS} equal to){_OPERAND}": "=",
        f"{_NO_QUESTION}(?:{_IS}|stands for|represents|has the value)(?: the digit)?{_NUMBER}": "=",
        f"plus{_OPERAND}": "+",
        f"minus{_OPERAND}": "-",
        f"(?:times|multiplied by){_OPERAND}": "×",
        f"divided by{_OPERAND}": "/",
    }.items()
}
REMAINDER = (
    r"(?i:[ ,(]{1,3}(?:(?:with|and|leaving) )?(?:a |the )?(?:remainder|rest|reste|rem\.?)"
    r"(?: of| is| ?[=:])? ?| r\.? )"
)
