// The set that is being put together for a room, remembered from page to page as its form's query.

import { setAddress } from "./address.js";

const STORE = "parlour-room-draft";

/** With storage off, a set is only what its address says. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {}
}

const form = document.getElementById("set");
if (form) {
  const address = new URL(form.action);
  const keep = () => withStorage((storage) => storage.setItem(STORE, address.search));
  keep();
  // These are not sent until a button is pressed, and must outlast a look at a puzzle.
  form.addEventListener("change", () => {
    const { title, hints, same_secret: same } = form.elements;
    for (const [name, value] of [["title", title.value], ["hints", hints.checked ? "" : "0"], ["same_secret", same?.checked ? "1" : ""]]) {
      if (value) address.searchParams.set(name, value);
      else address.searchParams.delete(name);
    }
    keep();
    setAddress(address);
  });
  form.addEventListener("submit", ({ submitter }) => submitter?.value === "open" && withStorage((storage) => storage.removeItem(STORE)));
}

// Before a link is followed, however that is done.
for (const type of ["click", "auxclick", "contextmenu"]) {
  document.addEventListener(type, ({ target }) => {
    const link = target.closest("a[data-draft]");
    if (!link) return;
    link.dataset.draft ||= link.search || "?";
    const set = new URLSearchParams(withStorage((storage) => storage.getItem(STORE)) ?? "");
    for (const game of new URLSearchParams(link.dataset.draft).getAll("game")) set.append("game", game);
    link.search = set;
  });
}
