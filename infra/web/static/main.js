// Joins the views, the address and the page's own keys.

import { readAddress, saveSoon, share } from "./address.js";
import { startByExample } from "./by-example.js";
import { CatalogView } from "./catalog-view.js";
import { byId } from "./dom.js";
import { GraphView } from "./graph-view.js";
import { offerHoles } from "./message-dialog.js";
import { dismiss, notify } from "./notice.js";
import { watchPipeline } from "./pipeline.js";
import { ask, messageOf } from "./server.js";

const setup = await loadSetup();
/** @type {Record<string, string>} */
const samples = { graph: setup.examples[0]?.text ?? "", catalog: setup.catalog, events: setup.events };
const first = { ...samples, ...readAddress().texts };
const graph = new GraphView(first.graph, setup.examples);
const catalog = new CatalogView({ catalog: first.catalog, events: first.events }, setup);
const editors = { graph: graph.editor, catalog: catalog.editor, events: catalog.events };
const views = new Map(Object.entries({ graph, catalog, pipeline: undefined }));
let shown = "graph";

/** @returns {Promise<import("./types.js").Setup>} */
async function loadSetup() {
  for (;;) {
    try {
      const answer = await ask("playground/setup");
      dismiss();
      return answer;
    } catch (error) {
      notify(`${messageOf(error)} Trying again…`);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

function save() {
  const changed = Object.entries(editors).filter(([name, editor]) => editor.text !== samples[name]);
  saveSoon({ view: shown, texts: Object.fromEntries(changed.map(([name, editor]) => [name, editor.text])) });
}

/** @param {string} view */
function show(view) {
  shown = views.has(view) ? view : "graph";
  for (const name of views.keys()) {
    byId(`${name}-link`).setAttribute("aria-current", String(name === shown));
    byId(`${name}-view`).hidden = name !== shown;
  }
  views.get(shown)?.refresh();
  save();
}

/**
 * @param {string} selector
 * @param {(event: Event) => void} action
 */
function onClick(selector, action) {
  for (const element of document.querySelectorAll(selector)) element.addEventListener("click", action);
}

for (const name of views.keys()) {
  // With no entry in the history, Back cannot bring up an older text.
  onClick(`#${name}-link`, (event) => {
    event.preventDefault();
    show(name);
  });
}
onClick(".undo", () => views.get(shown)?.editor.undo());
onClick(".redo", () => views.get(shown)?.editor.redo());
// A link holds only what its view shows.
onClick("#graph-view .share", () => share({ view: "graph", texts: { graph: graph.editor.text } }));
onClick("#catalog-view .share", () => share({ view: "catalog", texts: { catalog: catalog.editor.text, events: catalog.events.text } }));
onClick("#make-message", () => offerHoles(graph.editor.text, catalog, () => show("catalog")));

// A notice's Undo is about the last edit, so the next one ends it.
for (const editor of Object.values(editors)) editor.listeners.push(save, dismiss);

// After a click on an example or a wording, the focus is outside the editor.
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.closest("input:not([readonly]), [contenteditable], dialog");
  if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(event.key.toLowerCase())) return;
  event.preventDefault();
  views.get(shown)?.editor[event.shiftKey || event.key === "y" ? "redo" : "undo"]();
});

addEventListener("hashchange", () => {
  const { view, texts } = readAddress();
  for (const [name, editor] of Object.entries(editors)) editor.replace(texts[name] ?? editor.text);
  show(view);
});

startByExample(graph.editor, setup.languages);
show(readAddress().view);
watchPipeline(setup.stages);
