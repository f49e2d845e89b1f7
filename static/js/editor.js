// Keeps the text box and the grid in step. The server does all the reading: each edit sends
// the form, with `source` naming the part that was edited, and the reply redraws the other.

import * as cells from "./grid.js";
import { offerFocus } from "./focus.js";
import { abortRequests, isComposing, isForInputMethod, onDraw } from "./page.js";
import { act, forget } from "./queue.js";

const PAUSE_MS = 120; // in typing, before the form is sent

// Until one line has a total, Enter is someone typing a stacked puzzle.
const HAS_TOTAL = /^[^\n]*=\s*[-(\p{L}\p{N}][^\n]*$/u;

const AHEAD = "hx-morph-skip"; // on the grid: it may have empty rows, which the text cannot show

const byId = (id) => document.getElementById(id);

let pause;
let wantsRow = false; // as soon as the grid shows the text

function edited(source, { inGrid = false, fields } = {}) {
  forget(); // a reply to older text would undo what has been typed since
  if (source) {
    byId("source").value = source;
    cells.grid()?.toggleAttribute(AHEAD, inGrid);
  }
  // Until they show the new text, an edit in these would bring back the old.
  if (source === "text") for (const part of document.querySelectorAll("#grid, .pins")) part.inert = true;
  // The search on show is of a puzzle that no longer exists.
  if (document.querySelector("step-player")) for (const slot of document.querySelectorAll("[data-slot]")) slot.replaceChildren();
  for (const search of document.querySelectorAll("step-player, [data-stream]")) search.remove();
  abortRequests(() => true);
  clearTimeout(pause);
  if (fields) send(byId("puzzle"), fields);
  else pause = setTimeout(() => byId("puzzle") && send(byId("puzzle")), PAUSE_MS);
}

const gridEdited = (fields) => edited("grid", { inGrid: true, fields });

function continueAsText(before, after = "") {
  const box = byId("puzzle");
  box.value = before + after;
  box.focus();
  box.setSelectionRange(before.length, before.length);
  edited("text");
}

function addRow() {
  wantsRow = cells.grid()?.inert;
  if (wantsRow || !cells.grid()) return;
  cells.addRow();
  gridEdited();
}

document.addEventListener("beforeinput", (event) => {
  const outcome = cells.isField(event.target) && cells.aboutToType(event.target, event);
  const givens = byId("puzzle")?.value.match(/;.*/)?.[0] ?? "";
  if (Array.isArray(outcome)) continueAsText(outcome[0], outcome[1] + givens);
  else if (outcome) gridEdited();
});

document.addEventListener("input", (event) => {
  const { target } = event;
  if (cells.isField(target)) {
    // An input method is still choosing letters, and must not be disturbed.
    if (event.isComposing) cells.redraw();
    else cells.typed(target);
    gridEdited();
  } else if (target.id === "puzzle") edited("text");
  else if (target.matches(".pins select")) edited("grid");
  else if (target.matches("#zeros, #base")) edited();
});

document.addEventListener("compositionend", (event) => {
  if (!cells.isField(event.target)) return;
  cells.typed(event.target);
  gridEdited();
});

document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (!cells.isField(event.target) || !/[-−–+*×/÷^=\n]/.test(text.normalize("NFKC").trim())) return;
  event.preventDefault();
  continueAsText(text);
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (isForInputMethod(event) || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
  if (cells.isField(target) && cells.navigate(target, key)) event.preventDefault();
  if (target.id === "puzzle" && key === "Enter" && HAS_TOTAL.test(target.value.normalize("NFKC").trim())) {
    event.preventDefault();
    byId("do-solve").click();
  }
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (cells.isField(target)) return cells.moveToPoint(target, event.clientX);
  if (target.closest("#add-row")) return addRow();
  if (!target.closest("button.remove")) return;
  cells.removeRow(target.closest(".row").querySelector("input"));
  gridEdited({ do: "remove" });
});

for (const type of ["focusin", "focusout", "selectionchange"]) {
  document.addEventListener(type, () => cells.grid() && cells.drawCursor());
}

// Every action holds the whole editor, so it makes any that is due or pending needless.
function send(control, fields = {}) {
  clearTimeout(pause);
  forget();
  act(control, fields, { isAhead: true, isAside: true });
}

document.addEventListener("submit", (event) => {
  const { submitter } = event;
  if (!byId("puzzle") || event.target.id !== "play") return;
  event.preventDefault();
  cells.grid()?.removeAttribute(AHEAD);
  if (submitter.id === "do-clear") byId("puzzle").value = ""; // at once, or what is typed next would be added to it
  send(submitter);
});

// A morph leaves alone what was typed or chosen in a control, so its new value is put in here.
onDraw(({ action, source, isFresh }) => {
  if (isFresh) wantsRow = false;
  if (action && byId("puzzle")) {
    for (const field of [byId("puzzle"), ...(cells.grid()?.hasAttribute(AHEAD) ? [] : cells.fields())]) {
      if (field.value !== field.defaultValue && !isComposing(field)) field.value = field.defaultValue;
    }
    for (const option of document.querySelectorAll(".drawer option")) {
      option.selected = option.defaultSelected;
    }
    if (action.control === "do-clear") offerFocus(byId("puzzle"));
  }
  if (source.closest(".pager")) document.querySelector("step-player")?.finish();
  if (cells.grid()) cells.fit();
  if (wantsRow) addRow();
});

if (cells.grid()) cells.fit();
