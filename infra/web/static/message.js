// Writes a graph as a catalog's message, with some of its words as holes, and an event that fills them.

/** @typedef {import("./types.js").Place & {field: string}} Hole */

/** These mean something in an expression, or in an event. */
const reserved = new Set("type lang in not and or if else let nil true false matches contains startsWith endsWith".split(" "));

/** @param {string} name */
export function isFieldName(name) {
  return /^[\p{L}_][\p{L}\d_]*$/u.test(name) && !reserved.has(name);
}

/**
 * Suggests a field's name for a word.
 * @param {string} lemma
 * @param {string[]} taken
 */
export function fieldFor(lemma, taken) {
  let stem = lemma.toLowerCase().replace(/[^\p{L}\d]+/gu, "_");
  if (/^\d{4}-\d\d-\d\d/.test(lemma)) stem = "date";
  else if (/^[+-]?[\d.,]+$/.test(lemma)) stem = lemma.includes(".") ? "amount" : "count";
  else if (!isFieldName(stem) || /\d/.test(stem)) stem = "text";
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = stem + number;
  return name;
}

/**
 * @param {import("./types.js").Draft} draft
 * @param {string} name
 * @param {Hole[]} holes in the order of the text
 */
export function messageOfDraft({ lang, penman }, name, holes) {
  const body = holes.reduceRight((text, { from, to, field }) => `${text.slice(0, from)}{${field}}${text.slice(to)}`, penman);
  const fields = [["type", name], ...(lang ? [["lang", lang]] : []), ...holes.map(({ field, lemma = "" }) => [field, valueOf(lemma)])];
  const header = [`message ${name}`, ...(lang ? [`lang ${lang}`] : []), `when type == ${JSON.stringify(name)}`];
  return {
    message: `${header.map((line) => `# ::${line}\n`).join("")}${body}\n`,
    event: `{${fields.map((pair) => pair.map((part) => JSON.stringify(part)).join(": ")).join(", ")}}\n`,
  };
}

/**
 * A number only if it would be written the same, so that 007 and 12.50 stay as they are.
 * @param {string} lemma
 */
function valueOf(lemma) {
  return /^-?[\d.]+$/.test(lemma) && String(Number(lemma)) === lemma ? Number(lemma) : lemma;
}
