"""The page that compares the strategies."""

from typing import NamedTuple

from flask import Blueprint, Response, request

from webapp.jobs import Question
from webapp.limits import COMPARING, MOST_COMPARED
from webapp.solver import Listing, Message, Number, Plural, Sentences, Text, bulls
from webapp.views.bulls.messages import STRATEGY_TITLES, strategy_note
from webapp.views.bulls.pieces import Variant
from webapp.views.midend.wait import sound, wait_for
from webapp.views.pages import render
from webapp.views.parameters import address_of

blueprint = Blueprint("bulls", __name__)


class Result(NamedTuple):
    title: Text
    note: Text
    performance: bulls.Performance

    @property
    def figures(self) -> Text:
        each = self.performance
        blanks = {"mean": Number(each.mean, 4), "worst": each.worst, "total": each.total}
        return Message("%(mean)s on average, %(worst)s at worst, %(total)s in all", **blanks)

    @property
    def description(self) -> Text:
        bars = enumerate(self.performance.found, 1)
        return Listing(
            Message("%(secrets)s in %(guesses)s", secrets=n, guesses=at) for at, n in bars
        )


@blueprint.get("/strategies")
def strategies() -> Response:
    rules, colours = bulls.read_rules(request.args)
    if not (known := bulls.shipped_records(rules)) and rules.code_count <= MOST_COMPARED:
        known = sound(wait_for(Question(bulls.compare, (rules,), COMPARING))).answer or {}
    results = [Result(STRATEGY_TITLES[n], strategy_note(n, rules), known[n]) for n in known]
    parameters = bulls.rule_parameters(rules, colours)
    return render(
        "bulls/strategies.html",
        introduction=_introduction(Variant(rules, colours), is_played=bool(results)),
        results=sorted(results, key=lambda each: each.performance.total),
        play=address_of(".page", mode=bulls.Mode.DUEL, **parameters),
        lab=address_of("lab.page", game="bulls", **parameters),
    )


def _introduction(variant: Variant, is_played: bool) -> Text:
    secrets = Plural("%(count)s secret", "%(count)s secrets", variant.rules.code_count)
    blanks = {"secrets": secrets, "code": variant.code, "most": MOST_COMPARED}
    if not is_played:
        return Message(
            "These rules have %(secrets)s, which take too long to play while you wait. "
            "Apart from the classic game, the limit is %(most)s.",
            **blanks,
        )
    if variant.rules.leading_zero:
        played = Message("Each was played against all %(secrets)s of %(code)s.", **blanks)
    else:
        played = Message(
            "Each was played against all %(secrets)s of %(code)s with no leading 0.", **blanks
        )
    return Sentences(played, Message("The bars show how many it found in 1, 2, 3… guesses."))
