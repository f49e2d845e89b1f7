// Notes each game in the record as it is played. A win counts only if an action here made it.

import { isAction } from "../actions.js";
import { bestWins, leftAt, writeDayResult } from "./results.js";
import { entries, isKept, merge, put, remove } from "./store.js";

// In the keys of this page's unfinished games, so that another tab can play the same puzzle.
const PAGE = crypto.getRandomValues(new Uint32Array(1))[0].toString(16);

const byId = (id) => document.getElementById(id);
const standing = () => JSON.parse(byId("unsaved")?.dataset.standing ?? null);
const keyOf = (state, { name, attempt }) => `${state}/${name}/${attempt}`;
const ownKey = (game) => `${keyOf("open", game)}-${PAGE}`;
const isLevel = ({ name }) => !name.endsWith("/free");
const isDaily = ({ name }) => name.includes("/daily/");

/** The entries that this page's game goes on from. */
const continued = (game) => entries(keyOf("open", game)).filter(({ key, query }) => key === ownKey(game) || query === game.query);

/** What the record has of this puzzle. The server decides from it whether the game was helped. */
function recalled(game) {
  if (!isLevel(game)) return { helped: continued(game).some(({ helped }) => helped) };
  const [open, won, lost] = ["open", "won", "lost"].map((state) => entries(keyOf(state, game)));
  const tries = isDaily(game) ? [...open, ...won] : open;
  return {
    helped: tries.some(({ helped }) => helped),
    lost: lost.length > 0,
    unplayed: !open.length && !won.length && isKept(),
    furthest: Math.max(0, ...tries.map(({ moves }) => moves)),
  };
}

/** False if it could not be stored. */
function keepEnded(game, before, entry) {
  const settled = game.won && isLevel(game) ? entries(`open/${game.name}/`) : continued(before);
  for (const { key } of settled) remove(key);
  if (game.won) return merge(keyOf("won", game), { ...entry, query: game.again });
  return !isDaily(game) || entries(keyOf("lost", game)).length > 0 || put(keyOf("lost", game), entry);
}

/** `before` is the same game as it stood before an action. False if something could not be stored. */
function keep(game, before) {
  const entry = { ...game, time: Date.now() };
  if (game.over) return !before || before.over || keepEnded(game, before, entry);
  const isNewHelp = entry.helped && isLevel(game) && !entries(keyOf("open", game)).some(({ helped }) => helped);
  if (!before && !isNewHelp) return true;
  for (const { key } of continued(before ?? game)) remove(key);
  // A level is kept even at its start, to remember any help, and that it was played here.
  return !(game.moves || isLevel(game)) || put(ownKey(game), entry);
}

/** To the first of the puzzles that follow that is still to be done, where the player left it. */
function pointOnward(link) {
  const best = bestWins();
  const isToDo = ([name]) => !isDaily({ name }) || !(best.has(name) || entries(`lost/${name}/`).length);
  const [name, address] = JSON.parse(link.dataset.following).find(isToDo) ?? [];
  link.href = address ?? link.dataset.otherwise;
  link.search = leftAt().get(name) ?? link.search;
}

function update(before) {
  const game = standing();
  if (!game) return;
  const isSame = before && keyOf("", before) === keyOf("", game);
  const isSaved = keep(game, isSame ? before : undefined);
  byId("unsaved").hidden = isSaved || !game.won;
  if (byId("day-result")) writeDayResult(byId("day-result"));
  if (byId("next-puzzle")) pointOnward(byId("next-puzzle"));
}

document.addEventListener("htmx:before:request", (event) => {
  const { ctx } = event.detail;
  const game = isAction(event) && standing();
  if (!game) return;
  ctx.standing = game;
  for (const [name, value] of Object.entries(recalled(game))) if (value) ctx.request.body.set(name, Number(value));
});

document.addEventListener("htmx:after:swap", ({ target, detail: { ctx } }) => target.matches?.("step-player") || update(ctx.standing));
update();
