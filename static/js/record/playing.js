// A game's own page: tells the record of the game on show, and shows what follows from it.

/** @import { Game } from "./tries.js" */

import { all, data, link, one } from "../dom.js";
import { afterNewWin, countWins } from "./backup.js";
import { onEveryChange, today } from "./changes.js";
import { endOf, leftAt } from "./results.js";
import { keep, standsAt } from "./tries.js";
import { writeDayResult } from "./wording.js";

/** @returns {Game | null} */
export const standing = () =>
  JSON.parse(document.getElementById("unsaved")?.dataset.standing ?? "null");

/**
 * The names and addresses of today's puzzles, after one of an earlier day.
 * @param {Game} game
 */
function todaysAfter({ name }) {
  const [, where, day] = name.split("/");
  if (where !== "daily" || day >= today()) return [];
  const games = data(document.documentElement).games.split(" ");
  return games.map((game) => [`${game}/daily/${today()}`, `${game}?daily=${today()}`]);
}

/**
 * Points Next puzzle at the first that follows and is still to be done, where the player left it.
 * @param {HTMLAnchorElement} next
 * @param {Game} game
 */
function pointOnward(next, game) {
  /** @type {string[][]} */
  const following = [...JSON.parse(data(next).following), ...todaysAfter(game)];
  const toDo = following.find(([name]) => !(name.includes("/daily/") && endOf(name)));
  const [name, address] = toDo ?? ["", data(next).otherwise];
  next.href = address;
  next.search = leftAt().get(name) ?? next.search;
}

function show() {
  const [game, next] = [standing(), link("#next-puzzle")];
  for (const result of all("#day-result")) writeDayResult(result);
  if (game && next) pointOnward(next, game);
}

/**
 * Notes the game on show. A win counts only if an action here made it.
 * @param {Game | null} [before] The game that an action was made in, if one led here.
 */
export function update(before) {
  const game = standing();
  if (!game) return;
  const isSame = before?.name === game.name && before.attempt === game.attempt;
  const wins = game.won && countWins();
  const isSaved = keep(game, isSame ? before : undefined);
  if (game.won && countWins() !== wins) afterNewWin();
  one("#unsaved").hidden = isSaved || !game.won;
  show();
}

/** Opens a game that is played only once where it stands, whichever of its addresses was asked for. */
function resume() {
  const game = standing();
  const query = game && standsAt(game);
  if (!query) return;
  const { href } = new URL(`?${query}`, location.href);
  // An entry that does not lead to the end that it claims must not reload the page for ever.
  if (href !== performance.getEntriesByType("navigation")[0]?.name) location.replace(href);
}

resume();
onEveryChange(show);
