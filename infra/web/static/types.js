// The shapes of the server's answers. An Explanation is what "utter explain --to json" prints.

/**
 * @typedef {{node: string, from?: string, name: string, value: string}} Pin
 * @typedef {{node: string, code: string, message: string, pins: Pin[] | null}} Warning
 * @typedef {{text: string, score: number, pins: Pin[]}} Alternative
 * @typedef {{form: string, start: number, end: number, node: string, added: boolean, reason?: string}} Word
 * @typedef {{answer: string, score: number}} Option
 * @typedef {{name: string, node: string, lemma: string, chosen: Option, runner_up?: Option, learner: string, path: string[]}} Decision
 * @typedef {{text: string, node: string, head: number, label: string, tag?: string,
 *   new?: boolean, silent?: boolean, changes?: string[]}} TreeWord
 * @typedef {{name: string, hypotheses: number, rank: number, ordered: boolean, words: TreeWord[]}} Stage
 * @typedef {{id: string, lemma: string, feats?: Record<string, string>}} GraphNode
 * @typedef {{from: string, to: string, role: string, marker?: string}} GraphEdge
 * @typedef {{top?: string, nodes: GraphNode[], edges?: GraphEdge[]}} Graph
 * @typedef {{text: string, lang: string, score: number, alternatives: Alternative[], words: Word[], decisions: Decision[],
 *   orders?: Decision[], marks?: Decision[], graph: Graph, stages: Stage[], sentences?: Explanation[]}} Explanation
 *
 * @typedef {{node: string, lemma?: string, line: number, from: number, to: number}} Place Where a lemma stands in an editor.
 * @typedef {{line?: number, text: string}} Remark
 * @typedef {{explanation?: Explanation, faults?: Remark[], doubts?: Remark[], warnings?: Warning[], places?: Place[]}} GraphAnswer
 * @typedef {{line: number, text?: string, lang?: string, message?: string, message_line?: number, warnings?: Warning[],
 *   fault?: Remark, explanation?: Explanation}} Outcome
 * @typedef {{faults?: Remark[], doubts?: Remark[], misses?: (Remark & {gives?: string})[], outcomes?: Outcome[],
 *   places?: Record<number, Place[]>}} CatalogAnswer
 * @typedef {{lang: string, penman: string, places: Place[]}} Draft
 * @typedef {{text: string, penman: string, exact: boolean, gives: string}} ParsedSentence
 * @typedef {{title: string, lang: string, text: string}} Example
 * @typedef {{stages: string[], languages: string[], examples: Example[], catalog: string, events: string}} Setup
 */

export {};
