// A request that cannot get through waits, with a message and Retry. Actions queue up behind it,
// so none is lost. Sending one again is safe: it only maps one address to the next.

import { isAction } from "./page.js";

const PATIENCE_MS = 30000;
const UNAVAILABLE = [502, 503, 504];

const notice = document.getElementById("trouble");
const waiting = new Map(); // each stalled request, and how to send it again
let queued = 0; // actions that are not answered yet

/** A 503 from the parlour itself says why. One from a proxy does not. */
async function show(response) {
  const page = response?.status === 503 && new DOMParser().parseFromString(await response.text(), "text/html");
  const told = page && page.querySelector("#game [role=alert]")?.textContent;
  const when = told ? "told" : page ? "busy" : "lost";
  notice.querySelector("[data-when=told]").textContent = told || "";
  for (const line of notice.querySelectorAll("[data-when]")) line.hidden = line.dataset.when !== when;
  notice.hidden = !waiting.size;
}

function retry() {
  for (const again of waiting.values()) again();
}

/** For a stream that broke off part-way. The address has all that is needed to start again. */
export function offerReload() {
  waiting.set("page", () => location.reload());
  show();
}

async function attempt(address, request) {
  const controller = new AbortController();
  request.signal.addEventListener("abort", () => controller.abort());
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, { ...request, signal: controller.signal });
    if (request.body) await response.clone().text();
    return response;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

async function persist(ctx, address, request) {
  for (;;) {
    const response = await attempt(address, request);
    if (response && !UNAVAILABLE.includes(response.status)) return response;
    if (!request.signal.aborted) {
      await new Promise((resume) => {
        waiting.set(ctx, resume);
        request.signal.addEventListener("abort", resume);
        // A search waits its turn by itself.
        const seconds = response?.headers.get("Retry-After");
        if (seconds && !request.body) setTimeout(resume, seconds * 1000 * (1 + Math.random()));
        show(response);
      });
      waiting.delete(ctx);
      notice.hidden = !waiting.size;
    }
    if (request.signal.aborted || !ctx.sourceElement.isConnected) throw new DOMException("", "AbortError");
  }
}

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  clearTimeout(ctx.requestTimeout);
  ctx.fetch = (address, request) => persist(ctx, address, request);
});

// Playing on is as good as Retry. Repeating the one stalled click is no more than that.
document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  if (!isAction(event)) return;
  waiting.delete("page");
  const body = String(new URLSearchParams(ctx.request.body));
  const repeats = queued === 1 && [...waiting.keys()].some((other) => String(other.request.body) === body);
  if (repeats) event.preventDefault();
  else queued += 1;
  notice.hidden = !waiting.size;
  retry();
});

document.addEventListener("htmx:finally:request", (event) => {
  if (isAction(event)) queued = Math.max(queued - 1, 0);
});

document.getElementById("retry").addEventListener("click", () => {
  retry();
  document.getElementById("status")?.focus({ preventScroll: true });
});
