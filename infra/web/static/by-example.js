// Type a sentence, and get its graph.

import { byId, html } from "./dom.js";
import { languageName } from "./languages.js";
import { ask, messageOf } from "./server.js";

/** @typedef {import("./types.js").ParsedSentence} ParsedSentence */

/**
 * @param {import("./editor.js").Editor} editor
 * @param {string[]} languages
 */
export function startByExample(editor, languages) {
  const [input, picker] = /** @type {[HTMLInputElement, HTMLSelectElement]} */ ([byId("example-text"), byId("example-lang")]);
  picker.append(...languages.map((code) => html("option", { value: code }, languageName(code))));
  if (languages.includes("en")) picker.value = "en";
  let pending = new AbortController();
  byId("by-example").addEventListener("submit", async (event) => {
    event.preventDefault();
    pending.abort();
    const { signal } = (pending = new AbortController());
    const lang = picker.value;
    tell(html("p", { class: "waiting" }, "Reading the sentence…"));
    try {
      const { sentences } = await ask(`v1/parse?lang=${encodeURIComponent(lang)}`, input.value, signal);
      offer(editor, sentences[0]);
    } catch (error) {
      if (!signal.aborted) tell(html("p", { class: "error" }, messageOf(error)));
    }
  });
}

/**
 * Puts a line's graph into the editor.
 * @param {import("./editor.js").Editor} editor
 * @param {ParsedSentence} parsed
 */
function offer(editor, { penman, exact, gives }) {
  editor.replace(penman);
  tell(exact ? "" : html("p", { class: "warning" }, `No graph was found for exactly these words. The nearest gives: “${gives}”`));
}

/** @param {...(Node | string)} content */
function tell(...content) {
  byId("parsed").replaceChildren(...content);
}
