// Puts results into the words and stars that a page carries for them.

/** @import { Entry } from "./store.js" */

import { data } from "../dom.js";
import { filled } from "../messages.js";
import { endOf } from "./results.js";
import { isKept } from "./store.js";

/**
 * The parlour's games. Each plural form of `moves` is under a number that takes it.
 * @param {HTMLElement} element
 * @returns {{ game: string, title: string, moves: Record<string, string> }[]}
 */
export const gamesOf = (element) => JSON.parse(data(element).games);

/**
 * "1 guess" or "5 moves".
 * @param {Entry} win
 * @param {HTMLElement} element
 */
export function counted({ game, moves }, element) {
  const rules = new Intl.PluralRules(document.documentElement.lang);
  const forms = Object.entries(gamesOf(element).find((each) => each.game === game)?.moves ?? {});
  const fitting = forms.find(([number]) => rules.select(Number(number)) === rules.select(moves));
  return filled((fitting ?? forms[forms.length - 1])[1], { moves });
}

/**
 * @param {HTMLElement} element
 * @param {number} earned
 */
export function showStars(element, earned) {
  element.dataset.earned = String(earned);
  element.setAttribute("aria-label", data(element).labels.split("|")[earned]);
}

/**
 * Writes a day's results into the page, as text that gives nothing away. False if there are none.
 * @param {HTMLElement} element
 */
export function writeDayResult(element) {
  const { day, heading, address, solved, lost, unsolved } = data(element);
  const results = gamesOf(element).map(({ game, title }) => ({
    title,
    end: endOf(`${game}/daily/${day}`),
  }));
  const known = results.filter(({ end }) => end);
  const lines = (isKept() ? results : known).map(({ title, end }) => {
    if (!end?.stars) return filled(end ? lost : unsolved, { title });
    const stars = "★".repeat(end.stars).padEnd(3, "☆");
    return filled(solved, { title, stars, result: counted(end, element) });
  });
  element.textContent = [heading, ...lines, new URL(address, location.href)].join("\n");
  return known.length > 0;
}
