// The files that hold a table, as site/table_files.py writes them.
import { asList } from "#engine/templates";

/** @import { Row } from "#types" */
/** @typedef {{size: number, columns: Record<string, [any[], number[]?]>}} Packed */

/** @param {Packed} packed @returns {Row[]} */
export function unpack({ size, columns }) {
  const entries = Object.entries(columns);
  return Array.from({ length: size }, (_, row) =>
    Object.fromEntries(
      entries.map(([key, [values, index]]) => [key, values[index?.[row] ?? row % values.length]]),
    ),
  );
}

/** @param {string} key */
const hash = (key) => new TextEncoder().encode(key).reduce((sum, byte) => (sum * 31 + byte) % 1_000_003, 0);

/** The names of the files that a `load` step needs. @param {Row} args */
export const filesFor = ({ table, by, keys }) =>
  by ? asList(keys).map((key) => `${table.name}/${by}-${hash(key) % table.parts}`) : [table.name];
