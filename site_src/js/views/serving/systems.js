// Systems: an accelerator, or one of its engines or configurations. How each is read and compared.
import { show } from "#formats";
import { groupBy, oneOf, partition, sortBy } from "#views/rows";
import { bestReading, curve } from "#views/serving/readings";
import { valuesOf } from "#views/serving/selection";

/** @import { ServingPoint } from "#declared" @import { Column } from "#types" */
/** @import { Counted } from "#views/serving/metrics" @import { Estimate } from "#views/serving/readings" */
/** @typedef {Estimate & {slower_source: string, faster_source: string}} Sourced */

const MOST_LISTED = 30;
/** @type {Column[]} */
export const NEIGHBOURS = [
  { key: "slower", label: "Slower neighbour, tokens/s", format: "number", cite: "slower_source" },
  { key: "faster", label: "Faster neighbour, tokens/s", format: "number", cite: "faster_source" },
];

/**
 * The `id` and name of a point's system, under the control `group`.
 * @param {ServingPoint} point @param {string} group
 */
export function systemOf({ hardware, accelerator, stack, configuration, configuration_name }, group) {
  if (group === "hardware") return { id: hardware, system: accelerator };
  if (group === "engine") return { id: `${hardware} ${stack}`, system: `${accelerator} (${stack})` };
  return { id: configuration, system: configuration_name };
}

/** @param {ServingPoint} point @param {string} system The id of an accelerator or of a configuration. */
export const belongsTo = (point, system) => point.hardware === system || point.configuration === system;

/** @template {Counted} T @param {T[]} points */
export const configurationsOf = (points) => [...groupBy(points, (it) => it.configuration).values()];

/** @param {Counted[]} points Of one configuration. */
export const curveOf = (points) => curve(points.map((it) => [it.user_tok_s, it.tok_s]));

/**
 * "2 to 3", unless the bounds are the same.
 * @param {Estimate} estimate @param {(bound: number) => string} write
 */
export const boundsOf = ({ low, high }, write) => (low < high ? `${write(low)} to ${write(high)}` : null);

/**
 * The best reading of any configuration among the points, with the cells of its slower neighbour, or null if none
 * is fast enough. Where it is a run faster than was asked, that run's speed is `measured_at`.
 * @template {Counted} T @param {T[]} points @param {number} speed
 */
export function readSystem(points, speed) {
  const configurations = configurationsOf(points);
  const best = bestReading(configurations.map(curveOf), speed);
  if (!best) return null;
  const [index, reading] = best;
  const [before, after] = [
    [reading.slower, reading.high],
    [reading.faster, reading.low],
  ].map(([x, y]) => configurations[index].filter((it) => it.user_tok_s === x && it.tok_s === y)[0]);
  const measured_at = reading.slower > speed ? reading.slower : null;
  return {
    ...before,
    ...reading,
    tok_s: reading.value,
    tok_s_bounds: measured_at
      ? `measured at ${show(measured_at)} tokens/s per user`
      : boundsOf(reading, (it) => show(it, "compact")),
    measured_at,
    slower_source: before.source,
    faster_source: after.source,
    caveat: before.caveat ?? after.caveat,
  };
}

/**
 * One figure over another, with the widest bounds that theirs allow.
 * @param {Estimate} subject @param {Estimate} baseline
 */
export const ratioOf = (subject, baseline) => ({
  value: subject.value / baseline.value,
  low: subject.low / baseline.high,
  high: subject.high / baseline.low,
});

/**
 * @param {Sourced} reading @param {Sourced} base
 * @param {string} baseName Stands for the bounds of the base itself.
 */
export function ratioCells(reading, base, baseName) {
  // A reading is exactly itself, however wide its bounds.
  if (reading.slower_source === base.slower_source && reading.faster_source === base.faster_source) {
    return { is_baseline: true, ratio: 1, ratio_low: null, ratio_high: null, ratio_bounds: baseName };
  }
  const found = ratioOf(reading, base);
  const ratio_bounds = boundsOf(found, (it) => show(it, "ratio"));
  return {
    is_baseline: false,
    ratio: found.value,
    ratio_low: found.low,
    ratio_high: found.high,
    ratio_bounds,
  };
}

/**
 * The accelerator or configuration that others are set against, with its points and theirs.
 * Of many configurations, a list offers only the one that was asked for.
 * @template {ServingPoint} T @param {T[]} points @param {string} asked
 */
export function chooseBaseline(points, asked) {
  const count = valuesOf(points, "configuration").length;
  /** @param {T[]} among @param {string} wanted */
  const listedConfigurations = (among, wanted) =>
    valuesOf(among, "configuration").filter((id) => count <= MOST_LISTED || id === wanted);
  const mostMeasured = sortBy(points, { falling: (it) => it.hardware_points });
  const choices = [...valuesOf(mostMeasured, "hardware"), ...listedConfigurations(points, asked)];
  const id = oneOf(asked, choices);
  const [own, others] = partition(points, (it) => belongsTo(it, id));
  const note =
    count > MOST_LISTED &&
    `To pick one of the ${show(count)} configurations as “Baseline”, first narrow them to ${MOST_LISTED} by ` +
      "accelerator, engine or date.";
  return { id, points: own, others, choices, listedConfigurations, note };
}
