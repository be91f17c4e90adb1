// Draws a dependency tree: each word has a column of its own, and a row by its depth.

import { svg } from "./dom.js";

/**
 * @typedef {{text: string, node: string, head: number, label: string,
 *   new?: boolean, silent?: boolean, changes?: string[], details?: string[]}} TreeWord
 * @typedef {{from: number, to: number, label: string}} ExtraEdge
 * @typedef {{x: number, y: number, bottom: number}} Place
 */

// The texts are monospaced, so their widths need no measuring.
const wordChar = 7.9;
const noteChar = 6.7;
const longestText = 28;
const boxHeight = 22;
const noteHeight = 12;
const rowGap = 30;
const columnGap = 4;
const extraDrop = 30;

/**
 * @param {TreeWord[]} words
 * @param {{ordered?: boolean, extra?: ExtraEdge[]}} options Ordered words stand in sentence order.
 */
export function drawTree(words, { ordered = false, extra = [] }) {
  const { places, width, height } = layOut(words, ordered);
  const size = { width, height: height + (extra.length > 0 ? extraDrop : 0) };
  return svg(
    "svg",
    { ...size, role: "img", "aria-label": words.map((word) => `${word.text} (${word.label})`).join(", ") },
    ...words.flatMap((word, at) => (word.head < 0 ? [] : [drawEdge(places[word.head], places[at])])),
    ...extra.map(({ from, to, label }) => drawExtraEdge(places[from], places[to], label)),
    ...words.map((word, at) => drawWord(word, places[at])),
  );
}

/**
 * @param {TreeWord[]} words
 * @param {boolean} ordered
 */
function layOut(words, ordered) {
  /** @type {number[][]} */
  const children = words.map(() => []);
  words.forEach((word, at) => children[word.head]?.push(at));
  /** @type {number[]} */
  const columns = [];
  /** @type {Place[]} */
  const places = [];
  /** @type {(at: number, y: number) => void} */
  const visit = (at, y) => {
    const bottom = y + boxHeight + noteHeight * notesOf(words[at]).length;
    places[at] = { x: 0, y, bottom };
    // A word with no place in the sentence yet stands amid its dependents.
    const half = Math.floor(children[at].length / 2);
    children[at].slice(0, half).forEach((child) => visit(child, bottom + rowGap));
    columns.push(at);
    children[at].slice(half).forEach((child) => visit(child, bottom + rowGap));
  };
  visit(words.findIndex((word) => word.head < 0), 2);
  let width = columnGap;
  for (const at of ordered ? words.keys() : columns) {
    const word = words[at];
    const own = Math.max(boxWidth(word), ...[word.label, ...notesOf(word)].map((note) => short(note).length * noteChar));
    places[at].x = width + own / 2;
    width += own + columnGap;
  }
  return { places, width, height: Math.max(...places.map((place) => place.bottom)) + 4 };
}

/**
 * @param {TreeWord} word
 * @param {Place} place
 */
function drawWord(word, { x, y }) {
  const width = boxWidth(word);
  const kind = word.changes ? "change" : "detail";
  return svg(
    "g",
    { "data-node": word.node, class: `${word.new ? "new" : ""} ${word.silent ? "silent" : ""}` },
    svg("title", {}, `${word.text}, node ${word.node}`),
    svg("text", { class: "label", x, y: y - 4 }, word.head < 0 ? "" : short(word.label)),
    svg("rect", { x: x - width / 2, y, width, height: boxHeight, rx: 5 }),
    svg("text", { class: "word", x, y: y + 15 }, short(word.text)),
    ...notesOf(word).map((note, line) => svg("text", { class: kind, x, y: y + boxHeight + noteHeight * (line + 1) - 1 }, short(note))),
  );
}

/**
 * @param {Place} head
 * @param {Place} dependent
 */
function drawEdge(head, dependent) {
  const [from, to] = [head.bottom + 2, dependent.y - 14];
  return svg("path", { d: `M${head.x} ${from} V${(from + to) / 2} H${dependent.x} V${to}` });
}

/**
 * @param {Place} from
 * @param {Place} to
 * @param {string} label
 */
function drawExtraEdge(from, to, label) {
  const [x, low] = [(from.x + to.x) / 2, Math.max(from.bottom, to.bottom) + extraDrop - 12];
  // It leaves beside the middle, where the tree's own edges leave.
  const aside = Math.sign(to.x - from.x) * 10;
  const d = `M${from.x + aside} ${from.bottom + 2} Q${from.x + aside} ${low} ${x} ${low} Q${to.x - aside} ${low} ${to.x - aside} ${to.bottom + 2}`;
  const text = aside < 0 ? `← ${short(label)}` : `${short(label)} →`;
  return svg("g", {}, svg("path", { class: "extra", d }), svg("text", { class: "label", x, y: low + 12 }, text));
}

/** @param {TreeWord} word */
function notesOf(word) {
  return word.changes ?? word.details ?? [];
}

/** @param {TreeWord} word */
function boxWidth(word) {
  return short(word.text).length * wordChar + 12;
}

/** @param {string} text */
function short(text) {
  const letters = [...text];
  return letters.length > longestText ? `${letters.slice(0, longestText - 1).join("")}…` : text;
}
