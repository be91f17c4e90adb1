// The guesses in a sentence, each with a way to settle it.

import { button, helpLink, html } from "./dom.js";
import { writtenId } from "./lighting.js";
import { describePins } from "./pins.js";

/** @typedef {import("./types.js").Warning} Warning */

/**
 * @param {Warning[]} warnings
 * @param {import("./types.js").Graph[]} graphs
 * @param {(pins: import("./types.js").Pin[]) => void} pin
 */
export function warningList(warnings, graphs, pin) {
  const items = warnings.map(({ node, code, message, pins }) => {
    const remedy = pins?.length ? [button({}, () => pin(pins), "Keep it so"), ...describePins(pins, graphs)] : [];
    const text = html("span", { "data-node": writtenId(node) }, message);
    return html("li", { class: "warning" }, text, " ", helpLink(code, code), html("div", { class: "pins" }, ...remedy));
  });
  return html("ul", { class: "warnings", "aria-label": "Warnings" }, ...items);
}

/**
 * @param {Warning[]} warnings
 * @param {import("./types.js").Place[]} places
 * @returns {import("./editor.js").Mark[]}
 */
export function warningMarks(warnings = [], places = []) {
  const lines = new Map(places.map(({ node, line }) => [node, line]));
  return warnings.map(({ node, message }) => ({ line: lines.get(writtenId(node)), text: message, severity: "warning" }));
}
