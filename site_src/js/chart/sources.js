// From the places of records to their sources: the twin of site/citations.py.
import { listed } from "#formats";

/** @import { Source, Sources, View } from "#types" */

/** @param {string | string[] | null | undefined} cell One place or several. */
export const places = (cell) => (Array.isArray(cell) ? cell.filter(Boolean) : cell ? [cell] : []);

/** @param {string} place Such as `data/scores/acme.yaml:12`. */
export const pathOf = (place) => place.slice(0, place.lastIndexOf(":"));

/** @param {Source} source */
export const dated = (source) => [`checked ${source.checked}`, source.caveats].filter(Boolean).join(", ");

/** @param {Source[]} sources */
export function checkedSpan(sources) {
  const days = sources.flatMap((source) => source.checked.split(" to ")).sort();
  return [...new Set([days[0], days.at(-1)])].join(" to ");
}

/** What stands under a chart while its list of sources is folded. @param {Source[]} sources */
export function sourcesLine(sources) {
  const names = sources.map((source) => source.label);
  return sources.length ? `Sources: ${listed(names, 2)}, checked ${checkedSpan(sources)}` : "";
}

/** @param {string} pattern @param {string} place */
export const recordPath = (pattern, place) =>
  pattern
    .replace("{line}", place.slice(place.lastIndexOf(":") + 1))
    .replace("{path}", () => pathOf(place).split("/").map(encodeURIComponent).join("/"));

/**
 * The sources behind a view: one for each name, the most cited first, with the span of days on which it
 * was checked.
 * @param {View} view @param {Sources} sources @returns {Source[]}
 */
export function sourcesOf(view, sources) {
  const keys = view.columns.map((column) => (column.format === "source" ? column.key : column.cite));
  const cited = keys.flatMap((key) => (key ? view.rows.flatMap((row) => places(row[key])) : []));
  /** @type {Map<string, Source>} */
  const named = new Map();
  const paths = [...cited, ...(view.cites ?? [])].map(pathOf);
  for (const path of new Set(paths)) {
    const source = sources[path];
    if (!source) continue;
    const first = named.get(source.label) ?? source;
    const caveats = new Set([first.caveats, source.caveats].flatMap((text) => text.split(", ")));
    named.set(source.label, {
      ...first,
      private: first.private || source.private,
      checked: checkedSpan([first, source]),
      caveats: [...caveats].filter(Boolean).join(", "),
    });
  }
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const label of paths.map((path) => sources[path]?.label)) uses.set(label, (uses.get(label) ?? 0) + 1);
  return [...named.values()].sort((a, b) => (uses.get(b.label) ?? 0) - (uses.get(a.label) ?? 0));
}
