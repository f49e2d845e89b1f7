// The set that is being put together for a room, remembered from page to page as its form's query.

const STORE = "parlour-room-draft";

/** With storage off, a set is only what its address says. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {}
}

const form = document.getElementById("set");
if (form) {
  withStorage((storage) => storage.setItem(STORE, new URL(form.action).search));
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
