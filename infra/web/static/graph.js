import { drawTree } from "./tree.js";

/**
 * @typedef {{id: string, lemma: string, feats?: Record<string, string>}} GraphNode
 * @typedef {{from: string, to: string, role: string, marker?: string}} GraphEdge
 * @typedef {{top?: string, nodes: GraphNode[], edges?: GraphEdge[]}} Graph
 */

/**
 * Draws a graph as a tree from its top, as PENMAN writes it. The edges that are
 * left over are dashed.
 * @param {Graph} graph
 */
export function drawGraph({ top, nodes, edges = [] }) {
  const index = new Map(nodes.map((node, at) => [node.id, at]));
  const words = nodes.map(({ id, lemma, feats = {} }) => ({
    text: lemma,
    node: id,
    head: -1,
    label: "",
    details: Object.entries(feats).map(([name, value]) => `${name}=${value}`),
  }));
  let extra = edges.map(({ from, to, role, marker }) => ({
    from: index.get(from) ?? 0,
    to: index.get(to) ?? 0,
    role,
    pin: marker ? `.${marker}` : "",
  }));
  // A set is walked while it grows, which makes this a breadth-first search.
  const reached = new Set([index.get(top ?? "") ?? 0]);
  for (const head of reached) {
    extra = extra.filter(({ from, to, role, pin }) => {
      const other = from === head ? to : from;
      if ((from !== head && to !== head) || reached.has(other)) return true;
      reached.add(other);
      Object.assign(words[other], { head, label: role + (from === head ? "" : "-of") + pin });
      return false;
    });
  }
  return drawTree(words, { extra: extra.map(({ from, to, role, pin }) => ({ from, to, label: role + pin })) });
}
