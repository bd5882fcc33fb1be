// Fills the blank figure with a view. Pages, embeds and images all draw what this returns.
import { legendLines } from "#plot/legend";
import { inColumn, labelTraces, roomForEnds, rowEnds } from "#plot/lettering";
import { scaleFor, tickTexts } from "#plot/scales";
import { categoriesOf, rowsOf, seriesOf } from "#plot/series";
import { annotation, clipped, escaped, textWidth, wrapped } from "#plot/text";
import { traceOf } from "#plot/traces";
import { site } from "#site";

/** @import { Scale } from "#plot/scales" @import { Sources, Theme, View } from "#types" */

const LINE = 1.3;
/** The pixels of a row that its mark takes when its name stands above it. The name takes as many. */
const MARK = 13;
/** With more points than this in one series, all the plot's points are small. */
const CROWD = 150;

/** The twin of `plot_height` in charts/view.py. @param {View} view */
export function plotHeight(view) {
  if (view.y?.scale !== "category") return view.height;
  const names = categoriesOf(view);
  const row = names.every((name) => name.length <= 26) ? 22 : 32;
  return 130 + names.length * (view.layers?.some((layer) => layer.dodge) ? 52 : row);
}

/** @param {View} view @param {import("#plot/series").Series[]} series */
function scalesOf(view, series) {
  const flat = view.y?.scale === "category";
  /** @param {"x" | "y"} side */
  const values = (side) =>
    (view.layers ?? []).flatMap((layer) => {
      const keys = flat === (side === "x") ? [layer[side], layer.low, layer.high] : [layer[side]];
      const rows = rowsOf(view, layer);
      return keys.flatMap((key) => (key ? rows.flatMap((row) => row[key] ?? []) : []));
    });
  const bars = series.some(({ layer }) => layer.mark === "bar");
  const stacks = bars ? [...rowEnds(series).values()].map(({ end }) => end) : [];
  return {
    x: scaleFor(view.x ?? {}, [...values("x"), ...stacks], bars),
    y: scaleFor(view.y ?? {}, values("y"), false),
  };
}

/**
 * @param {"xaxis" | "yaxis"} name @param {Scale} scale @param {{position: number, markup: string}[]} ticks
 * @param {Theme} theme @param {number} size
 */
const axisLayout = (name, scale, ticks, theme, size) => ({
  ...site.figure.layout[name],
  type: scale.type,
  range: scale.type === "date" ? scale.range.map(scale.plotted) : scale.range,
  tickvals: ticks.map((tick) => scale.plotted(tick.position)),
  ticktext: ticks.map((tick) => tick.markup),
  tickfont: { size, color: theme.muted },
  gridcolor: theme.grid,
  linecolor: theme.line,
});

/**
 * @param {View} view @param {Sources} sources
 * @param {{width: number, height: number, theme: string, inset?: {l: number, r: number, t: number, b: number}}} frame
 *   `inset` is room to leave clear on each side, within the width and height.
 * @returns {{data: Record<string, any>[], layout: Record<string, any>}}
 */
