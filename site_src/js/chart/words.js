// A chart's words, as templates/chart/chart.html first writes them.
import { dated, sourcesLine } from "#chart/sources";
import { sourceLink } from "#chart/table";
import { element, part, updateChildren, wholeDates } from "#dom";

/** @import { Source, View } from "#types" */

/** Words that are the same stay, or a screen reader would say them again. @param {Element} node @param {string} text */
function write(node, text) {
  if (node.textContent !== text) updateChildren(node, wholeDates(text));
}

/** @param {HTMLElement} figure @param {View} view @param {string} settings */
export function writeWords(figure, view, settings) {
  write(part(figure, ".pb-title"), view.title);
  write(part(figure, ".pb-conditions"), view.conditions);
  write(part(figure, ".pb-stated"), settings);
  write(part(figure, ".pb-answer"), view.answer ?? "");
  write(part(figure, ".pb-empty span"), view.empty);
  part(figure, ".pb-empty").hidden = view.rows.length > 0;
  updateChildren(
    part(figure, ".pb-notes"),
    (view.notes ?? []).map((note) => element("li", {}, ...wholeDates(note))),
  );
}

/** @param {HTMLElement} figure @param {Source[]} sources */
export function writeSources(figure, sources) {
  const fold = part(figure, ".pb-sources");
  fold.hidden = !sources.length;
  write(part(fold, "span"), sourcesLine(sources));
  updateChildren(
    part(fold, "ul"),
    sources.map((it) => element("li", {}, sourceLink(it, it.label), `, ${dated(it)}`)),
  );
}
