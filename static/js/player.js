// Paces the steps that htmx streams into a <step-player>. It knows nothing of any game:
// a step's words go into the caption, and each data-fill into the page's matching data-slot.
// It announces each step that it shows with a `step` event.

import { filled, grouped } from "./messages.js";
import { onDraw } from "./page.js";

const MILESTONE_MS = 1100;
const SPEED_UP = 0.9; // each detail stays this much shorter than the one before
const RUSH_MS = 10000; // at Normal, once up to speed, the whole search takes this long
const SHORTEST_FRAME_MS = 110; // faster steps are passed over, so that the page never flickers
const READING_MS = 45; // for each character of a step that is listed
const STEP_KEYS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 }; // a remote sends the last two

let chosenSpeed = "1"; // times the normal one. It carries over from one search to the next

class StepPlayer extends HTMLElement {
  #steps = []; // all but those that are folded away
  #index = -1;
  #timer;
  #finishing = false;
  #awaitingResult = false;

  constructor() {
    super();
    const commands = {
      previous: () => this.step(-1),
      next: () => this.step(1),
      toggle: () => this.#toggle(),
      skip: () => this.#skip(),
      result: () => this.#playFromResult(),
    };
    this.addEventListener("click", (event) => {
      commands[event.target.closest("[data-command]")?.dataset.command]?.();
      const listed = this.#steps.indexOf(event.target.closest(".steps li"));
      if (listed >= 0) this.#seek(listed);
    });
    this.addEventListener("toggle", () => this.#listSteps(), { capture: true });
    this.addEventListener("input", ({ target }) => {
      if (target.matches(".scrub")) return this.#seek(target.valueAsNumber);
      chosenSpeed = target.value;
      this.#schedule();
    });
    this.addEventListener("stream-message", () => this.#stepsArrived());
    this.addEventListener("stream-end", () => this.#streamEnded());
  }

  connectedCallback() {
    this.querySelector(".speed").value = chosenSpeed;
    this.#stepsArrived();
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Paints the current step again, after a swap has emptied the slots. */
  repaint() {
    this.#show(this.#index);
    if (!this.#timer) this.#schedule();
  }

  /** Goes to the last step, at once or as soon as the stream has brought it. */
  finish() {
    this.#finishing = true;
    this.#playing = false;
    this.#show(this.#steps.length - 1);
  }

  get #list() {
    return this.querySelector(".steps");
  }

  #listSteps() {
    let current = this.#steps[this.#index];
    this.#steps = [...this.#list.querySelectorAll("li:not(details:not([open]) li)")];
    while (current && !this.#steps.includes(current)) current = current.parentElement.closest("li");
    this.querySelector(".scrub").max = this.#steps.length - 1;
    if (current && this.#steps[this.#index] !== current) this.#show(this.#steps.indexOf(current));
  }

  get #playing() {
    return this.hasAttribute("playing");
  }

  set #playing(playing) {
    this.toggleAttribute("playing", playing);
    this.querySelector("[data-command=toggle]").ariaLabel = playing ? this.dataset.pause : this.dataset.play;
    this.#schedule();
  }

  get #streaming() {
    return this.querySelector(".tally [data-state=running]") !== null;
  }

  get #atEnd() {
    return this.#index >= this.#steps.length - 1;
  }

  pause() {
    this.#finishing = this.#awaitingResult = this.#playing = false;
  }

  /** Moves by a number of steps, as the arrow keys do. */
  step(by) {
    this.#seek(this.#index + by);
  }

  #stepsArrived() {
    if (this.hasAttribute("stepwise")) for (const branch of this.querySelectorAll(".branch")) branch.open = true;
    this.#listSteps();
    if (!this.#steps.length) return;
    if (this.#index < 0) {
      this.#show(0);
      this.#playing = !this.hasAttribute("stepwise") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    }
    if (this.#awaitingResult) this.#playFromResult();
    else if (this.#finishing) this.finish();
    else if (!this.#timer) this.#schedule();
    this.#showPosition();
  }

  #streamEnded() {
    if (this.#streaming) this.querySelector(".tally").replaceChildren();
    this.#showPosition();
    if (!this.#timer) this.#schedule();
  }

  #toggle() {
    this.#finishing = this.#awaitingResult = false;
    if (!this.#playing && this.#atEnd && !this.#streaming) this.#show(0);
    this.#playing = !this.#playing;
  }

  #seek(index) {
    this.pause();
    this.#show(index);
  }

  get #result() {
    return this.#steps.findIndex((step) => step.dataset.emphasis === "result");
  }

  /** Until the stream has brought the result, this keeps up with the search. */
  #playFromResult() {
    const result = this.#result;
    this.#finishing = this.#playing = false;
    this.#awaitingResult = result < 0;
    this.#show(result < 0 ? this.#steps.length - 1 : result);
    this.#playing = result >= 0;
  }

  /** To the result, from where a solution plays on; from there, to the very end. */
  #skip() {
    if (this.#result <= this.#index) return this.finish();
    this.#show(this.#result);
    this.#schedule();
  }

  #duration(index) {
    return this.#normalDuration(index) / chosenSpeed;
  }

  #normalDuration(index) {
    const first = Number(this.dataset.firstMs);
    if (!this.#list.hidden || this.hasAttribute("stepwise")) return first + READING_MS * this.#steps[index].querySelector("p").textContent.length;
    const slowing = first * SPEED_UP ** index;
    const isDetail = this.#steps[index].dataset.emphasis === "detail";
    const steady = Math.min(RUSH_MS / this.#steps.length, MILESTONE_MS);
    return Math.max(slowing, isDetail ? steady : MILESTONE_MS);
  }

  #schedule() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#playing || !this.isConnected) return;
    if (this.#atEnd) {
      if (!this.#streaming) this.#playing = false;
      return;
    }
    let next = this.#index;
    let wait = 0;
    do wait += this.#duration(next++);
    while (wait < SHORTEST_FRAME_MS && this.#mayPassOver(next));
    this.#timer = setTimeout(() => {
      this.#show(next);
      this.#schedule();
    }, wait);
  }

  #mayPassOver(index) {
    return index < this.#steps.length - 1 && this.#steps[index].dataset.emphasis === "detail";
  }

  /** Numbers the step on show, in the words of the latest tally if that has a total. */
  #showPosition() {
    const numbers = [];
    for (let item = this.#steps[this.#index]; item; item = item.parentElement.closest("li")) numbers.unshift(grouped(item.value));
    if (!numbers.length) return;
    const blanks = { number: numbers.join(".") };
    const { position } = (this.querySelector(".tally [data-position]") ?? this).dataset;
    this.querySelector(".position").textContent = filled(position, blanks);
    this.querySelector(".scrub").ariaValueText = filled(this.dataset.position, blanks);
  }

  #show(index) {
    const step = this.#steps[index];
    if (!step || !this.isConnected) return;
    this.#index = index;
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    step.ariaCurrent = "step";
    // Not scrollIntoView, which would move the page as well.
    const [inner, outer] = [step.querySelector("p"), this.#list].map((each) => each.getBoundingClientRect());
    this.#list.scrollTop += Math.max(inner.bottom - outer.bottom, Math.min(inner.top - outer.top, 0));
    this.querySelector(".scrub").value = index;
    this.#showPosition();
    const caption = this.querySelector(".caption");
    // Read aloud only where the player stops: anything more would flood a screen reader.
    const keepingUp = this.#streaming && (this.#finishing || this.#awaitingResult);
    caption.ariaLive = this.#playing || keepingUp ? "off" : "polite";
    caption.replaceChildren(step.querySelector("p").cloneNode(true));

    const fills = new Map();
    // The page may have its own picture of the result, such as the solution being paged to.
    const outcome = step.dataset.emphasis === "result" && document.getElementById("outcome");
    for (const picture of [step.querySelector("template"), outcome].filter(Boolean)) {
      for (const fill of picture.content.children) fills.set(fill.dataset.fill, fill);
    }
    const stepTime = `${Math.min(this.#duration(index), MILESTONE_MS)}ms`;
    for (const slot of document.querySelectorAll("[data-slot]")) {
      const fill = fills.get(slot.dataset.slot);
      slot.replaceChildren(...(fill ? [fill.cloneNode(true)] : []));
      slot.style.setProperty("--step-time", stepTime);
    }
    this.dispatchEvent(new CustomEvent("step", { bubbles: true, detail: { steps: this.#steps, index } }));
  }
}

customElements.define("step-player", StepPlayer);

document.addEventListener("keydown", (event) => {
  const player = document.querySelector("step-player[stepwise]");
  const isTaken = event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, textarea, select");
  if (!player || isTaken || !(event.key in STEP_KEYS)) return;
  event.preventDefault();
  player.step(STEP_KEYS[event.key]);
});

onDraw(() => document.querySelector("step-player")?.repaint());
