// Guards the record against the browser clearing it: by persistent storage, and by a backup.

import { all } from "../dom.js";
import { changed, onEveryChange } from "./changes.js";
import { entries, exported, imported, isKept, storage } from "./store.js";

const ANSWERED = "parlour-backup"; // how many wins have been backed up, or declined a backup
const FIRST_OFFER = 3; // wins
const NEXT_OFFER = 10; // more wins

export const countWins = () => entries("won").length;
const answered = () => Number(storage()?.getItem(ANSWERED)) || 0;

/** @param {number} wins */
function answerFor(wins) {
  try {
    if (wins !== answered()) localStorage.setItem(ANSWERED, String(wins));
  } catch {} // the offer is then made again
  changed();
}

/** Plain http has no `navigator.storage`. */
const persist = () => navigator.storage?.persist?.().catch(() => {});

/** Firefox puts the request to the player, so it is made at the first win and then seldom. */
export function afterNewWin() {
  if (countWins() % NEXT_OFFER === 1) persist();
}

/**
 * Imports a file, which is itself a backup of the wins that it adds.
 * @param {string} text
 */
export function restore(text) {
  const had = countWins();
  const outcome = imported(text);
  if (countWins() > had) persist();
  answerFor(answered() + countWins() - had);
  return outcome;
}

for (const button of all("[data-export]")) {
  button.addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([exported()], { type: "application/json" }));
    const download = "puzzle-parlour-record.json";
    Object.assign(document.createElement("a"), { href, download }).click();
    answerFor(countWins());
    persist();
  });
}

for (const offer of all("#backup")) {
  offer.querySelector("#no-backup")?.addEventListener("click", () => answerFor(countWins()));
  onEveryChange(() => {
    const due = answered() ? answered() + NEXT_OFFER : FIRST_OFFER;
    offer.hidden = !isKept() || countWins() < due;
  });
}
