// Shows the object that "utter explain --to json" prints.

import { byId, html } from "./dom.js";
import { drawGraph } from "./graph.js";
import { drawTree } from "./tree.js";

/**
 * @typedef {{text: string, score: number}} Candidate
 * @typedef {{form: string, node: string, added: boolean, reason?: string}} Word
 * @typedef {{answer: string, score: number}} Option
 * @typedef {{name: string, node: string, lemma: string, chosen: Option, runner_up?: Option, learner: string, path: string[]}} Decision
 * @typedef {{name: string, hypotheses: number, rank: number, ordered: boolean, words: import("./tree.js").TreeWord[]}} Stage
 * @typedef {Candidate & {lang: string, alternatives: Candidate[], words: Word[], decisions: Decision[],
 *   graph: import("./graph.js").Graph, stages: Stage[], sentences?: Explanation[]}} Explanation
 */

/** @type {Record<string, string>} */
const jobs = {
  dsynt: "a deep tree",
  ssynt: "function words",
  pos: "fine tags",
  order: "word order",
  surface: "inflection",
  commas: "punctuation and capitals",
};

/** @param {Explanation} explanation */
export function showExplanation(explanation) {
  const { text, lang } = explanation;
  const sentences = explanation.sentences ?? [explanation];
  const [words, decisions] = [sentences.flatMap((one) => one.words), sentences.flatMap((one) => one.decisions)];
  Object.assign(byId("sentence"), { textContent: text, lang });
  byId("candidates").replaceChildren(...sentences.flatMap((one) => [one, ...one.alternatives]).map(candidateRow));
  byId("reasons").replaceChildren(...words.filter((word) => word.reason).map(reasonRow));
  byId("decisions").replaceChildren(...decisions.map(decisionBlock));
  if (decisions.length === 0) byId("decisions").append(html("p", { class: "note" }, "Grammar left no function word to choose."));
  const figures = sentences.flatMap(({ graph, stages }) => [figure("graph", "the input", drawGraph(graph)), ...stages.map(stageFigure)]);
  byId("trees").replaceChildren(...figures);
}

/** @param {Candidate} candidate */
function candidateRow({ score, text }) {
  return html("tr", {}, html("td", {}, score.toFixed(2)), html("td", {}, text));
}

/** @param {Word} word */
function reasonRow({ node, form, reason }) {
  return html("tr", { "data-node": node }, html("td", { class: "new" }, form), html("td", {}, reason ?? ""));
}

/** @param {Decision} decision */
function decisionBlock({ name, node, lemma, chosen, runner_up: rival, learner, path }) {
  let rest = ` (${chosen.score.toFixed(2)})`;
  if (rival) {
    const link = rival.score > chosen.score ? "which later stages preferred to" : "runner-up";
    rest += `, ${link} “${rival.answer}” (${rival.score.toFixed(2)})`;
  }
  const summary = html("p", {}, `${name} for “${lemma}”: `, html("b", {}, chosen.answer), `${rest}, by ${learner}`);
  return html("div", { "data-node": node }, summary, html("ul", {}, ...path.map((step) => html("li", {}, step))));
}

/** @param {Stage} stage */
function stageFigure({ name, hypotheses, rank, ordered, words }) {
  const among = hypotheses > 1 ? `, hypothesis ${rank} of ${hypotheses}` : "";
  return figure(name, jobs[name] + among, drawTree(words, { ordered }));
}

/**
 * @param {string} name
 * @param {string} note
 * @param {Element} drawing
 */
function figure(name, note, drawing) {
  const caption = html("figcaption", {}, html("b", {}, name), " ", html("span", { class: "note" }, note));
  return html("figure", { "data-stage": name, tabindex: 0 }, caption, drawing);
}

document.addEventListener("pointerover", ({ target }) => {
  const node = /** @type {Element} */ (target).closest("[data-node]")?.getAttribute("data-node");
  for (const element of document.querySelectorAll("[data-node]")) {
    element.classList.toggle("lit", element.getAttribute("data-node") === node);
  }
});
