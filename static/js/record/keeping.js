// Notes each game in the record as it is played. A win counts only if an action here made it.

import { onDraw } from "../page.js";
import { onSend } from "../queue.js";
import { standing, update } from "./playing.js";
import { recalled } from "./tries.js";

/** @type {ReturnType<typeof standing>} The game as it stood when the last action was sent. */
let before = null;

onSend((fields) => {
  before = standing();
  for (const [name, value] of Object.entries(before ? recalled(before) : {})) {
    if (value) fields.set(name, `${Number(value)}`);
  }
});

onDraw(({ action }) => update(action && before));
update();
