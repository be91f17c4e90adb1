// The view of one graph: its editor, and what it gives.

import { byId, html } from "./dom.js";
import { Editor, marksOf } from "./editor.js";
import { Follower } from "./follower.js";
import { languageName } from "./languages.js";
import { writePins } from "./pins.js";
import { Result } from "./result.js";
import { warningList, warningMarks } from "./warnings.js";

export class GraphView {
  #follower = new Follower(byId("graph-view"), "playground/graph", this.#show.bind(this));
  #result = new Result(byId("graph-result"));

  /**
   * @param {string} text
   * @param {import("./types.js").Example[]} examples
   */
  constructor(text, examples) {
    this.editor = new Editor("graph", text, "(b / bark :Tense Past :A1 (d / dog :Definite Def))");
    this.editor.listeners.push(() => this.refresh());
    this.#offer(examples);
  }

  refresh() {
    this.#follower.follow({ graph: this.editor.text });
  }

  /** @param {import("./types.js").GraphAnswer} answer */
  #show({ explanation, faults, doubts, warnings = [], places }) {
    /** @param {import("./types.js").Pin[]} pins */
    const pin = (pins) => writePins(this.editor, this.#follower, pins);
    this.editor.annotate([...marksOf("error", faults), ...marksOf("warning", doubts)], warningMarks(warnings, places), places);
    const { element } = this.#result;
    // The last good sentence stays, dimmed, so that the page does not jump with each half-typed word.
    element.inert = !explanation && warnings.length === 0;
    if (explanation) this.#result.show(explanation, warnings, pin);
    else if (warnings.length > 0) element.replaceChildren(warningList(warnings, [], pin));
    byId("spoken").textContent = explanation?.text ?? "";
  }

  /** @param {import("./types.js").Example[]} examples */
  #offer(examples) {
    const picker = /** @type {HTMLSelectElement} */ (byId("examples"));
    for (const lang of new Set(examples.map((example) => example.lang))) {
      const options = examples.flatMap((example, at) => (example.lang === lang ? [html("option", { value: at }, example.title)] : []));
      picker.append(html("optgroup", { label: languageName(lang) }, ...options));
    }
    picker.addEventListener("change", () => this.editor.replace(examples[Number(picker.value)].text));
    this.editor.listeners.push(() => {
      if (this.editor.text !== examples[Number(picker.value)]?.text) picker.value = "";
    });
  }
}
