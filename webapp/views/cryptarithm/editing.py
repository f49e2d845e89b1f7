"""What the editor's form does. It holds the whole editor; `source` names the part edited last."""

from dataclasses import replace

from webapp.limits import LONGEST_TEXT
from webapp.solver import BASES, PuzzleError, plain
from webapp.solver.cryptarithm import SIGNS, Layout, Sign, capitals, drafts
from webapp.views.cryptarithm.screen import Screen
from webapp.views.game import Form
from webapp.views.parameters import flag, one_of

PIN_FIELD = "pin-"


def edit(form: Form) -> Screen:
    verb = one_of(form, "do", ["solve", "search", "play", "hint", "edit", "clear"])
    screen = Screen(form.get("puzzle", ""), one_of(form, "base", BASES) or 10, flag(form, "zeros"))
    if verb == "clear":
        return replace(screen, text="")
    if one_of(form, "source", ["text", "grid"]) == "grid":
        screen = _from_grid(screen, form)
    if sign := one_of(form, "switch", SIGNS):
        screen = _switched(screen, sign)
    show = {"solve": "solve", "search": "solve", "play": "play", "hint": "play"}.get(verb or "")
    screen = replace(screen, show=show, raw=verb == "search", hints=int(verb == "hint"))
    # A half-typed puzzle is not a mistake until something is asked of it.
    return screen.checked() if show or len(screen.text) > LONGEST_TEXT else screen


def _from_grid(screen: Screen, form: Form) -> Screen:
    words, partials = (
        [capitals(plain(word)).strip() for word in form.getlist(name)]
        for name in ("word", "partial")
    )
    if words:
        sign = one_of(form, "sign", SIGNS) or "+"
        if (sign == "×" and len(words) != 3) or (sign != "×" and partials):
            raise PuzzleError("Only a product of two words can have partial products.")
        text = str(Layout(sign, tuple(words[:-1]), words[-1], tuple(partials)))
    else:  # lines of tiles, whose pins are all that can be edited
        text = str(replace(screen.require_puzzle(), givens=()))
    pins = {
        name.removeprefix(PIN_FIELD): one_of(form, name, range(BASES[-1]))
        for name, digit in form.items()
        if digit and name.startswith(PIN_FIELD)
    }
    return _rewritten(screen, text, pins)


def _switched(screen: Screen, sign: Sign) -> Screen:
    layout = screen.layout or drafts.BLANK
    if sign == "×" and len(layout.operands) > 2:
        raise PuzzleError("The grid multiplies two words. Remove a row, or type it as text.")
    if layout.partials and sign != layout.sign:
        raise PuzzleError("Only a multiplication has partial products. Remove those rows first.")
    operands = (*layout.operands, "")[: max(len(layout.operands), 2)]
    changed = layout if sign == layout.sign else Layout(sign, operands, layout.total)
    return _rewritten(screen, str(changed), screen.pins)


def _rewritten(screen: Screen, text: str, pins: dict[str, int | None]) -> Screen:
    """Keeps the pins that still apply, and a base that the old text named."""
    givens = [(each, digit) for each, digit in pins.items() if digit is not None and each in text]
    text = drafts.with_givens(text, givens)
    if screen.puzzle and screen.puzzle.base != screen.base:
        text += f" (base {screen.puzzle.base})"
    return replace(screen, text=text)
