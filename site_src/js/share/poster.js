// The plot alone, which a page shows until Plotly has loaded.
import { figureOf, plotHeight } from "#plot/figure";
import { add, addPlot, blankSvg, textOf } from "#share/svg";
import { site } from "#site";

/** @param {string} hex As Plotly writes it. */
const rgb = (hex) => `rgb(${[1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)).join(", ")})`;

/**
 * One SVG for both themes: an image takes its colour scheme from the page round it.
 * @param {import("#types").View} view @param {import("#types").Sources} sources @param {number} width
 */
export async function posterOf(view, sources, width) {
  const { light, dark } = site.figure.themes;
  const height = plotHeight(view);
  const svg = blankSvg(width, height, rgb(light.paper));
  await addPlot(svg, figureOf(view, sources, { width, height, theme: "light" }));
  const colors = Object.entries(light);
  for (const node of svg.querySelectorAll("[style]")) {
    const style = colors.reduce(
      (text, [name, hex]) => text.replaceAll(rgb(hex), `var(--${name})`),
      node.getAttribute("style") ?? "",
    );
    node.setAttribute("style", style);
  }
  /** @param {import("#types").Theme} theme */
  const rule = (theme) =>
    `:root{${Object.entries(theme)
      .map(([name, hex]) => `--${name}:${hex}`)
      .join(";")}}`;
  add(svg, "style", {}, `${rule(light)}@media (prefers-color-scheme:dark){${rule(dark)}}`);
  return textOf(svg);
}
