// A list's ticks go into its address, so that Back and reload keep them.

import { address, setAddress } from "./address.js";
import { onDraw } from "./page.js";

const shelf = () => document.getElementById("shelf");
const boxes = () => [...shelf().querySelectorAll("[name=puzzle]")];
const ticked = () => boxes().filter((box) => box.checked);

/** Says how many are ticked, and whether they make a worksheet. */
function count() {
  const { length } = ticked();
  const when = !length ? "none" : length > shelf().dataset.most ? "many" : "some";
  for (const line of document.getElementById("ticks").children) {
    line.hidden = line.dataset.when !== when;
    line.querySelector("[data-count]")?.replaceChildren(length);
  }
  return when === "some";
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches("#shelf [name=puzzle]")) return;
  const url = new URL(address());
  // A list that is still growing may not have come to all of those in the address.
  const listed = new Set(boxes().map((box) => box.value));
  const unlisted = (url.searchParams.get("ticked")?.split("|") ?? []).filter((text) => text && !listed.has(text));
  url.searchParams.set("ticked", [...unlisted, ...ticked().map((box) => box.value)].join("|"));
  if (!url.searchParams.get("ticked")) url.searchParams.delete("ticked");
  setAddress(url);
  count();
});

document.addEventListener("submit", (event) => {
  if (event.target !== shelf() || count()) return;
  event.preventDefault();
  document.getElementById("ticks").classList.add("refused");
});

addEventListener("pageshow", () => shelf() && count());
onDraw(() => shelf() && count());

// A search that is started again finds the same puzzles in the same order. Until it has caught up,
// the list on show stays, and with it the ticks.
const found = (list) => list.querySelectorAll("li, .grade").length;
htmx.registerExtension("shelf", {
  htmx_before_morph_node: (list, { newNode }) => list.id !== "sums" || found(newNode) >= found(list),
});
