// The end of any stream. Its last tally says how its job ended; if that never came, it broke off.

import { offerReload } from "./connection.js";

const open = () => [...document.querySelectorAll("[data-stream].htmx-request")];

document.addEventListener("htmx:finally:request", (event) => {
  const source = event.detail.ctx?.sourceElement;
  if (!source?.matches("[data-stream]") || !source.isConnected) return;
  const state = source.querySelector(".tally [data-state]")?.dataset.state ?? "running";
  // Under another id, it is replaced by a new stream when the page is next drawn.
  if (state === "running" || state === "failed") source.id = "ended-stream";
  if (state === "running") offerReload();
});

// An action that had to wait for a search goes on once the stream has brought the answer.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.response.headers.get("Content-Type")?.includes("event-stream")) document.querySelector("[data-awaited]")?.click();
});

// A page in the back-forward cache would keep its searches running.
let wasCutOff = false;
addEventListener("pagehide", () => {
  wasCutOff = open().length > 0;
  for (const source of open()) htmx.trigger(source, "htmx:abort");
});
addEventListener("pageshow", ({ persisted }) => persisted && wasCutOff && location.reload());
