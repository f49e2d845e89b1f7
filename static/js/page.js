// What every game's page needs around htmx: its address, its focus, and word of a lost server.

const form = () => document.getElementById("play");
const offline = document.getElementById("offline");

/** True for the events of a player's action, as opposed to a stream's or the pager's. */
export const isAction = (event) => event.detail.ctx?.sourceElement?.id === "play";

// Actions are posted to the address in the bar, so a new game has to put its own there.
if (form()) history.replaceState(history.state, "", form().getAttribute("action"));

// An action still on its way must not land on the game that Back returns to.
document.addEventListener("htmx:before:history:restore", () => {
  if (form()) htmx.trigger(form(), "htmx:abort");
});

/** On a touch screen, focus in a text field would raise the keyboard over the game. */
export function offerFocus(element) {
  const raisesKeyboard = element?.matches("input, textarea") && matchMedia("(pointer: coarse)").matches;
  if (!raisesKeyboard) element?.focus({ preventScroll: true });
}

document.addEventListener("htmx:before:request", (event) => {
  const { ctx } = event.detail;
  ctx.far = ctx.request.submitter?.hasAttribute("data-far");
});

document.addEventListener("htmx:after:swap", (event) => {
  if (!isAction(event)) return;
  const status = document.getElementById("status");
  if (event.detail.ctx.far) status?.scrollIntoView({ block: "nearest" });
  if (document.activeElement === document.body) offerFocus(document.querySelector("[data-focus]") ?? status);
});

document.addEventListener("htmx:error", () => (offline.hidden = false));
document.addEventListener("htmx:before:response", () => (offline.hidden = true));
