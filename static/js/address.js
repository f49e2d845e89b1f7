// The game's address, which actions are posted to. Browsers ration changes to the address bar:
// past their limit WebKit and Firefox throw, and Chromium does nothing. The bar then catches up.

import { isAction } from "./actions.js";

const CATCH_UP_MS = 500;

let behind; // the address that the bar has not taken yet, and whether it is a stop for Back
let timer;

export const address = () => behind?.href ?? location.href;

/** Back should lead to the position before a move, and not to the middle of that move. */
function dropHalfMove() {
  const halves = document.getElementById("play")?.dataset.halves.split(" ") ?? [];
  const rest = location.href.split("&").filter((pair) => !halves.includes(pair.split("=")[0])).join("&");
  if (rest !== location.href) history.replaceState({ htmx: true }, "", rest);
}

export function setAddress(path, isStop = false) {
  const { href } = new URL(path, location.href);
  behind = { href, isStop: isStop || behind?.isStop };
  clearTimeout(timer);
  try {
    if (behind.isStop) dropHalfMove();
    if (href !== location.href) history[behind.isStop ? "pushState" : "replaceState"]({ htmx: true }, "", href);
  } catch (error) {
    if (error.name !== "SecurityError") throw error;
  }
  if (href === location.href) behind = undefined;
  else timer = setTimeout(() => setAddress(href), CATCH_UP_MS);
}

document.addEventListener("htmx:before:history:update", (event) => {
  event.preventDefault();
  setAddress(event.detail.history.path, event.detail.history.type === "push");
});

document.addEventListener("htmx:before:history:restore", () => {
  clearTimeout(timer);
  behind = undefined;
});

document.addEventListener("htmx:before:request", (event) => {
  if (isAction(event)) event.detail.ctx.request.action = address();
});

// A new game's address is not the one that was asked for.
const own = document.getElementById("play")?.getAttribute("action");
if (own) history.replaceState({ htmx: true }, "", own);
