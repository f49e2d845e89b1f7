// The server remembers no player, so the browser notes each secret that it has been shown, and
// says so when Back or a link takes that game up again. It notes the game's name, not the secret.

import { onDraw } from "./page.js";
import { onSend } from "./queue.js";

const STORE = "parlour-secrets-seen";
const MOST_KEPT = 200;

let seen = [];

const secret = () => document.querySelector("[data-secret]")?.dataset ?? {};

/** With storage off, the note lasts as long as the page. */
function note() {
  const { secret: name, shown } = secret();
  if (shown && name) seen.push(name);
  try {
    seen = [...new Set([...(localStorage.getItem(STORE)?.split(" ") ?? []), ...seen])].filter(Boolean).slice(-MOST_KEPT);
    if (shown) localStorage.setItem(STORE, seen.join(" "));
  } catch {}
  if (seen.includes(name) && !shown) document.getElementById("seen")?.removeAttribute("hidden");
}

onDraw(note);
onSend((fields) => {
  note();
  if (seen.includes(secret().secret)) fields.set("seen", 1);
});
note();
