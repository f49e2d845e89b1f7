// Fills in the player's results on the front page, the ladder and the daily page.

import { bestWins, filled, leftAt, streaks, today, unfinished, writeDayResult } from "./results.js";
import { entries, isKept, unreadable } from "./store.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);

/** Now, after Back, and when another tab changes the record. */
export function onEveryChange(show) {
  show();
  for (const type of ["pageshow", "storage", "record-changed"]) addEventListener(type, show);
}

/** The first that is not won after the one that was won last, or else the first that lacks a star. */
function nextLevel(game, size, best) {
  const last = Number(entries("won").find((win) => win.game === game && win.where === "level")?.at ?? 0);
  const inTurn = Array.from({ length: size }, (_, passed) => ((last + passed) % size) + 1);
  const stars = (number) => best.get(`${game}/level/${number}`)?.stars ?? 0;
  return inTurn.find((number) => !stars(number)) ?? inTurn.find((number) => stars(number) < 3) ?? inTurn[0];
}

function showLevel(item, best, left) {
  const [link, stars] = [item.querySelector("a"), item.querySelector(".best-stars")];
  const earned = best.get(item.dataset.level)?.stars ?? 0;
  stars.dataset.earned = earned;
  stars.setAttribute("aria-label", stars.dataset.labels.split("|")[earned]);
  link.dataset.start ??= link.search;
  link.search = left.get(item.dataset.level) ?? link.dataset.start;
}

/** A card on the front page continues its game's last puzzle, unless another was won since. */
function showOnward(card, best, begun) {
  const { game, levels } = card.dataset;
  const lastWin = entries("won").find((win) => win.game === game)?.time ?? 0;
  const open = begun.find((each) => each.game === game && each.time >= lastWin);
  const at = open ? open.at : nextLevel(game, Number(levels), best);
  const label = card.querySelector(".ways .button");
  card.querySelector("h2 a").search = open?.query ?? `level=${at}`;
  label.textContent = filled(label.dataset[open?.where ?? "start"], { at });
}

onEveryChange(() => {
  const [best, begun, left, { current, longest }] = [bestWins(), unfinished(), leftAt(), streaks()];
  byId("storage-off").hidden = isKept();
  byId("damaged").hidden = !unreadable().length;
  for (const item of all("li[data-level]")) showLevel(item, best, left);
  for (const card of all("[data-game]")) showOnward(card, best, begun);
  for (const { dataset, children } of all("[data-ladder]")) {
    const next = nextLevel(dataset.ladder, children.length, best);
    [...children].forEach((item, index) => item.classList.toggle("next", index + 1 === next));
  }
  for (const figure of all("[data-streak]")) figure.textContent = current;
  for (const figure of all("[data-longest-streak]")) figure.textContent = longest;
  if (byId("sharing")) byId("sharing").hidden = !writeDayResult(byId("day-result"));
});

// The day turns at the player's own midnight.
if (byId("daily") && !new URLSearchParams(location.search).get("date") && byId("daily").dataset.day !== today()) location.replace(`?date=${today()}`);
