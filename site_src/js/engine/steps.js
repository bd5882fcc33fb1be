// The steps that any table can take. charts/engine/steps.py is the twin, and says what each does.
import { asList, fill, resolve } from "#engine/templates";
import { asShown, show } from "#formats";
import { frontier as pareto } from "#frontier";

/** @import { Operation, Row, Scope } from "#types" */

/** @param {Row[]} rows @param {string} [key] @returns {Row[][]} */
export function groups(rows, key = "") {
  const found = new Map();
  for (const row of rows) {
    const value = row[key] ?? null;
    (found.get(value) ?? found.set(value, []).get(value)).push(row);
  }
  return [...found.values()];
}

/** @param {any} cell @param {any} wanted */
function meets(cell = null, wanted) {
  if (typeof wanted !== "object" || Array.isArray(wanted)) return asList(wanted).includes(cell);
  const { min = null, max = null, above = null, known, format } = wanted;
  if (cell === null) return !known && min === null && max === null && above === null;
  const shown = format && (min ?? max) !== null ? asShown(cell, format) : cell;
  return (
    (min === null || cell >= min || shown >= min) &&
    (max === null || cell <= max || shown <= max) &&
    (above === null || cell > above)
  );
}

/** @param {Row[]} rows @param {Scope} scope @param {(row: Row) => unknown} passes @param {Row} args */
function split(rows, scope, passes, { rest, whole }) {
  const kept = rows.filter(passes);
  if (rest) {
    const left = new Set(whole ? kept.map((row) => row[whole]) : kept);
    scope[rest] = rows.filter((row) => !left.has(whole ? row[whole] : row));
  }
  return kept;
}

/** @type {Operation} */
export function keep(rows, scope, { where = {}, test, ...args }) {
  const asks = Object.entries(where).filter(([, wanted]) => asList(wanted).length);
  /** @param {Row} row */
  const passes = (row) =>
    asks.every(([key, wanted]) => meets(row[key], wanted)) && (!test || fill(test, scope, row));
  return split(rows, scope, passes, args);
}

/** @param {any} wanted @param {Row} column */
function readable(wanted, { kind }) {
  const types = { number: ["number"], date: ["string"] }[String(kind)];
  const parts = wanted && typeof wanted === "object" ? Object.entries(wanted) : [];
  /** @param {[string, any]} part */
  const fits = ([end, it]) =>
    Array.isArray(wanted)
      ? it === null || (types ?? ["string", "boolean"]).includes(typeof it)
      : ["min", "max"].includes(end) && types?.includes(typeof it);
  return parts.length > 0 && parts.every(fits);
}

/** @type {Operation} */
export function sift(rows, scope, { text, columns }) {
  /** @type {Row} */
  let asks = { "": null };
  try {
    const given = JSON.parse(text || "{}");
    if (Object.getPrototypeOf(given) === Object.prototype) asks = given;
  } catch {}
  const every = rows;
  scope.filters = [];
  for (const column of columns) {
    const { key, shown } = column;
    const wanted = asks[key];
    if (!readable(wanted, column)) continue;
    const name = (/** @type {any} */ value) =>
      every.find((row) => row[key] === value)?.[shown] ?? value ?? "not stated";
    rows = keep(rows, scope, { where: { [key]: wanted } });
    scope.filters.push({ ...column, wanted, values: wanted.map?.(name), left: rows.length });
  }
  scope.unread = scope.filters.length < Object.keys(asks).length;
  return rows;
}

/** @type {Operation} */
export const distinct = (rows, _scope, { columns, keys }) =>
  /** @type {Row[]} */ (columns)
    .filter(({ key }) => keys.includes(key))
    .map((column) => ({
      ...column,
      values: groups(rows, column.key).map(([row]) => show(row[column.shown] ?? "not stated")),
    }));

/** @type {Operation} */
export function search(rows, _scope, { text = "", keys }) {
  const wanted = text.toLowerCase().trim();
  const exact = rows.filter((row) => row[keys[0]] === wanted);
  if (exact.length || !wanted) return exact.length ? exact : rows;
  return rows.filter((row) => {
    const own = keys
      .map((/** @type {string} */ key) => row[key] ?? "")
      .join(" ")
      .toLowerCase();
    return wanted.split(/\s+/).every((/** @type {string} */ word) => own.includes(word));
  });
}

