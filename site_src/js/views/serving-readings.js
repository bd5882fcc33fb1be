// The twin of charts/serving/equal_speed.py.
import { listed, show } from "#formats";
import { usdPerMillion } from "#hosting";
import { bestReading, FAR_APART, ratio } from "#readings";
import {
  columnsWith,
  estimateInMetric,
  hourlyRate,
  measureOf,
  metricNotes,
  modelData,
  Selection,
  sceneOf,
  throughputKey,
} from "#serving";

/** @import { Format, Row, Script, State } from "#types" */
/** @typedef {Row & import("#readings").Estimate} Read */

/** @param {number} low @param {number} high @param {Format} style */
const bounds = (low, high, style) => (low < high ? `${show(low, style)} to ${show(high, style)}` : null);

/** @param {import("#serving").System} system @param {number} speed @param {State} state @returns {Read | undefined} */
function rowOf({ id, name, hardware, configurations, curves }, speed, state) {
  const found = bestReading(curves, speed);
  if (!found) return;
  const [configuration, reading] = [configurations[found[0]], found[1]];
  const { value, low, high, slower, faster, far_apart } = reading;
  /** @param {number} x @param {number} y */
  const measured = (x, y) =>
    configuration.points.find(
      (/** @type {Row} */ at) => at.user_tok_s === x && at[throughputKey(state)] === y,
    );
  const [before, after] = [measured(slower, high), measured(faster, low)];
  const rate = hourlyRate(hardware, state);
  return {
    ...estimateInMetric(reading, hardware, state),
    id,
    system: name,
    accelerator: hardware.name,
    software: configuration.software,
    page: hardware.page,
    color: hardware.color,
    tok_s_per_gpu: value,
    tok_s_bounds: bounds(low, high, "compact"),
    usd_per_million: rate && usdPerMillion(rate, value),
    usd_bounds: rate && bounds(usdPerMillion(rate, high), usdPerMillion(rate, low), "usd"),
    slower,
    slower_source: before.source,
    faster,
    faster_source: after.source,
    gap: high / low,
    warning: far_apart ? "far apart" : null,
    caveat: before.caveat ?? after.caveat,
  };
}

/** @param {Row} row */
const sourcesOf = (row) => [row.slower_source, row.faster_source];

/** @param {Read} row @param {Read | undefined} baseline @param {Format} style @returns {Read} */
function against(row, baseline, style) {
  const label = show(row.value, style);
  if (!baseline) return { ...row, label };
  // A reading is exactly itself, however wide its bounds.
  if (String(sourcesOf(row)) === String(sourcesOf(baseline))) {
    return { ...row, ratio: 1, ratio_bounds: "baseline", label: `${label} (baseline)` };
  }
  const { value, low, high } = ratio(row, baseline);
  return {
    ...row,
    ratio: value,
    ratio_bounds: bounds(low, high, "ratio"),
    label: `${label} (${show(value, "ratio")})`,
  };
}

/** @param {Row[]} rows @param {Row | undefined} baseline @param {string} noun */
function answer(rows, baseline, noun) {
  const row = rows.find((each) => each.ratio_bounds !== "baseline");
  if (!row || !baseline) return "";
  const caveat = row.caveat ? ` (${row.caveat})` : "";
  const allowed = row.ratio_bounds ? ` The neighbouring points allow ${row.ratio_bounds}.` : "";
  return `${row.system}${caveat} has ${show(row.ratio, "ratio")} the ${noun} of ${baseline.system}.${allowed}`;
}

/** @param {Row} row @param {string} tokens */
const cheapest = ({ system, caveat, value }, tokens) =>
  `${system}${caveat ? ` (${caveat})` : ""} costs least, ${show(value, "usd")} per million ${tokens} tokens.`;

/** @type {Script} */
export function view(data, state, base) {
  const [scene, choices] = sceneOf(modelData(data, state), state);
  const [selection, measure] = [new Selection(scene, state), measureOf(scene, state)];
  const speed = state.speed ?? scene.speed;
  selection.keepMeasurable();
  const [picked, baselines] = selection.pick(state.baseline, scene.baselines);
  const baseline = picked && rowOf(picked, speed, state);
  const found = selection
    .systems(state.group)
    .map((system) => ({ system, row: rowOf(system, speed, state) }));
  const rows = found
    .flatMap(({ row }) => (row ? against(row, baseline, measure.format) : []))
    .sort((a, b) => (state.metric === "cost" ? a.value - b.value : b.value - a.value));
  const unread = found.filter(({ row }) => !row).map(({ system }) => system.name);
  const doubtful = rows.filter((row) => row.warning).map((row) => row.system);
  const notes = [
    doubtful.length &&
      `Read with care, since the two neighbours differ more than ${FAR_APART}×: ${listed(doubtful)}.`,
    unread.length &&
      `Left out, since no curve spans this speed and nothing is extrapolated: ${listed(unread)}.`,
    picked && !baseline && `There are no ratios, since ${picked.name} has no reading here.`,
    "Each reading is interpolated, and its whiskers reach its two measured neighbours.",
  ];
  const { format } = measure;
  const opening = rows.length && state.metric === "cost" ? cheapest(rows[0], state.tokens) : "";
  return {
    title: `${scene.model} at ${show(speed, "number", 6)} tokens/s per user`,
    conditions: selection.conditions(scene, true),
    columns: columnsWith(base, {
      tok_s_per_gpu: { label: scene.measures[`throughput ${state.tokens}`].label },
      usd_per_million: { label: scene.measures[`cost ${state.tokens}`].label },
      value: { label: measure.label, format, hidden: state.metric !== "power" },
      low: { format },
      high: { format },
      ratio: { label: `Ratio of ${measure.noun}` },
    }),
    rows,
    x: { title: measure.axis, format, scale: state.scale },
    answer: `${opening} ${answer(rows, baseline, measure.noun)}`.trim(),
    notes: [
      ...notes.filter((note) => typeof note === "string"),
      ...selection.notes,
      ...metricNotes(scene, state),
    ],
    cites: [...selection.cites(scene, true), ...(baseline ? sourcesOf(baseline) : [])],
    choices: { ...choices, baseline: baselines },
  };
}
