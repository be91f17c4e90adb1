// The editor: it asks for an explanation as the user types, and points at faults.

import { byId, html } from "./dom.js";
import { showExplanation } from "./explanation.js";

/** @typedef {{title: string, lang: string, text: string}} Example */
/** @typedef {{error: string, line?: number}} Refusal */

const typingPause = 120;
const graph = /** @type {HTMLTextAreaElement} */ (byId("graph"));
let pending = new AbortController();

/** @param {Example[]} examples */
export function startEditor(examples) {
  const picker = /** @type {HTMLSelectElement} */ (byId("examples"));
  const names = new Intl.DisplayNames("en", { type: "language" });
  picker.append(html("option", { value: "", hidden: "" }, "Examples"));
  for (const lang of new Set(examples.map((example) => example.lang))) {
    const options = examples.flatMap((example, at) => (example.lang === lang ? [html("option", { value: at }, example.title)] : []));
    picker.append(html("optgroup", { label: names.of(lang) ?? lang }, ...options));
  }
  picker.addEventListener("change", () => {
    graph.value = examples[Number(picker.value)].text;
    explain();
  });
  let timer = 0;
  graph.addEventListener("input", () => {
    picker.value = "";
    numberLines();
    pending.abort();
    clearTimeout(timer);
    timer = setTimeout(explain, typingPause);
  });
  graph.addEventListener("scroll", () => (byId("lines").scrollTop = graph.scrollTop));
  graph.value ||= examples[0]?.text ?? "";
  explain();
}

// A newer request cancels the one before, so that a slow answer cannot replace a later one.
async function explain() {
  pending.abort();
  const { signal } = (pending = new AbortController());
  if (graph.value.trim() === "") return showError({ error: "Type a graph, or pick an example." });
  let response, answer;
  try {
    response = await fetch("playground/explain", { method: "POST", body: graph.value, signal });
    answer = await response.json();
  } catch {
    if (!signal.aborted) showError({ error: "The server does not answer. Is utter up still running?" });
    return;
  }
  showError(response.ok ? undefined : answer);
  if (response.ok) showExplanation(answer);
}

/**
 * Shows a fault and dims the last good result, or clears the fault.
 * @param {Refusal} [refusal]
 */
export function showError(refusal) {
  const box = byId("error");
  box.hidden = !refusal;
  box.textContent = refusal?.error ?? "";
  box.onclick = () => selectLine(refusal?.line);
  graph.setAttribute("aria-invalid", String(Boolean(refusal)));
  byId("playground-view").classList.toggle("stale", Boolean(refusal));
  numberLines(refusal?.line);
}

/** @param {number} [faulty] the line to mark */
function numberLines(faulty = 0) {
  const numbers = graph.value.split("\n").map((_, at) => `${String(at + 1).padStart(2)}\n`);
  const before = Math.max(faulty - 1, 0);
  const mark = faulty ? html("mark", {}, numbers[before] ?? "") : "";
  byId("lines").replaceChildren(numbers.slice(0, before).join(""), mark, numbers.slice(faulty).join(""));
  byId("lines").scrollTop = graph.scrollTop;
}

/** @param {number} [line] */
function selectLine(line) {
  graph.focus();
  if (!line) return;
  const lines = graph.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  graph.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  graph.scrollTop = (line - 2) * parseFloat(getComputedStyle(graph).lineHeight);
}
