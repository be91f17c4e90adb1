// An editor with undo, matching brackets, marks at lines, and lemmas that light up with their nodes.

import { button, byId, html } from "./dom.js";
import * as cm from "./libraries.js";
import { light } from "./lighting.js";
import { syntax } from "./syntax.js";
import { wrapping } from "./wrapping.js";

/**
 * @typedef {import("./types.js").Remark & {severity: "error" | "warning", action?: HTMLElement}} Mark
 * @typedef {import("./types.js").Place} Place
 */

const setLemmas = /** @type {ReturnType<typeof cm.StateEffect.define<Place[]>>} */ (cm.StateEffect.define());

/** @param {Place} place */
const lemmaMark = ({ node, from, to }) => cm.Decoration.mark({ attributes: { "data-node": node }, node }).range(from, to);

const lemmas = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(marks, { changes, effects }) {
    const places = effects.find((effect) => effect.is(setLemmas))?.value;
    return places ? cm.Decoration.set(places.map(lemmaMark), true) : marks.map(changes);
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

export class Editor {
  /** Called after each change of the text. @type {(() => void)[]} */
  listeners = [];
  #view;
  #remarks = html("div", { class: "remarks", "aria-live": "polite" });

  /**
   * @param {string} id of the element that it fills, whose label has the id "ID-label"
   * @param {string} text
   * @param {string} hint shown while it is empty
   */
  constructor(id, text, hint) {
    const extensions = [
      [syntax, cm.bracketMatching(), cm.indentUnit.of("   "), cm.history(), cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap])],
      [cm.lineNumbers(), cm.lintGutter(), wrapping, cm.placeholder(hint), lemmas],
      cm.EditorView.cspNonce.of(byId("style-nonce").nonce ?? ""),
      cm.EditorView.contentAttributes.of({ "aria-labelledby": `${id}-label` }),
      cm.EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        if (docChanged) this.listeners.forEach((listener) => listener());
        else if (selectionSet) this.#lightAtCursor();
      }),
    ];
    this.#view = new cm.EditorView({ doc: text, extensions, parent: byId(id) });
    byId(id).append(this.#remarks);
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /**
   * Makes one edit that can be undone. It touches only what differs, so that the cursor and the scrolling stay.
   * @param {string} text
   */
  replace(text) {
    const old = this.text;
    if (text === old) return;
    let [from, kept] = [0, 0];
    while (from < old.length && old[from] === text[from]) from++;
    while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    this.#view.dispatch({ changes, annotations: cm.isolateHistory.of("full") });
  }

  undo() {
    cm.undo(this.#view);
  }

  redo() {
    cm.redo(this.#view);
  }

  /** @param {number} number */
  selectLine(number) {
    const { from, to } = this.#line(number);
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }

  /**
   * @param {Mark[]} listed are marked at their lines, and listed under the editor
   * @param {Mark[]} others are only marked, since the page shows them elsewhere
   * @param {Place[]} places
   */
  annotate(listed, others = [], places = []) {
    const { state } = this.#view;
    const diagnostics = [...listed, ...others].flatMap(({ line, severity, text: message }) => {
      if (!line) return [];
      const { to, text } = this.#line(line);
      return [{ from: to - text.trimStart().length, to, severity, message }];
    });
    const effects = setLemmas.of(places.filter(({ from, to }) => from < to && to <= state.doc.length));
    this.#view.dispatch(cm.setDiagnostics(state, diagnostics), { effects });
    this.#remarks.replaceChildren(...listed.map((mark) => html("p", { class: mark.severity }, ...this.describe(mark), mark.action ?? "")));
  }

  /**
   * A remark's text, after a button that leads to its line.
   * @param {import("./types.js").Remark} remark
   */
  describe({ line, text }, label = "Line") {
    return line ? [button({ class: "link" }, () => this.selectLine(line), `${label} ${line}`), `: ${text} `] : [`${text} `];
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }

  #lightAtCursor() {
    const { head } = this.#view.state.selection.main;
    light("");
    this.#view.state.field(lemmas).between(head, head, (_from, _to, mark) => light(mark.spec.node));
  }
}

/**
 * @param {Mark["severity"]} severity
 * @param {import("./types.js").Remark[]} [remarks]
 * @returns {Mark[]}
 */
export function marksOf(severity, remarks = []) {
  return remarks.map((remark) => ({ ...remark, severity }));
}
