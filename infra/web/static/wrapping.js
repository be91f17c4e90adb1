// Wraps a long line under its own indentation, which is what shows a graph's nesting.

import { Decoration, EditorView } from "./libraries.js";

const deepestIndent = 21;
/** A longer text wraps plainly, so that typing in it stays fast. */
const mostLines = 3000;

const hangs = Array.from({ length: deepestIndent + 1 }, (_, indent) =>
  Decoration.line({ attributes: { style: `padding-left: calc(6px + ${indent + 2}ch); text-indent: -${indent + 2}ch` } }),
);

export const wrapping = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(["doc"], ({ doc }) => {
    const lines = Array.from({ length: doc.lines > mostLines ? 0 : doc.lines }, (_, at) => doc.line(at + 1));
    return Decoration.set(lines.map(({ from, text }) => hangs[Math.min(text.search(/[^ ]|$/), deepestIndent)].range(from)));
  }),
];
