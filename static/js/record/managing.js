// The record's own page: its lists and charts, Export and Import.

import { bestWins, counted, filled, unfinished } from "./results.js";
import { onEveryChange } from "./showing.js";
import { entries, exported, imported, remove, unreadable } from "./store.js";

const MOST_LISTED = 30;
const LARGEST_FILE = 10_000_000;

const byId = (id) => document.getElementById(id);
const words = byId("your-record").dataset;
const titles = Object.fromEntries(JSON.parse(words.games).map(({ game, title }) => [game, title]));

const copyOf = (section, which = 0) => section.querySelectorAll("template")[which].content.firstElementChild.cloneNode(true);
const changed = () => dispatchEvent(new Event("record-changed"));

function list(section, listed, finish) {
  section.hidden = !listed.length;
  section.querySelector("ul").replaceChildren(...listed.slice(0, MOST_LISTED).map((entry) => {
    const item = copyOf(section);
    Object.assign(item.querySelector("a"), { textContent: entry.title, href: `${words.root}${entry.game}?${entry.query}` });
    item.querySelector("[data-field=where]").textContent = filled(words[entry.where], { game: titles[entry.game], at: entry.at });
    finish(item, entry);
    return item;
  }));
}

function offerToForget(item, { key }) {
  item.querySelector("button").addEventListener("click", () => {
    remove(key);
    changed();
  });
}

function showResult(item, win) {
  const result = counted(win, words.games);
  item.querySelector("[data-field=result]").textContent = win.helped ? filled(words.helped, { result }) : result;
}

function distribution(wins) {
  const table = copyOf(byId("distributions"));
  const counts = Array(Math.max(...wins.map(({ moves }) => moves))).fill(0);
  for (const { moves } of wins) counts[moves - 1] += 1;
  table.caption.textContent = wins[0].title;
  counts.forEach((count, index) => {
    const row = table.tBodies[0].appendChild(copyOf(byId("distributions"), 1));
    row.querySelector("th").textContent = index + 1;
    row.querySelector("span").textContent = count;
    row.style.setProperty("--share", count / Math.max(...counts));
  });
  return table;
}

onEveryChange(() => {
  const best = [...bestWins().values()];
  for (const figure of document.querySelectorAll("[data-stars-of]")) {
    const levels = best.filter(({ game, where }) => game === figure.dataset.starsOf && where === "level");
    figure.textContent = levels.reduce((total, { stars }) => total + stars, 0);
  }
  list(byId("unfinished"), unfinished(), offerToForget);
  list(byId("best"), best, showResult);
  const guessed = entries("won").filter(({ kind }) => kind);
  // An older win has its title for a kind, and joins the newest that has that title.
  const kindOf = (win) => guessed.find(({ title }) => title === win.title).kind;
  const kinds = [...new Set(guessed.map(kindOf))];
  byId("distributions").hidden = !kinds.length;
  byId("distributions").querySelector("div").replaceChildren(...kinds.map((kind) => distribution(guessed.filter((win) => kindOf(win) === kind))));
  byId("drop-damaged").hidden = !unreadable().length;
});

byId("export").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([exported()], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "puzzle-parlour-record.json" }).click();
});

byId("import").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const outcome = file.size > LARGEST_FILE ? "large" : imported(await file.text());
  for (const line of byId("imported").children) line.hidden = line.dataset.when !== outcome;
  target.value = ""; // so that the same file can be chosen again
  changed();
});

byId("drop-damaged").addEventListener("click", () => {
  unreadable().forEach(remove);
  changed();
});
