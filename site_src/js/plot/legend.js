// The legend, laid out as text so that its size is known before the plot is drawn.
import { valueAt } from "#plot/series";
import { clipped, escaped, textWidth } from "#plot/text";

const GAP = "\u2003";
const SIGNS = { point: "●", line: "━", step: "━", bar: "■", band: "■", rule: "┅" };

/**
 * @param {import("#types").View} view @param {import("#plot/series").Series[]} series @param {string} grey
 * @param {number} width @param {number} size @returns {string[]} Lines of Plotly's markup.
 */
export function legendLines(view, series, grey, width, size) {
  /** @type {Map<string, {sign: string, color: string}>} */
  const entries = new Map();
  for (const { layer, name, color, rows } of series) {
    if (!name || layer.unlisted || (entries.has(name) && layer.mark === "band")) continue;
    const sign = valueAt(rows[0], layer.dashed) ? SIGNS.rule : SIGNS[layer.mark];
    if (entries.get(name)?.sign === SIGNS.rule) continue;
    entries.set(name, { sign, color: layer.mark === "band" ? `${color}55` : color });
  }
  const shown = [...entries].slice(0, width < 500 ? 14 : 24);
  if (shown.length < entries.size)
    shown.push([`${entries.size - shown.length} more`, { sign: "+", color: grey }]);
  const open = series.find(({ layer, rows }) => rows.some((row) => valueAt(row, layer.hollow)));
  if (open && view.hollow)
    shown.push([view.hollow, { sign: open.layer.mark === "bar" ? "▨" : "○", color: grey }]);

  /** @type {string[]} */
  const lines = [];
  let used = Infinity;
  for (const [name, { sign, color }] of shown) {
    const text = clipped(name, width - 30, size);
    const needs = textWidth(`${sign} ${text}`, size);
    if (used + needs > width - 4) {
      lines.push("");
      used = 0;
    }
    lines[lines.length - 1] +=
      `${used ? GAP : ""}<span style="color:${color}">${sign}</span> ${escaped(text)}`;
    used += needs + textWidth(GAP, size);
  }
  return lines;
}
