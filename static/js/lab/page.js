// The search lab: runs the experiment again when a choice changes, and draws the player's frames.

import { filled, grouped } from "../messages.js";
import { isForInputMethod } from "../page.js";
import { History } from "./history.js";
import { plot } from "./plot.js";
import { save } from "./svg.js";
import { Tree } from "./tree.js";

/** One side: its counters, its tree, a node's picture, and its pseudocode. */
class SearchRun extends HTMLElement {
  #tree;
  #applied = 0; // frames
  #shown; // the last of them that had anything for this side
  history = new History();

  connectedCallback() {
    const tree = this.querySelector(".tree");
    if (!tree || this.#tree) return;
    this.#tree = new Tree(tree, (node) => {
      document.querySelector("step-player").pause();
      this.#showNode(node);
    });
    this.querySelector("[data-save]").addEventListener("click", ({ currentTarget }) => save(tree.firstElementChild, currentTarget.dataset.save));
    this.querySelector("[data-unfold]").addEventListener("click", ({ currentTarget: button }) => {
      button.ariaPressed = button.ariaPressed !== "true";
      this.#tree.unfoldAll(button.ariaPressed === "true");
    });
  }

  /** Takes this side's part of every frame up to the one on show. A side that has ended has none. */
  show(frames) {
    const last = frames.findLast(Boolean);
    if (last === this.#shown) return;
    if (frames.length < this.#applied) [this.history, this.#applied] = [new History(), 0];
    for (const frame of frames.slice(this.#applied).filter(Boolean)) this.history.apply(frame);
    [this.#applied, this.#shown] = [frames.length, last];
    const { counters, current, ending } = this.history;
    for (const each of this.querySelectorAll("[data-counter]")) each.textContent = grouped(counters[each.dataset.counter]);
    const verdict = this.querySelector(".verdict");
    [verdict.dataset.outcome, verdict.textContent] = [ending?.outcome ?? "", ending?.verdict ?? ""];
    this.#tree.show(this.history);
    if (current) this.#showNode(current);
  }

  #showNode({ kind, words, cells }) {
    this.querySelector(".account").textContent = words;
    for (const cell of this.querySelectorAll("[data-cell]")) cell.textContent = cell.dataset.holds = cells[cell.dataset.cell] ?? "";
    for (const line of this.querySelectorAll(".pseudocode li")) line.setAttribute("aria-current", line.dataset.kind === kind ? "step" : "false");
  }
}

customElements.define("search-run", SearchRun);

/** A frame names its texts by number. Each came with the first frame that needed it. */
function read(step) {
  const texts = (step.parentElement.texts ??= []);
  for (const text of step.querySelectorAll(":scope > span")) texts.push(text.textContent);
  return JSON.parse(step.dataset.sides, (_, value) => texts[value?.text] ?? value);
}

document.addEventListener("step", ({ detail: { steps, index } }) => {
  const frames = steps.slice(0, index + 1).map((step) => (step.sides ??= read(step)));
  const runs = [...document.querySelectorAll("search-run")];
  runs.forEach((run, side) => run.show(frames.map((frame) => frame[side])));
  const [a, b] = runs.map(({ history }) => history.counters.tried);
  document.querySelector(".caption p").innerHTML = filled(document.getElementById("tries").innerHTML, { a, b });
  plot(document.getElementById("plot"), runs.map(({ history }) => history.work));
});

/** Sends the form by its button, since Safari before 16 has no `requestSubmit`. */
const run = (form) => form?.querySelector("#run").click();

// A puzzle that Enter has sent already changes once more, when it loses the focus.
document.addEventListener("change", ({ target }) => {
  if (!target.matches("textarea") || target.value !== target.defaultValue) run(target.form);
});

// A puzzle of several lines is pasted, or typed with Shift+Enter.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || isForInputMethod(event) || !event.target.matches("textarea")) return;
  event.preventDefault();
  run(event.target.form);
});

// The player may have shown its first frame before this script arrived.
document.querySelector("step-player")?.repaint();
