// A series as a Plotly trace.
import { pathOf, places } from "#chart/sources";
import { show } from "#formats";
import { valueAt, visibleOn } from "#plot/series";
import { escaped } from "#plot/text";
import { site } from "#site";

/** @import { Scale } from "#plot/scales" @import { Layer, Row, Sources } from "#types" */
/**
 * @typedef {{view: import("#types").View, sources: Sources, theme: import("#types").Theme,
 *   x: Scale, y: Scale, narrow: boolean, crowded: boolean}} Stage
 */

/** @param {any} cell @param {Sources} sources An index rests on too many to list. */
function sourceTexts(cell, sources) {
  const cited = places(cell).flatMap((place) => sources[pathOf(place)] ?? []);
  if (cited.length > 2) return [`${cited[0].label} and ${cited.length - 1} more`];
  return cited.map((source) => `${source.label}, checked ${source.checked}`);
}

/** @param {Row[]} rows @param {Layer} layer @param {Stage} stage */
function hoverTexts(rows, layer, { view, sources, narrow }) {
  const columns = layer.hover?.length
    ? layer.hover.flatMap((key) => view.columns.find((column) => column.key === key) ?? [])
    : view.columns.filter((column) => !column.hidden);
  const [most, piece] = narrow ? [28, /\S.{0,27}(?=\s|$)|\S{28}/g] : [56, /\S.{0,55}(?=\s|$)|\S{56}/g];
  /** @param {string} line */
  const broken = (line) =>
    line.length <= most ? escaped(line) : (line.match(piece) ?? []).map(escaped).join("<br>  ");
  return rows.map((row) => {
    /** @type {Set<string>} */
    const lines = new Set();
    for (const column of columns) {
      const { key, label, format = "text", digits } = column;
      if ((row[key] ?? "") === "") continue;
      const note = valueAt(row, column.note);
      const texts =
        format === "source"
          ? sourceTexts(row[key], sources)
          : [show(row[key], format, digits) + (note ? ` (${note})` : "")];
      for (const text of texts)
        lines.add(column === columns[0] && format === "text" ? text : `${label}: ${text}`);
    }
    const [first = "", ...rest] = [...lines].map(broken);
    return [`<b>${first}</b>`, ...rest].join("<br>");
  });
}

/** @param {Scale} scale @param {any} value */
function plotted(scale, value) {
  const position = scale.position(value);
  return Number.isFinite(position) ? scale.plotted(position) : null;
}

/** @param {import("#plot/series").Series} series @param {Stage} stage @returns {Record<string, any>} */
export function traceOf({ layer, name, color, rows, offset }, stage) {
  const { view, theme, x, y } = stage;
  const blank = site.figure.marks[layer.mark];
  /** @param {Scale} scale @param {string} [key] */
  const column = (scale, key) => rows.map((row) => plotted(scale, valueAt(row, key)));
  /** @param {string} [key] */
  const flags = (key) => rows.map((row) => Boolean(valueAt(row, key)));
  const [xs, ys, faint] = [column(x, layer.x), column(y, layer.y), flags(layer.faint)];
  const trace = {
    ...blank,
    name: escaped(name),
    x: xs,
    y: offset ? ys.map((at) => Number(at) + offset) : ys,
  };

  if (layer.mark === "rule") {
    const across = (/** @type {Scale} */ scale) =>
      rows.flatMap(() => [...scale.range.map(scale.plotted), null]);
    const at = (/** @type {any[]} */ values) => values.flatMap((value) => [value, value, null]);
    const ends = layer.x ? { x: at(xs), y: across(y) } : { x: across(x), y: at(ys) };
    return { ...trace, ...ends, line: { ...blank.line, color: color === theme.line ? theme.muted : color } };
  }
  if (layer.mark === "band") {
    const [lows, highs] = [column(y, layer.low), column(y, layer.high)];
    // A row with no bounds ends one shape, and the next row starts another.
    const runs = rows.map((_, i) => (lows[i] === null || highs[i] === null ? "|" : i)).join(" ");
    const shapes = runs.split("|").map((run) => (run.match(/\d+/g) ?? []).map(Number));
    /** @param {any[]} out @param {any[]} back */
    const outline = (out, back) =>
      shapes.flatMap((run) => [...run.map((i) => out[i]), ...run.toReversed().map((i) => back[i]), null]);
    return { ...trace, x: outline(xs, xs), y: outline(lows, highs), fillcolor: `${color}2b` };
  }

  trace.hoverinfo = layer.silent ? "skip" : "text";
  if (!layer.silent) {
    const link = view.columns.find((each) => each.link)?.link;
    trace.hovertext = hoverTexts(rows, layer, stage);
    trace.hoverlabel = { bgcolor: theme.paper, bordercolor: color, font: { color: theme.text } };
    trace.customdata = rows.map((row) => valueAt(row, link));
  }
  if (layer.mark === "line" || layer.mark === "step") {
    // The grey of the axes would lose a frontier among the points.
    const ink = layer.mark === "step" && color === theme.line ? theme.muted : color;
    const line = { ...blank.line, color: ink, dash: valueAt(rows[0], layer.dashed) ? "5px,4px" : "solid" };
    return { ...trace, line: faint[0] ? { ...line, width: 1 } : line, opacity: faint[0] ? 0.4 : 1 };
  }

  if (layer.low && layer.high) {
    const flat = view.y?.scale === "category";
    const [scale, centres] = flat ? [x, xs] : [y, ys];
    /** @param {string} key */
    const reach = (key) =>
      column(scale, key).map((end, i) => (end === null ? null : Math.abs(Number(end) - Number(centres[i]))));
    const lengths = { array: reach(layer.high), arrayminus: reach(layer.low) };
    const shade = layer.mark === "bar" ? theme.text : `${color}88`;
    trace[flat ? "error_x" : "error_y"] = { ...lengths, color: shade, thickness: 1.5, width: 0 };
  }
  const onDark = theme === site.figure.themes.dark;
  const colors = rows.map((row, i) => visibleOn(theme, valueAt(row, layer.color) ?? color, faint[i]));
  const hollow = flags(layer.hollow);
  const opacity = faint.map((recedes) => (recedes ? (onDark ? 0.7 : 0.6) : 1));
  if (layer.mark === "bar") {
    const pattern = {
      shape: hollow.map((open) => (open ? "/" : "")),
      fillmode: "overlay",
      fgcolor: theme.paper,
    };
    return { ...trace, marker: { color: colors, opacity, pattern } };
  }
  const size = stage.crowded ? 7 : stage.narrow || layer.dodge ? 9 : 11;
  const marker = {
    color: colors.map((own, i) => (hollow[i] ? theme.paper : own)),
    line: {
      color: colors.map((own, i) => (hollow[i] ? own : theme.paper)),
      width: hollow.map((o) => (o ? 2 : 0.75)),
    },
    size: faint.map((recedes, i) => size - (recedes ? 2 : 0) - (hollow[i] ? 2 : 0)),
    opacity,
  };
  return { ...trace, marker };
}
