// Figures as readers see them: the twin of formats.py.

/** @typedef {string} Format One of `FORMATS` in formats.py, or a currency's code. */

/** @type {Record<string, string>} */
const SIGNS = { usd: "$", EUR: "€", GBP: "£", INR: "₹", JPY: "JP¥", CNY: "CN¥" };
export const MISSING = "–";
/** @type {[number, string][]} */
const SCALES = [
  [12, "T"],
  [9, "B"],
  [6, "M"],
  [3, "k"],
];
/** @type {Map<number, Intl.NumberFormat>} */
const formatters = new Map();
/** A change of a control writes most figures several times. @type {Map<Format, Map<number, string>>} */
const written = new Map();
const MOST_WRITTEN = 5000;

/** @param {Format} [style] */
export const isNumeric = (style = "text") => !["text", "date", "source"].includes(style);

/** What goes before an amount, if the format is one of money. @param {Format} style */
export const moneySign = (style) => SIGNS[style] ?? (/^[A-Z]{3}$/.test(style) ? `${style}\u00a0` : "");

/**
 * Rounded to `places` decimals, of which those past `keep` go if they are zeros.
 * @param {number} size @param {number} places @param {number} keep
 */
function fixed(size, places, keep) {
  const key = places * 100 + keep;
  const formatter =
    formatters.get(key) ??
    new Intl.NumberFormat("en-US", { minimumFractionDigits: keep, maximumFractionDigits: places });
  formatters.set(key, formatter);
  return formatter.format(size);
}

/** Twelve digits drop the noise of binary fractions, so that equal amounts tie. @param {number} value */
export const tidy = (value) => Number(value.toPrecision(12));

/** @param {number} size */
function magnitude(size) {
  const text = size.toExponential();
  return Number(text.slice(text.indexOf("e") + 1));
}

/** @param {number} size @param {number} power */
const shifted = (size, power) => Number(`${size.toExponential().split("e")[0]}e${magnitude(size) + power}`);

/** @param {number} size @param {number} digits */
const placesFor = (size, digits) => Math.min(20, Math.max(0, digits - 1 - magnitude(size)));

/** @param {number} size @param {number} digits */
function number(size, digits) {
  const power = magnitude(size);
  if (power < -4 || power >= 15) return `${fixed(shifted(size, -power), digits - 1, 0)}e${power}`;
  return fixed(size, placesFor(size, digits), 0);
}

/** @param {number} size @param {Format} style @param {number | null} [digits] */
function unsigned(size, style, digits) {
  const wanted = digits || 3;
  if (style === "integer") return fixed(size, 0, 0);
  if (style === "decimal") return fixed(size, 1, 1);
  const places = placesFor(size, wanted);
  const sign = moneySign(style);
  if (sign) return sign + (size && places ? fixed(size, Math.max(places, 2), 2) : fixed(size, 0, 0));
  if (style === "percent") return `${digits ? fixed(size, places, places) : fixed(size, 1, 1)}%`;
  if (style === "ratio") return `${fixed(size, places, places)}×`;
  if (style === "compact" && size < 1e15) {
    const power = magnitude(size);
    const rounded = shifted(Number(fixed(shifted(size, -power), wanted - 1, 0)), power);
    const scale = SCALES.find(([least]) => rounded >= 10 ** least);
    if (scale) return number(shifted(rounded, -scale[0]), wanted) + scale[1];
  }
  return number(size, wanted);
}

/** @param {number} percent @param {number | null} digits */
function saving(percent, digits) {
  const text = show(percent, "percent", digits);
  if (!text.startsWith("−")) return text;
  return percent > -100 ? `costs ${text.slice(1)} more` : `costs ${show(1 - percent / 100, "ratio")} as much`;
}

/**
 * A value as text. Numbers keep all their whole digits, and `digits` significant ones (three by default).
 * @param {any} value @param {Format} [style] @param {number | null} [digits] @returns {string}
 */
export function show(value, style = "number", digits = null) {
  if (value === null || value === undefined || value === "") return MISSING;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string") {
    return style === "date" ? value.replace("T", " ").replace(":00Z", " UTC") : value;
  }
  if (!Number.isFinite(value)) return MISSING;
  if (style === "saving") return saving(value, digits);
  const key = digits ? style + digits : style;
  const known = written.get(key) ?? new Map();
  if (known.size > MOST_WRITTEN) known.clear();
  const text = known.get(value) ?? unsigned(Math.abs(tidy(value)), style, digits);
  written.set(key, known.set(value, text));
  return value < 0 && /[1-9]/.test(text) ? `−${text}` : text;
}

/** @param {number} count @param {string} noun @param {string} [plural] */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${fixed(count, 0, 0)} ${count === 1 ? noun : plural}`;

/**
 * `a, b and c`, with a count for those past `most`.
 * @param {string[]} words @param {number} [most]
 */
export function listed(words, most = 6) {
  const shown =
    words.length <= most ? words : [...words.slice(0, most), `${fixed(words.length - most, 0, 0)} more`];
  return [shown.slice(0, -1).join(", "), ...shown.slice(-1)].filter(Boolean).join(" and ");
}

/** The number that a reader sees, in a format that writes all its digits. @param {number} value @param {Format} style */
export const asShown = (value, style) =>
  Number(
    show(value, style)
      .replace("−", "-")
      .replace(/[,%×$]/g, ""),
  );
