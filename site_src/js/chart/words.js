// A chart's words, as templates/chart/chart.html first writes them.
import { dated, sourcesLine } from "#chart/sources";
import { sourceLink } from "#chart/table";
import { element, part, updateChildren, wholeDates } from "#dom";

/** @import { Source, View } from "#types" */

/** @param {HTMLElement} figure @param {View} view @param {Source[]} sources @param {string} settings */
export function writeWords(figure, view, sources, settings) {
  const texts = {
    ".pb-title": view.title,
    ".pb-conditions": view.conditions,
    ".pb-stated": settings,
    ".pb-answer": view.answer ?? "",
    ".pb-empty span": view.empty,
    ".pb-sources span": sourcesLine(sources),
  };
  for (const [selector, text] of Object.entries(texts)) {
    const node = part(figure, selector);
    // Rewriting the same words would have a screen reader say them again.
    if (node.textContent !== text) node.replaceChildren(...wholeDates(text));
  }
  updateChildren(
    part(figure, ".pb-notes"),
    (view.notes ?? []).map((note) => element("li", {}, ...wholeDates(note))),
  );
  part(figure, ".pb-empty").hidden = view.rows.length > 0;
  part(figure, ".pb-sources").hidden = !sources.length;
  updateChildren(
    part(figure, ".pb-sources ul"),
    sources.map((it) => element("li", {}, sourceLink(it, it.label), `, ${dated(it)}`)),
  );
}
