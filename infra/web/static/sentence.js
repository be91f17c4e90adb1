// The sentence, whose words can be pointed at, tapped or reached with the arrow keys.

import { html } from "./dom.js";
import { writtenId } from "./lighting.js";

/** @typedef {import("./types.js").Explanation} Explanation */

/**
 * @param {Explanation} whole
 * @param {Explanation[]} sentences
 */
export function sentenceBlock({ text, lang }, sentences) {
  const reason = html("p", { class: "note reason" }, "Point at a word, tap it, or use Tab and the arrow keys, to see where it comes from.");
  const line = html("p", { class: "sentence", lang, tabindex: -1 });
  let rest = text;
  for (const sentence of sentences) {
    const gap = Math.max(rest.indexOf(sentence.text), 0);
    line.append(rest.slice(0, gap), ...wordsOf(sentence, reason));
    rest = rest.slice(gap + sentence.text.length);
  }
  const words = [...line.querySelectorAll("span")];
  words[0]?.setAttribute("tabindex", "0");
  line.addEventListener("keydown", (event) => {
    const at = words.findIndex((word) => word === event.target);
    const next = words[{ ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: words.length - 1 }[event.key] ?? -1];
    if (!next) return;
    event.preventDefault();
    for (const word of words) word.tabIndex = word === next ? 0 : -1;
    next.focus();
  });
  return [line, reason];
}

/**
 * @param {Explanation} sentence
 * @param {HTMLElement} reason where the reason for the word that is pointed at goes
 */
function wordsOf({ text, words, graph }, reason) {
  const letters = [...text];
  /** @type {(Node | string)[]} */
  const parts = [];
  let at = 0;
  for (const word of words) {
    if (word.start < at || word.start === word.end) continue;
    const written = letters.slice(word.start, word.end).join("");
    const lemma = graph.nodes.find(({ id }) => id === word.node)?.lemma;
    const why = word.reason ?? `the node ${writtenId(word.node)}, “${lemma}”`;
    const span = html("span", { "data-node": writtenId(word.node), tabindex: -1, "aria-description": why }, written);
    for (const type of ["pointerover", "focus"]) {
      span.addEventListener(type, () => reason.replaceChildren(html("b", {}, written), ` comes from ${why}`));
    }
    parts.push(letters.slice(at, word.start).join(""), span);
    at = word.end;
  }
  return [...parts, letters.slice(at).join("")];
}