export function figureOf(view, sources, frame) {
  const { inset = { l: 0, r: 0, t: 0, b: 0 } } = frame;
  const width = frame.width - inset.l - inset.r;
  const theme = site.figure.themes[frame.theme];
  const narrow = width < 520;
  const size = narrow ? 11 : 12;
  const flat = view.y?.scale === "category";
  const series = seriesOf(view, theme);
  const { x, y } = scalesOf(view, series);

  const legend = legendLines(view, series, theme.muted, width, size);
  const [xTitle, yTitle] = [view.x, view.y].map((axis) =>
    axis?.title ? wrapped(axis.title, width - 4, size) : [],
  );
  const legendHeight = legend.length ? legend.length * size * LINE + 10 : 0;
  const { bar_axis: barAxis } = view;
  const top = inset.t + legendHeight + (yTitle.length + (barAxis ? 2 : 0)) * size * LINE + 12;
  const bottom = inset.b + xTitle.length * size * LINE + 32;
  const height = Math.max(40, frame.height - top - bottom);

  // Headroom for the labels of the highest points.
  const labelled = series.some(({ layer }) => layer.label && layer.mark === "point");
  if (!flat && labelled && (view.y?.high ?? null) === null)
    y.range[1] += ((y.range[1] - y.range[0]) * 22) / height;
  const everyTick = y.ticks(height, 42);
  const [rowHeight, labelWidth] = [height / everyTick.length, Math.min(420, width * 0.5)];
  // On a phone, long names stand above their marks, so that each has the whole width.
  const spread = Math.max(0, ...series.map(({ offset }) => offset));
  const above =
    flat &&
    narrow &&
    rowHeight * (1 - 2 * spread) >= 2 * MARK &&
    everyTick.some(({ text }) => textWidth(text, size) > width * 0.4);
  if (above) y.range[1] = -spread - (2 * MARK) / rowHeight;
  const mostLines = Math.max(1, Math.floor(rowHeight / (size * 1.15)));
  const yTicks = everyTick.map(({ position, text }) => {
    const lines = above ? [""] : wrapped(text, labelWidth, size, mostLines);
    const needs = Math.max(...lines.map((line) => textWidth(line, size)));
    // Under a name, dodged marks stand between two grid lines and not round one.
    const lift = above && spread ? spread + (2.1 * MARK) / rowHeight : 0;
    return { position: position - lift, needs, markup: lines.map(escaped).join("<br>") };
  });
  const left = inset.l + Math.max(above ? 0 : 12, ...yTicks.map((tick) => tick.needs)) + 10;
  const margin = { l: left, r: inset.r + 16, t: top, b: bottom, pad: 0, autoexpand: false };
  const area = { width: frame.width - margin.l - margin.r, height };
  const lastTick = flat && inColumn(series) ? x.range[1] : Infinity;
  if (flat) {
    const span = x.range[1] - x.range[0];
    const share = Math.min(
      0.5,
      Math.max(0, (roomForEnds(series) - (inColumn(series) ? 4 : 14)) / area.width - 0.04),
    );
    x.range[1] += (span * share) / (1 - share);
  }
  const roomAfter = (/** @type {number} */ position) =>
    margin.r + (area.width * (x.range[1] - position)) / (x.range[1] - x.range[0]);
  const roomAround = (/** @type {number} */ position) =>
    Math.min(roomAfter(position), frame.width - roomAfter(position));
  const xTicks = x
    .ticks(
      area.width,
      narrow ? 52 : 80,
      ({ position, text }) => position <= lastTick && textWidth(text, size) / 2 <= roomAround(position),
    )
    .map((tick) => ({ ...tick, markup: tick.text }));

  const crowded = series.some(({ layer, rows }) => layer.mark === "point" && rows.length > CROWD);
  const stage = { view, sources, theme, x, y, narrow, crowded };
  const font = { size, color: theme.text };
  const muted = { size, color: theme.muted };
  const xTitleWidth = Math.max(0, ...xTitle.map((line) => textWidth(line, size)));
  const xTitleLeft = Math.min(left + (area.width - xTitleWidth) / 2, inset.l + width - xTitleWidth - 2);
  const annotations = [
    annotation(legend.join("<br>"), inset.l, inset.t + 1, margin, font),
    annotation(yTitle.map(escaped).join("<br>"), inset.l, inset.t + legendHeight + 1, margin, muted),
    annotation(xTitle.map(escaped).join("<br>"), xTitleLeft, top + height + 28, margin, muted),
  ];
  for (const { position, text } of above ? everyTick : []) {
    const foot = top + ((position - spread - y.range[1]) / (y.range[0] - y.range[1])) * height;
    const name = escaped(clipped(text, area.width + 10, size));
    annotations.push(annotation(name, left + 3, foot - MARK / 2 - size * LINE, margin, font));
  }
  const shapes = [];
  if (barAxis) {
    const { title = "", format = "number", high } = barAxis;
    /** @param {string} text @param {number} centre @param {number} lines Above the plot. */
    const over = (text, centre, lines) => {
      const from = Math.min(centre - textWidth(text, size) / 2, inset.l + width - textWidth(text, size) - 2);
      const up = top - lines * (size * LINE + 3);
      annotations.push(annotation(escaped(text), Math.max(inset.l, from), up, margin, muted));
    };
    over(title, left + area.width / 2, 2);
    const amounts = xTicks.map(({ position }) => Number(((Number(high) * position) / 100).toPrecision(3)));
    for (const [place, text] of tickTexts(amounts, format).entries()) {
      over(text, frame.width - roomAfter(xTicks[place].position), 1);
    }
    // A line parts the bars from what the lower axis measures.
    const bars = series.flatMap(({ layer, rows }) => (layer.mark === "bar" ? rows : [])).length;
    const at = bars - (above ? 0.75 : 0.5);
    const across = { type: "line", xref: "paper", x0: 0, x1: 1, y0: at, y1: at };
    shapes.push({ ...across, line: { color: theme.line, width: 1 } });
  }
  const yaxis = axisLayout("yaxis", y, yTicks, theme, size);
  if (flat)
    Object.assign(yaxis, { tickfont: font, showgrid: !series.some(({ layer }) => layer.mark === "bar") });
  return {
    data: [...series.map((each) => traceOf(each, stage)), ...labelTraces(series, stage, area)],
    layout: {
      ...site.figure.layout,
      width: frame.width,
      height: frame.height,
      margin,
      ...(above && { bargap: 1 - MARK / rowHeight }),
      xaxis: axisLayout("xaxis", x, xTicks, theme, size),
      yaxis,
      ...(barAxis && { shapes }),
      annotations: annotations.filter(({ text }) => text),
    },
  };
}
