// Notes each game in the record as it is played. A win counts only if an action here made it.

import { isAction } from "../actions.js";
import { standing, update } from "./playing.js";
import { recalled } from "./tries.js";

document.addEventListener("htmx:before:request", (event) => {
  const { ctx } = event.detail;
  const game = isAction(event) && standing();
  if (!game) return;
  ctx.standing = game;
  for (const [name, value] of Object.entries(recalled(game))) if (value) ctx.request.body.set(name, Number(value));
});

document.addEventListener("htmx:after:swap", ({ target, detail: { ctx } }) => target.matches?.("step-player") || update(ctx.standing));
update();
