// A search tree, drawn from left to right with a leaf to a row. Its keys are those of an ARIA tree.

import { filled, grouped } from "../messages.js";
import { path } from "./history.js";
import { svg } from "./svg.js";

const ROW = matchMedia("(pointer: coarse)").matches ? 28 : 21;
const LETTER = 6.7; // the width of one, in the tree's monospaced font
const PADDING = 4;
const GAP = 12;
const MARGIN = 8;

const widthOf = (text) => Math.ceil([...text].length * LETTER) + 2 * PADDING;

export class Tree {
  #element;
  #history;
  #onChoice;
  #rows = []; // the nodes on show, each before its children
  #open = new Set();
  #asked = new Map(); // by number, whether the reader wants it open
  #isUnfolded = false;
  chosen; // the node that the reader has picked, until the clock moves

  constructor(element, onChoice) {
    [this.#element, this.#onChoice] = [element, onChoice];
    element.addEventListener("click", ({ target }) => {
      const node = this.#history?.nodes[target.closest("[data-number]")?.dataset.number];
      if (node) this.#choose(node, node === this.chosen ? !this.#open.has(node) : true);
    });
    element.addEventListener("keydown", (event) => this.#press(event));
  }

  show(history) {
    [this.#history, this.chosen] = [history, undefined];
    this.#unfold();
    this.#draw();
  }

  unfoldAll(isUnfolded) {
    this.#isUnfolded = isUnfolded;
    this.#asked.clear();
    if (this.#history) this.show(this.#history);
  }

  get #current() {
    return this.#history.nodes[this.#history.current?.number];
  }

  /** A large search that has ended shows its top levels, which say where its work went. */
  get #showsTheTop() {
    return this.#history.ending && this.#history.nodes.some((node) => node.folded);
  }

  /** The chosen node, or the nearest to the search's own that is on show. */
  get #active() {
    return this.chosen ?? path(this.#current).findLast((node) => this.#rows.includes(node));
  }

  /** Opens the way to the current node, and then the top levels for as long as they fit the panel. */
  #unfold() {
    const queue = [...this.#history.roots];
    const room = (this.#element.clientHeight - 2 * MARGIN) / ROW;
    const addedRows = (node) => (node.children.length ? node.children.length - 1 + Math.sign(node.folded) : 0);
    const above = new Set(this.#showsTheTop ? (queue.length === 1 ? queue : []) : path(this.#current));
    let rows = [...above].reduce((sum, node) => sum + addedRows(node), queue.length);
    this.#open.clear();
    for (const node of queue) {
      const more = above.has(node) ? 0 : addedRows(node);
      const fits = above.has(node) || this.#isUnfolded || rows + more <= room;
      if (!node.children.length || !(this.#asked.get(node.number) ?? fits)) continue;
      this.#open.add(node);
      queue.push(...node.children);
      rows += more;
    }
  }

  #choose(node, isOpen) {
    if (isOpen !== undefined && node.children.length) {
      this.#asked.set(node.number, isOpen);
      this.#open[isOpen ? "add" : "delete"](node);
    }
    this.chosen = node;
    this.#draw();
    this.#onChoice(node);
  }

  #press(event) {
    const node = this.#history && this.#active;
    if (!node || event.altKey || event.ctrlKey || event.metaKey) return;
    const [at, isOpen] = [this.#rows.indexOf(node), this.#open.has(node)];
    const choice = {
      ArrowDown: [this.#rows[at + 1] ?? node],
      ArrowUp: [this.#rows[at - 1] ?? node],
      ArrowRight: isOpen ? [node.children[0]] : [node, true],
      ArrowLeft: isOpen ? [node, false] : [node.parent ?? node],
      Home: [this.#rows[0]],
      End: [this.#rows.at(-1)],
      Enter: [node, !isOpen],
      " ": [node, !isOpen],
    }[event.key];
    if (!choice) return;
    event.preventDefault();
    this.#choose(...choice);
  }

  /** Where each node on show goes. An open one shares its first child's row. */
  #layOut() {
    const places = new Map();
    const widths = [];
    let row = 0;
    const visit = (node) => {
      places.set(node, { y: MARGIN + (row + 0.5) * ROW });
      widths[node.level] = Math.max(widths[node.level] ?? 0, widthOf(node.label));
      if (!this.#open.has(node)) return row++;
      node.children.forEach(visit);
      if (node.folded) places.get(node).restY = MARGIN + (row++ + 0.5) * ROW;
    };
    this.#history.roots.forEach(visit);
    const lefts = widths.reduce((all, width) => [...all, all.at(-1) + width + GAP], [MARGIN]);
    for (const [node, place] of places) Object.assign(place, { x: lefts[node.level], width: widths[node.level] });
    return [places, 2 * MARGIN + row * ROW];
  }

  #draw() {
    const [places, height] = this.#layOut();
    this.#rows = [...places.keys()];
    const active = this.#active;
    const solution = new Set(this.#history.current?.kind === "found" ? path(this.#current) : []);
    const edges = { plain: "", winning: "" };
    const items = [];
    let right = 0;
    for (const [node, { x, y, width, restY }] of places) {
      const edge = (toY) => `M${x + width} ${y}h${GAP / 2}V${toY}h${GAP / 2}`;
      const isOpen = this.#open.has(node);
      for (const child of isOpen ? node.children : []) edges[solution.has(child) ? "winning" : "plain"] += edge(places.get(child).y);
      const aside = isOpen ? "" : node.under ? `+${grouped(node.under)}` : node.note && `${node.kind === "found" ? "✓" : "✕"} ${node.note}`;
      items.push(this.#item(node, { x, y, width }, aside, node === active));
      const rest = restY ? filled(this.#element.dataset.more, { count: node.folded }) : "";
      if (rest) {
        edges.plain += edge(restY);
        items.push(svg("text", { class: "aside", x: x + width + GAP + PADDING, y: restY + 4, "aria-hidden": true }, rest));
      }
      right = Math.max(right, x + width + GAP + widthOf(aside || rest));
    }
    const drawing = this.#element.firstElementChild;
    for (const [name, value] of Object.entries({ width: right, height, viewBox: `0 0 ${right} ${height}` })) drawing.setAttribute(name, value);
    drawing.replaceChildren(...Object.entries(edges).map(([name, d]) => svg("path", { class: name, d })), ...items);
    if (!active) return;
    this.#element.setAttribute("aria-activedescendant", this.#idOf(active));
    const fork = this.#rows.find((node) => node.children.length !== 1 || node.folded || this.#history.roots[1]);
    this.#reveal(places.get(this.#showsTheTop && !this.chosen ? (fork ?? active) : active));
  }

  #idOf(node) {
    return `node-${this.#element.dataset.side}-${node.number}`;
  }

  #item(node, { x, y, width }, aside, isActive) {
    const siblings = node.parent?.children ?? this.#history.roots;
    const count = node.under && filled(this.#element.dataset.under, { count: node.under });
    return svg(
      "g",
      {
        id: this.#idOf(node),
        class: node.kind === "found" ? "found" : node.note ? "cut" : "kept",
        role: "treeitem",
        "data-number": node.number,
        "aria-label": [node.label, node.note, count].filter(Boolean).join(", "),
        "aria-level": node.level + 1,
        "aria-setsize": siblings.length,
        "aria-posinset": siblings.indexOf(node) + 1,
        "aria-expanded": node.children.length ? this.#open.has(node) : undefined,
        "aria-selected": isActive,
      },
      svg("rect", { x, y: y - ROW / 2 + 2, width, height: ROW - 4, rx: 4 }),
      svg("text", { x: x + width / 2, y: y + 4 }, node.label),
      ...(aside ? [svg("text", { class: node.under ? "aside count" : "aside", x: x + width + PADDING, y: y + 4 }, aside)] : []),
    );
  }

  /** Not scrollIntoView, which would move the page as well. */
  #reveal({ x, y, width }) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#element;
    const within = (now, least, most) => Math.min(Math.max(now, least), most);
    this.#element.scrollLeft = within(scrollLeft, x + width + 100 - clientWidth, x - clientWidth / 3);
    this.#element.scrollTop = within(scrollTop, y + 2 * ROW - clientHeight, y - 2 * ROW);
  }
}
