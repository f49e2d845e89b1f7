// Both sides' work at each depth or bound, as pairs of bars on a logarithmic scale.

import { filled } from "../messages.js";
import { svg } from "./svg.js";

const [LEFT, RIGHT, TOP, BASE] = [32, 298, 8, 132];
const FLOOR = 0.4; // of a power of ten, below the line for 1, so that 1 has a bar
const MOST_LABELS = 12;

const compact = new Intl.NumberFormat(document.documentElement.lang, { notation: "compact" });

export function plot(element, works) {
  const places = works.flatMap(Object.keys).map(Number);
  if (!places.length) return element.replaceChildren();
  const first = Math.min(...places);
  const span = Math.max(...places) - first + 1;
  const slot = (RIGHT - LEFT) / Math.max(span, 4);
  const powers = Math.ceil(Math.log10(Math.max(10, ...works.flatMap(Object.values).map(([tried, cut]) => tried + cut))));
  const yOf = (count) => (count ? BASE - ((BASE - TOP) * (Math.log10(count) + FLOOR)) / (powers + FLOOR) : BASE);
  const parts = [svg("path", { d: `M${LEFT} ${BASE}H${RIGHT}` })];
  const words = [];
  for (let power = 0; power <= powers; power += 1) {
    const y = yOf(10 ** power);
    parts.push(svg("path", { d: `M${LEFT} ${y}H${RIGHT}` }), svg("text", { class: "scale", x: LEFT - 3, y: y + 3 }, compact.format(10 ** power)));
  }
  for (let index = 0; index < span; index += 1) {
    const [at, middle, width] = [first + index, LEFT + (index + 0.5) * slot, 0.38 * slot];
    if (index % Math.ceil(span / MOST_LABELS) === 0) parts.push(svg("text", { x: middle, y: BASE + 13 }, at));
    ["A", "B"].forEach((side, offset) => {
      if (!works[offset][at]) return;
      const [tried, cut] = works[offset][at];
      const bar = (count, name) => svg("rect", { class: name, x: middle + (offset - 1) * width, y: yOf(count), width, height: BASE - yOf(count) });
      words.push(filled(element.dataset.bar, { side, at, tried, cut }));
      parts.push(svg("g", { class: side.toLowerCase() }, svg("title", {}, words.at(-1)), bar(tried + cut, "cut"), bar(tried, "tried")));
    });
  }
  element.replaceChildren(...parts);
  element.setAttribute("aria-label", words.join(" "));
}
