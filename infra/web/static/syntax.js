// Colours PENMAN, catalogs and JSON. Since it knows strings and comments, a bracket inside one matches none outside.

import { HighlightStyle, StreamLanguage, syntaxHighlighting, tags } from "./libraries.js";

/** @type {[RegExp, string | null][]} */
const tokens = [
  [/^\s+/, null],
  [/^#\s*::\w+/, "meta"],
  [/^#.*/, "comment"],
  [/^"(?:[^"\\]|\\.)*"(?=:)/, "propertyName"],
  [/^"(?:[^"\\]|\\.)*"?/, "string"],
  [/^\{(?!\s*")[^{}]+\}/, "variableName"],
  [/^:\p{L}[^\s()"{]*/u, "propertyName"],
  [/^[()[\]{}]/, "bracket"],
  [/^[^\s()[\]{}"]+/, null],
];

const language = StreamLanguage.define({
  startState: () => ({ isInField: false }),
  token(stream, state) {
    if (state.isInField && !stream.sol()) {
      stream.skipToEnd();
      return "comment";
    }
    const kind = tokens.find(([pattern]) => stream.match(pattern))?.[1] ?? null;
    state.isInField = kind === "meta";
    return kind;
  },
  languageData: { commentTokens: { line: "#" } },
});

const colours = HighlightStyle.define([
  { tag: tags.meta, class: "syntax-field" },
  { tag: tags.comment, class: "syntax-comment" },
  { tag: tags.propertyName, class: "syntax-role" },
  { tag: tags.string, class: "syntax-string" },
  { tag: tags.variableName, class: "syntax-hole" },
]);

export const syntax = [language, syntaxHighlighting(colours)];
