// What every game's page needs around htmx: its address, its turn and its focus.

const form = () => document.getElementById("play");

/** True for the events of a player's action, as opposed to a stream's or the pager's. */
export const isAction = (event) => event.detail.ctx?.sourceElement?.matches("form[hx-post]") ?? false;

/** Posts an action as a button would, behind any that are still on their way. */
export function act(fields) {
  const inputs = Object.entries(fields).map(([name, value]) =>
    Object.assign(document.createElement("input"), { type: "hidden", name, value }),
  );
  form().append(...inputs);
  form().requestSubmit();
  for (const input of inputs) input.remove();
}

// Actions are posted to the address in the bar, so a new game has to put its own there.
if (form()) history.replaceState(history.state, "", form().getAttribute("action"));

// An action still on its way must not land on the game that Back returns to.
let restores = 0;
document.addEventListener("htmx:before:history:restore", () => {
  restores += 1;
  if (form()) htmx.trigger(form(), "htmx:abort");
});

// An action carries the turn that it answers. One that may be made ahead of the server's picture,
// such as typing or a click on a hole, answers the turn that the actions before it have left.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => (ctx.restores = restores));
document.addEventListener("htmx:before:request", (event) => {
  const { request, restores: before } = event.detail.ctx;
  const ahead = isAction(event) && (request.submitter?.hasAttribute("data-ahead") ?? true);
  if (ahead && before === restores) request.body.set("turn", form().elements.turn.value);
});

/** On a touch screen, focus in a text field would raise the keyboard over the game. */
export function offerFocus(element) {
  const raisesKeyboard = element?.matches("input, textarea") && matchMedia("(pointer: coarse)").matches;
  if (!raisesKeyboard) element?.focus({ preventScroll: true });
}

document.addEventListener("htmx:before:request", (event) => {
  const { ctx } = event.detail;
  ctx.hadFocus = document.activeElement !== document.body;
  ctx.far = ctx.request.submitter?.hasAttribute("data-far");
});

document.addEventListener("htmx:after:swap", (event) => {
  if (!isAction(event)) return;
  const status = document.getElementById("status");
  if (event.detail.ctx.far) status?.scrollIntoView({ block: "nearest" });
  document.querySelector(`[data-reveal="${event.detail.ctx.request.submitter?.id}"]`)?.scrollIntoView({ block: "nearest" });
  // An action that the page took by itself has no submitter, and leaves an idle focus idle.
  const byItself = !event.detail.ctx.request.submitter && !event.detail.ctx.hadFocus;
  if (document.activeElement === document.body && !byItself) offerFocus(document.querySelector("[data-focus]") ?? status);
});
