// What one side's search has done up to some frame. Each frame holds only what has changed.

export class History {
  nodes = []; // by number, so a parent comes before its children
  roots = [];
  work = {}; // tried and cut, at each depth or bound
  counters;
  current; // the node of the last step. If it is not drawn, `number` is the one that it lies under
  ending;

  apply({ nodes, folded, work, counters, current, ending }) {
    for (const facts of nodes) {
      const parent = this.nodes[facts.parent];
      if (!this.nodes[facts.number]) {
        this.nodes[facts.number] = { children: [], level: parent ? parent.level + 1 : 0, folded: 0, under: 0 };
        (parent?.children ?? this.roots).push(this.nodes[facts.number]);
        this.#count(parent, 1);
      }
      Object.assign(this.nodes[facts.number], facts, { parent });
    }
    for (const [number, count] of Object.entries(folded)) {
      const node = this.nodes[number];
      this.#count(node, count - node.folded);
      node.folded = count;
    }
    Object.assign(this.work, work);
    Object.assign(this, { counters, current, ending });
  }

  /** `under` counts all of a node's descendants, and `folded` those that were never sent. */
  #count(node, more) {
    for (const each of path(node)) each.under += more;
  }
}

export const path = (node) => (node ? [...path(node.parent), node] : []);
