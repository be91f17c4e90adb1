// The page's state lives in the address's fragment, which a browser never sends to a server: #catalog?catalog=…&events=…

import { html } from "./dom.js";
import { notify } from "./notice.js";

/** @typedef {{view: string, texts: Record<string, string>}} State */

/** Browsers refuse to change the address very often. */
const savePause = 300;
let timer = 0;

/** @returns {State} */
export function readAddress() {
  const [view, ...query] = location.hash.slice(1).split("?");
  return { view, texts: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

/** @param {State} state */
function addressOf({ view, texts }) {
  const query = String(new URLSearchParams(texts));
  return new URL(`#${view}${query && "?"}${query}`, location.href).href;
}

/** @param {State} state */
export function saveSoon(state) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    try {
      history.replaceState(null, "", addressOf(state));
    } catch {
      notify("This text is too long for the address, so a reload would lose it.");
    }
  }, savePause);
}

/** @param {State} state */
export async function share(state) {
  const link = addressOf(state);
  // Only HTTPS and localhost have a clipboard.
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  const field = /** @type {HTMLInputElement} */ (html("input", { readonly: "", value: link, "aria-label": "Link" }));
  notify(isCopied ? "The link is copied." : "Copy this link:", field);
  field.focus();
  field.select();
}
