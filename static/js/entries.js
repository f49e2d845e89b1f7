// Solving by hand. A digit shows at once in every cell of its letter; the server judges it.

import { act, isAction, unanswered } from "./actions.js";

const isEntry = (element) => element.matches?.(".entry-cell") ?? false;
const entries = () => [...document.querySelectorAll(".entry-cell")];

function write(name, value) {
  for (const cell of entries()) if (cell.name === name && cell.value !== value) cell.value = value;
}

for (const type of ["focusin", "click"]) {
  document.addEventListener(type, ({ target }) => isEntry(target) && target.select());
}

document.addEventListener("input", ({ target, data }) => {
  if (!isEntry(target)) return;
  const wide = target.hasAttribute("data-wide"); // its number may have two figures
  const value = wide || !data ? target.value : data.slice(-1);
  write(target.name, value);
  if (!wide) target.select();
  act({ cell: target.name, value }, target);
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!isEntry(target)) return;
  if (key === "Enter") event.preventDefault();
  // A click in a cell that is already selected leaves a caret, on either side of its digit.
  if (["Backspace", "Delete"].includes(key) && !target.hasAttribute("data-wide")) target.select();
});

// A morph leaves alone what was typed. The cells show the server's values, and what is on its way.
document.addEventListener("htmx:finally:request", (event) => {
  if (!isAction(event)) return;
  const values = new Map(entries().map((cell) => [cell.name, cell.defaultValue]));
  for (const { request } of unanswered) values.set(request.body.get("cell"), request.body.get("value"));
  for (const [name, value] of values) write(name, value);
});
