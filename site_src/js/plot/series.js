// A view's layers, split into the series that are drawn.
import { site } from "#site";

/** @import { Layer, Row, Theme, View } from "#types" */
/** @typedef {{layer: Layer, name: string, color: string, rows: Row[], offset: number}} Series */

/** The least on a dark page. The first is just under that of the theme's own grey, which must stay as it is. */
const [LUMA, FAINT_LUMA] = [118, 145];

/** @param {Row} row @param {string} [key] */
export const valueAt = (row, key) => (key ? (row[key] ?? null) : null);

/** @param {View} view @param {Layer} layer */
export function rowsOf(view, layer) {
  const rows = layer.rows ? (view.series?.[layer.rows] ?? []) : view.rows;
  return layer.where ? rows.filter((row) => valueAt(row, layer.where)) : rows;
}

/** The names down a category axis, from the top. @param {View} view */
export function categoriesOf(view) {
  const all = (view.layers ?? []).flatMap((layer) => rowsOf(view, layer).map((row) => valueAt(row, layer.y)));
  return [...new Set(all.filter((name) => name !== null).map(String))];
}

/**
 * On a dark page a colour is mixed with white until it stands out, and further for a faint mark.
 * @param {Theme} theme @param {string} color As `#rrggbb`.
 */
export function visibleOn(theme, color, faint = false) {
  if (theme !== site.figure.themes.dark) return color;
  const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  const luma = 0.3 * channels[0] + 0.59 * channels[1] + 0.11 * channels[2];
  const least = faint ? FAINT_LUMA : LUMA;
  if (luma >= least) return color;
  const white = (least - luma) / (255 - luma);
  const mixed = channels.map((value) => Math.round(value + (255 - value) * white));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {View} view @param {Theme} theme @returns {Series[]} */
export function seriesOf(view, theme) {
  const { palette } = site.figure;
  /** @type {Map<string, string>} */
  const colors = new Map();
  return (view.layers ?? []).flatMap((layer) => {
    /** @type {Map<string, Row[]>} */
    const groups = new Map();
    for (const row of rowsOf(view, layer)) {
      const name = String(valueAt(row, layer.by) ?? layer.name ?? "");
      (groups.get(name) ?? groups.set(name, []).get(name))?.push(row);
    }
    return [...groups].map(([name, rows], index) => {
      const offset = layer.dodge ? (index - (groups.size - 1) / 2) * Math.min(0.16, 0.75 / groups.size) : 0;
      const given = valueAt(rows[0], layer.color);
      if (layer.by && !given && !colors.has(name)) colors.set(name, palette[colors.size % palette.length]);
      return { layer, name, rows, offset, color: visibleOn(theme, given ?? colors.get(name) ?? theme.line) };
    });
  });
}
