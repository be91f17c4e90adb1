// Places a diagram's boxes with dagre, from the top down or, where that fits better, from left to right.

import { Graph, layout } from "./libraries.js";

/**
 * @typedef {import("./diagram.js").Diagram} Diagram
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Frame Its point is its middle.
 * @typedef {Point & {from: number, to: number, label?: string, points: Point[]}} Route Only an extra edge has a label, at its point.
 * @typedef {{width: number, height: number, isSideways: boolean, frames: Frame[], routes: Route[]}} Arrangement
 */

// The texts are monospaced, so their widths need no measuring.
const wordChar = 7.9;
const noteChar = 6.7;
const longestText = 28;
export const wordHeight = 22;
export const noteHeight = 12;
const readableScale = 0.8;

/**
 * @param {Diagram} diagram
 * @param {{width: number, height: number}} room
 */
export function arrange(diagram, room) {
  /** @param {Arrangement} arrangement */
  const scale = ({ width, height }) => Math.min(room.width / width, room.height / height);
  const downward = arrangeIn(diagram, false);
  if (scale(downward) >= readableScale) return downward;
  const sideways = arrangeIn(diagram, true);
  return scale(sideways) > scale(downward) ? sideways : downward;
}

/**
 * @param {Diagram} diagram
 * @param {boolean} isSideways
 * @returns {Arrangement}
 */
function arrangeIn({ boxes, extra }, isSideways) {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: isSideways ? "LR" : "TB", nodesep: isSideways ? 6 : 10, edgesep: 8, ranksep: 36, marginx: 6, marginy: 6 });
  boxes.forEach((box, at) => graph.setNode(String(at), sizeOf(box)));
  boxes.forEach(({ head }, at) => head >= 0 && graph.setEdge(String(head), String(at), { from: head, to: at, weight: 4 }));
  extra.forEach((edge, at) => {
    const size = { width: shorten(edge.label).length * noteChar + 4, height: noteHeight, labelpos: "c" };
    graph.setEdge(String(edge.from), String(edge.to), { ...edge, ...size }, `extra ${at}`);
  });
  // A tree has no crossings to avoid, so its words can keep their order.
  layout(graph, { disableOptimalOrderHeuristic: extra.length === 0, useDynamic: false });
  const { width, height } = graph.graph();
  const frames = boxes.map((_, at) => graph.node(String(at)));
  return { width, height, isSideways, frames, routes: graph.edges().map((edge) => graph.edge(edge)) };
}

/** @param {import("./diagram.js").Box} box */
function sizeOf({ text, label, notes }) {
  const widths = [label, ...notes.map((note) => note.text)].map((note) => shorten(note).length * noteChar);
  const width = Math.max(shorten(text).length * wordChar + 4, ...widths) + 10;
  return { width, height: wordHeight + noteHeight * (notes.length + (label ? 1 : 0)) + (notes.length > 0 ? 2 : 0) };
}

/** @param {string} text */
export function shorten(text) {
  const letters = [...text];
  return letters.length > longestText ? `${letters.slice(0, longestText - 1).join("")}…` : text;
}
