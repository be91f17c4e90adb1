// The view of a catalog: its editor, sample events, and each event's message.

import { button, byId, html } from "./dom.js";
import { Editor, marksOf } from "./editor.js";
import { Follower } from "./follower.js";
import { writePins } from "./pins.js";
import { Result } from "./result.js";
import { warningList, warningMarks } from "./warnings.js";

/**
 * @typedef {import("./types.js").Outcome} Outcome
 * @typedef {{catalog: string, events: string}} Texts
 */

export class CatalogView {
  #follower = new Follower(byId("catalog-view"), "playground/catalog", this.#show.bind(this));
  #result = new Result(byId("catalog-result"));
  /** The index of the event that is explained. */
  #chosen = 0;
  #sample;

  /**
   * @param {Texts} texts
   * @param {Texts} sample
   */
  constructor({ catalog, events }, sample) {
    this.#sample = sample;
    this.editor = new Editor("catalog", catalog, "(g / greet :A1 (w / we) :A2 {name})");
    this.events = new Editor("events", events, '{"name": "Anna"}');
    for (const editor of [this.editor, this.events]) editor.listeners.push(() => this.refresh());
  }

  refresh() {
    this.#follower.follow({ catalog: this.editor.text, events: this.events.text, chosen: this.#chosen });
  }

  messageNames() {
    return this.#isSample() ? [] : [...this.editor.text.matchAll(/^#.*::message\s+(\S+)/gm)].map(([, name]) => name);
  }

  /**
   * Puts a message first, where no other can hide it. The sample gives way to it, if it is untouched.
   * @param {{message: string, event: string}} made
   */
  add({ message, event }) {
    const [catalog, events] = this.#isSample() ? ["", ""] : [this.editor.text, this.events.text];
    this.#chosen = 0;
    this.editor.replace(catalog ? `${message}\n${catalog}` : message);
    this.events.replace(event + events);
  }

  #isSample() {
    return this.editor.text === this.#sample.catalog && this.events.text === this.#sample.events;
  }

  /** @param {import("./types.js").CatalogAnswer} answer */
  #show({ faults, doubts, misses = [], outcomes = [], places = {} }) {
    if (!faults && this.#chosen > 0 && this.#chosen >= outcomes.length) return this.#choose(0);
    const chosen = outcomes[this.#chosen];
    const examples = misses.map(({ gives, ...miss }) => ({ ...miss, action: gives ? this.#acceptance(miss.line ?? 0, gives) : undefined }));
    const inMessages = outcomes.flatMap(({ fault, text, warnings, message_line: message = 0 }) => [
      ...marksOf(text ? "warning" : "error", fault ? [fault] : []),
      ...warningMarks(warnings, places[message]),
    ]);
    const listed = [...marksOf("error", faults), ...marksOf("warning", [...(doubts ?? []), ...examples])];
    this.editor.annotate(listed, inMessages, places[chosen?.message_line ?? 0]);
    const inEvents = outcomes.flatMap(({ line, fault, text }) => marksOf(text ? "warning" : "error", fault ? [{ ...fault, line }] : []));
    this.events.annotate([], inEvents);
    byId("messages").inert = this.#result.element.inert = Boolean(faults);
    if (faults) return;
    const hadFocus = byId("outcomes").contains(document.activeElement);
    byId("outcomes").replaceChildren(...outcomes.map((outcome, at) => this.#item(outcome, at)));
    if (outcomes.length === 0) byId("outcomes").append(html("li", { class: "note" }, "Type an event, as one JSON object on a line."));
    if (hadFocus) /** @type {HTMLElement | null} */ (byId("outcomes").querySelector("[aria-pressed=true]"))?.focus();
    if (chosen?.explanation) this.#result.show(chosen.explanation, [], this.#pinning(chosen));
    else this.#result.element.replaceChildren();
  }

  /**
   * @param {Outcome} outcome
   * @param {number} at
   */
  #item(outcome, at) {
    const { line, text, lang = "", message, message_line: messageLine = 0, fault, warnings = [] } = outcome;
    const source = html("p", { class: "note" }, button({ class: "link" }, () => this.events.selectLine(line), `Event on line ${line}`));
    const name = message ? `message ${message}` : `the message on line ${messageLine}`;
    if (messageLine) source.append(" → ", button({ class: "link" }, () => this.editor.selectLine(messageLine), name));
    const cause = fault ? this.editor.describe(fault, "Catalog line") : [];
    return html(
      "li",
      {},
      source,
      text ? button({ class: "wording", lang, "aria-pressed": String(at === this.#chosen) }, () => this.#choose(at), text) : "",
      fault ? html("p", { class: text ? "warning" : "error" }, text ? "This is the fallback. " : "", ...cause) : "",
      warningList(warnings, [], this.#pinning(outcome)),
    );
  }

  /** @param {number} at */
  #choose(at) {
    this.#chosen = at;
    this.refresh();
  }

  /**
   * @param {Outcome} outcome
   * @returns {(pins: import("./types.js").Pin[]) => void}
   */
  #pinning({ message_line: message }) {
    return (pins) => writePins(this.editor, this.#follower, pins, message);
  }

  /**
   * A button that makes what an example gives its ::snt.
   * @param {number} line of its ::event
   * @param {string} text
   */
  #acceptance(line, text) {
    const accept = () => {
      const lines = this.editor.text.split("\n");
      const at = lines.findIndex((one, index) => index >= line && /^\s*#+\s*::snt\b/i.test(one));
      if (this.#follower.isCurrent && at >= 0) this.editor.replace(lines.with(at, `# ::snt ${text.replace(/\n+/g, " ")}`).join("\n"));
    };
    return button({}, accept, "Accept this wording");
  }
}
