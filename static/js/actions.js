// A player's actions, from the click to the answer. Each counts once, where it was aimed.

const form = () => document.getElementById("play");

/** The htmx contexts of the actions that are not answered yet, oldest first. */
export const unanswered = new Set();

/** True for the events of a player's action, as opposed to a stream's or the pager's. */
export const isAction = (event) => event.detail.ctx?.action !== undefined;

let posting; // what `act` knows of the action that it is posting
let restoring; // the request for the page that Back or Forward leads to

/** Posts an action as that control's own. Settles once it has been answered, or dropped. */
export function act(fields, control) {
  return new Promise((settle) => {
    posting = { fields, control, settle };
    form().requestSubmit();
    posting = undefined;
  });
}

/** Drops every action that is on its way. */
export function forget() {
  for (const ctx of unanswered) ctx.request.abort();
}

// Captured, so that every other listener finds `ctx.action`.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { body, submitter, headers } = ctx.request;
  if (headers["HX-History-Restore-Request"]) {
    forget();
    restoring = ctx;
  }
  if (!ctx.sourceElement.matches("form[hx-post]")) return;
  const { fields = {}, control = submitter, settle } = posting ?? {};
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const text = String(new URLSearchParams([...body].filter(([name]) => name !== "turn")));
  ctx.action = { control, text, settle, isAhead: !submitter || submitter.hasAttribute("data-ahead") };
  // Until Back has brought its page, the controls on show are those of another game.
  if (restoring) ctx.request.abort();
}, { capture: true });

/** The run of presses at the end of the queue that only says again what the run before it said.
    A player does that when nothing seems to happen. */
function repeatedRun(queue) {
  const countsOnce = ({ isAhead, isStalled, control }) => isAhead && control?.matches(isStalled ? "button" : "button:not([data-repeats])");
  for (let length = 1; 2 * length <= queue.length; length += 1) {
    const [first, again] = [queue.slice(-2 * length), queue.slice(-length)];
    if (again.every(({ action }, at) => countsOnce(action) && action.text === first[at].action.text)) return again;
  }
  return [];
}

addEventListener("htmx:config:request", (event) => {
  if (!isAction(event)) return;
  unanswered.add(event.detail.ctx);
  for (const ctx of repeatedRun([...unanswered].filter(({ request }) => !request.signal.aborted))) ctx.request.abort();
});

// An action carries the turn that it was made on, and the server ignores it on any other. One that
// may be made ahead of the server's picture answers the turn that those before it have left,
// provided that they have left its control there too.
document.addEventListener("htmx:before:request", (event) => {
  const { request, action } = event.detail.ctx;
  if (!action) return;
  const { control, isAhead } = action;
  const isGone = control && (!control.isConnected || control.hasAttribute("aria-disabled"));
  if (request.signal.aborted || (isAhead && isGone)) event.preventDefault();
  else if (isAhead) request.body.set("turn", form().elements.turn.value);
}, { capture: true });

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx === restoring) restoring = undefined;
  unanswered.delete(ctx);
  ctx.action?.settle?.();
}, { capture: true });
