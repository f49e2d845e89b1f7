// Paces the steps that htmx streams into a <step-player>. It knows nothing of any game:
// a step's words go into the caption, and each data-fill into the page's matching data-slot.

const FIRST_STEP_MS = 1500;
const MILESTONE_MS = 1100;
const SPEED_UP = 0.9; // on auto, each detail stays this much shorter than the one before
const RUSH_MS = 10000; // at full auto speed, the whole search takes this long
const SHORTEST_FRAME_MS = 110; // faster steps are passed over, so that the page never flickers

let chosenSpeed = "auto"; // carries over from one search to the next

class StepPlayer extends HTMLElement {
  #index = -1;
  #timer;
  #finishing = false;

  constructor() {
    super();
    const commands = {
      previous: () => this.#seek(this.#index - 1),
      next: () => this.#seek(this.#index + 1),
      toggle: () => this.#toggle(),
      skip: () => this.#skip(),
    };
    this.addEventListener("click", (event) => {
      commands[event.target.closest("[data-command]")?.dataset.command]?.();
    });
    this.addEventListener("input", ({ target }) => {
      if (target.matches(".scrub")) return this.#seek(target.valueAsNumber);
      chosenSpeed = target.value;
      this.#schedule();
    });
    this.addEventListener("htmx:after:swap", () => this.#stepsArrived());
    this.addEventListener("htmx:finally:request", () => this.#streamEnded());
  }

  connectedCallback() {
    this.querySelector(".speed").value = chosenSpeed;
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
    this.#show(this.#steps.length - 1);
    this.#playing = false;
  }

  get #steps() {
    return this.querySelector(".steps").children;
  }

  get #playing() {
    return this.hasAttribute("playing");
  }

  set #playing(playing) {
    this.toggleAttribute("playing", playing);
    this.querySelector("[data-command=toggle]").ariaLabel = playing ? "Pause" : "Play";
    this.#schedule();
  }

  get #streaming() {
    return this.querySelector(".tally [data-state=running]") !== null;
  }

  get #atEnd() {
    return this.#index >= this.#steps.length - 1;
  }

  #stepsArrived() {
    this.querySelector(".scrub").max = this.#steps.length - 1;
    if (this.#index < 0) {
      this.#show(0);
      this.#playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    }
    if (this.#finishing) this.finish();
    else if (!this.#timer) this.#schedule();
  }

  #streamEnded() {
    if (this.#streaming || this.#index < 0) {
      this.querySelector(".tally").textContent = "· The connection was lost. Reload for the rest.";
    }
    if (!this.#timer) this.#schedule();
  }

  #toggle() {
    this.#finishing = false;
    if (!this.#playing && this.#atEnd && !this.#streaming) this.#show(0);
    this.#playing = !this.#playing;
  }

  #seek(index) {
    this.#finishing = false;
    this.#playing = false;
    this.#show(index);
  }

  /** To the result, from where a solution plays on; from there, to the very end. */
  #skip() {
    const result = [...this.#steps].findIndex((step) => step.dataset.emphasis === "result");
    if (result <= this.#index) return this.finish();
    this.#show(result);
    this.#schedule();
  }

  #duration(index) {
    if (chosenSpeed !== "auto") return 1000 / chosenSpeed;
    const slowing = FIRST_STEP_MS * SPEED_UP ** index;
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

  #show(index) {
    const step = this.#steps[index];
    if (!step || !this.isConnected) return;
    this.#index = index;
    const position = `Step ${step.value.toLocaleString("en")}`;
    const scrub = this.querySelector(".scrub");
    scrub.value = index;
    scrub.ariaValueText = position;
    this.querySelector(".position").textContent = position;
    const caption = this.querySelector(".caption");
    // Read aloud only when stepping by hand: playback would flood a screen reader.
    caption.ariaLive = this.#playing ? "off" : "polite";
    caption.replaceChildren(step.querySelector("p").cloneNode(true));

    const fills = new Map();
    // The page may have its own picture of the result, such as the solution being paged to.
    const outcome = step.dataset.emphasis === "result" && document.getElementById("outcome");
    for (const fill of (outcome || step.querySelector("template")).content.children) {
      fills.set(fill.dataset.fill, fill);
    }
    const stepTime = `${Math.min(this.#duration(index), MILESTONE_MS)}ms`;
    for (const slot of document.querySelectorAll("[data-slot]")) {
      const fill = fills.get(slot.dataset.slot);
      slot.replaceChildren(...(fill ? [fill.cloneNode(true)] : []));
      slot.style.setProperty("--step-time", stepTime);
    }
  }
}

customElements.define("step-player", StepPlayer);

document.addEventListener("htmx:after:swap", ({ target }) => {
  if (!target.matches?.("step-player")) document.querySelector("step-player")?.repaint();
});
