// What one request costs under one offer. The twin of analysis/prices/cost.py.

/**
 * @typedef {"input" | "output" | "cache_read" | "cache_write" | "reasoning"} RateKey
 * @typedef {{input: number, output: number, cache_read: ?number, cache_write: ?number, reasoning: ?number}} Rates
 * @typedef {Rates & {tiers: (Rates & {above: number})[]}} Schedule
 * @typedef {Schedule & {hours: [number, number][], weekdays: number[]}} Peak Minutes of the day; Monday is 0.
 * @typedef {Schedule & {peak: Peak[], per_request: number}} Terms
 *
 * @typedef {object} Usage One request.
 * @property {number} input
 * @property {number} output
 * @property {number} [cached] Part of the input.
 * @property {number} [cache_write] Part of the input.
 * @property {number} [reasoning] Part of the output.
 * @property {boolean} [batch] Whether the answer can wait, so that batch offers count.
 *
 * @typedef {object} Traffic A month of like requests.
 * @property {number} input
 * @property {number} output
 * @property {number} requests
 * @property {number} cache_hit A percentage of the input.
 * @property {number} cache_write A percentage of the input.
 * @property {?number} reasoning Tokens on top of the output, if the reader gave a number.
 * @property {boolean} batch
 *
 * @typedef {object} Bill
 * @property {number} total
 * @property {Record<RateKey | "per_request", number>} parts
 * @property {RateKey[]} fallbacks The cache rates for which the input rate stood in.
 * @property {?number} tier The long-context threshold that the input passed.
 * @property {number} peak_share
 */

const DAY = 24 * 60;
/** An offer's week is the same for any traffic. @type {WeakMap<Terms, ReturnType<typeof weekOf>>} */
const weeks = new WeakMap();

/** @param {Traffic} traffic @returns {Usage} */
export function usageOf({ input, output, cache_hit, cache_write, reasoning, batch }) {
  return {
    input,
    output: output + (reasoning ?? 0),
    cached: (input * cache_hit) / 100,
    cache_write: (input * Math.min(cache_write, 100 - cache_hit)) / 100,
    reasoning: reasoning ?? 0,
    batch,
  };
}

/**
 * The price of a request made at a moment, or with none, of one spread evenly over the week.
 * @param {Terms} offer
 * @param {Usage} usage
 * @param {?number} [at] Milliseconds since 1970.
 * @returns {Bill}
 */
export function bill(offer, { input, output, cached = 0, cache_write = 0, reasoning = 0 }, at = null) {
  const [uncached, answer] = [Math.max(0, input - cached - cache_write), output - reasoning];
  const { per_request } = offer;
  const parts = { input: 0, output: 0, cache_read: 0, cache_write: 0, reasoning: 0, per_request };
  /** @type {Bill} */
  const priced = { total: 0, parts, fallbacks: [], tier: null, peak_share: 0 };
  let [readAsInput, writtenAsInput] = [false, false];
  for (const { schedule, share } of schedules(offer, at)) {
    const tier = schedule.tiers.findLast(({ above }) => input > above);
    const rates = tier ?? schedule;
    parts.input += (share * uncached * rates.input) / 1e6;
    parts.output += (share * answer * rates.output) / 1e6;
    parts.cache_read += (share * cached * (rates.cache_read ?? rates.input)) / 1e6;
    parts.cache_write += (share * cache_write * (rates.cache_write ?? rates.input)) / 1e6;
    parts.reasoning += (share * reasoning * (rates.reasoning ?? rates.output)) / 1e6;
    readAsInput ||= cached > 0 && rates.cache_read === null;
    writtenAsInput ||= cache_write > 0 && rates.cache_write === null;
    if (tier) priced.tier = tier.above;
    if (schedule !== offer) priced.peak_share += share;
  }
  if (readAsInput) priced.fallbacks.push("cache_read");
  if (writtenAsInput) priced.fallbacks.push("cache_write");
  const total =
    per_request + parts.input + parts.output + parts.cache_read + parts.cache_write + parts.reasoning;
  // Twelve digits drop the noise of binary fractions, so that equal prices tie.
  priced.total = Number(total.toPrecision(12));
  return priced;
}

/** @param {Terms} offer @param {number} weekday @param {number} minute @returns {Schedule} */
function scheduleAt(offer, weekday, minute) {
  /** @param {[number, number]} span */
  const within = ([start, end]) =>
    start < end ? start <= minute && minute < end : minute >= start || minute < end;
  const applies = (/** @type {Peak} */ { weekdays, hours }) =>
    (weekdays.length === 0 || weekdays.includes(weekday)) && hours.some(within);
  return offer.peak.find(applies) ?? offer;
}

/**
 * The sets of rates that apply, each with its share of the time.
 * @param {Terms} offer @param {?number} at @returns {{schedule: Schedule, share: number}[]}
 */
function schedules(offer, at) {
  if (offer.peak.length === 0) return [{ schedule: offer, share: 1 }];
  if (at !== null) {
    const moment = new Date(at);
    const minute = moment.getUTCHours() * 60 + moment.getUTCMinutes();
    return [{ schedule: scheduleAt(offer, (moment.getUTCDay() + 6) % 7, minute), share: 1 }];
  }
  const shares = weeks.get(offer) ?? weekOf(offer);
  weeks.set(offer, shares);
  return shares;
}

/** @param {Terms} offer */
function weekOf(offer) {
  const edges = [...new Set([0, DAY, ...offer.peak.flatMap(({ hours }) => hours.flat())])].sort(
    (a, b) => a - b,
  );
  /** @type {Map<Schedule, number>} */
  const spent = new Map();
  for (let weekday = 0; weekday < 7; weekday++) {
    for (let edge = 1; edge < edges.length; edge++) {
      const schedule = scheduleAt(offer, weekday, edges[edge - 1]);
      spent.set(schedule, (spent.get(schedule) ?? 0) + edges[edge] - edges[edge - 1]);
    }
  }
  return [...spent].map(([schedule, time]) => ({ schedule, share: time / (7 * DAY) }));
}
