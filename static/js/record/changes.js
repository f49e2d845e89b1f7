// When what a page shows of the record has to be drawn again.

const CLOCK_MS = 1000;

/** The player's own date, which may not be the server's. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @type {(() => void)[]} */
const views = [];
let day = today();
let isDue = false;

/** Draws every view again, once for a whole burst of changes such as another tab's import. */
export function changed() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    day = today();
    for (const show of views) show();
  });
}

/**
 * Calls `show` now, after Back, at midnight, and when the record changes in any tab.
 * It must not write to storage: every other tab would hear of that, and answer in kind.
 * @param {() => void} show
 */
export function onEveryChange(show) {
  views.push(show);
  show();
}

addEventListener("storage", changed);
addEventListener("pageshow", ({ persisted }) => persisted && changed());
// A timer set for midnight would miss it on a device that sleeps, or changes its time zone.
setInterval(() => day !== today() && changed(), CLOCK_MS);
