// One short notice at the foot of the window.

import { button, byId } from "./dom.js";

const lifetime = 8000;
let timer = 0;

/** @param {...(Node | string)} content */
export function notify(...content) {
  byId("notice").replaceChildren(...content, button({ "aria-label": "Close" }, dismiss, "×"));
  clearTimeout(timer);
  timer = setTimeout(() => byId("notice").matches(":hover, :focus-within") || dismiss(), lifetime);
}

export function dismiss() {
  byId("notice").replaceChildren();
}
