// Dragging a peg. The server says where each peg can land, and checks the jump like any other.

import { act, unanswered } from "./actions.js";

const SLACK_PX = 6; // a press that strays less than this is a click
const REACH = 0.95; // how near a landing the peg must be let go, in widths of a hole's button

let drag;

const centre = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width };
};

/** While the picture is behind the player, or shows a search, any jump along the board's lines may be a legal one. */
function landings(hole) {
  const numbers = unanswered.size || document.querySelector("#board [name=staged]") ? hole.dataset.lines : hole.dataset.reach;
  return numbers ? numbers.split(" ").map((number) => document.getElementById(`hole-${number}`)) : [];
}

function landingAt({ clientX, clientY }) {
  return landings(drag.hole).find((hole) => {
    const { x, y, width } = centre(hole);
    return Math.hypot(clientX - x, clientY - y) < width * REACH;
  });
}

/** The carried peg lives outside the game, where a swap cannot disturb it. */
function pickUp() {
  const peg = document.createElement("div");
  peg.className = "carried";
  peg.innerHTML = '<svg viewBox="-4.3 -4.3 8.6 8.6"><use href="#peg"/></svg>';
  peg.style.width = `${centre(drag.hole).width}px`;
  return document.body.appendChild(peg);
}

function tidyUp() {
  drag?.peg?.remove();
  for (const each of document.querySelectorAll("[data-drag]")) delete each.dataset.drag;
  drag = undefined;
}

document.addEventListener("pointerdown", (event) => {
  const hole = event.target.closest?.(".hole");
  if (!hole || !landings(hole).length || event.button !== 0 || !event.isPrimary) return;
  tidyUp();
  drag = { hole, x: event.clientX, y: event.clientY };
});

document.addEventListener("pointermove", (event) => {
  if (!drag || !event.isPrimary) return;
  if (!drag.peg && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < SLACK_PX) return;
  drag.peg ??= pickUp();
  drag.peg.style.translate = `calc(${event.clientX}px - 50%) calc(${event.clientY}px - 50%)`;
  const number = drag.hole.id.replace("hole-", "");
  document.querySelectorAll(`.in-play :is(.peg, .hopping).at-${number}`).forEach((peg) => (peg.dataset.drag = "away"));
  const target = landingAt(event);
  for (const hole of landings(drag.hole)) hole.dataset.drag = hole === target ? "target" : "landing";
});

document.addEventListener("pointerup", async (event) => {
  if (!event.isPrimary) return;
  const landing = drag?.peg && landingAt(event);
  if (!landing) return tidyUp();
  // The peg rests in its landing until the server's picture takes over.
  const { peg, hole } = drag;
  const { x, y } = centre(landing);
  peg.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
  drag = undefined;
  await act({ jump: `${hole.value}-${landing.value}`, dragged: 1 }, hole);
  peg.remove();
  if (!drag) tidyUp();
});

document.addEventListener("pointercancel", tidyUp);

// Otherwise a quick drag ends as a fling, and Chromium swallows the next tap to stop it.
document.getElementById("game").addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });
