// Puts the parts of an explanation on the page.

import { alternativeSection } from "./alternatives.js";
import { decisionSection, reasonSection } from "./reasons.js";
import { sentenceBlock } from "./sentence.js";
import { Stages } from "./stages.js";
import { warningList } from "./warnings.js";

export class Result {
  #stages = new Stages();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @param {import("./types.js").Explanation} explanation
   * @param {import("./types.js").Warning[]} warnings
   * @param {(pins: import("./types.js").Pin[]) => void} pin
   */
  show(explanation, warnings, pin) {
    const sentences = explanation.sentences ?? [explanation];
    const hadFocus = this.element.contains(document.activeElement);
    const [sentence, reason] = sentenceBlock(explanation, sentences);
    const decisions = decisionSection(sentences);
    decisions.toggleAttribute("open", this.element.querySelector(".decisions[open]") !== null);
    this.element.replaceChildren(
      sentence,
      reason,
      warningList(warnings, sentences.map((one) => one.graph), pin),
      reasonSection(sentences),
      alternativeSection(sentences, pin),
      this.#stages.element,
      decisions,
    );
    this.#stages.show(sentences);
    // The button that was pressed is gone.
    if (hadFocus) sentence.focus();
  }
}
