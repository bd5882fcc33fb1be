// SVG documents: Plotly's made reproducible, text set on them, and their pixels.
import { plotly, site } from "#site";

const SVG = "http://www.w3.org/2000/svg";

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
export function add(parent, tag, attributes = {}, text = "") {
  const made = parent.ownerDocument.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return parent.appendChild(made);
}

/** @param {string} text XML cannot hold most control characters, even escaped. */
const legal = (text) => text.replace(/(?!\n)[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ");

/** @param {string} text */
const parsed = (text) => new DOMParser().parseFromString(legal(text), "image/svg+xml").documentElement;

/** @param {Element} svg */
export const textOf = (svg) => legal(new XMLSerializer().serializeToString(svg));

/** @param {number} width @param {number} height @param {string} paper */
export function blankSvg(width, height, paper) {
  const svg = parsed(
    `<svg xmlns="${SVG}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"/>`,
  );
  svg.setAttribute("font-family", site.figure.layout.font.family);
  add(svg, "rect", { width, height, style: `fill: ${paper}` });
  return svg;
}

/**
 * Draws a figure of the same size, without Plotly's random ids and its markup for the mouse.
 * @param {Element} svg @param {{data: any[], layout: Record<string, any>}} figure
 */
export async function addPlot(svg, figure) {
  const { width, height } = figure.layout;
  const options = { format: "svg", width, height, imageDataOnly: true };
  const drawn = await (await plotly()).toImage({ ...figure, config: { typesetMath: false } }, options);
  const ids = [...drawn.matchAll(/<[^<>]* id="([^"]+)"/g)].map((match) => match[1]);
  const plot = parsed(drawn);
  /** @param {string} id */
  const renamed = (id) => `i${ids.indexOf(id)}`;
  for (const node of [...plot.querySelectorAll("*")].reverse()) {
    for (const { name, value } of [...node.attributes]) {
      if (name === "class" || name.startsWith("data-")) node.removeAttribute(name);
      else if (name === "id") node.id = renamed(value);
      else if (value.includes("url(")) {
        node.setAttribute(
          name,
          value.replace(/url\(["']?[^#]*#([^"')]+)["']?\)/g, (_, id) => `url(#${renamed(id)})`),
        );
      }
    }
    if (node.tagName === "g" && !node.firstChild) node.remove();
  }
  svg.append(...plot.childNodes);
}

/** @param {string} svg */
export const svgAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @param {string} svg @returns {Promise<string>} A `data:` URL of it as a PNG, at twice the size. */
export async function pngAddress(svg) {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  // Safari draws nothing on a canvas of more than 16 million pixels.
  const scale = Math.min(2, Math.sqrt(16e6 / (image.width * image.height)));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: image.width * scale, height: image.height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
