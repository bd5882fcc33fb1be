// Puts a figure on the page.
import { part } from "#dom";
import { figureOf } from "#plot/figure";
import { address } from "#site";

// Plotly's own buttons are off: one of them uploads the chart to another host.
const CONFIG = { displayModeBar: false, showSendToCloud: false, typesetMath: false, showTips: false };

export const themeName = () => (document.body.dataset.mdColorScheme === "slate" ? "dark" : "light");

/**
 * @param {any} Plotly @param {HTMLElement} plot @param {import("#types").View} view
 * @param {import("#types").Sources} sources
 */
export async function drawPlot(Plotly, plot, view, sources) {
  /** @type {any} */
  const canvas = part(plot, ".pb-canvas");
  const first = !canvas.on;
  const frame = { width: plot.clientWidth, height: plot.clientHeight, theme: themeName() };
  await Plotly.react(canvas, { ...figureOf(view, sources, frame), config: CONFIG });
  plot.classList.add("pb-drawn");
  // On a touch screen a tap is the only way to see the hover, and an embed is not ours to navigate.
  if (!first || !matchMedia("(hover: hover)").matches || window.top !== window) return;
  canvas.on("plotly_hover", (/** @type {any} */ { points }) => {
    canvas.classList.toggle("pb-linked", Boolean(points[0].customdata));
  });
  canvas.on("plotly_unhover", () => canvas.classList.remove("pb-linked"));
  canvas.on("plotly_click", (/** @type {any} */ { points }) => {
    if (points[0].customdata) location.assign(address(points[0].customdata));
  });
}
