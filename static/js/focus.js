// Where the keyboard's focus and the view go when the page is redrawn.

import { all, byId } from "./dom.js";
import { onDraw, turn } from "./page.js";

/** @param {Element | null} element */
const isOnShow = (element) =>
  element !== null && element !== document.body && element.getClientRects().length > 0;

/**
 * On a touch screen, focus in a text field would raise the keyboard over the game.
 * @param {HTMLElement | null} element
 */
export function offerFocus(element) {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const raisesKeyboard = isTouch && element?.matches("input, textarea");
  (raisesKeyboard ? byId("status") : element)?.focus({ preventScroll: true });
}

/** What the page wants next. It is never a button, which one more Enter would press. */
const focusNext = () => offerFocus(all("[data-focus]")[0] ?? byId("status"));

onDraw(({ action, focused, turn: turnBefore }) => {
  if (action?.isFar) byId("status")?.scrollIntoView({ block: "nearest" });
  if (action) all(`[data-reveal="${action.control}"]`)[0]?.scrollIntoView({ block: "nearest" });

  const { activeElement } = document;
  const hasAnswered = action && !action.isAhead && turnBefore !== turn();
  if (hasAnswered && !activeElement?.matches("input")) return focusNext();
  // Safari does not focus a button that is clicked. Otherwise an idle focus stays idle.
  if (isOnShow(activeElement) || (focused === document.body && !action)) return;
  const again = byId(focused?.id ?? "");
  if (isOnShow(again)) again?.focus({ preventScroll: true });
  else focusNext();
});
