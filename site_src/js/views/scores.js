// The scores on one leaderboard: those at an effort, the best, and their columns.
import { counted } from "#formats";
import { overlapsBest } from "#views/intervals";
import { countModels } from "#views/models";
import { firstBy, groupBy, oneOf, partition, sortBy, tiedForBest } from "#views/rows";
import { clauses } from "#views/words";

/** @import { ScoreRow } from "#declared" @import { Column, Context, Layer } from "#types" */
/** @typedef {ScoreRow | undefined} Board Any row of a leaderboard says what the leaderboard is. */

/** The overall quality index, among the ids of leaderboards. */
export const INDEX = "quality:overall";
export const NOT_INDEPENDENT = "Not independently measured";

/** @type {Layer} Scores with their intervals, coloured by maker. */
export const SCORE_POINTS = { mark: "point", by: "maker", color: "color", low: "low", high: "high" };

/**
 * One for each model, or with the effort "any", one for each of its efforts.
 * @param {ScoreRow[]} runs @param {string} effort
 */
export function scoresAt(runs, effort) {
  if (effort === "highest") return runs.filter((run) => run.chosen);
  if (effort !== "any") return runs.filter((run) => run.level === effort);
  const byModel = groupBy(runs, (run) => run.id);
  /** @param {ScoreRow} run */
  const repeats = ({ id, effort }) => byModel.get(id)?.some((it) => it.level && it.effort === effort);
  return runs.filter((run) => run.level || (run.chosen && !repeats(run)));
}

/**
 * The scores that go with a bill. Reasoning tokens that a reader gives are the same at every effort, so they go
 * with one score of a model: its highest, or for none, its score without reasoning.
 * @param {ScoreRow[]} runs @param {string} effort @param {?number} reasoning
 */
export function scoresToBill(runs, effort, reasoning) {
  if (reasoning !== 0) return scoresAt(runs, effort === "any" && reasoning ? "highest" : effort);
  const without = runs.filter((run) => !run.reasons && (run.chosen || run.level));
  return [...firstBy(without, (run) => run.id).values()];
}

/**
 * The efforts that were measured, the one in force, and the scores at that, best first.
 * @param {ScoreRow[]} runs @param {string} asked @param {Context} data @param {?number} [reasoning]
 */
export function chooseEffort(runs, asked, data, reasoning = null) {
  const every = data.options("effort").map((option) => option.value);
  const efforts = every.filter((it) => !atEffort(it) || runs.some((run) => run.level === it));
  const effort = oneOf(asked, efforts);
  const scoreOf = (/** @type {ScoreRow} */ run) => run.score;
  const order = runs[0]?.better === "lower" ? scoreOf : { falling: scoreOf };
  return { efforts, effort, scores: sortBy(scoresToBill(runs, effort, reasoning), order) };
}

/** To follow a score's name, with its own space. @param {string} effort */
export const atEffort = (effort) => (["any", "highest"].includes(effort) ? "" : ` at effort ${effort}`);

/** The same, for the scores that go with a bill. @param {string} effort @param {?number} reasoning */
export const asBilled = (effort, reasoning) => (reasoning === 0 ? " without reasoning" : atEffort(effort));

/** Its conditions, and who reported it if they are not independent. @param {ScoreRow} score */
export const fullConditions = (score) => clauses(score.conditions, score.reported) || null;

/** Scores that are shown alike tie, and a provisional one is never the best. @template {ScoreRow} T @param {T[]} scores */
export function bestScores(scores) {
  const firm = scores.filter((it) => !it.provisional);
  if (!firm.length) return [];
  const [{ better, fitted, format }] = firm;
  return tiedForBest(firm, (it) => it.score, better, fitted ? undefined : format);
}

/**
 * Hides older models from a crowded chart, if enough are left. Any that may be the best stay.
 * @template {ScoreRow} T @param {T[]} scores @param {boolean} showAll
 */
export function hideOlder(scores, showAll) {
  const best = bestScores(scores);
  const recent = scores.filter((it) => it.current || best.includes(it) || overlapsBest(it, best));
  const crowded = !showAll && countModels(scores) > 30 && countModels(recent) > 14;
  const ids = new Set(recent.map((it) => it.id));
  const [shown, hidden] = partition(scores, (it) => !crowded || ids.has(it.id));
  const many = counted(countModels(hidden), "model");
  const note = `Left out: ${many} over a year old, withdrawn or replaced. “Older models” shows them.`;
  return { shown, hidden, note: hidden.length > 0 && note };
}

/** @param {Board} board @returns {Column} */
export const scoreColumn = (board) => ({
  key: "score",
  label: board?.fitted ? "Index" : "Score",
  format: board?.format,
  note: "reported",
});

/**
 * An index rests on too many for a cell. They are in the CSV, under the chart and on the model's page.
 * @param {Board} board @returns {Column}
 */
export const scoreSourceColumn = (board, label = "Source") => ({
  key: "score_source",
  label,
  format: "source",
  hidden: Boolean(board?.fitted),
});

/** What a hollow point means. @param {Board} board */
export const hollowMeaning = (board) => (board?.fitted ? "Provisional" : NOT_INDEPENDENT);
