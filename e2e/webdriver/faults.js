// Runs before a page's own scripts, and notes their errors where a later page can still read them.

function noteFault(fault) {
  sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`;
}

addEventListener("error", (event) => noteFault(event.message));
addEventListener("unhandledrejection", (event) => noteFault(event.reason));
addEventListener("securitypolicyviolation", (event) => noteFault(`Blocked by ${event.violatedDirective}`));
// htmx catches whatever is thrown while it handles a reply. An abort is how a stream is ended.
addEventListener("htmx:error", ({ detail: { error } }) => error?.name === "AbortError" || noteFault(error));
