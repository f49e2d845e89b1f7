// Dragging a peg to its landing.

import { all, byId, within } from "../dom.js";
import { holes, jump, landingsOf } from "./board.js";

/** @import { Hole } from "./pieces.js" */

const SLACK_PX = 6; // a press that strays less than this is a click
const REACH = 0.95; // how near a landing the peg must be let go, in widths of a hole's button

/** @type {{ hole: Hole, x: number, y: number, peg?: HTMLElement } | undefined} */
let drag;

/**
 * @param {Hole} peg
 * @param {PointerEvent} event
 */
const landingAt = (peg, { clientX, clientY }) =>
  landingsOf(peg).find((hole) => {
    const { x, y, width } = holes()[hole].getBoundingClientRect();
    return Math.hypot(clientX - x - width / 2, clientY - y - width / 2) < width * REACH;
  });

/** @param {Hole} hole The carried peg lives outside the game, where a redraw cannot disturb it. */
function pickUp(hole) {
  const peg = document.createElement("div");
  peg.className = "carried";
  peg.innerHTML = '<svg viewBox="-4.3 -4.3 8.6 8.6"><use href="#peg"/></svg>';
  peg.style.width = `${holes()[hole].offsetWidth}px`;
  return document.body.appendChild(peg);
}

function putDown() {
  drag?.peg?.remove();
  for (const each of all("[data-drag]")) delete each.dataset.drag;
  drag = undefined;
}

document.addEventListener("pointerdown", (event) => {
  /** @type {HTMLButtonElement | null} */
  const button = within(event, ".hole:enabled");
  if (!button || event.button !== 0 || !event.isPrimary) return;
  const hole = holes().indexOf(button);
  putDown();
  if (landingsOf(hole).length) drag = { hole, x: event.clientX, y: event.clientY };
});

document.addEventListener("pointermove", (event) => {
  if (!drag || !event.isPrimary) return;
  if (!drag.peg && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < SLACK_PX) return;
  drag.peg ??= pickUp(drag.hole);
  drag.peg.style.translate = `calc(${event.clientX}px - 50%) calc(${event.clientY}px - 50%)`;
  for (const peg of all(`.pegs > .at-${drag.hole}:not(.taken)`)) peg.dataset.drag = "away";
  const target = landingAt(drag.hole, event);
  for (const hole of landingsOf(drag.hole)) {
    holes()[hole].dataset.drag = hole === target ? "target" : "landing";
  }
});

document.addEventListener("pointerup", (event) => {
  if (!drag || !event.isPrimary) return;
  const { hole, peg } = drag;
  const landing = peg && landingAt(hole, event);
  putDown();
  if (landing !== undefined) jump(hole, landing, true);
});

document.addEventListener("pointercancel", putDown);

// Otherwise a quick drag ends as a fling, and Chromium swallows the next tap to stop it.
byId("game")?.addEventListener("touchmove", (event) => drag && event.preventDefault(), {
  passive: false,
});
