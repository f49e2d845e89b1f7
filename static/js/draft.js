// The set that is being put together. Its form's address holds all that is in the form, so Back and
// reload keep it, and local storage carries that from page to page.

import { setAddress } from "./address.js";

const STORE = "parlour-room-draft";

/**
 * With storage off, a set is only what its address says.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {}
}

/**
 * Returns the form's address as it now stands. An overlong text stays out of it.
 * @param {HTMLFormElement} form
 */
function addressOf(form) {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    const usual = form.querySelector(`[name="${name}"]`)?.getAttribute("data-usual");
    const isOverlong = name === "text" && `${value}`.length > Number(form.dataset.longest);
    const isLeftOut = ["csrf", "nonce", "hints"].includes(name) || value === usual || isOverlong;
    if (value && !isLeftOut) query.append(name, `${value}`);
  }
  if (!form.hints.checked) query.set("hints", "0");
  const address = new URL(form.action);
  address.search = `${query}`;
  return address;
}

/**
 * Returns what makes one room differ from another.
 * @param {HTMLFormElement} form
 */
function roomIn(form) {
  const data = new FormData(form);
  const names = ["game", "text", "title", "hints", "explanations", "same_secret"];
  return JSON.stringify(names.map((name) => data.getAll(name)));
}

/** @param {HTMLFormElement} form */
function follow(form) {
  const keep = () => withStorage((storage) => storage.setItem(STORE, addressOf(form).search));
  /** @type {{ nonce: string, room: string } | null} What "Open the room" was last pressed for. */
  let opened = history.state;
  let spareNonce = "";
  const nonce = /** @type {HTMLInputElement} */ (form.elements.namedItem("nonce"));

  function show() {
    setAddress(addressOf(form));
    document.getElementById("opened")?.toggleAttribute("hidden", opened?.room !== roomIn(form));
  }

  addEventListener("pageshow", ({ persisted }) => {
    // The nonce is kept with this stop in the history, and not in the address: a bookmark is for
    // the next class, but Back and a second press are for the same one.
    if (opened) nonce.value = opened.nonce;
    spareNonce = crypto.getRandomValues(new Uint32Array(4)).join("-");
    // This also lets Back return to a refusal, which was the reply to a post.
    history.replaceState(opened, "", addressOf(form));
    show();
    // Passing back through an earlier draft does not discard a later one.
    const [visit] = performance.getEntriesByType("navigation");
    const isBack = persisted || ("type" in visit && visit.type === "back_forward");
    if (!isBack || !withStorage((storage) => storage.getItem(STORE))) keep();
  });
  form.addEventListener("input", () => {
    show();
    keep();
  });
  document.addEventListener("click", keep);
  form.addEventListener("submit", ({ submitter }) => {
    if (submitter?.getAttribute("value") === "open") {
      if (submitter.id === "open-another") nonce.value = spareNonce;
      opened = { nonce: nonce.value, room: roomIn(form) };
      withStorage((storage) => storage.removeItem(STORE));
    }
    history.replaceState(opened, "", addressOf(form));
  });
}

const form = document.getElementById("set");
if (form instanceof HTMLFormElement) follow(form);

// Before a link is followed, however that is done.
for (const type of ["click", "auxclick", "contextmenu"]) {
  document.addEventListener(type, ({ target }) => {
    const link = target instanceof Element && target.closest("a[data-draft]");
    if (!(link instanceof HTMLAnchorElement)) return;
    link.dataset.draft ||= link.search || "?";
    const set = new URLSearchParams(withStorage((storage) => storage.getItem(STORE)) ?? "");
    for (const game of new URLSearchParams(link.dataset.draft).getAll("game")) {
      set.append("game", game);
    }
    link.search = `${set}`;
  });
}
