// What the record's entries add up to.

/** @import { Entry } from "./store.js" */

import { today } from "./changes.js";
import { byMerit, entries } from "./store.js";

const DAY_MS = 86_400_000;

/** The best win of each level, by its name, and of each other puzzle. The latest come first. */
export function bestWins() {
  /** @type {Map<string, Entry>} */
  const best = new Map();
  for (const win of entries("won")) {
    const puzzle = win.where === "free" ? `${win.name}?${win.query}` : win.name;
    const had = best.get(puzzle);
    if (!had || byMerit(win, had) < 0) best.set(puzzle, win);
  }
  return best;
}

/**
 * How a level ended, if it has: its win, or else its loss.
 * @param {string} name
 * @returns {Entry | undefined}
 */
export const endOf = (name) => entries(`won/${name}/`)[0] ?? entries(`lost/${name}/`)[0];

/**
 * Whether a game is another one, played on: each list in its address begins with the other's.
 * @param {Entry} later
 * @param {Entry} earlier
 */
function goesOnFrom(later, earlier) {
  if (later.attempt !== earlier.attempt || later.name !== earlier.name) return false;
  const lists = new URLSearchParams(later.query);
  const begins = (/** @type {string[]} */ [name, list]) =>
    `${lists.get(name)},`.startsWith(`${list},`);
  return [...new URLSearchParams(earlier.query)].every(begins);
}

/**
 * The games to go on with, newest first. That leaves out the earlier copies of a game, and the
 * games of a level that has been won since, or has nothing left to give.
 */
export function unfinished() {
  const [best, open] = [bestWins(), entries("open")];
  return open.filter((game, index) => {
    const win = best.get(game.name);
    if (!game.moves || (win && (win.stars === 3 || win.time > game.time))) return false;
    return !open.slice(0, index).some((later) => goesOnFrom(later, game));
  });
}

/** By a level's name, the query at which it is taken up again, if that is not its start. */
export function leftAt() {
  const ended = [...entries("won"), ...entries("lost")].filter(({ where }) => where === "daily");
  return new Map([...unfinished(), ...ended].reverse().map(({ name, query }) => [name, query]));
}

/** Runs of days that each have a daily puzzle solved. The current one may end yesterday. */
export function streaks() {
  const number = (/** @type {string} */ day) => Date.parse(day) / DAY_MS;
  const now = number(today());
  const dailies = entries("won").filter(({ where }) => where === "daily");
  const days = dailies.map(({ at }) => number(at)).filter((day) => day <= now);
  /** @type {Map<number, number>} */
  const runs = new Map();
  for (const day of days.sort((a, b) => a - b)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const current = runs.get(now) ?? runs.get(now - 1) ?? 0;
  return { current, longest: Math.max(0, ...runs.values()) };
}
