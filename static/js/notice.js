// The one line that says what is wrong with the connection, with Retry.

import { all, byId } from "./dom.js";

/**
 * @typedef {object} Trouble
 * @property {"slow" | "lost" | "busy" | "large" | "failed" | "dropped"} kind
 * @property {string} [told] The server's own words.
 * @property {() => void} [retry]
 */

const MENTION_MS = 8000;

const notice = /** @type {HTMLElement} */ (byId("trouble"));
const button = /** @type {HTMLElement} */ (byId("retry"));

/** @type {Map<unknown, Trouble>} */
const troubles = new Map();

export const isInTrouble = () => troubles.size > 0;

/**
 * Shows a request's trouble. With none, takes it away.
 * @param {unknown} source
 * @param {Trouble} [trouble]
 */
export function report(source, trouble) {
  if (trouble) troubles.set(source, trouble);
  else if (!troubles.delete(source)) return;
  const latest = [...troubles.values()].pop();
  for (const line of all("#trouble [data-when]")) {
    if (line.dataset.when === "told") line.textContent = latest?.told ?? "";
    line.hidden = line.dataset.when !== (latest?.told ? "told" : latest?.kind);
  }
  if (!latest?.retry && document.activeElement === button) {
    byId("status")?.focus({ preventScroll: true });
  }
  button.hidden = !latest?.retry;
  notice.hidden = !latest;
}

/** @param {Trouble} trouble One that is over, and is shown for a few seconds. */
export function mention(trouble) {
  report(trouble, trouble);
  setTimeout(() => report(trouble), MENTION_MS);
}

/** @param {boolean} evenIfSlow Whether to cut off a request that may yet be answered. */
export function retryNow(evenIfSlow) {
  for (const { kind, retry } of [...troubles.values()])
    if (evenIfSlow || kind !== "slow") retry?.();
}

button.addEventListener("click", () => retryNow(true));
addEventListener("online", () => retryNow(true));
document.addEventListener("visibilitychange", () => document.hidden || retryNow(false));
