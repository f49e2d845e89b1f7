// Solving by hand. A digit shows at once in every cell of its letter; the server judges it.

import { all, within } from "./dom.js";
import { isComposing, isForInputMethod } from "./page.js";
import { act, fieldsOf, pending, preview } from "./queue.js";

/**
 * @param {Event} event
 * @returns {HTMLInputElement | null}
 */
const cellOf = (event) => within(event, ".entry-cell");

/** @param {HTMLInputElement} cell Whether its number may have two figures. */
const isWide = (cell) => "wide" in cell.dataset;

for (const type of ["focusin", "click"]) {
  document.addEventListener(type, (event) => cellOf(event)?.select());
}

/** @param {InputEvent | CompositionEvent} event */
function typed(event) {
  const cell = cellOf(event);
  if (!cell || isComposing(cell)) return;
  const value = isWide(cell) || !event.data ? cell.value : event.data.slice(-1);
  act(cell, { cell: cell.name, value }, { isAhead: true, isAside: true, isShown: true });
  if (!isWide(cell)) cell.select();
}

document.addEventListener("input", (event) => typed(/** @type {InputEvent} */ (event)));
document.addEventListener("compositionend", typed);

document.addEventListener("keydown", (event) => {
  const cell = cellOf(event);
  if (!cell || isForInputMethod(event)) return;
  if (event.key === "Enter") event.preventDefault();
  // A click in a cell that is already selected leaves a caret, on either side of its digit.
  if (["Backspace", "Delete"].includes(event.key) && !isWide(cell)) cell.select();
});

// A morph leaves alone what was typed. The cells show the server's values, and what is on its way.
preview(() => {
  const typed = new Map(pending.map(fieldsOf).map((each) => [each.get("cell"), each.get("value")]));
  for (const cell of /** @type {HTMLInputElement[]} */ (all(".entry-cell"))) {
    const value = typed.get(cell.name) ?? cell.defaultValue;
    if (cell.value !== value && !isComposing(cell)) cell.value = value;
  }
});
