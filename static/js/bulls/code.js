// The box for a code: the player's guess, or what the helper is told was played. What the player has
// typed in it is a draft, which no redraw touches. Whether a code is allowed is for the server.

import { all, within } from "../dom.js";
import { offerFocus } from "../focus.js";
import { isComposing } from "../page.js";
import { fieldsOf, onEnd, pending, preview, shownFields } from "../queue.js";

/** @type {string | undefined} Without one, the box has the server's suggestion, if any. */
let draft;

/** @returns {HTMLInputElement | undefined} */
export const codeBox = () => /** @type {HTMLInputElement[]} */ (all("input.code"))[0];

/** The turns that are on their way, each with its code. */
export const pendingTurns = () =>
  shownFields().filter(
    (fields) => fields.get("do") === "guess" || (fields.has("asked") && fields.has("bulls")),
  );

export const hasDraft = () => draft !== undefined;

/** @param {string} [text] */
export function setDraft(text) {
  draft = text;
  const box = codeBox();
  // The suggestion is for a turn that has been played, until the server has answered that.
  const value = draft ?? (pendingTurns().length ? "" : box?.defaultValue) ?? "";
  if (box && box.value !== value && !isComposing(box)) box.value = value;
}

/** @param {HTMLInputElement} box */
const select = (box) => box.setSelectionRange(0, box.value.length);

document.addEventListener("beforeinput", (event) => {
  const box = codeBox();
  const isTyped = event.target === box && event.inputType.startsWith("insert");
  // Typing replaces a suggestion, unless the player has selected a part of it.
  if (box && isTyped && !hasDraft() && box.selectionStart === box.selectionEnd) select(box);
});

document.addEventListener("input", ({ target }) => {
  if (target === codeBox()) draft = codeBox()?.value;
});

document.addEventListener("click", (event) => {
  const [box, key] = [codeBox(), within(event, "[data-key]")?.dataset.key];
  if (!box || !key) return;
  const isSelected = box.selectionStart === 0 && box.selectionEnd === box.value.length;
  if (key === "Backspace") setDraft(box.value.slice(0, -1));
  else if (isSelected) setDraft(key);
  else if (box.value.length < Number(box.dataset.length)) setDraft(box.value + key);
  box.setSelectionRange(box.value.length, box.value.length);
  // After a click, Enter should send the guess rather than press that key again.
  if (event.detail) offerFocus(box);
});

// A code that was not taken comes back, selected for retyping, unless another has been begun.
onEnd((action, outcome) => {
  const box = codeBox();
  const code = box && fieldsOf(action).get(box.name);
  if (!box || !code || !action.isShown || outcome === "done" || draft) return;
  setDraft(code);
  if (!pending.length) offerFocus(box);
  select(box);
});

const first = codeBox();
if (first && first.value !== first.defaultValue) draft = first.value; // typed before this script came
preview(() => setDraft(draft));
offerFocus(first ?? null);
