// Where the keyboard's focus and the view go when the page is redrawn.

const byId = (id) => document.getElementById(id);
const isOnShow = (element) => element && element !== document.body && element.getClientRects().length > 0;

/** On a touch screen, focus in a text field would raise the keyboard over the game. */
export function offerFocus(element) {
  const raisesKeyboard = element?.matches("input, textarea") && matchMedia("(pointer: coarse)").matches;
  (raisesKeyboard ? byId("status") : element)?.focus({ preventScroll: true });
}

/** What the page wants next. It is never a button, which one more Enter would press. */
export const focusNext = () => offerFocus(document.querySelector("[data-focus]") ?? byId("status"));

document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  ctx.focused = document.activeElement;
  ctx.turn = byId("turn")?.value;
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const { focused, action } = ctx;
  const control = action?.control;
  if (control?.hasAttribute("data-far")) byId("status")?.scrollIntoView({ block: "nearest" });
  if (control) document.querySelector(`[data-reveal="${control.id}"]`)?.scrollIntoView({ block: "nearest" });

  const hasAnswered = action && !action.isAhead && ctx.turn !== byId("turn").value;
  if (hasAnswered && !document.activeElement.matches("input")) return focusNext();
  // Safari does not focus a button that is clicked. Otherwise an idle focus stays idle.
  if (isOnShow(document.activeElement) || (focused === document.body && !ctx.request.submitter)) return;
  const again = byId(focused.id);
  if (isOnShow(again)) again.focus({ preventScroll: true });
  else focusNext();
});
