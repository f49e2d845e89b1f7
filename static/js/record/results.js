// What the record's entries add up to.

import { byMerit, entries, isKept } from "./store.js";

const DAY_MS = 86_400_000;

/** A sentence from the page, with its blanks filled in. */
export const filled = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** "1 guess" or "5 moves". The page's `games` have each plural form under a number that takes it. */
export function counted({ game, moves }, games) {
  const rules = new Intl.PluralRules(document.documentElement.lang);
  const forms = Object.entries(JSON.parse(games).find((each) => each.game === game).moves);
  const [, form] = forms.find(([number]) => rules.select(Number(number)) === rules.select(moves)) ?? forms.at(-1);
  return filled(form, { moves });
}

/** The player's own date, which may not be the server's. */
export const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** The best win of each level, by its name, and of each other puzzle. The latest played come first. */
export function bestWins() {
  const best = new Map();
  for (const win of entries("won")) {
    const puzzle = win.where === "free" ? `${win.name}?${win.query}` : win.name;
    if (!best.has(puzzle) || byMerit(win, best.get(puzzle)) < 0) best.set(puzzle, win);
  }
  return best;
}

/** Newest first, less those not begun, and those of levels that have been won since or have nothing left to give. */
export function unfinished() {
  const best = bestWins();
  return entries("open").filter(({ name, time, moves }) => moves && !(best.get(name)?.stars === 3 || best.get(name)?.time > time));
}

/** By a level's name, the query at which it is taken up again, if that is not its start. */
export function leftAt() {
  const ended = [...entries("won"), ...entries("lost")].filter(({ where }) => where === "daily");
  return new Map([...unfinished(), ...ended].reverse().map(({ name, query }) => [name, query]));
}

/** Runs of days that each have a daily puzzle solved. The current one may end today or yesterday. */
export function streaks() {
  const number = (day) => Date.parse(day) / DAY_MS;
  const now = number(today());
  const days = new Set(entries("won").filter(({ where }) => where === "daily").map(({ at }) => number(at)));
  const runs = new Map();
  for (const day of [...days].filter((each) => each <= now).sort((a, b) => a - b)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  return { current: runs.get(now) ?? runs.get(now - 1) ?? 0, longest: Math.max(0, ...runs.values()) };
}

/** Writes a day's results into the page, as text that gives nothing away. False if there are none. */
export function writeDayResult(element) {
  const { day, heading, address, games, solved, lost, unsolved } = element.dataset;
  const best = bestWins();
  const results = JSON.parse(games).map(({ game, title }) => ({ title, win: best.get(`${game}/daily/${day}`), isLost: entries(`lost/${game}/daily/${day}/`).length > 0 }));
  const known = results.filter(({ win, isLost }) => win || isLost);
  const lines = (isKept() ? results : known).map(({ title, win, isLost }) =>
    win ? filled(solved, { title, result: counted(win, games), stars: "★".repeat(win.stars).padEnd(3, "☆") }) : filled(isLost ? lost : unsolved, { title }));
  element.textContent = [heading, ...lines, new URL(address, location.href)].join("\n");
  return known.length > 0;
}
