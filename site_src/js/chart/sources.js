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

/** Sources of one name as one. @param {Source[]} own @returns {Source} */
const merged = (own) => ({
  ...own[0],
  private: own.some((it) => it.private),
  checked: checkedSpan(own),
  caveats: [...new Set(own.flatMap((it) => it.caveats.split(", ")))].filter(Boolean).join(", "),
});

/**
 * The sources behind a view: one for each name, the most cited first, with the span of days on which it
 * was checked.
 * @param {View} view @param {Sources} sources @returns {Source[]}
 */
export function sourcesOf(view, sources) {
  const keys = view.columns.flatMap((it) => (it.format === "source" ? it.key : it.cite) ?? []);
  /** @type {Map<string, number>} */
  const citations = new Map();
  const count = (/** @type {string} */ place) => {
    const path = pathOf(place);
    citations.set(path, (citations.get(path) ?? 0) + 1);
  };
  for (const key of keys) for (const row of view.rows) places(row[key]).forEach(count);
  view.cites?.forEach(count);
  /** @type {Map<string, {own: Source[], uses: number}>} */
  const named = new Map();
  for (const [path, uses] of citations) {
    const source = sources[path];
    if (!source) continue;
    const before = named.get(source.label);
    named.set(source.label, { own: [...(before?.own ?? []), source], uses: (before?.uses ?? 0) + uses });
  }
  return [...named.values()].sort((a, b) => b.uses - a.uses).map(({ own }) => merged(own));
}
