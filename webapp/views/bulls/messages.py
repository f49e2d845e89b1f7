"""The words for the strategies, the coach's suggestion and the computer's steps."""

from webapp.solver import Message, Number, Plural, Sentences, Text
from webapp.solver.bulls import (
    Advice,
    Basis,
    Chosen,
    Rules,
    Split,
    Weighed,
    is_solved,
    steps,
)

STRATEGY_TITLES = {
    "forgetful": Message("Easy"),
    "simple": Message("Simple"),
    "best": Message("Best"),
    "entropy": Message("Entropy"),
    "minimax": Message("Minimax"),
}
_STRATEGY_NOTES = {
    "forgetful": Message("Forgets the earlier half of your replies, so a child can beat it."),
    "simple": Message("Plays the first code that fits every reply."),
    "best": Message(
        "Not proved optimal for these rules: "
        "it plays the guess with the fewest estimated guesses to go."
    ),
    "entropy": Message("Asks what tells it most on average."),
    "minimax": Message("Makes the largest group of secrets that can be left as small as possible."),
}
_ONLY_CODE = Message("It is the only code that fits every reply.")


def strategy_note(strategy: str, rules: Rules) -> Text:
    if strategy == "best" and is_solved(rules):
        return Message(
            "Optimal: a full search has proved that no strategy needs fewer guesses on average."
        )
    return _STRATEGY_NOTES[strategy]


def figure(guesses: float, exact: bool) -> Text:
    number = Number(guesses, 2)
    return number if exact else Message("≈\u00a0%(number)s", number=number)


def reason(advice: Advice) -> Text | None:
    """Say why the coach suggests its guess, and how the best that could win compares."""
    best, rival = advice.best, advice.could_win
    if not best or advice.remaining == 1:
        return _ONLY_CODE if best else None
    split = Message(
        "Its reply sorts the secrets into %(groups)s, the largest of %(largest)s.",
        **_sizes(best.split),
    )
    if best.exact:
        length = Message(
            "With best play that takes %(mean)s guesses on average, this one included, "
            "and no other guess takes fewer.",
            mean=figure(best.mean, True),
        )
    else:
        length = Message(
            "That should take %(mean)s guesses, this one included. "
            "This is an estimate, so another guess may be slightly better.",
            mean=figure(best.mean, False),
        )
    if not rival:
        return Sentences(split, length)
    probe = Message(
        "<strong>It cannot be the secret</strong>, but what it finds out is worth more than "
        "a chance of 1 in %(secrets)s of winning now.",
        secrets=advice.remaining,
    )
    blanks = {"guess": rival.guess, "mean": figure(rival.mean, True), **_sizes(rival.split)}
    if rival.exact and best.exact:
        other = Message(
            "The best that could win, %(guess)s, makes %(groups)s, the largest of %(largest)s, "
            "and takes %(mean)s guesses.",
            **blanks,
        )
    elif rival.exact:
        other = Message(
            "The best that could win, %(guess)s, makes %(groups)s, the largest of %(largest)s.",
            **blanks,
        )
    else:
        other = Message(
            "The best found that could win, %(guess)s, makes %(groups)s, "
            "the largest of %(largest)s.",
            **blanks,
        )
    return Sentences(split, length, probe, other)


def caption(
    must_fit: bool, step: steps.Began | steps.Rejected | steps.Narrowed | Weighed | Chosen
) -> Text:
    match step:
        case steps.Began(remaining=left):
            return Message("Before any reply, your secret could be any of %(n)s.", n=_codes(left))
        case steps.Rejected(code=code, would_reply=would, turn=(guess, reply), turn_number=number):
            blanks = {"code": code, "guess": guess, "would": would.text, "reply": reply.text}
            return Message(
                "If your secret were %(code)s, then %(guess)s would have %(would)s. "
                "But reply %(number)s was %(reply)s.",
                number=number,
                **blanks,
            )
        case steps.Narrowed(rejected=rejected, remaining=left):
            codes = _codes(rejected)
            if rejected > step.shown:
                return Message(
                    "It rules out %(codes)s (you saw a sample), and leaves %(left)s.",
                    codes=codes,
                    left=left,
                )
            return Message("It rules out %(codes)s, and leaves %(left)s.", codes=codes, left=left)
        case Weighed(split=split):
            return Message(
                "The best so far. It splits the secrets into %(groups)s, one for each reply, "
                "and the largest has %(most)s.",
                **_sizes(split),
            )
    forced = Message("You have one secret left to try, so only a guess that could win will do.")
    probe = Message("It cannot be your secret, but its reply tells more.")
    return Sentences(
        must_fit and step.remaining > 1 and forced,
        _basis(step, must_fit),
        not step.fits and step.basis is not Basis.FORGETFUL and probe,
    )


def _basis(step: Chosen, must_fit: bool) -> Text:
    if step.basis is Basis.FORGETFUL and not must_fit:
        return Message("It remembers only the later half of your replies, and this fits those.")
    if step.remaining == 1:
        return _ONLY_CODE
    if step.basis in (Basis.SIMPLE, Basis.FORGETFUL):
        return Message("It is the first code that fits every reply, in the computer’s own order.")
    if step.total:
        return Message(
            "The optimal strategy plays it: from here it needs %(mean)s guesses on average, "
            "and a full search has proved that none needs fewer.",
            mean=Number(step.total / step.remaining, 2),
        )
    if step.weighed == 1:
        return Message("With nothing known, every guess is as good as any other.")
    if must_fit:
        rivals = Plural(
            "%(count)s guess that could win", "%(count)s guesses that could win", step.weighed
        )
    else:
        rivals = Plural("%(count)s guess", "%(count)s guesses", step.weighed)
    sample = Message("a sample of %(guesses)s", guesses=rivals)
    blanks = {"rivals": sample if step.sampled else rivals, **_sizes(step.split)}
    if step.basis is Basis.ENTROPY:
        return Message(
            "Of %(rivals)s, none tells more on average: at most %(most)s will be left.", **blanks
        )
    if step.basis is Basis.MINIMAX:
        return Message(
            "Of %(rivals)s, none has a better worst case: at most %(most)s will be left.", **blanks
        )
    return Message(
        "Of %(rivals)s, none looks likely to finish sooner: at most %(most)s will be left.",
        **blanks,
    )


def _codes(count: int) -> Text:
    return Plural("%(count)s code", "%(count)s codes", count)


def _sizes(split: Split) -> dict[str, object]:
    most = max(size for _, size in split)
    return {
        "groups": Plural("%(count)s group", "%(count)s groups", len(split)),
        "largest": Plural("%(count)s secret", "%(count)s secrets", most),
        "most": most,
    }
