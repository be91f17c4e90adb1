// Shows what differs between two wordings.

import { html } from "./dom.js";

/** @typedef {{kind: "same" | "ins" | "del", tokens: string[]}} Run */

const contextWords = 3;
const longestWhole = 16;

/**
 * The second text, with what it adds marked and what it lacks struck out. A long one loses the stretches that are the same.
 * @param {string} before
 * @param {string} after
 */
export function difference(before, after) {
  const [old, now] = [before, after].map((text) => text.match(/\s*(?:[\p{L}\p{M}\p{N}]+|\S)/gu) ?? []);
  return compare(old, now).flatMap(({ kind, tokens }, at, runs) => {
    const text = tokens.join("");
    if (kind !== "same") return [text.slice(0, -text.trimStart().length), html(kind, {}, text.trimStart())];
    const [head, tail] = [at > 0 ? contextWords : 0, at < runs.length - 1 ? contextWords : 0];
    if (now.length <= longestWhole || tokens.length <= head + tail + 2) return [text];
    return [`${tokens.slice(0, head).join("")} …${tokens.slice(tokens.length - tail).join("")}`];
  });
}

/**
 * Aligns two lists by their longest common subsequence.
 * @param {string[]} old
 * @param {string[]} now
 */
function compare(old, now) {
  /** @type {(i: number, j: number) => boolean} */
  const isSame = (i, j) => i < old.length && old[i].trim() === now[j]?.trim();
  const common = Array.from({ length: old.length + 1 }, () => new Uint16Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      common[i][j] = isSame(i, j) ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  /** @type {Run[]} */
  const runs = [];
  for (let i = 0, j = 0; i < old.length || j < now.length; ) {
    const kind = isSame(i, j) ? "same" : j === now.length || (i < old.length && common[i + 1][j] >= common[i][j + 1]) ? "del" : "ins";
    if (runs.at(-1)?.kind !== kind) runs.push({ kind, tokens: [] });
    runs[runs.length - 1].tokens.push(kind === "del" ? old[i] : now[j]);
    if (kind !== "ins") i++;
    if (kind !== "del") j++;
  }
  return runs;
}
