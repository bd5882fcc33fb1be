// The labels on a plot's marks, as traces.
import { placeLabels } from "#plot/labels";
import { valueAt } from "#plot/series";
import { clipped, escaped, textWidth, wrapped } from "#plot/text";
import { site } from "#site";

/** @import { Point } from "#plot/labels" */
/** @import { Series } from "#plot/series" */
/** @import { Stage } from "#plot/traces" */
/** @typedef {{width: number, height: number}} Area */

const SIZE = 11;

/**
 * On a category axis: for each category, its label and the value at which its marks end.
 * @param {Series[]} series @returns {Map<string, {text: string, end: number}>}
 */
export function rowEnds(series) {
  const ends = new Map();
  for (const { layer, rows } of series.filter((each) => each.layer.y)) {
    for (const row of rows) {
      const name = String(valueAt(row, layer.y));
      const { text = "", stack = 0, end = -Infinity } = ends.get(name) ?? {};
      const value = valueAt(row, layer.x) ?? (layer.mark === "bar" ? 0 : -Infinity);
      const top = layer.mark === "bar" ? stack + Math.max(0, value) : value;
      ends.set(name, {
        text: String(valueAt(row, layer.label) ?? text),
        stack: layer.mark === "bar" ? top : stack,
        end: Math.max(end, top, valueAt(row, layer.high) ?? -Infinity),
      });
    }
  }
  return ends;
}

/**
 * At the end of an error bar a value would be read as that end, so such values stand in a column.
 * @param {Series[]} series
 */
export const inColumn = (series) =>
  series.some(({ layer }) => layer.mark === "point" && layer.high && layer.label);

/** @param {Series[]} series The pixels that labels need to the right of a category's marks. */
export const roomForEnds = (series) =>
  Math.max(0, ...[...rowEnds(series).values()].map(({ text }) => (text ? textWidth(text, SIZE) + 12 : 0)));

/** @param {Point[]} corners @param {boolean} stepped Points every few pixels along a line. */
function trail(corners, stepped) {
  const path = stepped
    ? corners.flatMap((to, i) => (i ? [{ x: to.x, y: corners[i - 1].y }, to] : to))
    : corners;
  return path.slice(1).flatMap((to, index) => {
    const from = path[index];
    const steps = Math.min(300, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 6));
    return Array.from({ length: steps }, (_, i) => ({
      x: from.x + ((to.x - from.x) * i) / steps,
      y: from.y + ((to.y - from.y) * i) / steps,
    }));
  });
}

/** @param {Series[]} series @param {Stage} stage @param {Area} area @returns {Record<string, any>[]} */
export function labelTraces(series, { view, theme, x, y, narrow }, area) {
  const [[left, right], [bottom, top]] = [x.range, y.range];
  const pixelX = (/** @type {any} */ value) => ((x.position(value) - left) / (right - left)) * area.width;
  const pixelY = (/** @type {any} */ value) => ((top - y.position(value)) / (top - bottom)) * area.height;
  const plotX = (/** @type {Point} */ point) => x.plotted(left + (point.x / area.width) * (right - left));
  const plotY = (/** @type {Point} */ point) => y.plotted(top - (point.y / area.height) * (top - bottom));
  const drawn = (/** @type {Point} */ point) => Number.isFinite(point.x + point.y);
  const flat = view.y?.scale === "category";

  /** @type {Point[]} */
  let dots = [];
  /** @type {Point[]} */
  let trails = [];
  const wanted = [];
  for (const { layer, rows } of series) {
    const rule = layer.mark === "rule";
    if (layer.mark === "band" || (flat && !rule)) continue;
    const points = rows
      .map((row) => ({
        row,
        faint: Boolean(valueAt(row, layer.faint)),
        x: layer.x ? pixelX(valueAt(row, layer.x)) : area.width - 2,
        y: layer.y ? pixelY(valueAt(row, layer.y)) : 6,
      }))
      .filter(drawn);
    if (layer.mark === "point") dots = dots.concat(points);
    else if (!rule) trails = trails.concat(trail(points, layer.mark === "step"));
    else {
      const start = (/** @type {Point} */ end) => (layer.x ? { ...end, y: area.height } : { ...end, x: 0 });
      trails = trails.concat(points.flatMap((end) => trail([start(end), end], false)));
    }
    for (const { row, x: at } of layer.mark === "point" && layer.low ? points : []) {
      const bar = [layer.low, layer.high].map((key) => ({ x: at, y: pixelY(valueAt(row, key)) }));
      if (bar.every(drawn)) trails.push(...trail(bar, false));
    }
    const level = layer.mark === "line" && points.length === 2 && points[0].y === points[1].y;
    const other = level ? { x: points[0].x, y: points[0].y } : undefined;
    const named = points.filter(({ row }) => valueAt(row, layer.label));
    for (const point of layer.mark === "point" || rule ? named : named.slice(-1)) {
      const optional = point.faint;
      if (optional && narrow) continue;
      // On a phone a long name finds room only on two lines.
      const whole = String(valueAt(point.row, layer.label));
      const lines =
        narrow && !rule ? wrapped(whole, 130, SIZE, 2) : [clipped(whole, narrow ? 215 : 280, SIZE)];
      const width = Math.max(...lines.map((line) => textWidth(line, SIZE, !optional)));
      wanted.push({ ...point, text: lines.join("\n"), optional, other, width, height: 14 * lines.length });
    }
  }
  // Where not all have room, the best points are named.
  wanted.sort((a, b) => (view.y?.better === "lower" ? b.y - a.y : a.y - b.y));
  const placed = placeLabels(wanted, dots, trails, area);
  const texts = placed.map(({ label, box }) => ({ ...box, text: label.text, optional: label.optional }));
  for (const [name, { text, end }] of flat ? rowEnds(series) : []) {
    const width = textWidth(text, SIZE);
    const centre = inColumn(series) ? area.width + 2 - width / 2 : pixelX(end) + 9 + width / 2;
    const box = { x: centre, y: pixelY(name), width, height: 14 };
    if (text && drawn(box)) texts.push({ ...box, text, optional: false });
  }

  const { label, leader } = site.figure.marks;
  const leaders = placed.flatMap((each) => (each.leader ? [each.label, each.leader, null] : []));
  return [
    {
      ...leader,
      x: leaders.map((point) => point && plotX(point)),
      y: leaders.map((point) => point && plotY(point)),
      line: { ...leader.line, color: theme.muted },
    },
    {
      ...label,
      x: texts.map(plotX),
      y: texts.map(plotY),
      text: texts.map(({ text }) => escaped(text).replace("\n", "<br>")),
      textfont: {
        size: SIZE,
        color: texts.map(({ optional }) => (optional ? theme.muted : theme.text)),
        weight: texts.map(({ optional }) => (optional || flat ? 400 : 600)),
        shadow: Array(3).fill(`0 0 2px ${theme.paper}`).join(),
      },
    },
  ].filter((trace) => trace.x.length);
}
