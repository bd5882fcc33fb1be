// What the leaderboards share: their columns, the plot of the best scores, and who leads.

import { counted } from "#formats";
import { overlapsBest } from "#views/intervals";
import { countModels, ID, MODEL } from "#views/models";
import { distinct } from "#views/rows";
import { bestScores, hollowMeaning, SCORE_POINTS, scoreColumn, scoreSourceColumn } from "#views/scores";
import { clauses, names } from "#views/words";

/** @import { BenchmarkData, ScoreRow } from "#declared" @import { Column, ViewParts } from "#types" */
/** @import { Board } from "#views/scores" */

const MOST_DRAWN = 20;

/** Each model's score, best first. @param {{tools?: string}} settings @param {BenchmarkData} data */
export const benchmarkScores = ({ tools }, data) =>
  data.scores(data.boards[tools === "with" ? 1 : 0]).filter((run) => run.chosen);

/** @param {Board} board @returns {Column[]} */
export const runColumns = (board) => [
  scoreColumn(board),
  { key: "interval", label: "95% interval", right: true },
  { key: "low", label: "Low", format: "number", hidden: true },
  { key: "high", label: "High", format: "number", hidden: true },
  { key: "conditions", label: "Conditions", note: "note" },
  { key: "date", label: "Date", format: "date" },
  scoreSourceColumn(board),
];

/** @param {ScoreRow[]} rows */
export const modelsDrawn = (rows, noun = "model") =>
  `${rows.length > MOST_DRAWN ? `The best ${MOST_DRAWN} of ` : ""}${counted(rows.length, noun)}`;

/** @param {ScoreRow[]} rows */
function whoLeads(rows) {
  const best = bestScores(rows);
  if (!best.length) return null;
  const rivals = rows.filter((row) => !best.some(({ id }) => id === row.id) && !row.provisional);
  const close = countModels(rivals.filter((row) => overlapsBest(row, best)));
  const [verb, them] = best.length > 1 ? ["share", "them"] : ["has", "it"];
  const reporters = distinct(best.map((row) => row.reported));
  const said = clauses(
    `${names(best.map((row) => row.model))} ${verb} the best ${best[0].fitted ? "index" : "score"}`,
    best[0].shown + (best.every((row) => row.reported) ? ` (${reporters.join(", ")})` : ""),
    close > 0 && `but ${counted(close, "other")} cannot be told apart from ${them}`,
  );
  return `${said}.`;
}

/** Models of one name would share a line of the plot, so they go by their ids. @param {ScoreRow[]} rows */
const withOwnLabels = (rows) =>
  rows.map((row) =>
    rows.some((other) => other !== row && other.label === row.label) ? { ...row, label: row.id } : row,
  );

/** @param {ScoreRow[]} rows Best first. @param {Board} board @returns {Omit<ViewParts, "title" | "conditions">} */
export const ranking = (rows, board, label = "shown") => ({
  answer: whoLeads(rows),
  columns: [MODEL, ID, { key: "rank", label: "Rank", right: true }, ...runColumns(board)],
  rows,
  x: { title: board?.axis, format: board?.format },
  y: { scale: "category" },
  layers: [{ ...SCORE_POINTS, x: "score", y: "label", rows: "drawn", label, hollow: "reported" }],
  series: { drawn: withOwnLabels(rows.slice(0, MOST_DRAWN)) },
  hollow: hollowMeaning(board),
});
