// The status line, while the page is ahead of the server.

import { byId } from "./dom.js";
import { onDraw } from "./page.js";

/** @type {{ style: string, lines: Node[] } | undefined} The server's own, while it is covered. */
let covered;

onDraw(() => {
  covered = undefined;
});

/** @param {string} [text] Without it, the server's own line comes back. */
export function say(text) {
  const status = byId("status");
  if (!status) return;
  if (text) {
    covered ??= { style: status.className, lines: [...status.childNodes] };
    status.className = "status";
    const line = Object.assign(document.createElement("p"), { textContent: text });
    if (status.textContent !== text) status.replaceChildren(line);
  } else if (covered) {
    status.className = covered.style;
    status.replaceChildren(...covered.lines);
    covered = undefined;
  }
}
