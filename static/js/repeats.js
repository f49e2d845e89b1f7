// A double click, a double tap or a held key is one action, except on a control that is meant to
// repeat. The second click may land on a control that the first has only just put there.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 16;
const ONCE = "button[name]:not([data-repeats])";

let last; // the click before
let byTouch = false; // not every touch screen counts its clicks

document.addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"));

document.addEventListener("click", (event) => {
  if (!event.detail) return;
  const { timeStamp: time, clientX: x, clientY: y } = event;
  const control = event.target.closest("button, a");
  const tappedAgain = byTouch && last && time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
  const name = control?.id || control;
  if (!(event.detail > 1 || tappedAgain)) last = { name };
  else if (control && (control.matches(ONCE) || (last && name !== last.name))) {
    event.preventDefault();
    event.stopPropagation();
  }
  last = { name, ...last, time, x, y };
}, { capture: true });

document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target.matches(ONCE)) event.preventDefault();
});
