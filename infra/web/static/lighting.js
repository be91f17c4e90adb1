// Lights one node wherever it is shown. It changes a style rule and no element, since the editor watches its own.

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];

/**
 * The id that the author wrote for a node. A copy, a later mention or a part of a value has that id, a space and more.
 * @param {string} id
 */
export function writtenId(id) {
  return id.match(/^literal \d+|^[^ ]*/)?.[0] ?? id;
}

/** @param {string} node An empty id lights none. */
export function light(node) {
  sheet.replaceSync(node && `[data-node="${CSS.escape(node)}"] { --glow: var(--lit); }`);
}

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    if (target instanceof Element) light(target.closest("[data-node]")?.getAttribute("data-node") ?? "");
  });
}