/** @type {Operation} */
export function match(rows, scope, { other = [], on, rest }) {
  const known = new Set(other.map((/** @type {Row} */ row) => row[on]));
  return split(rows, scope, (row) => known.has(row[on]), { rest });
}

/** @type {Operation} */
export function join(rows, _scope, { other = [], on, keys }) {
  /** @param {Row} row */
  const cells = (row) => Object.fromEntries(keys.map((/** @type {string} */ key) => [key, row[key]]));
  const first = new Map(groups(other, on).map(([row]) => [row[on], cells(row)]));
  return rows.map((row) => (first.has(row[on]) ? { ...row, ...first.get(row[on]) } : row));
}

/** @type {Operation} */
export function sort(rows, _scope, { by }) {
  for (const order of by.toReversed()) {
    const [key, sign] = order[0] === "-" ? [order.slice(1), -1] : [order, 1];
    rows = rows.toSorted(({ [key]: a = null }, { [key]: b = null }) =>
      a === null || b === null
        ? Number(a === null) - Number(b === null)
        : sign * (Number(a > b) - Number(a < b)),
    );
  }
  return rows;
}

/** @type {Operation} */
export const limit = (rows, _scope, { count = 1, by }) =>
  groups(rows, by).flatMap((own) => own.slice(0, count));

/** @type {Operation} */
export const select = (rows, scope, { cells }) =>
  rows.map((row, index) => {
    scope.place = index + 1;
    return resolve(cells, scope, row);
  });

/** @type {Operation} */
export const derive = (rows, scope, args) =>
  select(rows, scope, args).map((cells, index) => ({ ...rows[index], ...cells }));

/** @type {Operation} */
export const copy = (rows, _scope, { keys }) =>
  rows.map((row) => ({
    ...row,
    ...Object.fromEntries(Object.entries(keys).map(([key, old]) => [key, row[old] ?? null])),
  }));

/** @type {Operation} */
export const divide = (rows, scope, args) =>
  select(rows, scope, args).map(({ top = null, bottom }, index) => ({
    ...rows[index],
    [args.key]: top !== null && bottom ? top / bottom : null,
  }));

/** @type {Operation} */
export function best(rows, _scope, { key, better, format }) {
  const known = rows.filter((row) => (row[key] ?? null) !== null);
  /** @param {Row} row */
  const seen = (row) => (format ? asShown(row[key], format) : row[key]);
  const order = sort(known, {}, { by: [better === "lower" ? key : `-${key}`] });
  const end = order.findIndex((row) => seen(row) !== seen(order[0]));
  const tied = new Set(end < 0 ? order : order.slice(0, end));
  return known.filter((row) => tied.has(row));
}

/** @type {Operation} */
export const tally = (rows, _scope, { by }) =>
  groups(rows, by).map((own) => ({ ...own[0], count: own.length }));

/** @type {Operation} */
export const pivot = (rows, _scope, { by, across, order, keys }) =>
  groups(rows, by).map((own) => {
    const cells = own.flatMap((row) =>
      Object.entries(keys).map(([old, name]) => [
        `${name}_${asList(order).indexOf(row[across]) + 1}`,
        row[old],
      ]),
    );
    return { ...own[0], ...Object.fromEntries(cells) };
  });

/** @type {Operation} */
export function frontier(rows, scope, { x, y, better, by, line = "frontier" }) {
  const number = (/** @type {any} */ cell) => (typeof cell === "string" ? Date.parse(cell) : cell);
  scope[line] = [];
  return groups(rows, by).flatMap((own) => {
    const found = pareto(
      own.map((row) => [number(row[x]), number(row[y])]),
      better[0],
      better[1],
    );
    const marked = own.map((row, index) => {
      const corner = found.indexOf(index) + 1 || null;
      return { ...row, frontier: Boolean(corner), behind: !corner, corner };
    });
    scope[line].push(...found.map((index) => marked[index]));
    return marked;
  });
}

/** @type {Operation} */
export function recolor(rows, _scope, { palette }) {
  const taken = new Set();
  return rows.map((row) => {
    const color = [row.color, ...palette].find((each) => !taken.has(each)) ?? row.color;
    taken.add(color);
    return { ...row, color };
  });
}
