// Notes each game in the record as it is played. A win counts only if an action here made it.

import { isAction } from "../actions.js";
import { writeDayResult } from "./results.js";
import { entries, get, merge, put, remove } from "./store.js";

const notice = () => document.getElementById("unsaved");
const standing = () => JSON.parse(notice()?.dataset.standing ?? null);
const keyOf = (state, { name, attempt }) => `${state}/${name}/${attempt}`;
const isLevel = ({ name }) => !name.endsWith("/free");

/** An address from before a hint, as Back gives, does not know of it. */
function wasHelped(game) {
  const open = get(keyOf("open", game));
  return game.helped || Boolean(open && (open.helped || (game.undoHelps && game.moves < open.moves)));
}

/** `before` is the same game as it stood before an action. False if something could not be stored. */
function keep(game, before) {
  const key = keyOf("open", game);
  const entry = { ...game, helped: game.helped || Boolean(before?.helped), time: Date.now() };
  if (game.over) {
    if (!before || before.over) return true;
    const isSettled = (open) => open.key === key || (game.won && isLevel(game) && open.name === game.name);
    for (const open of entries("open").filter(isSettled)) remove(open.key);
    return !game.won || merge(keyOf("won", game), { ...entry, query: game.start });
  }
  if (before?.over) entry.helped = game.helped; // a new try
  if (before && game.moves) return put(key, entry);
  if (entry.helped && isLevel(game)) return put(key, { ...entry, ...(before?.moves ? {} : get(key)), helped: true });
  if (before?.moves && get(key)) remove(key);
  return true;
}

function update(before) {
  const game = standing();
  if (!game) return;
  const isSame = before && keyOf("", before) === keyOf("", game);
  const isSaved = keep(game, isSame ? before : undefined);
  notice().hidden = isSaved || !game.won;
  const result = document.getElementById("day-result");
  if (result) writeDayResult(result);
}

document.addEventListener("htmx:before:request", (event) => {
  const { ctx } = event.detail;
  const game = isAction(event) && standing();
  if (!game) return;
  ctx.standing = { ...game, helped: wasHelped(game) };
  if (ctx.standing.helped) ctx.request.body.set("helped", 1);
});

document.addEventListener("htmx:after:swap", ({ target, detail: { ctx } }) => target.matches?.("step-player") || update(ctx.standing));
update();
