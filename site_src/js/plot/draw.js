// Puts a figure on the page.
import { part } from "#dom";
import { figureOf, plotHeight } from "#plot/figure";
import { categoriesOf, valueAt } from "#plot/series";
import { plotly } from "#site";

// Plotly's own buttons are off: one of them uploads the chart to another host.
const CONFIG = { displayModeBar: false, showSendToCloud: false, typesetMath: false, showTips: false };

export const themeName = () => (document.body.dataset.mdColorScheme === "slate" ? "dark" : "light");

/**
 * In a frame too short for all its categories, a view of the first ones, which says so.
 * @param {import("#types").View} view @param {number} height @returns {import("#types").View}
 */
function fitted(view, height) {
  if (view.y?.scale !== "category") return view;
  const layers = view.layers ?? [];
  const names = categoriesOf(view);
  const surround = plotHeight({ ...view, layers: [] });
  let shown = view;
  // Rows may close up by a fifth before any is dropped.
  const tooTall = () => 0.8 * (plotHeight(shown) - surround) > height - surround;
  for (let kept = names.length - 1; kept > 2 && tooTall(); kept--) {
    const dropped = new Set(names.slice(kept));
    /** @param {import("#types").Row[]} rows */
    const cut = (rows) => rows.filter((row) => !layers.some(({ y }) => dropped.has(String(valueAt(row, y)))));
    shown = {
      ...view,
      rows: cut(view.rows),
      series: Object.fromEntries(Object.entries(view.series ?? {}).map(([name, rows]) => [name, cut(rows)])),
      x: { ...view.x, title: `${view.x?.title ?? ""} · the first ${kept} of ${names.length} rows` },
    };
  }
  return shown;
}

/**
 * @param {HTMLElement} plot @param {import("#types").View} view
 * @param {import("#types").Sources} sources @param {(path: string) => string} linkTo
 */
export async function drawPlot(plot, view, sources, linkTo) {
  /** @type {any} */
  const canvas = part(plot, ".pb-canvas");
  // Below this height the legend and axes would leave no room for the marks, so all of it shrinks instead.
  const scale = Math.max(0.4, Math.min(1, plot.clientHeight / Math.min(250, plotHeight(view) - 20)));
  const frame = { width: plot.clientWidth / scale, height: plot.clientHeight / scale, theme: themeName() };
  const size = `${100 / scale}%`;
  // It is worked out while Plotly is still on its way.
  const figure = figureOf(fitted(view, frame.height), sources, frame);
  const Plotly = await plotly();
  const first = !canvas.on;
  canvas.style.cssText =
    scale < 1 ? `width:${size};height:${size};transform:scale(${scale});transform-origin:0 0` : "";
  await Plotly.react(canvas, { ...figure, config: CONFIG });
  plot.classList.add("pb-drawn");
  // On a touch screen a tap is the only way to see the hover, and an embed is not ours to navigate.
  if (!first || !matchMedia("(hover: hover)").matches || window.top !== window) return;
  canvas.on("plotly_hover", (/** @type {any} */ { points }) => {
    canvas.classList.toggle("pb-linked", Boolean(points[0].customdata));
  });
  canvas.on("plotly_unhover", () => canvas.classList.remove("pb-linked"));
  canvas.on("plotly_click", (/** @type {any} */ { points }) => {
    if (points[0].customdata) location.assign(linkTo(points[0].customdata));
  });
}
