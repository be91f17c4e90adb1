// Turns a graph, or a stage's tree, into the boxes and edges that are drawn.

/**
 * @typedef {{text: string, node: string, head: number, label: string, kind: string, notes: {text: string, kind: string}[]}} Box
 * @typedef {{from: number, to: number, label: string}} ExtraEdge
 * @typedef {{boxes: Box[], extra: ExtraEdge[]}} Diagram
 */

/**
 * @param {import("./types.js").Stage} stage
 * @returns {Diagram}
 */
export function diagramOfStage({ words }) {
  const boxes = words.map(({ text, node, head, label, tag, changes = [], ...word }) => {
    const notes = changes.map((change) => ({ text: change, kind: "change" }));
    if (tag && !changes.includes(tag)) notes.unshift({ text: tag, kind: "detail" });
    return { text, node, head, label: head < 0 ? "" : label, notes, kind: `${word.new ? "new" : ""} ${word.silent ? "silent" : ""}` };
  });
  return { boxes, extra: [] };
}

/**
 * A graph is a tree from its top, as PENMAN writes it, and the edges that are left over.
 * @param {import("./types.js").Explanation} sentence
 * @returns {Diagram}
 */
export function diagramOfGraph({ graph, words }) {
  const { top = graph.nodes[0].id, edges = [] } = graph;
  // In the order of their words, the nodes are easier to find.
  const places = new Map(words.filter((word) => !word.added).map(({ node, start }) => /** @type {const} */ ([node, start])).reverse());
  const nodes = graph.nodes.toSorted((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0));
  const index = new Map(nodes.map((node, at) => [node.id, at]));
  const boxes = nodes.map(({ id, lemma, feats = {} }) => {
    const notes = Object.entries(feats).map(([name, value]) => ({ text: `${name} ${value}`, kind: "detail" }));
    return { text: lemma, node: id, head: -1, label: "", kind: "", notes };
  });
  let extra = edges.map(({ from, to, role, marker }) => ({
    from: index.get(from) ?? 0,
    to: index.get(to) ?? 0,
    label: marker ? `${role}.${marker}` : role,
  }));
  // A set is walked while it grows, which makes this a breadth-first search.
  const reached = new Set([index.get(top) ?? 0]);
  for (const head of reached) {
    extra = extra.filter(({ from, to, label }) => {
      const other = from === head ? to : from;
      if ((from !== head && to !== head) || reached.has(other)) return true;
      reached.add(other);
      Object.assign(boxes[other], { head, label: from === head ? label : label.replace(/^[^.]*/, "$&-of") });
      return false;
    });
  }
  return { boxes, extra };
}
