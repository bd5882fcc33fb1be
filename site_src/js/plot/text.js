// Measuring, wrapping and escaping the text of a plot.
import { site } from "#site";

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
/** @type {CanvasRenderingContext2D | undefined} */
let context;
/** @type {Map<string, number>} A change of a control measures much the same text again. */
const widths = new Map();

/** @param {string} text @param {number} [size] @param {boolean} [bold] */
export function textWidth(text, size = 12, bold = false) {
  const font = `${bold ? "bold " : ""}${size}px`;
  const known = widths.get(`${font} ${text}`);
  if (known !== undefined) return known;
  context ??= /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  context.font = `${font} ${site.figure.layout.font.family}`;
  const { width } = context.measureText(text);
  widths.set(`${font} ${text}`, width);
  return width;
}

/**
 * Plotly reads tags and entities in all its text.
 * @param {string} text
 */
export const escaped = (text) => text.replace(/[&<>]/g, (sign) => ENTITIES[sign]);

/** @param {string} text @param {number} width @param {number} [size] */
export function clipped(text, width, size = 12) {
  if (textWidth(text, size) <= width) return text;
  const letters = [...text];
  const cut = (/** @type {number} */ length) => `${letters.slice(0, length).join("").trimEnd()}…`;
  let length = 1;
  for (let step = 128; step >= 1; step /= 2) {
    if (length + step < letters.length && textWidth(cut(length + step), size) <= width) length += step;
  }
  return cut(length);
}

/**
 * Lines no wider than `width`, broken after spaces and hyphens. What does not fit in `most` lines is clipped.
 * @param {string} text @param {number} width @param {number} [size] @param {number} [most]
 */
export function wrapped(text, width, size = 12, most = 99) {
  const lines = [""];
  for (const word of text.split(/(?<=\s|[a-z\d]-(?=[a-z]))/i)) {
    const last = lines[lines.length - 1];
    if (last && lines.length < most && textWidth((last + word).trimEnd(), size) > width) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => clipped(line.trim(), width, size));
}

/**
 * Lines of text whose top left corner is at a pixel of the figure, given the plot area's own corner.
 * @param {string} markup @param {number} x @param {number} y @param {{l: number, t: number}} margin
 * @param {{size?: number, color: string}} font
 */
export const annotation = (markup, x, y, margin, font) => ({
  text: markup,
  font,
  showarrow: false,
  align: "left",
  borderpad: 0,
  borderwidth: 0,
  xref: "paper",
  yref: "paper",
  x: 0,
  y: 1,
  xanchor: "left",
  yanchor: "top",
  xshift: x - margin.l,
  yshift: margin.t - y,
});
