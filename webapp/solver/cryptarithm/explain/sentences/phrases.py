"""The English of every sentence in an explanation, with named blanks."""

from typing import NamedTuple

from webapp.solver.english import capital

LONGEST_STEP = 300  # characters, beyond which arithmetic is moved to the working

PHRASES = {
    # Places
    "column": "column {number}",
    "column of rows": "column {number} of the addition",
    "column of": "column {number} of {sum}",
    "end of": "the last {count} digits of {statement}",
    "carry into": "the carry into {column}",
    "look at": "Look at {places}.",
    "look at digits": "Look at the digits that are left.",
    "look at letters": "Look at the digits that are left for {names}.",
    # What a column or an ending says
    "equals": "{left} = {right}",
    "ends in": "{left} ends in {right}",
    "ends like": "{left} ends like {right}",
    "must make": "{left} must make {right}",
    "without": "leaving out {name} above and below, {claim}",
    "carried": "{carry} (carried)",
    "known digits": "{total} (the known digits)",
    # What is true of an unknown
    "is": "{names} is {digits}",
    "are": "{names} are each {digits}",
    "is not": "{names} cannot be {digits}",
    "at most": "at most {digit}",
    "at least": "at least {digit}",
    "so": "So {facts}.",
    "leaves": "Crossing out what is taken leaves only {digits}.",
    "leaves none": "That leaves no digit for {name}.",
    # The start and the end
    "anything": "To start, any letter can be any digit.",
    "given": "We are given {givens}.",
    "rules": "This puzzle adds: {rules}.",
    "begins": "{names} begins a word, so it cannot be 0.",
    "begin": "{names} begin words, so they cannot be 0.",
    "blanks": "Each blank is named by a small letter, so {word} stands for one number.",
    "blanks begin": "A blank that begins a number is not 0.",
    "upwards": "Read it as the addition {sum}.",
    "each upwards": "Read each subtraction upwards, as an addition.",
    "base": "A column carries 1 for every {base} in it, and is added up in tens.",
    "most carried": "No column can carry more than {most}.",
    "cross out": "Cross out the digits that are taken.",
    "suppose": "Suppose {name} is {digit}.",
    "eliminated": "Supposing {name} is {tried} leads to a dead end, so it is {left}.",
    "fails": "Suppose {name} is {digit}. This fails ({steps} left out).",
    "each fails": "Suppose {name} is {digit}. Each fails ({steps} left out).",
    "all eliminated": "Every choice for {name} has failed.",
    "several": "No short argument narrows it further, so a search finds the solutions.",
    "too hard": "No short argument finishes this puzzle, so a search tries the digits left.",
    "works": "{digits} works.",
    "no solution": "Nothing is left to try, so the puzzle has no solution.",
    "first solutions": "Those are the first {count} solutions, and there are more.",
    "only solution": "Every other choice has been ruled out, so {digits} is the only solution.",
    "all solutions": "Every choice has been tried, and there are {count} solutions.",
    "answer": "We were asked for {asked}, which is {values}.",
    "option": "Option ({label}) is right.",
    "decoded": "{asked} spells {values}.",
    # Lists of ways
    "claim": "In {place}, {claim}.",
    "only": "The digits left allow only {ways}.",
    "few ways": "The digits left do that in only {count} ways.",
    "no way": "The digits left cannot do that.",
    # Columns
    "leading": "{count} {length}-digit numbers add to less than {limit}, so {name} is {digits}.",
    "leading unequal": "{count} numbers of up to {length} digits add to less than {limit}, "
    "so {name} is {digits}.",
    "only carry": "There is nothing to add in {place}, so {below} is just the carry.",
    "added": "In {place}, {working}.",
    "nothing added": "In {place}, nothing is added to {above}, and nothing is carried.",
    "unchanged": "In {place}, {name} is both above and below the line, with nothing else to add.",
    "brought down": "In {place}, {above} is just {below} brought down.",
    "no digit below": "But the total has no digit there.",
    "other below": "But the digit below is {digit}.",
    "taken": "So {name} would be {digit}, but that is taken by {holder}.",
    "ruled out": "So {name} would be {digit}, but that has been ruled out.",
    "no column left": "But the total has no column left for the carry.",
    "zero or nine": "In {place}, {name} is both above and below the line, so {rest} must make "
    "{totals}.",
    "cancels": "In {place}, {name} is both above and below the line. Without it, {claim}.",
    # A column with its largest digits (max), or its smallest (min)
    "max sum": "The sum is at most {working}.",
    "min sum": "The sum is at least {working}.",
    "max fails": "The sum must reach {needed}, but it is at most {working}.",
    "min fails": "The sum can be {needed} at most, but it is at least {working}.",
    "max carry": "To end in {below} and carry {carry}, it would be at least {limit}.",
    "min carry": "To end in {below} and carry {carry}, it would be at most {limit}.",
    "between": "The sum is at least {least} and at most {most}.",
    "max tight": "The sum is at most {working}, which is only just enough.",
    "min tight": "The sum is at least {working}, which is already all that it can be.",
    "max needed": "The sum must reach {needed}.",
    "min needed": "The sum can be {needed} at most.",
    "max below": "{name} is at least {digit}, so the sum must reach {needed}.",
    "min below": "{name} is at most {digit}, so the sum can be {needed} at most.",
    "max with": "With {name} = {digit}, even {working} is too small.",
    "min with": "With {name} = {digit}, even {working} is too large.",
    # Columns, by other techniques
    "same digit": "That would make {one} and {other} the same digit.",
    "same digit if": "If {name} were {digits}, {one} and {other} would be the same digit.",
    "odd": "{terms} is odd",
    "even": "{terms} is even",
    "parities": "Here {facts}.",
    "odd and even": "So one side would be odd and the other even.",
    "two columns": "In {one}, {first}, and in {other}, {second}.",
    "drops out": "Put them together and {names} drops out, leaving {equation}.",
    "drop out": "Put them together and {names} drop out, leaving {equation}.",
    "digit sum": "The letters use every digit once, so they add up to {total}. Taking away "
    "{places} leaves {equation}.",
    # Different letters
    "only place": "The letters use every digit, and only {name} can be {digit}.",
    "no place": "The letters use every digit, but none of them can be {digit}.",
    "shared": "{names} need {digits} between them.",
    "too few": "{names} have only {digits} between them, which is too few.",
    "none over": "{names} need {digits} between them, which leaves another letter with nothing.",
    # Products, and other statements
    "zero row": "{multiplier} has no row, which means that {word} × {multiplier} is 0.",
    "same row": "The row for {multiplier} is a copy of {word}.",
    "other row": "{word} × 0 would be 0, and {word} × 1 would be {word} again. {rows} is neither.",
    "other rows": "{word} × 0 would be 0, and {word} × 1 would be {word} again. "
    "{rows} are neither.",
    "longer row": "{large} is longer than {small}, and both are multiples of {word}. That makes "
    "{more} more than {less}.",
    "larger row": "{large} is at least {least} and {small} is at most {most}, and both are "
    "multiples of {word}. That makes {more} more than {less}.",
    "factors": "{left} must make {total}. Its only factors that fit are {ways}.",
    "no factors": "{left} must make {total}, but it has no factors that fit.",
    "worked out": "{result} is {left}, which is {working}.",
    "multiplied out": "{result} must be {working}.",
    "last digit": "In {statement}, the last digit comes from {working}.",
    "last digits": "In {statement}, the last {count} digits come from {working}.",
    "no fit": "That does not fit {result}.",
    "no fit left": "That does not fit {result} with the digits that are left.",
    "false": "{statement} would be {digits}, which is false.",
    "false ending": "The two sides of {statement} would end in different digits.",
    "try": "Try each digit that is left for {names} in {statement}.",
    "only fits": "Only {ways} will do.",
    "few fit": "Only {count} of them will do.",
    "none fits": "None of them will do.",
    "five or six": "That takes a 0, a 1, a 5 with an odd digit, or a 6 with an even one.",
    "needs": "We need {statement}.",
    "remainder": "What is left over, {small}, must be less than the divisor, {large}.",
    "gap": "{small} is at least {least}, but {large} is at most {most}.",
    "gap with": "With {name} = {digit}, {small} is at least {least}, "
    "but {large} is at most {most}.",
    "over": "{small} is at least {least}, which is too large.",
    "over with": "With {name} = {digit}, {small} is at least {least}, which is too large.",
    "under": "{large} is at most {most}, which is too small.",
    "under with": "With {name} = {digit}, {large} is at most {most}, which is too small.",
    "likewise": "The same goes for {name} = {digits}.",
    # A case split
    "cases": "In {one}, {first}. That can be done in {count} ways. Take each on to {other}.",
    "case with": "{case} followed by {way}",
    "completed": "It works out only as {pairs}.",
    "some cases": "Only {count} of them can be completed there.",
    "all cases": "That gives {total} ways of filling both.",
    "case fails": "{case}: nothing fits.",
    "case fits": "{case}: then {ways}.",
}


class Wording(NamedTuple):
    text: str
    working: tuple[str, ...] = ()  # arithmetic that the text relies on but has no room for


def say(key: str, /, **blanks: object) -> str:
    phrase = PHRASES[key]
    text = phrase.format(**blanks)
    # A sentence may begin with an English phrase, but never with a change to a blank's name.
    starts_in_english = phrase.endswith(".") and text.startswith(("the ", "column "))
    return capital(text) if starts_in_english else text
