// The graph and each stage's tree, one at a time.

import { arrange } from "./arrangement.js";
import { diagramOfGraph, diagramOfStage } from "./diagram.js";
import { button, html } from "./dom.js";
import { draw } from "./drawing.js";
import { writtenId } from "./lighting.js";
import { viewport } from "./viewport.js";

/** @typedef {import("./types.js").Explanation} Explanation */

/** @type {Record<string, string>} */
const jobs = {
  graph: "The input. A dashed arrow is a further edge to a node.",
  dsynt: "A deep tree.",
  ssynt: "Function words.",
  pos: "Fine tags.",
  order: "Word order.",
  surface: "Inflection.",
  commas: "Punctuation and capitals.",
};

/** Laying out more would freeze the page. */
const mostParts = 800;

export class Stages {
  element = html("section", { class: "stages" });
  // The choice outlasts an edit, so that one tree can be watched while typing.
  #stage = "graph";
  #sentence = 0;

  /**
   * The element must be on the page, since the drawing is made to fit it.
   * @param {Explanation[]} sentences
   */
  show(sentences) {
    const figure = html("figure", {});
    const redraw = () => {
      for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.textContent === this.#stage));
      this.#fill(figure, sentences[this.#sentence]);
    };
    const tabs = ["graph", ...sentences[0].stages.map((stage) => stage.name)].map((name) =>
      button({ "data-stage": name }, () => {
        this.#stage = name;
        redraw();
      }, name),
    );
    const options = sentences.map((_, at) => html("option", {}, `sentence ${at + 1}`));
    const picker = /** @type {HTMLSelectElement} */ (html("select", { "aria-label": "Sentence" }, ...options));
    picker.hidden = sentences.length === 1;
    picker.selectedIndex = this.#sentence = Math.min(this.#sentence, sentences.length - 1);
    picker.addEventListener("change", () => {
      this.#sentence = picker.selectedIndex;
      redraw();
    });
    this.element.replaceChildren(html("div", { class: "tabs" }, html("h2", {}, "Stages"), ...tabs, picker), figure);
    redraw();
  }

  /**
   * @param {HTMLElement} figure
   * @param {Explanation} sentence
   */
  #fill(figure, sentence) {
    const stage = sentence.stages.find(({ name }) => name === this.#stage);
    const diagram = stage ? diagramOfStage(stage) : diagramOfGraph(sentence);
    if (diagram.boxes.length + 4 * diagram.extra.length > mostParts) {
      return figure.replaceChildren(html("p", { class: "note" }, "This is too large to draw; utter explain prints it."));
    }
    const arrangement = arrange(diagram, { width: figure.clientWidth || innerWidth, height: innerHeight * 0.8 });
    const description = diagram.boxes.map(({ text, label }) => `${text} ${label}`).join(", ");
    const { canvas, controls } = viewport(draw(diagram, arrangement), arrangement, description);
    const caption = html("figcaption", {}, html("span", { class: "note" }, jobs[this.#stage], ...(stage ? legend(stage) : [])), controls);
    figure.replaceChildren(caption, stage?.ordered ? wordsInOrder(stage) : "", canvas);
  }
}

/** @param {import("./types.js").Stage} stage */
function legend({ hypotheses, rank }) {
  const [green, orange] = [html("span", { class: "new" }, "Green"), html("span", { class: "change" }, "orange")];
  return [hypotheses > 1 ? ` Hypothesis ${rank} of ${hypotheses}. ` : " ", green, " is a word it put in, ", orange, " what else it did."];
}

/** @param {import("./types.js").Stage} stage */
function wordsInOrder({ words }) {
  const spoken = words.filter((word) => !word.silent);
  const parts = spoken.flatMap(({ node, text }) => [html("span", { "data-node": writtenId(node) }, text), " "]);
  return html("p", { class: "in-order" }, ...parts);
}
