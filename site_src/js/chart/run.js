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

/** @typedef {(file: string) => Row[] | undefined} RowsIn */
/** @typedef {{files: Set<string>, money: boolean}} Used The files that a view read, and whether it wrote an amount. */

/** The last result of each function that views share. @type {Map<Function, Used & {basis: string, result: any}>} */
const lastShared = new Map();

/** Those that are not loaded yet. @param {Used} used @param {RowsIn} rowsIn */
const lacking = ({ files }, rowsIn) => [...files].filter((file) => !rowsIn(file));

/** @param {Script} script @param {Control[]} controls @param {State} state @param {RowsIn} rowsIn @param {Used} used */
function dataFor({ tables, facts, exchange }, controls, state, rowsIn, used) {
  /** @param {TableName} table @param {string} [key] */
  const read = (table, key) => {
    const { by } = table;
    if (by && !key) return [];
    used.files.add(fileOf(table, key));
    const rows = rowsIn(fileOf(table, key)) ?? [];
    return by ? rows.filter((row) => row[by] === key) : rows;
  };
  const { currency = "USD", as_of: day = exchange?.today } = state;
  const rate = exchange && currency !== "USD" && rateOn(read(exchange.rates, currency), day);
  /** @param {string} name */
  const options = (name) => controls.find((control) => control.name === name)?.options ?? [];
  /** @type {import("#types").Context} */
  const context = {
    money(usd, digits) {
      used.money = true;
      return rate ? show(usd * rate.rate, currency, digits) : show(usd, "usd", digits);
    },
    currency: rate ? currency : "USD",
    perDollar: rate ? rate.rate : 1,
    options,
    label: (name, values) =>
      listed(options(name).flatMap((it) => ([values].flat().includes(it.value) ? it.label : []))),
    shared(work, settings) {
      const basis = JSON.stringify([tables, facts, { ...settings, sort: "" }]);
      const last = lastShared.get(work);
      if (last?.basis === basis) {
        for (const file of last.files) used.files.add(file);
        used.money ||= last.money;
        return last.result;
      }
      const result = work(settings, data);
      if (!lacking(used, rowsIn).length)
        lastShared.set(work, { basis, result, files: new Set(used.files), money: used.money });
      return result;
    },
  };
  const readers = Object.entries(tables).map(([name, table]) => [name, (key = "") => read(table, key)]);
  const data = { ...facts, ...Object.fromEntries(readers), ...context };
  return { data, rate, day };
}

/**
 * Views are synchronous, so a file that is not loaded yet reads as empty and is named in `lacking`. The caller
 * then loads those and calls again. `files` names all that the view read.
 * @param {ViewFunction} view @param {Script} script @param {Control[]} controls @param {State} state
 * @param {RowsIn} rowsIn @returns {{view?: View, files: string[], lacking: string[]}}
 */
export function runView(view, script, controls, state, rowsIn) {
  /** @type {Used} */
  const used = { files: new Set(), money: false };
  const inChosenCurrency = () => {
    const { data, rate, day } = dataFor(script, controls, state, rowsIn, used);
    const [made, { currency = "USD" }] = [finished(view(state, data)), state];
    if (!script.exchange || currency === "USD" || !(used.money || hasDollars(made))) return made;
    if (rate) return converted(made, rate);
    const note = `Amounts are in dollars, since no rate for ${currency} is recorded on ${day}.`;
    return { ...made, notes: [note, ...(made.notes ?? [])] };
  };
  let made;
  try {
    made = inChosenCurrency();
  } catch (error) {
    if (!lacking(used, rowsIn).length) throw error;
  }
  const missing = lacking(used, rowsIn);
  return { view: missing.length ? undefined : made, files: [...used.files], lacking: missing };
}
