// A view's dollars in another currency.
import { show } from "#formats";

/** @import { Axis, Row, View } from "#types" */

export const DOLLARS = /\$(\d+(?:,\d{3})*(?:\.\d+)?)/g;

/** Words that Python wrote, with each amount converted. @param {string} text @param {string} currency @param {number} rate */
export const convertedWords = (text, currency, rate) =>
  text.replace(DOLLARS, (_, amount) => {
    const digits = amount.replace(/\D/g, "").replace(/^0+|0+$/g, "").length;
    return show(Number(amount.replaceAll(",", "")) * rate, currency, Math.max(3, digits));
  });

/** @param {Row[]} rates One currency's rows of the table `dollar_rates`, the newest first. @param {string} day */
export const rateOn = (rates, day) => rates.find((it) => it.date <= day);

/** @param {Row} exchange */
export const rateNote = ({ currency, rate, date }) =>
  `Amounts are in ${currency}, at ${show(rate, "number", 5)} to the dollar, the rate of ${date}.`;

/** @param {View} view */
export const hasDollars = ({ columns, x, y, bar_axis }) =>
  [...columns, x, y, bar_axis].some((it) => it?.format === "usd");

/**
 * Every column and axis in the format `usd` takes the currency as its format. The CSV names it too.
 * @param {View} view @param {Row} exchange A row of the table `dollar_rates`. @returns {View}
 */
export function converted(view, exchange) {
  const { currency, rate, source } = exchange;
  const sides = /** @type {const} */ (["x", "y"]).filter((side) => view[side]?.format === "usd");
  const barred = view.y?.scale === "category" ? "x" : "y";
  const keys = [
    ...view.columns.flatMap(({ key, format }) => (format === "usd" ? key : [])),
    ...(view.layers ?? []).flatMap((layer) =>
      sides.flatMap((side) => (side === barred ? [layer[side], layer.low, layer.high] : layer[side])),
    ),
  ];
  // An offer's terms hold its other rates.
  const worded = view.columns.flatMap(({ key, note = "" }) => (key === "terms" ? [key, note] : []));
  /** @param {Row} row */
  const rowOf = (row) => {
    const amounts = keys.flatMap((key = "") =>
      typeof row[key] === "number" ? [[key, row[key] * rate]] : [],
    );
    const words = worded
      .filter((key) => row[key])
      .map((key) => [key, convertedWords(row[key], currency, rate)]);
    return { ...row, ...Object.fromEntries([...amounts, ...words]), shown_in: currency };
  };
  const named = (text = "") => text.replaceAll("USD", currency);
  /** @param {Axis} [axis] */
  const axisOf = ({ title, low, high, ...axis } = {}) => ({
    ...axis,
    title: named(title),
    format: currency,
    low: low && low * rate,
    high: high && high * rate,
  });
  const columns = view.columns.map((it) =>
    it.format === "usd" ? { ...it, label: named(it.label), format: currency } : it,
  );
  return {
    ...view,
    ...Object.fromEntries(sides.map((side) => [side, axisOf(view[side])])),
    ...(view.bar_axis?.format === "usd" && { bar_axis: axisOf(view.bar_axis) }),
    notes: [...(view.notes ?? []), rateNote(exchange)],
    cites: [...(view.cites ?? []), source],
    columns: [...columns, { key: "shown_in", label: "Currency", hidden: true }],
    rows: view.rows.map(rowOf),
    series: Object.fromEntries(
      Object.entries(view.series ?? {}).map(([name, rows]) => [name, rows.map(rowOf)]),
    ),
  };
}
