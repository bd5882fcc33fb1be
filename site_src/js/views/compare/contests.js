// The picked models' scores set against each other, one benchmark at a time.
import { overlapsBest } from "#views/intervals";
import { distinct, groupBy, sortBy } from "#views/rows";
import { bestScores, INDEX } from "#views/scores";

/** @import { ScoreRow } from "#declared" */
/** @typedef {ReturnType<typeof contestOf>} Contest */

/** The rows of each picked model. One model is no comparison. @template T @param {(id: string) => T[]} table @param {{models: string[]}} settings */
export const ofPicked = (table, { models }) => (models.length > 1 ? models.flatMap((id) => table(id)) : []);

/** Such as "harness (A / B)". Efforts may differ in name while no model is `held_back`. @param {ScoreRow[]} runs */
const differences = (runs) =>
  /** @type {const} */ (["measurer", "harness", "setup", "effort"]).flatMap((key) => {
    const values = distinct(runs.map((run) => run[key] || "not stated"));
    const differ = distinct(values.map((value) => value.toLowerCase())).length > 1;
    const matters = key !== "effort" || runs.some((run) => run.held_back);
    return differ && matters ? `${key} (${values.join(" / ")})` : [];
  });

/** @param {ScoreRow[]} runs */
const alike = (runs) => !differences(runs).length;

/**
 * One run of each model: those that stand for the models, unless they are unlike and others are not. A like run
 * is never taken from a less independent source.
 * @param {ScoreRow[]} runs On one benchmark, each model's chosen one first.
 */
function likeRuns(runs) {
  const byModel = [...groupBy(runs, (run) => run.id).values()].map((own) =>
    own.filter((run) => !run.reported || run.reported === own[0].reported),
  );
  const chosen = byModel.map(([run]) => run);
  const others = runs.map((like) => byModel.map((own) => own.find((run) => alike([run, like])) ?? own[0]));
  return [chosen, ...others].find(alike) ?? chosen;
}

/** @param {ScoreRow} run @param {ScoreRow[]} best */
function standingOf(run, best) {
  if (best.includes(run)) return "best";
  const overlaps = overlapsBest(run, best);
  if (overlaps === null) return "no error bars";
  return overlaps ? "within error bars" : "behind";
}

/**
 * Each run's `standing` against the best, unless it is provisional or has no rival. There is a `leader` only if
 * all the others are behind it. One that is best, where error bars are lacking to test that, is only `ahead`.
 * @param {ScoreRow[]} scores One for each model, on one leaderboard. @param {string[]} unlike How the runs differ.
 */
function contestOf(scores, unlike) {
  const best = bestScores(scores);
  const firm = scores.filter((run) => !run.provisional);
  const runs = scores.map((run) => ({
    ...run,
    standing: firm.length > 1 && !run.provisional ? standingOf(run, best) : null,
  }));
  const [first, ...rivals] = runs.filter((run) => run.standing !== "behind");
  const untested = best.length === 1 && runs.every((run) => run.standing !== "within error bars");
  return {
    board: scores[0],
    runs,
    unlike,
    leader: rivals.length ? undefined : first,
    ahead: rivals.length && untested ? runs.find((run) => run.standing === "best") : undefined,
  };
}

/** On the benchmarks that two or more of the models took, the most widely shared first. @param {ScoreRow[]} runs */
export function benchmarkContests(runs) {
  const contests = [...groupBy(runs, (run) => run.board).values()]
    .map(likeRuns)
    .filter((own) => own.length > 1)
    .map((own) => contestOf(own, differences(own)));
  return sortBy(
    contests,
    { falling: (it) => it.runs.length },
    { falling: (it) => it.board.ranked },
    (it) => it.board.board,
  );
}

/** On the overall index, and in each domain where two of the models are ranked. @param {ScoreRow[]} values One of each model on each. */
export function indexContests(values) {
  const contests = [...groupBy(values, (value) => value.board).values()]
    .map((own) => contestOf(own, []))
    .filter(({ board, runs }) => board.board === INDEX || runs.some((run) => run.standing));
  return sortBy(contests, (it) => it.board.benchmark);
}
