// Bulls and cows by keypad and keyboard. Whether a guess or a reply is allowed is for the server.

import { isAction } from "./actions.js";
import { offerFocus } from "./focus.js";

/** The player's guess, or the code that the helper is told about. */
const codeBox = () => document.querySelector("input.code");
const isSelected = (box) => box.selectionStart === 0 && box.selectionEnd === box.value.length;
const isGuessing = (button) => button?.value === "guess";
const select = (box) => box.setSelectionRange(0, box.value.length);

let justEmptied = false; // by an accepted guess, so one more Enter is not another guess

function press(key) {
  const box = codeBox();
  justEmptied = false;
  if (key === "Backspace") box.value = box.value.slice(0, -1);
  else if (isSelected(box)) box.value = key;
  else if (box.value.length < box.dataset.length) box.value += key;
  box.setSelectionRange(box.value.length, box.value.length);
}

document.addEventListener("click", (event) => {
  const key = event.target.closest("[data-key]")?.dataset.key;
  if (key) press(key);
  // After a click, Enter should send the guess rather than press that key again.
  if (key && event.detail) offerFocus(codeBox());
  if (isGuessing(event.target) && justEmptied && !codeBox().value) event.preventDefault();
});

document.addEventListener("input", () => (justEmptied = false));

// Digits work wherever the focus is: they make a code until that is settled, and then its reply.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const box = codeBox();
  if (event.ctrlKey || event.metaKey || event.altKey || (target !== box && target.matches("input:not([type=range]), textarea, select"))) return;
  if (box && (target === box || !box.hasAttribute("data-settled"))) {
    if (key.length !== 1 || !box.dataset.digits.includes(key.toUpperCase())) return;
    box.focus();
    if (box.name === "asked" && box.value === box.defaultValue && box.value.length === Number(box.dataset.length)) select(box);
  } else if (!event.repeat && !(key === "Enter" && target.matches("button, a, summary"))) {
    // A digit that no reply has, as in a code typed out of turn, takes back what was begun.
    (document.getElementById(`key-${key}`) ?? (/^\d$/.test(key) ? document.getElementById("key-Backspace") : null))?.click();
  }
});

document.addEventListener("submit", ({ submitter }) => {
  const box = codeBox();
  if (isGuessing(submitter) && !submitter.hasAttribute("aria-disabled")) select(box); // so that typing on starts the next guess
  if (!submitter?.id.startsWith("key-")) return;
  box?.toggleAttribute("data-settled", true);
  document.getElementById("replying").focus({ preventScroll: true });
});

// An accepted guess leaves the box, and a refused code is selected. Anything typed since stays.
document.addEventListener("htmx:after:swap", (event) => {
  const box = codeBox();
  const { request, response } = event.detail.ctx;
  if (!isAction(event) || !box || box.value !== request.body.get(box.name)) return;
  const isGuess = request.body.get("do") === "guess";
  if (isGuess && response.status === 200) {
    box.value = "";
    justEmptied = true;
  } else if (response.status === 422 && (isGuess || (box.name === "asked" && !box.hasAttribute("data-settled")))) {
    offerFocus(box);
    select(box);
  }
});

if (codeBox()) offerFocus(codeBox());
