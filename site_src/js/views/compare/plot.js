// The comparison as one picture: a bar for each bill, over dots for the scores that the models share.
import { sortBy } from "#views/rows";
import { NOT_INDEPENDENT, SCORE_POINTS } from "#views/scores";
import { billRange } from "#views/traffic";
import { clauses } from "#views/words";

/** @import { CompareData, ModelCells } from "#declared" @import { ViewParts } from "#types" */
/** @import { Contest } from "#views/compare/contests" @import { Entrant } from "#views/compare/entrants" */

const MOST_DRAWN = 6;
/** A benchmark on which all reach this percentage says little, and so is drawn last. */
const SOLVED = 90;

/** Each model keeps its maker's colour, unless an earlier one has it. @param {ModelCells[]} models @param {string[]} palette */
export function ownColors(models, palette) {
  /** @type {Map<string, string>} */
  const colors = new Map();
  for (const { id, color } of models) {
    const taken = [...colors.values()];
    colors.set(id, [color, ...palette].find((it) => !taken.includes(it)) ?? color);
  }
  return colors;
}

/** Whether its scores fit an axis of 0 to 100%. @param {Contest} contest */
export const inPercent = ({ board }) => board.format === "percent" && board.better === "higher";

/**
 * A mark's `row` is what its hover says.
 * @param {Entrant[]} entrants @param {Contest[]} contests @param {CompareData} data
 * @returns {Pick<ViewParts, "x" | "y" | "bar_axis" | "layers" | "series" | "hollow">}
 */
export function plotOf(entrants, contests, data) {
  const colors = ownColors(entrants, data.palette);
  const like = contests.filter((it) => inPercent(it) && !it.unlike.length);
  const solved = (/** @type {Contest} */ { runs }) => runs.every((run) => run.score >= SOLVED);
  const drawn = sortBy(like, { falling: (it) => it.runs.length }, solved).slice(0, MOST_DRAWN);
  const scores = drawn.flatMap(({ runs }) =>
    entrants.flatMap(({ id, label }) =>
      runs
        .filter((run) => run.id === id)
        .map((run) => {
          const row = clauses(`${label}: ${run.shown} on ${run.benchmark}`, run.interval, run.conditions);
          return { ...run, label, row, color: colors.get(id) };
        }),
    ),
  );
  // Over scores, bills have their own axis, which reaches a round amount at 100%.
  const longest = Math.max(...entrants.map(({ offer }) => offer?.bill_high ?? 0)) * data.perDollar || 1;
  const unit = 10 ** Math.floor(Math.log10(longest));
  const round = (Math.ceil(longest / unit) * unit) / data.perDollar;
  const scale = scores.length ? 100 / round : 1;
  const bills = entrants.flatMap(({ id, label, page, offer }) => {
    if (!offer) return [];
    const [length, low, high] = [offer.bill, offer.bill_low, offer.bill_high].map((it) => it * scale);
    const [amount, range] = [data.money(offer.bill), billRange(offer, data)];
    const row = clauses(`${label}: ${amount} a month at ${offer.provider}`, range && `likely ${range}`);
    return { name: `${amount} for ${label}`, length, low, high, row, page, color: colors.get(id) };
  });
  const marks = { low: "low", high: "high", color: "color", hover: ["row"] };
  if (!bills.length && !scores.length) return {};
  const money = /** @type {const} */ ({ title: "Monthly bill (USD)", format: "usd" });
  return {
    x: scores.length ? { title: "Benchmark score", format: "percent" } : money,
    ...(bills.length && scores.length && { bar_axis: { ...money, high: round } }),
    y: { scale: "category" },
    layers: [
      { ...marks, mark: "bar", rows: "bills", x: "length", y: "name", unlisted: true },
      {
        ...SCORE_POINTS,
        ...marks,
        rows: "scores",
        x: "score",
        y: "benchmark",
        by: "label",
        hollow: "reported",
        dodge: true,
      },
    ],
    series: { bills, scores },
    hollow: NOT_INDEPENDENT,
  };
}
