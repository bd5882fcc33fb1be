// A view as a picture that stands alone. Downloads and the build's images are both made here.
import { checkedSpan, sourcesOf } from "#chart/sources";
import { figureOf, plotHeight } from "#plot/figure";
import { clipped, textWidth, wrapped } from "#plot/text";
import { standalone } from "#share/remarks";
import { tableSheet } from "#share/sheet";
import { add, addPlot, blankSvg, textOf } from "#share/svg";
import { site } from "#site";

/**
 * What is shared. `settings` names the controls that the reader has changed, and `link` may be empty.
 * `labels` are those of all the controls and their options.
 * @typedef {{view: import("#types").View, sources: import("#types").Sources, link: string, settings?: string,
 *   labels: string[]}} Shot
 */
/** @typedef {{text?: string, size: number, fill: string, weight?: number, most: number, after: number}} Paragraph */

const WIDTH = 800;
const EDGE = 24;
const LEADING = 1.35;

/** @param {import("#types").Source[]} sources */
function credits(sources) {
  const names = sources.map(({ label, caveats }) => (caveats ? `${label} (${caveats})` : label));
  const shown = names.length > 13 ? [...names.slice(0, 12), `and ${names.length - 12} more`] : names;
  return names.length ? `Sources, checked ${checkedSpan(sources)}: ${shown.join("; ")}.` : "";
}

/**
 * Wraps paragraphs, so that their height is known before they are drawn.
 * @param {Paragraph[]} paragraphs @param {number} width
 */
function typeset(paragraphs, width) {
  let height = 0;
  const lines = paragraphs.flatMap(({ text, size, fill, weight = 400, most, after }) => {
    // An SVG is shown in its reader's fonts, which may be a little wider.
    const own = (text ? wrapped(text, width * (weight > 400 ? 0.93 : 0.98), size, most) : []).map((line) => {
      height += size * LEADING;
      return { line, y: height - size * 0.35, style: { "font-size": size, "font-weight": weight, fill } };
    });
    height += own.length && after;
    return own;
  });
  /** @param {Element} svg @param {number} top */
  const draw = (svg, top) => {
    for (const { line, y, style } of lines)
      add(svg, "text", { x: EDGE, y: Math.round(top + y), ...style }, line);
  };
  return { height: Math.ceil(height), draw };
}

/** @param {Element} svg @param {string} link @param {number} width @param {number} y */
function sign(svg, link, width, y) {
  const { text, muted } = site.figure.themes.light;
  const name = clipped(site.name, width / 3, 13);
  add(svg, "text", { x: EDGE, y, "font-size": 13, "font-weight": 700, fill: text }, name);
  const room = width - 2 * EDGE - textWidth(name, 13, true) - 24;
  const whole = link.replace(/^https?:\/\/|#.*/g, "");
  const shown = textWidth(whole, 11.5) <= room ? whole : clipped(whole.replace(/\?.*/, ""), room, 11.5);
  add(svg, "text", { x: width - EDGE, y, "font-size": 11.5, "text-anchor": "end", fill: muted }, shown);
}

/** @param {Shot} shot @returns {Promise<string>} The SVG. */
export async function pictureOf({ view: whole, sources, link, settings, labels }) {
  const { text, muted, grid, paper } = site.figure.themes.light;
  const plotted = Boolean(whole.rows.length && whole.layers?.length);
  const sheet = plotted || !whole.rows.length ? undefined : tableSheet(whole, WIDTH - 2 * EDGE);
  const view = sheet?.view ?? whole;
  const width = sheet ? sheet.width + 2 * EDGE : WIDTH;
  const answer = view.rows.length ? standalone(view.answer ?? "", labels, plotted) : view.empty;
  const head = typeset(
    [
      { text: view.title, size: 21, weight: 650, fill: text, most: 3, after: 3 },
      { text: view.conditions, size: 13.5, fill: muted, most: 6, after: 4 },
      { text: settings, size: 13.5, fill: muted, most: 3, after: 4 },
      { text: answer, size: 14, weight: 500, fill: text, most: 5, after: 4 },
    ],
    width - 2 * EDGE,
  );
  const small = { size: 11.5, fill: muted, most: 4, after: 3 };
  const notes = typeset(
    (view.notes ?? []).map((note) => ({ ...small, text: standalone(note, labels, plotted) })),
    width - 2 * EDGE,
  );
  const foot = typeset([{ ...small, most: 8, text: credits(sourcesOf(view, sources)) }], width - 2 * EDGE);

  const top = EDGE - 4 + head.height + 10;
  const bottom = top + (plotted ? plotHeight(view) : (sheet?.height ?? 0)) + 6;
  const rule = bottom + notes.height + 8;
  const height = rule + 9 + foot.height + 18 + EDGE - 4;
  const svg = blankSvg(width, height, paper);
  svg.prepend(add(svg, "title", {}, view.title), add(svg, "desc", {}, view.answer || view.conditions));
  if (plotted) {
    const inset = { l: EDGE, r: EDGE - 8, t: top, b: height - bottom + 6 };
    await addPlot(svg, figureOf(view, sources, { width, height, theme: "light", inset }));
  }
  sheet?.draw(add(svg, "g", { transform: `translate(${EDGE} ${top})` }));
  head.draw(svg, EDGE - 4);
  notes.draw(svg, bottom);
  add(svg, "rect", { x: EDGE, y: rule, width: width - 2 * EDGE, height: 1, fill: grid });
  foot.draw(svg, rule + 9);
  sign(svg, link, width, height - EDGE + 4);
  return textOf(svg);
}
