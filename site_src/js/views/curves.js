// The twin of charts/training/curves.py.
import { counted } from "#formats";
import { smoothed } from "#smoothing";

/** @type {import("#types").Script} */
export function view(data, state) {
  const { curves, marks, words, axis, columns, log, steps, notes } = data.metrics[state.metric];
  const width = Math.ceil((steps * state.smoothing) / 100);
  const rows = [];
  const trend = [];
  for (const { points, means, cells } of curves) {
    const smooth = width > 0 && !cells.sparse;
    for (const [step, value] of points) rows.push({ ...cells, step, value, faint: smooth });
    if (!smooth) continue;
    const from = means.length ? means : points;
    const values = smoothed(from, width);
    for (const [index, [step]] of from.entries()) trend.push({ ...cells, step, mean: values[index] });
  }
  const smoothing = trend.length ? [`Heavy lines are means over ${counted(width, "step")}.`] : [];
  return {
    ...words,
    columns,
    rows,
    series: { trend, ...marks },
    y: { ...axis, scale: state.log ? log.scale : "linear" },
    notes: [...smoothing, ...(state.log ? log.notes : []), ...notes],
  };
}
