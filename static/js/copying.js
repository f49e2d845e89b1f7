// Copy link, and the buttons that copy a game or a result as text.

import { address } from "./address.js";

const SHOWN_MS = 2500;

// Not navigator.clipboard, which a class's plain http address does not get.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const link = address().replace(/&(was|helped)=[^&]*/g, ""); // these are not for others
  const source = document.getElementById(button.dataset.copy);
  const value = source?.value ?? source?.textContent ?? link;
  const field = Object.assign(document.createElement("textarea"), { value, readOnly: true, className: "unseen" });
  button.before(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  const note = button.nextElementSibling;
  note.textContent = copied ? note.dataset.done : note.dataset.failed;
  setTimeout(() => note.replaceChildren(), SHOWN_MS);
});
