// Type a sentence, and get its graph.

import { button, byId, html } from "./dom.js";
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
      if (!sentences?.length) throw new Error("There is no sentence in this text.");
      offer(editor, sentences, lang, 0);
    } catch (error) {
      if (!signal.aborted) tell(html("p", { class: "error" }, messageOf(error)));
    }
  });
}

/**
 * Puts one sentence's graph into the editor, and lists the others.
 * @param {import("./editor.js").Editor} editor
 * @param {ParsedSentence[]} sentences
 * @param {string} lang
 * @param {number} chosen
 */
function offer(editor, sentences, lang, chosen) {
  const { penman, exact, gives } = sentences[chosen];
  editor.replace(/^#.*::lang\s/m.test(penman) ? penman : `# ::lang ${lang}\n${penman}`);
  const choices = sentences.map(({ text }, at) =>
    button({ "aria-pressed": String(at === chosen), lang }, () => offer(editor, sentences, lang, at), text),
  );
  const hadFocus = byId("parsed").contains(document.activeElement);
  tell(
    sentences.length > 1 ? html("div", { class: "choices" }, html("span", { class: "note" }, "Show the graph of"), ...choices) : "",
    exact ? "" : html("p", { class: "warning" }, `No graph was found for exactly these words. The nearest gives: “${gives}”`),
  );
  if (hadFocus) choices[chosen].focus();
}

/** @param {...(Node | string)} content */
function tell(...content) {
  byId("parsed").replaceChildren(...content);
}
