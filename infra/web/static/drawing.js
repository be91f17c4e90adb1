// Draws an arranged diagram as SVG.

import { noteHeight, shorten, wordHeight } from "./arrangement.js";
import { svg } from "./dom.js";
import { writtenId } from "./lighting.js";

/**
 * @typedef {import("./arrangement.js").Arrangement} Arrangement
 * @typedef {import("./arrangement.js").Route} Route
 */

/**
 * @param {import("./diagram.js").Diagram} diagram
 * @param {Arrangement} arrangement
 */
export function draw({ boxes }, arrangement) {
  const edges = arrangement.routes.map((route) => (route.label ? drawExtraEdge(route) : drawEdge(route, arrangement)));
  return svg("g", {}, ...edges, ...boxes.map((box, at) => drawBox(box, arrangement.frames[at])));
}

/**
 * @param {import("./diagram.js").Box} box
 * @param {import("./arrangement.js").Frame} frame
 */
function drawBox({ text, node, label, kind, notes }, { x, y, width, height }) {
  const top = y - height / 2;
  const wordTop = top + (label ? noteHeight : 0);
  return svg(
    "g",
    { "data-node": writtenId(node), class: `box ${kind}` },
    svg("title", {}, `${text}, node ${node}`),
    svg("rect", { x: x - width / 2, y: top, width, height, rx: 5 }),
    svg("text", { class: "label", x, y: top + noteHeight }, shorten(label)),
    svg("text", { class: "word", x, y: wordTop + 15 }, shorten(text)),
    ...notes.map((note, line) => svg("text", { class: note.kind, x, y: wordTop + wordHeight + noteHeight * line + 8 }, shorten(note.text))),
  );
}

/**
 * An edge of the tree bends only between two ranks, where no box stands.
 * @param {Route} route
 * @param {Arrangement} arrangement
 */
function drawEdge({ from, to, points }, { frames, isSideways }) {
  const [along, across, depth] = isSideways ? /** @type {const} */ (["x", "y", "width"]) : /** @type {const} */ (["y", "x", "height"]);
  const [head, child] = [frames[from], frames[to]];
  if (points.length > 3 || child[along] < head[along]) return svg("path", { d: curveThrough(points) });
  /** @param {import("./arrangement.js").Frame} one */
  const reachOfRank = (one) => Math.max(...frames.filter((other) => other[along] === one[along]).map((other) => other[depth])) / 2;
  /** @type {(a: number, b: number) => string} */
  const at = (a, b) => (isSideways ? `${a} ${b}` : `${b} ${a}`);
  const [start, end] = [head[along] + reachOfRank(head), child[along] - reachOfRank(child)];
  const bend = `C${at((start + end) / 2, head[across])} ${at((start + end) / 2, child[across])} ${at(end, child[across])}`;
  return svg("path", { d: `M${head.x} ${head.y} L${at(start, head[across])} ${bend} L${child.x} ${child.y}` });
}

/** @param {Route} route */
function drawExtraEdge({ points, label = "", x, y }) {
  const [before, tip] = points.slice(-2);
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return svg(
    "g",
    {},
    svg("path", { class: "extra", d: curveThrough(points) }),
    svg("path", { class: "arrow", d: "M0 0 L-7 -3 V3 Z", transform: `translate(${tip.x} ${tip.y}) rotate(${degrees})` }),
    svg("text", { class: "label on-edge", x, y: y + 4 }, shorten(label)),
  );
}

/**
 * Rounds the corners of a line.
 * @param {import("./arrangement.js").Point[]} points
 */
function curveThrough([first, ...rest]) {
  const steps = rest.map(({ x, y }, at) => {
    const [last, next] = [rest[at - 1] ?? first, rest[at + 1]];
    /** @param {import("./arrangement.js").Point} other */
    const towards = (other) => `${(other.x + 2 * x) / 3} ${(other.y + 2 * y) / 3}`;
    return next ? `L${towards(last)} Q${x} ${y} ${towards(next)}` : `L${x} ${y}`;
  });
  return `M${first.x} ${first.y} ${steps.join(" ")}`;
}
