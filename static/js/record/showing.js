// Fills in the player's results on the front page, the ladder and the daily page.

/** @import { Entry } from "./store.js" */

import { filled } from "../messages.js";
import "./backup.js";
import { all, data, link, one } from "../dom.js";
import { onEveryChange, today } from "./changes.js";
import { bestWins, leftAt, streaks, unfinished } from "./results.js";
import { entries, isKept, unreadable } from "./store.js";
import { showStars, writeDayResult } from "./wording.js";

/**
 * The first that is not won after the one that was won last, or else the first that lacks a star.
 * @param {string} game
 * @param {number} size
 * @param {Map<string, Entry>} best
 */
function nextLevel(game, size, best) {
  const last = Number(entries(`won/${game}/level/`)[0]?.at ?? 0);
  const inTurn = Array.from({ length: size }, (_, passed) => ((last + passed) % size) + 1);
  const firstBelow = (/** @type {number} */ stars) =>
    inTurn.find((number) => (best.get(`${game}/level/${number}`)?.stars ?? 0) < stars);
  return firstBelow(1) ?? firstBelow(3) ?? inTurn[0];
}

/**
 * @param {HTMLElement} item
 * @param {Map<string, Entry>} best
 * @param {Map<string, string>} left
 */
function showLevel(item, best, left) {
  const [{ level }, way] = [data(item), link("a", item)];
  showStars(one(".best-stars", item), best.get(level)?.stars ?? 0);
  way.dataset.start ??= way.search;
  way.search = left.get(level) ?? way.dataset.start;
}

/** @param {string} day */
function shortDate(day) {
  const { lang } = document.documentElement;
  return new Date(`${day}T12:00`).toLocaleDateString(lang, { day: "numeric", month: "short" });
}

/**
 * A card on the front page continues its game's last puzzle, unless another was won since.
 * @param {HTMLElement} card
 * @param {Map<string, Entry>} best
 * @param {Entry[]} begun
 */
function showOnward(card, best, begun) {
  const { game, levels } = data(card);
  const lastWin = entries(`won/${game}/`)[0]?.time ?? 0;
  const open = begun.find((each) => each.game === game && each.time >= lastWin);
  const at = open ? open.at : nextLevel(game, Number(levels), best);
  const label = one(".ways .button", card);
  link("h2 a", card).search = open?.query ?? `level=${at}`;
  label.textContent =
    open?.where === "daily" && at !== today()
      ? filled(data(label).otherDay, { day: shortDate(open.at) })
      : filled(data(label)[open?.where ?? "start"], { at });
}

onEveryChange(() => {
  const [best, begun, left, { current, longest }] = [bestWins(), unfinished(), leftAt(), streaks()];
  one("#storage-off").hidden = isKept();
  one("#damaged").hidden = !unreadable().length;
  for (const item of all("li[data-level]")) showLevel(item, best, left);
  for (const card of all("[data-game]")) showOnward(card, best, begun);
  for (const ladder of all("[data-ladder]")) {
    const items = [...ladder.children];
    const next = nextLevel(data(ladder).ladder, items.length, best);
    for (const [index, item] of items.entries()) item.classList.toggle("next", index + 1 === next);
  }
  for (const figure of all("[data-streak]")) figure.textContent = String(current);
  for (const figure of all("[data-longest-streak]")) figure.textContent = String(longest);
  for (const sharing of all("#sharing")) sharing.hidden = !writeDayResult(one("#day-result"));
});
