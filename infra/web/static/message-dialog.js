// Asks which words of a graph become holes.

import { byId, html } from "./dom.js";
import { fieldFor, isFieldName, messageOfDraft } from "./message.js";
import { notify } from "./notice.js";
import { ask, messageOf } from "./server.js";

/** These hold a graph together, so data cannot stand for them. */
const structural = new Set(["multi-sentence", "_", "and", "or", "but", "und", "oder", "aber", "et", "ou", "mais"]);

/**
 * @param {string} graph
 * @param {import("./catalog-view.js").CatalogView} catalog
 * @param {() => void} showCatalog
 */
export async function offerHoles(graph, catalog, showCatalog) {
  /** @type {import("./types.js").Draft} */
  let draft;
  try {
    draft = await ask("playground/draft", { graph });
  } catch (error) {
    return notify(`Cannot make a message of this: ${messageOf(error)}`);
  }
  const dialog = /** @type {HTMLDialogElement} */ (byId("message-dialog"));
  const name = /** @type {HTMLInputElement} */ (byId("message-name"));
  /** @type {string[]} */
  const fields = [];
  const rows = draft.places.filter(({ lemma = "" }) => !structural.has(lemma)).map((place) => wordRow(place, fields));
  const compose = () => {
    const holes = rows.filter(({ box }) => box.checked).map(({ place, field }) => ({ ...place, field: field.value }));
    for (const { box, field } of rows) {
      const isRepeated = holes.filter((hole) => hole.field === field.value).length > 1;
      field.disabled = !box.checked;
      field.setCustomValidity(isFieldName(field.value) && !isRepeated ? "" : "Give each field its own name, of letters, digits and _.");
    }
    name.setCustomValidity(catalog.messageNames().includes(name.value) ? "The catalog has a message of this name." : "");
    const made = messageOfDraft(draft, name.value, holes);
    byId("message-preview").textContent = `${made.message}\n${made.event}`;
    return made;
  };
  name.value = fieldFor(draft.places[0]?.lemma ?? "message", catalog.messageNames());
  byId("message-words").replaceChildren(...rows.map(({ row }) => row));
  dialog.oninput = compose;
  dialog.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    catalog.add(compose());
    showCatalog();
  };
  byId("message-cancel").onclick = () => dialog.close();
  compose();
  dialog.showModal();
}

/**
 * @param {import("./types.js").Place} place
 * @param {string[]} taken the names of fields so far, to which it adds its own
 */
function wordRow(place, taken) {
  const { lemma = "" } = place;
  const value = fieldFor(lemma, taken);
  taken.push(value);
  const box = /** @type {HTMLInputElement} */ (html("input", { type: "checkbox", value: lemma }));
  const attributes = { value, "aria-label": `Field for ${lemma}`, autocapitalize: "off", spellcheck: "false" };
  const field = /** @type {HTMLInputElement} */ (html("input", attributes));
  return { place, box, field, row: html("li", {}, html("label", {}, box, lemma), field) };
}
