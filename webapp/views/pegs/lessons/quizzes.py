"""Questions that are answered by tapping a hole."""

from collections.abc import Callable
from dataclasses import replace

from webapp.solver import Listing, Message, Sentences, Text
from webapp.solver.pegs import Hole, Problem, colourings, endgame
from webapp.views.learn.course import Choice, Paper, Quiz, Verdict
from webapp.views.pegs.lessons.positions import Marks, address_of_start, why_lost
from webapp.views.pegs.screen import arrow_text

LETTERS = "ABC"
RIGHT = Message("<strong>Yes.</strong>")
WHICH_COLOUR = Message("On which colour would the last peg end?")
EMPTY = Message("Hole %(hole)s is empty. Tap a peg.")


def stranded_peg(position: Problem) -> Quiz:
    board, future = position.board, endgame(position)

    def verdict(hole: Hole) -> Verdict:
        peg = board.names[hole]
        if hole not in position.pegs:
            return Verdict("wrong", EMPTY.filled(hole=peg))
        if not (way := future.way_to(hole)):
            return _right(Message("Whatever is played, peg %(peg)s stays where it is.", peg=peg))
        if way[-1].start == hole:
            use = Message("Peg %(peg)s is not stranded: it can jump, by %(jumps)s.")
        else:
            use = Message("Peg %(peg)s is not stranded: it can be jumped over, by %(jumps)s.")
        jumps = Listing([arrow_text(board, jump) for jump in way])
        return Verdict("wrong", use.filled(peg=peg, jumps=jumps))

    return by_tapping(position, Message("One peg is stranded. Which?"), verdict)


def peg_in_a_tip(position: Problem) -> Quiz:
    board = position.board

    def verdict(hole: Hole) -> Verdict:
        peg = board.names[hole]
        if hole not in position.pegs:
            return Verdict("wrong", EMPTY.filled(hole=peg))
        if jump := next((each for each in board.jumps if each.over == hole), None):
            over = Message("The jump %(jump)s would pass over peg %(peg)s.")
            return Verdict("wrong", over.filled(jump=arrow_text(board, jump), peg=peg))
        ends = Message("No line runs on past hole %(hole)s. It is one of the six tips.", hole=peg)
        return _right(ends)._replace(marks=Marks(board.tips))

    return by_tapping(position, Message("Which peg’s hole can never be jumped over?"), verdict)


def missing_peg(position: Problem, task: Text) -> Quiz:
    """Ask where one more peg would make the position one that can be won."""
    board = position.board

    def verdict(hole: Hole) -> Verdict:
        name = board.names[hole]
        if hole in position.pegs:
            taken = Message("Hole %(hole)s has a peg already. Tap an empty hole.", hole=name)
            return Verdict("wrong", taken)
        whole = replace(position, pegs=position.pegs | {hole})
        if not (wins := endgame(whole).wins):
            no = Message("<strong>Not hole %(hole)s.</strong>", hole=name)
            return Verdict("wrong", Sentences(no, why_lost(whole).text), Marks(added=hole))
        jumps = Listing([arrow_text(board, jump) for jump in wins[0]])
        won = Message("It is then won by %(jumps)s.", jumps=jumps)
        return _right(won)._replace(marks=Marks(added=hole))

    return by_tapping(position, task, verdict)


def last_colour(position: Problem, task: Text = WHICH_COLOUR) -> Quiz:
    colouring, marks = colourings(position.board)[0], painted(position)
    last, counts = colouring.last_colour(position.pegs), colour_counts(position)
    if last is None:
        why = Message("So they can never become 1, 0 and 0, as one peg would be.")
    else:
        others = Listing(LETTERS.replace(LETTERS[last], ""), "or")
        why = Message("So every finish on %(colours)s is impossible.", colours=others)

    def verdict(colour: int | None) -> Verdict:
        if colour == last:
            return _right(Sentences(counts, why))
        return Verdict(
            "wrong", Sentences(Message("<strong>No.</strong>"), counts, last is None and why)
        )

    quiz = by_tapping(position, task, lambda hole: verdict(colouring.colours[hole]))
    holes = {
        hole: choice._replace(name=Message("Colour %(colour)s", colour=colour))
        for colour, (hole, choice) in sorted(zip(marks.colours, quiz.choices.items(), strict=True))
    }
    none = Choice(verdict(None), Message("None: it cannot be done"))
    prompt = Message("Count the pegs on each colour. Then tap a hole of the odd one out.")
    colours = {
        letter: Choice(verdict(colour), Message("%(colour)s", colour=letter))
        for colour, letter in enumerate(LETTERS)
    }
    paper = Paper(WHICH_COLOUR, choices={**colours, "none": none})
    choices = {**holes, "none": none}
    return replace(quiz, choices=choices, prompt=prompt, marks=marks, paper=paper)


def painted(position: Problem) -> Marks:
    return Marks(colours=tuple(LETTERS[each] for each in colourings(position.board)[0].colours))


def colour_counts(position: Problem) -> Text:
    """Say how many pegs are on each colour, and which count is the odd one out."""
    colouring = colourings(position.board)[0]
    a, b, c = counts = colouring.counts(position.pegs)
    if (last := colouring.last_colour(position.pegs)) is None:
        parity = Message("All are odd.") if a % 2 else Message("All are even.")
    elif counts[last] % 2:
        parity = Message("Only %(colour)s is odd.", colour=LETTERS[last])
    else:
        parity = Message("Only %(colour)s is even.", colour=LETTERS[last])
    return Sentences(Message("A has %(a)s, B has %(b)s and C has %(c)s.", a=a, b=b, c=c), parity)


def _right(why: Text) -> Verdict:
    return Verdict("done", Sentences(RIGHT, why))


def by_tapping(position: Problem, task: Text, verdict: Callable[[Hole], Verdict]) -> Quiz:
    def choice(hole: Hole) -> Choice:
        given = verdict(hole)
        name = Message("Hole %(hole)s", hole=position.board.names[hole])
        return Choice(given._replace(marks=given.marks or Marks([hole])), name=name)

    choices = {name: choice(hole) for hole, name in enumerate(position.board.names)}
    return Quiz(address_of_start(position), task, choices, "hole", Message("Tap it on the board."))
