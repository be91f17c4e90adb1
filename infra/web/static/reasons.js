// Why grammar added each word, and what the models chose.

import { html } from "./dom.js";
import { writtenId } from "./lighting.js";

/** @typedef {import("./types.js").Explanation} Explanation */

/** More would push the other wordings out of a phone's sight. */
const mostShownAtOnce = 8;

/** @param {Explanation[]} sentences */
export function reasonSection(sentences) {
  const words = sentences.flatMap((one) => one.words).filter((word) => word.reason);
  const rows = words.map(({ node, form, reason = "" }) =>
    html("tr", { "data-node": writtenId(node) }, html("th", { class: "new", scope: "row" }, form), html("td", {}, reason)),
  );
  const section = fold("reasons", "Why these words", html("table", {}, html("tbody", {}, ...rows)));
  section.toggleAttribute("open", rows.length <= mostShownAtOnce);
  return section;
}

/** @param {Explanation[]} sentences */
export function decisionSection(sentences) {
  const decisions = sentences.flatMap(({ decisions, orders = [], marks = [] }) => [...decisions, ...orders, ...marks]);
  return fold("decisions", "How each choice was made", ...decisions.map(decisionBlock));
}

/**
 * @param {string} kind
 * @param {string} title
 * @param {...Node} content
 */
function fold(kind, title, ...content) {
  return html("details", { class: kind }, html("summary", {}, html("h2", {}, title)), ...content);
}

/** @param {import("./types.js").Decision} decision */
function decisionBlock({ name, node, lemma, chosen, runner_up: rival, learner, path }) {
  let rest = "";
  if (rival) {
    const link = rival.score > chosen.score ? "which later stages preferred to" : "runner-up";
    rest = ` (${chosen.score.toFixed(2)}), ${link} “${rival.answer}” (${rival.score.toFixed(2)})`;
  }
  const summary = html("p", {}, `${name} at “${lemma}”: `, html("b", {}, chosen.answer), `${rest}, by ${learner}`);
  return html("div", { "data-node": writtenId(node) }, summary, html("ul", {}, ...path.map((step) => html("li", {}, step))));
}
