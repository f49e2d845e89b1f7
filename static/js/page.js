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

document.addEventListener("htmx:after:swap", (event) => {
  if (!isAction(event) || document.activeElement !== document.body) return;
  const next = document.querySelector("[data-focus]");
  // On a touch screen, focus in a text field would raise the keyboard over the game.
  if (next?.matches("input") && matchMedia("(pointer: coarse)").matches) return;
  next?.focus({ preventScroll: true });
});

document.addEventListener("htmx:error", () => (offline.hidden = false));
document.addEventListener("htmx:before:response", () => (offline.hidden = true));
