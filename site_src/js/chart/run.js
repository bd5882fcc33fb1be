// Calls a view with its data. The browser and the build both do so through this.
import { converted, hasDollars, rateOn } from "#chart/money";
import { fileOf } from "#chart/tables";
import { listed, show } from "#formats";

/** @import { Control, Row, Script, State, TableName, View, ViewFunction, ViewParts } from "#types" */

/** @template T @param {(T | false | null | undefined)[]} [items] */
const present = (items = []) => /** @type {T[]} */ (items.filter(Boolean));

/** @param {ViewParts} parts @returns {View} */
const finished = (parts) => ({
  ...parts,
  answer: parts.answer || "",
  columns: present(parts.columns),
  layers: present(parts.layers),
  notes: present(parts.notes),
  cites: present(parts.cites?.flat()),
  empty: parts.empty || "Nothing matches these settings.",
  height: parts.height ?? 460,
});

/**
 * @param {ViewFunction} view @param {Script} script @param {Control[]} controls @param {State} state
 * @param {(table: TableName, key?: string) => Row[]} read @returns {View}
 */
function inChosenCurrency(view, { tables, facts, exchange }, controls, state, read) {
  const { currency = "USD", as_of: day = exchange?.today } = state;
  const rate = exchange && currency !== "USD" && rateOn(read(exchange.rates, currency), day);
  /** @param {string} name */
  const options = (name) => controls.find((control) => control.name === name)?.options ?? [];
  let wroteMoney = false;
  /** @type {import("#types").Context} */
  const context = {
    money(usd, digits) {
      wroteMoney = true;
      return rate ? show(usd * rate.rate, currency, digits) : show(usd, "usd", digits);
    },
    currency: rate ? currency : "USD",
    perDollar: rate ? rate.rate : 1,
    options,
    label: (name, values) =>
      listed(options(name).flatMap((it) => ([values].flat().includes(it.value) ? it.label : []))),
  };
  const readers = Object.entries(tables).map(([name, table]) => [name, (key = "") => read(table, key)]);
  const made = finished(view(state, { ...facts, ...Object.fromEntries(readers), ...context }));
  if (!exchange || currency === "USD" || !(wroteMoney || hasDollars(made))) return made;
  if (rate) return converted(made, rate);
  const note = `Amounts are in dollars, since no rate for ${currency} is recorded on ${day}.`;
  return { ...made, notes: [note, ...(made.notes ?? [])] };
}

/**
 * Views are synchronous, so a file that is not loaded yet reads as empty and is named in `lacking`. The caller
 * then loads those and calls again. `files` names all that the view read.
 * @param {ViewFunction} view @param {Script} script @param {Control[]} controls @param {State} state
 * @param {(file: string) => Row[] | undefined} rowsIn
 * @returns {{view?: View, files: string[], lacking: string[]}}
 */
export function runView(view, script, controls, state, rowsIn) {
  /** @type {Set<string>} */
  const files = new Set();
  const lacking = () => [...files].filter((file) => !rowsIn(file));
  /** @param {TableName} table @param {string} [key] */
  const read = (table, key) => {
    const { by } = table;
    if (by && !key) return [];
    files.add(fileOf(table, key));
    const rows = rowsIn(fileOf(table, key)) ?? [];
    return by ? rows.filter((row) => row[by] === key) : rows;
  };
  let made;
  try {
    made = inChosenCurrency(view, script, controls, state, read);
  } catch (error) {
    if (!lacking().length) throw error;
  }
  return { view: lacking().length ? undefined : made, files: [...files], lacking: lacking() };
}
