// What newer software gained on the same accelerator and precision, at one speed per user.
import { show } from "#formats";
import { markFrontier } from "#views/pareto";
import { groupBy, partition, sortBy, tiedForBest } from "#views/rows";
import { axisTitle, describeMetric, withThroughput } from "#views/serving/metrics";
import {
  ACCELERATOR,
  CSV_COLUMNS,
  chooseSpeed,
  conditionsOf,
  filteredOut,
  PROVISIONAL,
  selectPoints,
  valuesOf,
} from "#views/serving/selection";
import { configurationsOf, NEIGHBOURS, ratioCells, readSystem } from "#views/serving/systems";
import { names, sentences } from "#views/words";

/** @import { ServingData, ServingProgressSettings } from "#declared" @import { ViewParts } from "#types" */
/** @import { Counted } from "#views/serving/metrics" */
/** @typedef {ReturnType<typeof risingReadings>[number]} Step */

/** @param {Counted} point */
const lineOf = ({ accelerator, precision, precision_name }) =>
  precision === "unstated" ? accelerator : `${accelerator} ${precision_name}`;

/**
 * The readings that beat all earlier ones, from the first day that a curve spans the speed.
 * @param {string} line @param {Counted[]} points @param {number} speed
 */
function risingReadings(line, points, speed) {
  const readings = configurationsOf(points).flatMap((own) => readSystem(own, speed) ?? []);
  // A run that was only measured faster would set the start too low, and so the gain too high.
  const [start] = readings.flatMap((it) => (it.measured_at ? [] : it.date)).sort();
  if (!start) return [];
  const dated = readings.map((it) => ({ ...it, line, speed, day: [it.date, start].sort()[1] }));
  const rising = markFrontier(dated, (it) => [Date.parse(it.day), it.tok_s], "lower", "higher").line;
  return rising.map((it) => ({ ...it, ...ratioCells(it, rising[0], "start") }));
}

/** @param {Step[]} gains The best step of each line. @param {Step[]} rows */
function answerOf(gains, rows) {
  const tied = tiedForBest(gains, (it) => it.ratio, "higher", "ratio");
  const [most] = tied;
  const gain = show(most.ratio, "ratio");
  if (tied.length > 1)
    return `${names(valuesOf(tied, "line"))} tie for the largest gain in throughput per GPU, ${gain}.`;
  const [first] = rows.filter((it) => it.line === most.line);
  return sentences(
    `${most.line} gained most: ${gain} the throughput per GPU,`,
    `from ${first.engine_name} on ${first.date} to ${most.engine_name} on ${most.date}.`,
    most.ratio_bounds && `The neighbouring points allow ${most.ratio_bounds}.`,
  );
}

/** @param {ServingProgressSettings} settings @param {ServingData} data @returns {ViewParts} */
export function view(settings, data) {
  const selection = withThroughput(selectPoints(settings, data), settings.tokens);
  const { scenario, points } = selection;
  const { speed, speedWords } = chooseSpeed(settings.speed, scenario);
  const lines = sortBy([...groupBy(points, lineOf)], ([line]) => line);
  const started = lines
    .map(([line, own]) => risingReadings(line, own, speed))
    .filter((steps) => steps.length);
  const [risen, level] = partition(started, (steps) => steps.some((it) => it.ratio > 1));
  const rows = risen.flat();
  const bestSteps = risen.map((steps) => tiedForBest(steps, (it) => it.ratio, "higher")[0]);
  const gains = sortBy(bestSteps, { falling: (it) => it.ratio });
  const flat = names(level.map(([first]) => first.line));
  const unspanned = names(lines.map(([line]) => !started.some(([first]) => first.line === line) && line));
  const { label } = describeMetric("throughput", settings.tokens);
  const marks = { x: "day", y: "tok_s", color: "color" };
  return {
    title: `${scenario.model}: gains from software at ${speedWords}`,
    conditions: sentences(
      "The best reading so far, on one accelerator at one precision.",
      conditionsOf(selection, settings, data),
    ),
    answer: gains.length > 0 && answerOf(gains, rows),
    columns: [
      ACCELERATOR,
      { key: "day", label: "Best since", format: "date" },
      { key: "tok_s", label, format: "compact", note: "tok_s_bounds" },
      { key: "ratio", label: "Gain", format: "ratio", note: "ratio_bounds" },
      { key: "engine_version", label: "Engine version" },
      { key: "setup", label: "Set-up", note: "caveat" },
      ...NEIGHBOURS,
      { key: "speed", label: "Speed", hidden: true },
      ...CSV_COLUMNS,
    ],
    rows,
    series: { gains: gains.map((it) => ({ ...it, label: `${it.line}: ${show(it.ratio, "ratio")}` })) },
    x: { title: "Day of the run", format: "date", scale: "date" },
    y: { title: axisTitle(label, settings.tokens, scenario), format: "compact", scale: "log" },
    layers: [
      { mark: "step", ...marks, by: "line", silent: true, unlisted: true },
      { mark: "point", ...marks, by: "accelerator", hollow: "caveat" },
      {
        mark: "point",
        ...marks,
        rows: "gains",
        label: "label",
        hollow: "caveat",
        silent: true,
        unlisted: true,
      },
    ],
    notes: [
      "A gain counts any engine, parallelism, number of GPUs and speculative decoding. It can also come " +
        "from a set-up that nobody had measured before, and lines start on different days.",
      flat && `No gain since a curve first spanned this speed: ${flat}.`,
      unspanned && `Left out, since no curve spans this speed: ${unspanned}.`,
      ...selection.notes,
    ],
    hollow: PROVISIONAL,
    cites: [scenario.workload_source],
    choices: selection.choices,
    empty:
      filteredOut(selection, settings, data) ||
      (flat
        ? `No accelerator has gained on ${scenario.model}, at one precision, since its runs first spanned ${speedWords}.`
        : `No curve of ${scenario.model} spans ${speedWords}, so no gain can be read there.`),
    height: 500,
  };
}
