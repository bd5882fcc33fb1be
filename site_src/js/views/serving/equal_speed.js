// Every system at one speed per user.
import { show } from "#formats";
import { groupBy, sortBy, tiedForBest } from "#views/rows";
import {
  axisTitle,
  describeMetric,
  estimateIn,
  metricNotes,
  rateWords,
  selectForMetric,
} from "#views/serving/metrics";
import {
  ACCELERATOR,
  CSV_COLUMNS,
  chooseSpeed,
  conditionsOf,
  filteredOut,
  PROVISIONAL,
  valuesOf,
} from "#views/serving/selection";
import {
  boundsOf,
  chooseBaseline,
  NEIGHBOURS,
  ratioCells,
  readSystem,
  systemOf,
} from "#views/serving/systems";
import { names, sentences } from "#views/words";

/** @import { ServingData, ServingEqualSpeedSettings as Settings } from "#declared" */
/** @import { Column, ViewParts } from "#types" */
/** @import { Counted, Rate } from "#views/serving/metrics" */
/** @typedef {NonNullable<ReturnType<typeof readInMetric>>} Reading */
/** @typedef {ReturnType<typeof compared>} Compared */

/** Neighbours whose throughputs differ by more than this factor say little about what lies between. */
const FAR_APART = 2;

/**
 * @param {(Counted & Rate)[]} points @param {number} speed @param {Settings} settings
 * @param {ServingData} data
 */
function readInMetric(points, speed, { metric, group }, data) {
  const reading = readSystem(points, speed);
  if (!reading) return null;
  const cost = reading.rate ? estimateIn("cost", reading, reading) : null;
  const gap = reading.high / reading.low;
  return {
    ...reading,
    ...systemOf(reading, group),
    ...estimateIn(metric, reading, reading),
    tok_s_per_gpu: reading.tok_s,
    usd_per_million: cost?.value,
    usd_bounds: cost && boundsOf(cost, data.money),
    gap,
    warning: gap > FAR_APART ? "far apart" : null,
  };
}

/**
 * With its ratio, if the baseline has a reading, and its label.
 * @param {Reading} reading @param {?Reading} base @param {string} metric @param {ServingData} data
 */
function compared(reading, base, metric, data) {
  const value = metric === "cost" ? data.money(reading.value) : show(reading.value, "compact");
  if (!base) return { ...reading, is_baseline: false, ratio: null, ratio_bounds: null, label: value };
  const cells = ratioCells(reading, base, "baseline");
  return {
    ...reading,
    ...cells,
    label: `${value} (${cells.is_baseline ? "baseline" : show(cells.ratio, "ratio")})`,
  };
}

/** @param {string} name @param {?Reading} reading @param {?string} [caveat] */
function withRemarks(name, reading, caveat) {
  const speed = reading?.measured_at && `measured at ${show(reading.measured_at)} tokens/s per user`;
  const remarks = [caveat, speed].filter(Boolean).join("; ");
  if (!remarks) return name;
  return name.endsWith(")") ? `${name.slice(0, -1)}; ${remarks})` : `${name} (${remarks})`;
}

/** @param {Reading} row */
const fullName = (row) => withRemarks(row.system, row, row.caveat);

/**
 * @param {Compared[]} rows The best first. @param {string} baseName @param {Settings} settings
 * @param {ServingData} data
 */
function answerOf(rows, baseName, { metric, tokens }, data) {
  const cheapest = metric === "cost" ? tiedForBest(rows, (row) => row.value, "lower", data.money) : [];
  const rival = rows.find((row) => row.ratio && !row.is_baseline);
  const { noun } = describeMetric(metric, tokens);
  const leads = cheapest.length > 1 ? "tie for the lowest cost," : "costs least,";
  return sentences(
    cheapest.length > 0 &&
      `${names(cheapest.map(fullName))} ${rows.length > 1 ? leads : "costs"} ` +
        `${data.money(cheapest[0].value)} per million ${tokens} tokens.`,
    rival &&
      `${cheapest.includes(rival) ? rival.system : fullName(rival)} has ` +
        `${show(rival.ratio, "ratio")} the ${noun} of ${baseName}.`,
    rival?.ratio_bounds && `The neighbouring points allow ${rival.ratio_bounds}.`,
  );
}

