// A request that is slow or fails leaves the game on show, with a message and Retry. Actions queue
// up behind it, so none is lost. Sending one again is safe: it only maps one address to the next.

import { forget, isAction, unanswered } from "./actions.js";
import { address } from "./address.js";
import { focusNext } from "./focus.js";

const SLOW_MS = 3000;
const SILENT_MS = 6000; // of a stream, which has heartbeats
const PATIENCE_MS = 30000;
const KINDS = { 408: "lost", 413: "large", 414: "large", 429: "busy", 431: "large", 502: "lost", 503: "busy", 504: "lost" };
const LASTING = ["large", "failed"]; // sending it again may never help

const notice = document.getElementById("trouble");
const troubles = new Map(); // by request: its kind, how to retry it, and the server's own words

function report(source, trouble) {
  if (trouble) troubles.set(source, trouble);
  else troubles.delete(source);
  const { kind, told } = [...troubles.values()].at(-1) ?? {};
  notice.querySelector("[data-when=told]").textContent = told ?? "";
  for (const line of notice.querySelectorAll("[data-when]")) line.hidden = line.dataset.when !== (told ? "told" : kind);
  if (!kind && notice.contains(document.activeElement)) focusNext();
  notice.hidden = !kind;
}

/** The address has all that is needed to start a stream again. */
const reload = () => location.replace(address());

/** For a stream that broke off part-way. */
export const offerReload = () => report("page", { kind: "lost", retry: reload });

/** The reply is the game's page, perhaps with a refusal, and not an error's. */
function isPage({ action, sourceElement }, { ok, status, headers }) {
  if (headers.has("HX-Refresh")) return true;
  if (action) return ok || status === 409 || status === 422;
  return ok || (status === 400 && !sourceElement.matches("[data-stream]"));
}

async function troubleOf(response) {
  if (!response) return { kind: "lost" };
  const kind = KINDS[response.status] ?? "failed";
  if (![400, 503].includes(response.status)) return { kind };
  // The parlour's own page says why. A proxy's does not.
  const page = new DOMParser().parseFromString(await response.text().catch(() => ""), "text/html");
  return { kind, told: page.querySelector("#game [role=alert]")?.textContent };
}

/** No response if none came. Retry, while it is slow, starts afresh. */
async function attempt(ctx, url, request) {
  const controller = new AbortController();
  request.signal.addEventListener("abort", () => controller.abort());
  const timers = [
    setTimeout(() => report(ctx, { kind: "slow", retry: () => controller.abort("retry") }), SLOW_MS),
    setTimeout(() => controller.abort(), PATIENCE_MS),
  ];
  let response;
  try {
    response = await fetch(url, { ...request, signal: controller.signal });
    if (!ctx.sourceElement.matches("[data-stream]")) await response.clone().text();
  } catch {
    response = undefined;
  }
  timers.forEach(clearTimeout);
  report(ctx);
  return controller.signal.reason === "retry" ? attempt(ctx, url, request) : response;
}

function watched(ctx, response) {
  if (!response.headers.get("Content-Type")?.includes("event-stream")) return response;
  const transform = (chunk, stream) => {
    clearTimeout(ctx.silence);
    ctx.silence = setTimeout(() => report(ctx, { kind: "slow", retry: reload }), SILENT_MS);
    if (troubles.has(ctx)) report(ctx);
    stream.enqueue(chunk);
  };
  return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
}

async function persist(ctx, url, request) {
  while (!request.signal.aborted && ctx.sourceElement.isConnected) {
    const response = await attempt(ctx, url, request);
    if (response && isPage(ctx, response)) return watched(ctx, response);
    const trouble = await troubleOf(response);
    if (request.signal.aborted || (ctx.isLastTry && LASTING.includes(trouble.kind))) break;
    await new Promise((retry) => {
      report(ctx, { ...trouble, retry });
      request.signal.addEventListener("abort", retry);
      // A search waits its turn by itself, and a poll goes on by itself.
      const seconds = Number(ctx.sourceElement.dataset.poll ?? response?.headers.get("Retry-After"));
      if (seconds && !ctx.action) setTimeout(retry, seconds * 1000 * (1 + Math.random()));
    });
    report(ctx);
  }
  throw new DOMException("", "AbortError");
}

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  clearTimeout(ctx.requestTimeout);
  ctx.fetch = (url, request) => persist(ctx, url, request);
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  clearTimeout(ctx.silence);
  report(ctx);
});

// Playing on is as good as Retry.
document.addEventListener("htmx:config:request", (event) => {
  if (!isAction(event)) return;
  report("page");
  const { action } = event.detail.ctx;
  const [first] = unanswered;
  action.isStalled = (troubles.get(first)?.kind ?? "slow") !== "slow";
  if (action.isStalled && action.supersedes) forget();
  else if (action.isStalled) first.isLastTry = first.action.text !== action.text; // or it could block the game for good
  for (const each of troubles.values()) if (each.kind !== "slow") each.retry();
});

document.getElementById("retry").addEventListener("click", () => {
  for (const { retry } of [...troubles.values()]) retry();
});
