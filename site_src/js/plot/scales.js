// An axis's range and ticks. Positions along an axis are in its own even units, such as decades.
import { moneySign, show, tidy } from "#formats";

/** @typedef {{position: number, text: string}} Tick */
/**
 * @typedef {object} Scale
 * @property {"linear" | "log" | "date"} type Plotly's name for it.
 * @property {(value: any) => number} position Not finite for a value that the axis cannot show.
 * @property {(position: number) => number | string} plotted What to give Plotly for a position.
 * @property {[number, number]} range
 * @property {(pixels: number, gap: number, fits?: (tick: Tick) => boolean) => Tick[]} ticks
 */

const DAY = 864e5;
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** @param {number} low @param {number} high @param {number} most @param {boolean} [whole] */
function evenValues(low, high, most, whole = false) {
  const rough = (high - low) / most;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(whole ? 1 : 0, power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10));
  const first = Math.ceil(low / step - 1e-9);
  return Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, i) =>
    tidy((first + i) * step),
  );
}

/** @param {number} low @param {number} high In decades. @param {number} most */
function logValues(low, high, most) {
  if (high - low < 0.8) return evenValues(10 ** low, 10 ** high, Math.max(2, most * 0.7));
  const perDecade = most / (high - low);
  const multiples =
    perDecade >= 8 ? [1, 1.5, 2, 3, 5, 7] : perDecade >= 3.3 ? [1, 2, 5] : perDecade >= 2 ? [1, 3] : [1];
  const stride = Math.ceil(1 / Math.min(1, perDecade));
  const values = [];
  for (let power = Math.floor(low); power <= high; power++) {
    if (power % stride === 0) values.push(...multiples.map((times) => tidy(times * 10 ** power)));
  }
  return values;
}

/** @param {number} low @param {number} high @param {number} most */
function dateTicks(low, high, most) {
  const days = (high - low) / DAY / most;
  if (days <= 14) {
    return evenValues(low / DAY, high / DAY, most * 0.8, true).map((day) => {
      const date = new Date(day * DAY);
      const text = `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
      return { position: day * DAY, text };
    });
  }
  const step = [1, 2, 3, 6, 12, 24, 60].find((months) => months * 30.5 >= days) ?? 240;
  const ticks = [];
  for (let month = 0; Date.UTC(1970, month) <= high; month += step) {
    const year = 1970 + Math.floor(month / 12);
    ticks.push({
      position: Date.UTC(1970, month),
      text: step < 12 ? `${MONTHS[month % 12]} ${year}` : `${year}`,
    });
  }
  return ticks;
}

/** The labels of one axis. Thousands are short in all of them or in none. @param {number[]} values @param {import("#types").Format} format */
export function tickTexts(values, format) {
  const short = format === "compact" || values.some((value) => Math.abs(value) >= 1e4);
  const sign = moneySign(format);
  return values.map((value) => {
    const size = Math.abs(value);
    const number = show(size, short ? "compact" : "number", 6);
    const plain = sign && !Number.isInteger(size) ? show(size, format, 6) : sign + number;
    const text = { percent: `${number}%`, ratio: `${number}×` }[format] ?? plain;
    return value < 0 ? `−${text}` : text;
  });
}

/** @param {number[]} numbers @returns {[number, number]} */
const extent = (numbers) => [
  numbers.reduce((a, b) => Math.min(a, b), Infinity),
  numbers.reduce((a, b) => Math.max(a, b), -Infinity),
];

/** @param {string[]} names @returns {Scale} */
function categoryScale(names) {
  const places = new Map(names.map((name, index) => [name, index]));
  return {
    type: "linear",
    position: (value) => places.get(String(value)) ?? Number.NaN,
    plotted: (position) => position,
    range: [names.length - 0.4, -0.6],
    ticks: () => names.map((text, position) => ({ position, text })),
  };
}

/**
 * @param {import("#types").Axis} axis @param {any[]} values Everything that must fit.
 * @param {boolean} fromZero @returns {Scale}
 */
export function scaleFor({ scale = "linear", format = "number", low, high }, values, fromZero) {
  if (scale === "category") return categoryScale([...new Set(values.map(String))]);
  const [least, most] = extent(scale === "symlog" ? values.map(Math.abs).filter(Boolean) : []);
  // A symmetric log scale is even below this size, and logarithmic above.
  const knee = most > 0 ? 10 ** Math.floor(Math.log10(Math.max(least, most / 1e8))) : 1;
  /** @type {(value: any) => number} */
  const convert = {
    linear: Number,
    log: Math.log10,
    symlog: (/** @type {number} */ value) => Math.asinh((2 * value) / knee) / Math.LN10,
    date: (/** @type {string} */ value) => new Date(value).getTime(),
  }[scale];
  /** @param {any} value */
  const position = (value) => (value === null || value === undefined ? Number.NaN : convert(value));

  const positions = [...values, ...(fromZero ? [0] : [])].map(position).filter(Number.isFinite);
  let [start, end] = positions.length ? extent(positions) : [0, 1];
  const lone = { date: 15 * DAY, linear: Math.abs(end) / 10 || 1, log: 0.3, symlog: 0.3 }[scale];
  const pad = end - start > Math.abs(end) * 1e-9 ? (end - start) * 0.05 : lone;
  const floor = scale === "linear" && start >= 0 && fromZero ? 0 : start - pad;
  start = Number.isFinite(position(low)) ? position(low) : floor;
  end = Number.isFinite(position(high)) ? position(high) : end + pad;
  if (end <= start) end = start + lone;
  const ceiling = format === "percent" && values.every((value) => value <= 100) ? 100 : Infinity;

  /** @type {Scale} */
  const made = {
    type: scale === "symlog" ? "linear" : scale,
    position,
    plotted: (at) =>
      scale === "date" ? new Date(at).toISOString().slice(0, -1) : scale === "log" ? tidy(10 ** at) : at,
    range: [start, end],
    ticks(pixels, gap, fits = () => true) {
      const room = Math.max(2, pixels / gap);
      const roomy = ticksFor(room).filter(fits);
      if (roomy.length > 1) return roomy;
      // One tick gives no scale. Finer ones may collide, so only the outermost are kept.
      const finer = [2, 4, 8].map((times) => ticksFor(room * times).filter(fits)).find((it) => it.length > 1);
      return finer ? [finer[0], finer[finer.length - 1]] : roomy;
    },
  };

  /** @param {number} room For this many. @returns {Tick[]} */
  function ticksFor(room) {
    const [from, to] = made.range;
    if (scale === "date") return dateTicks(from, to, room * 0.8).filter((tick) => tick.position >= from);
    let chosen = evenValues(from, to, room, format === "integer");
    if (scale === "log") chosen = logValues(from, to, room);
    if (scale === "symlog") {
      const reach = Math.max(1, Math.abs(from), Math.abs(to));
      const base = Math.log10(knee);
      const sizes = logValues(base, base + reach, (room * reach) / (to - from)).filter(
        (size) => size >= knee,
      );
      chosen = [0, ...sizes, ...sizes.map((size) => -size)];
    }
    const shown = chosen.filter(
      (value) => value <= ceiling && position(value) >= from - 1e-9 && position(value) <= to + 1e-9,
    );
    return tickTexts(shown, format).map((text, place) => ({ position: position(shown[place]), text }));
  }
  return made;
}
