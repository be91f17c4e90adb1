// Names pins, and writes them into an editor.

import { button, helpLink, html } from "./dom.js";
import { writtenId } from "./lighting.js";
import { notify } from "./notice.js";
import { ask, messageOf } from "./server.js";

/** @typedef {import("./types.js").Pin} Pin */

/**
 * Each pin as an author writes it, linked to its help, with the word that it goes on.
 * @param {Pin[]} pins
 * @param {import("./types.js").Graph[]} graphs where the words are looked up
 */
export function describePins(pins, graphs) {
  const nodes = graphs.flatMap((graph) => graph.nodes);
  /** @param {string} node */
  const word = (node) => `“${nodes.find(({ id }) => id === node)?.lemma ?? writtenId(node)}”`;
  return pins.map(({ node, from, name, value }) => {
    const written = name === "marker" ? `marker .${value.replaceAll(" ", "_")}` : `:${name} ${value}`;
    const where = from ? ` between ${word(from)} and ${word(node)}` : ` on ${word(node)}`;
    return html("span", { class: "pin", "data-node": writtenId(node) }, helpLink(name, html("code", {}, written)), where);
  });
}

/**
 * @param {import("./editor.js").Editor} editor
 * @param {{isCurrent: boolean}} source of the pins, which name the nodes of the text that it last sent
 * @param {Pin[]} pins
 * @param {number} message the line of a catalog's message, or 0 for a graph
 */
export async function writePins(editor, source, pins, message = 0) {
  if (!source.isCurrent) return notify("These pins are for an earlier text.");
  const text = editor.text;
  try {
    const answer = await ask("playground/pins", { text, pins, message });
    if (editor.text !== text) return;
    editor.replace(answer.text);
    const undo = button({}, () => editor.undo(), "Undo");
    notify(`${pins.length > 1 ? `${pins.length} pins are` : "The pin is"} in the ${message ? "catalog" : "graph"}.`, undo);
  } catch (error) {
    notify(`Cannot write the pins: ${messageOf(error)}`);
  }
}
