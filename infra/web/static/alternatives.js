// The runners-up of a sentence. A click on one writes the pins that make it the sentence.

import { difference } from "./difference.js";
import { button, helpLink, html } from "./dom.js";
import { describePins } from "./pins.js";

/**
 * @param {import("./types.js").Explanation[]} sentences
 * @param {(pins: import("./types.js").Pin[]) => void} pin
 */
export function alternativeSection(sentences, pin) {
  const items = sentences.flatMap(({ text, lang, score, graph, alternatives }) =>
    alternatives.map((other) => {
      const attributes = { class: "wording", lang, "aria-label": `Use: ${other.text}`, title: other.text };
      const wording = button(attributes, () => pin(other.pins), ...difference(text, other.text));
      wording.toggleAttribute("disabled", other.pins.length === 0);
      const gap = html("span", { class: "note" }, `score ${(other.score - score).toLocaleString("en", signed)}`);
      return html("li", {}, wording, html("div", { class: "pins" }, ...describePins(other.pins, [graph]), gap));
    }),
  );
  const hint = items.length > 0 ? ["Pick one, and its ", helpLink("pins", "pins"), " are written for you."] : noneIsClose();
  const heading = html("h2", {}, "Other wordings");
  return html("section", { class: "alternatives" }, heading, html("p", { class: "note" }, ...hint), html("ul", {}, ...items));
}

/** @type {Intl.NumberFormatOptions} */
const signed = { signDisplay: "exceptZero", minimumFractionDigits: 2, maximumFractionDigits: 2 };

function noneIsClose() {
  return ["None comes close. A ", helpLink("pins", "pin"), " can still ask for one."];
}
