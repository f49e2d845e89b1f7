// The parts of htmx 4 that the scripts use.

interface HtmxContext {
  sourceElement: HTMLElement;
  request: RequestInit & { action: string; signal: AbortSignal; abort(): void };
  replace?: string;
  hx?: { pushurl?: string };
  fetch?(url: string, request: HtmxContext["request"]): Promise<Response>;
}

declare const htmx: {
  registerExtension(name: string, hooks: object): void;
  swap(context: {
    text: string;
    target: string;
    swap: string;
    select?: string;
    sourceElement: Element;
  }): Promise<void>;
};
