// The end of any stream. Its last tally says how its job ended; if that never came, it broke off.

import { all, within } from "./dom.js";
import { report } from "./notice.js";
import { abortRequests, onDraw } from "./page.js";
import { refresh } from "./queue.js";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

let breaks = 0; // in a row
let timer = 0;

/** The address has all that is needed to start a stream again. */
function restart() {
  clearTimeout(timer);
  report("stream");
  if (all("#ended-stream").length) refresh();
}

document.addEventListener("stream-end", (event) => {
  const source = /** @type {HTMLElement} */ (within(event, "[data-stream]"));
  const state =
    source.querySelector(".tally [data-state]")?.getAttribute("data-state") ?? "running";
  // Under another id, it is replaced by a new stream when the page is next drawn.
  if (state === "running" || state === "failed") source.id = "ended-stream";
  breaks = state === "running" ? breaks + 1 : 0;
  if (!breaks) return;
  report("stream", { kind: "lost", retry: restart });
  timer = setTimeout(restart, Math.min(FIRST_PAUSE_MS * 2 ** (breaks - 1), LONGEST_PAUSE_MS));
});

// An action that had to wait for a search goes on once the stream has brought the answer.
onDraw(({ source }) => source.matches("[data-stream]") && all("[data-awaited]")[0]?.click());

// A page in the back-forward cache would keep its searches running. They restart when it is back.
addEventListener("pagehide", () => abortRequests((source) => source.matches("[data-stream]")));
