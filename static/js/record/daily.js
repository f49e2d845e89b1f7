// The daily page goes by the player's date. Without one in its address, it always shows today.

import { all, data, one } from "../dom.js";
import { changed, onEveryChange, today } from "./changes.js";

const RETRY_MS = 5000;

const address = new URL(location.href);
const followsToday = !address.searchParams.get("date");
let isFetching = false;

/** Brings in today's puzzles, and leaves the page's address as it is. */
async function fetchToday() {
  isFetching = true;
  address.searchParams.set("date", today());
  one("#daily").setAttribute("aria-busy", "true");
  try {
    const reply = await fetch(address);
    if (!reply.ok) throw new Error(reply.statusText);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    one("#daily").replaceWith(one("#daily", page));
    showWaysOn();
  } catch {
    one("#daily").removeAttribute("aria-busy");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  isFetching = false;
  changed();
}

function showWaysOn() {
  const { day } = data(one("#daily"));
  for (const link of all("#day-after")) link.hidden = day >= today();
  one("#today").hidden = followsToday && day === today();
}

onEveryChange(() => {
  showWaysOn();
  if (followsToday && data(one("#daily")).day !== today() && !isFetching) fetchToday();
});
