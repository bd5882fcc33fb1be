// Grouping, sorting and searching rows. None of these changes the rows that it is given.
import { asShown } from "#formats";
import { closest } from "#ranking";

/** @import { Better } from "#frontier" */
/** @typedef {string | number | boolean | null | undefined} Sortable */

/** @template T @param {T[]} values */
export const distinct = (values) => [...new Set(values)];

/** @template T, K @param {T[]} rows @param {(row: T) => K} keyOf */
export function groupBy(rows, keyOf) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  for (const row of rows) {
    const key = keyOf(row);
    groups.get(key)?.push(row) ?? groups.set(key, [row]);
  }
  return groups;
}

/** The first row for each key. @template T, K @param {T[]} rows @param {(row: T) => K} keyOf */
export const firstBy = (rows, keyOf) => new Map([...groupBy(rows, keyOf)].map(([key, [row]]) => [key, row]));

/** Those that pass, and the rest. @template T @param {T[]} rows @param {(row: T) => unknown} passes */
export function partition(rows, passes) {
  /** @type {T[][]} */
  const [passed, rest] = [[], []];
  for (const row of rows) (passes(row) ? passed : rest).push(row);
  return [passed, rest];
}

/** @param {Sortable} a @param {Sortable} b @param {number} sign */
function compare(a = null, b = null, sign) {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return sign * (Number(a > b) - Number(a < b));
}

/**
 * By each key in turn, rising unless it is wrapped as `{falling: key}`. What is unknown comes last either way.
 * @template T @param {T[]} rows @param {...(((row: T) => Sortable) | {falling: (row: T) => Sortable})} keys
 */
export const sortBy = (rows, ...keys) =>
  rows.toSorted((a, b) => {
    for (const key of keys) {
      const order =
        "falling" in key ? compare(key.falling(a), key.falling(b), -1) : compare(key(a), key(b), 1);
      if (order) return order;
    }
    return 0;
  });

/**
 * Every row that ties for the best value. With a format, or `data.money`, values that a reader sees alike tie.
 * @template T @param {T[]} rows @param {(row: T) => number | null | undefined} figureOf
 * @param {Better} better @param {string | ((value: number) => string)} [format]
 */
export function tiedForBest(rows, figureOf, better, format) {
  const known = rows.filter((row) => typeof figureOf(row) === "number");
  const order = sortBy(known, better === "lower" ? figureOf : { falling: figureOf });
  /** @param {T} row */
  const seen = (row) => {
    const figure = Number(figureOf(row));
    return typeof format === "string" ? asShown(figure, format) : (format?.(figure) ?? figure);
  };
  const end = order.findIndex((row) => seen(row) !== seen(order[0]));
  const tied = new Set(end < 0 ? order : order.slice(0, end));
  return known.filter((row) => tied.has(row));
}

/**
 * Those whose first name is exactly the text, or else those that the site's search finds by their names.
 * @template T @param {T[]} rows @param {string} text @param {(row: T) => (string | null)[]} namesOf
 */
export function search(rows, text, namesOf) {
  const wanted = text.toLowerCase().trim();
  if (!wanted) return rows;
  const exact = rows.filter((row) => namesOf(row)[0] === wanted);
  if (exact.length) return exact;
  // Thousands of offers share a few hundred names.
  const keyOf = (/** @type {T} */ row) => namesOf(row).join("\n");
  const named = distinct(rows.map(keyOf)).map((key) => ({ name: key, aliases: key.split("\n") }));
  const found = new Set(closest(wanted, named).map(({ name }) => name));
  return rows.filter((row) => found.has(keyOf(row)));
}

/** Whether a list of ticks admits a value. None ticked admits all. @param {string[]} ticked @param {?string} value */
export const admits = (ticked, value) => !ticked.length || ticked.includes(value ?? "");

/** A select's value if it applies, else the first that does. @param {string} value @param {string[]} choices */
export const oneOf = (value, choices) => (choices.includes(value) ? value : (choices[0] ?? value));