/** @param {Settings} settings @returns {Column[]} */
function columnsOf({ metric, tokens }) {
  const { noun, label, format } = describeMetric(metric, tokens);
  const [throughput, cost] = ["throughput", "cost"].map((name) => describeMetric(name, tokens).label);
  return [
    ACCELERATOR,
    { key: "tok_s_per_gpu", label: throughput, format: "compact", note: "tok_s_bounds" },
    { key: "usd_per_million", label: cost, format: "usd", note: "usd_bounds" },
    { key: "value", label, format, hidden: metric !== "power" },
    { key: "low", label: "Lower bound", format, hidden: true },
    { key: "high", label: "Upper bound", format, hidden: true },
    { key: "ratio", label: `Ratio of ${noun}`, format: "ratio", note: "ratio_bounds" },
    ...NEIGHBOURS,
    { key: "gap", label: "Gap in their throughput", format: "ratio", note: "warning" },
    { key: "speed", label: "Speed", hidden: true },
    { key: "measure", label: "Measure", hidden: true },
    { key: "baseline", label: "Baseline", hidden: true },
    { key: "ratio_low", label: "Ratio, lower bound", format: "ratio", hidden: true },
    { key: "ratio_high", label: "Ratio, upper bound", format: "ratio", hidden: true },
    ...CSV_COLUMNS,
  ];
}

/** @param {Compared[]} rows @param {string[]} systems The names of all, whether or not they have a reading. */
function readingNotes(rows, systems) {
  const doubtful = names(rows.map((row) => row.warning && row.system));
  const faster = names(
    rows.map((row) => row.measured_at !== null && `${row.system} at ${show(row.measured_at)} tokens/s`),
  );
  const tooSlow = names(systems.filter((system) => !rows.some((row) => row.system === system)));
  return [
    doubtful && `Read with care, since the two neighbours differ more than ${FAR_APART}×: ${doubtful}.`,
    faster && `A run that is faster than asked qualifies, with its measured figure: ${faster}.`,
    tooSlow && `Left out, since no run is this fast and nothing is extrapolated: ${tooSlow}.`,
  ];
}

/** @param {Settings} settings @param {ServingData} data @returns {ViewParts} */
export function view(settings, data) {
  const { metric, tokens, group } = settings;
  const selection = selectForMetric(settings, data);
  const { scenario, points } = selection;
  const { speed, speedWords } = chooseSpeed(settings.speed, scenario);
  const { label, format } = describeMetric(metric, tokens);
  const baseline = chooseBaseline(points, settings.baseline);
  const baseName = data.label("baseline", baseline.id);
  const base = readInMetric(baseline.points, speed, settings, data);
  const systems = [...groupBy(points, (it) => systemOf(it, group).id).values()];
  const readings = systems.flatMap((own) => readInMetric(own, speed, settings, data) ?? []);
  const rows = sortBy(readings, (it) => (metric === "cost" ? it.value : -it.value)).map((it) => ({
    ...compared(it, base, metric, data),
    speed,
    measure: label,
    baseline: base && baseName,
  }));
  const systemNames = systems.map(([first]) => systemOf(first, group).system);
  return {
    title: `${scenario.model} at ${speedWords}`,
    conditions: sentences(conditionsOf(selection, settings, data), rateWords(rows, settings, data)),
    answer: answerOf(rows, withRemarks(baseName, base), settings, data),
    columns: columnsOf(settings),
    rows,
    x: {
      title: axisTitle(label, tokens, scenario),
      format,
      scale: settings.scale === "log" ? "log" : "linear",
    },
    y: { scale: "category" },
    layers: [
      {
        mark: "point",
        x: "value",
        y: "system",
        by: "accelerator",
        unlisted: true,
        color: "color",
        label: "label",
        low: "low",
        high: "high",
        hollow: "caveat",
      },
    ],
    notes: [
      ...readingNotes(rows, systemNames),
      points.length > 0 && !base && `There are no ratios, since ${baseName} has no reading here.`,
      "A reading between two measured points is interpolated, and its whiskers reach them.",
      baseline.note,
      ...selection.notes,
      ...metricNotes(settings, scenario),
    ],
    hollow: PROVISIONAL,
    cites: [
      scenario.workload_source,
      valuesOf(points, "hardware_source"),
      base?.slower_source,
      base?.faster_source,
    ],
    choices: { ...selection.choices, baseline: baseline.choices },
    empty: filteredOut(selection, settings, data) || `No run was measured at ${speedWords} or more.`,
  };
}
