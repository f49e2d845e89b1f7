// The end of any stream. Its last tally says how its job ended; if that never came, it broke off.

import { offerReload } from "./connection.js";
import { offerFocus } from "./page.js";

document.addEventListener("htmx:finally:request", (event) => {
  const source = event.detail.ctx?.sourceElement;
  if (!source?.matches("[data-stream]") || !source.isConnected) return;
  const state = source.querySelector(".tally [data-state]")?.dataset.state ?? "running";
  // Under another id, it is replaced by a new stream when the page is next drawn.
  if (state === "running" || state === "failed") source.id = "ended-stream";
  if (state === "running") offerReload();
});

// The answer takes away the progress bar, and with it a Stop button that had the focus.
let focused;
document.addEventListener("htmx:sse:before:message", () => (focused = document.activeElement));
document.addEventListener("htmx:sse:after:message", () => {
  if (!focused.isConnected) offerFocus(document.getElementById("status"));
});
