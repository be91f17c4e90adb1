// The live view. It reads the same /metrics that Prometheus does, and /readyz.

import { byId, html, svg } from "./dom.js";

/** @typedef {{time: number, values: Map<string, number>}} Sample The keys are like "records_total dsynt". */

const interval = 1000;
const mostSamples = 61;

/**
 * Keeps the table up to date whenever it can be seen.
 * @param {string[]} stages
 */
export async function watchPipeline(stages) {
  /** @type {Sample[]} */
  let samples = [];
  for (;;) {
    if (document.hidden || byId("pipeline-view").hidden) {
      samples = [];
    } else {
      try {
        const [sample, trouble] = await Promise.all([scrape(), readTrouble()]);
        samples = [...samples, sample].slice(-mostSamples);
        byId("stages").replaceChildren(...stages.map((stage) => stageRow(stage, samples)));
        warn(trouble && `The pipeline is not running: its services cannot use the broker.\n${trouble}`);
      } catch {
        samples = [];
        warn("The server does not answer; these figures are old.");
      }
    }
    await new Promise((resolve) => setTimeout(resolve, samples.length > 0 ? interval : interval / 4));
  }
}

/** @param {string} text An empty one ends the warning. */
function warn(text) {
  // A screen reader would read the same text out again.
  if (byId("pipeline-status").textContent !== text) byId("pipeline-status").textContent = text;
}

/** What keeps the services from working, or "". Each stage tells of the same broker, so a few lines are enough. */
async function readTrouble() {
  const response = await fetch("readyz", { signal: AbortSignal.timeout(5 * interval) });
  return response.status === 503 ? (await response.text()).trim().split("\n").slice(0, 2).join("\n") : "";
}

/** @returns {Promise<Sample>} */
async function scrape() {
  const response = await fetch("metrics", { signal: AbortSignal.timeout(5 * interval) });
  if (!response.ok) throw new Error(response.statusText);
  const lines = (await response.text()).matchAll(/^utter_(\w+)\{stage="(\w+)"\} (\S+)$/gm);
  return { time: performance.now(), values: new Map([...lines].map(([, name, stage, value]) => [`${name} ${stage}`, Number(value)])) };
}

/**
 * @param {string} stage
 * @param {Sample[]} samples
 */
function stageRow(stage, samples) {
  /** @type {(name: string, sample?: Sample) => number} */
  const value = (name, sample = samples.at(-1)) => sample?.values.get(`${name} ${stage}`) ?? NaN;
  const rates = samples.slice(1).map((sample, before) => {
    const records = value("records_total", sample) - value("records_total", samples[before]);
    return (Math.max(records, 0) * 1000) / (sample.time - samples[before].time);
  });
  return html(
    "tr",
    { "data-stage": stage },
    html("th", { scope: "row" }, stage),
    cell("rate", rates.at(-1) ?? NaN),
    html("td", { class: "history" }, sparkline(rates)),
    cell("lag", value("lag_records")),
    cell(value("failures_total") > 0 ? "failures failing" : "failures", value("failures_total")),
    cell("records", value("records_total")),
    cell("time", (1000 * value("stage_seconds_sum")) / value("stage_seconds_count"), 2),
  );
}

/**
 * @param {string} kind
 * @param {number} figure NaN if it is not known
 */
function cell(kind, figure, digits = 0) {
  const text = figure.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return html("td", { class: kind }, Number.isFinite(figure) ? text : "–");
}

/** @param {number[]} rates */
function sparkline(rates) {
  const [width, height, peak] = [120, 22, Math.max(1, ...rates)];
  const step = width / (mostSamples - 1);
  const points = rates.map((rate, at) => `${width - (rates.length - 1 - at) * step},${height - 1 - ((height - 2) * rate) / peak}`);
  const attributes = { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg("svg", attributes, svg("polyline", { points: points.join(" ") }));
}
