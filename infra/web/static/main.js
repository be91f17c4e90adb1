import { byId } from "./dom.js";
import { startEditor, showError } from "./editor.js";
import { watchPipeline } from "./pipeline.js";

function showView() {
  const shown = location.hash === "#pipeline" ? "pipeline" : "playground";
  for (const link of document.querySelectorAll("nav a")) {
    const view = String(link.getAttribute("href")).slice(1);
    link.setAttribute("aria-current", String(view === shown));
    byId(`${view}-view`).hidden = view !== shown;
  }
}

addEventListener("hashchange", showView);
showView();
try {
  /** @type {{stages: string[], examples: import("./editor.js").Example[]}} */
  const setup = await (await fetch("playground/setup")).json();
  startEditor(setup.examples);
  watchPipeline(setup.stages);
} catch {
  showError({ error: "The server does not answer. Start utter up, and reload this page." });
}
