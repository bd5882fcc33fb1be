// The comparison in sentences: who costs least, and who leads where.
import { counted, listed } from "#formats";
import { billRatio, times, timesBetween } from "#views/compare/ratios";
import { groupBy, sortBy, tiedForBest } from "#views/rows";
import { INDEX } from "#views/scores";
import { names, sentences } from "#views/words";

/** @import { CompareData } from "#declared" @import { Contest } from "#views/compare/contests" */
/** @import { Entrant } from "#views/compare/entrants" */

/** All of them if they fit, since "1 more" saves nothing. @param {string[]} words @param {number} most */
const few = (words, most) => listed(words, words.length > most ? most - 1 : most);

/** How many times dearer one model's task was than another's, where like runs measured both. @param {string} id @param {string} base @param {Contest[]} contests */
function measuredRatio(id, base, contests) {
  const ratios = contests.flatMap(({ runs, unlike }) => {
    const [cost, baseCost] = [id, base].map((it) => runs.find((run) => run.id === it)?.cost);
    return cost && baseCost && !unlike.length ? cost / baseCost : [];
  });
  const range = timesBetween(Math.min(...ratios), Math.max(...ratios));
  return ratios.length > 0 && `${range} as measured on ${counted(ratios.length, "benchmark")}`;
}

/** @param {Entrant[]} entrants @param {Contest[]} contests @param {CompareData} data */
export function whoCostsLeast(entrants, contests, data) {
  const priced = entrants.flatMap(({ offer, ...entrant }) => (offer ? { ...offer, ...entrant } : []));
  if (priced.length < 2) return null;
  const cheapest = tiedForBest(priced, (it) => it.bill, "lower", data.money);
  const [least] = cheapest;
  const others = sortBy(priced, (it) => it.bill).filter((it) => !cheapest.includes(it) && least.bill > 0);
  const close = others.some((it) => billRatio(it, least).low < 1);
  const verb = cheapest.length > 1 ? "tie for the lowest bill" : `${close ? "probably " : ""}costs least`;
  const among = priced.length < entrants.length ? " of those with a price" : "";
  const lowest = `${names(cheapest.map((it) => it.in_words))} ${verb}${among}, ${data.money(least.bill)} a month.`;
  const dearest = others.at(-1);
  if (!dearest) return lowest;
  const { ratio, range } = billRatio(dearest, least);
  const basis = [range, measuredRatio(dearest.id, least.id, contests)].filter(Boolean).join("; ");
  return `${lowest} ${sentences(dearest.in_words, `costs ${times(ratio)} as much`, basis && `(${basis})`)}.`;
}

/** @param {Contest[]} indexes @param {number} picked */
export function whoIsBetter(indexes, picked) {
  const contest = indexes.find(({ board }) => board.board === INDEX);
  const ranked = contest?.runs.filter((run) => run.standing) ?? [];
  if (!ranked.length) return null;
  const close = ranked.filter((run) => run.standing !== "behind");
  const among = ranked.length < picked ? ", of those that it ranks" : "";
  if (close.length === 1) return `${close[0].model} is clearly best on the quality index${among}.`;
  if (close.length === picked) return "The quality index cannot tell them apart.";
  return `The quality index cannot tell ${names(close.map((run) => run.model))} apart at the top${among}.`;
}

/** The contests of each model that won some, the most first. @param {Contest[]} contests @param {"leader" | "ahead"} key */
function winsOf(contests, key) {
  const won = contests.filter((it) => it[key]);
  return sortBy([...groupBy(won, (it) => it[key]?.id).values()], { falling: (own) => own.length });
}

/** The best run and the runner-up. @param {Contest} contest */
const topTwo = ({ board, runs }) =>
  sortBy(runs, (run) => (board.better === "lower" ? run.score : -run.score));

/** In points of a percentage. Other units do not compare with those. @param {Contest} contest */
function gapOf(contest) {
  const [first, second] = topTwo(contest);
  return first.format === "percent" ? Math.abs(first.score - second.score) : 0;
}

/** Such as "Quiz (58.3% against 9.9%)". @param {Contest} contest */
function withGap(contest) {
  const [first, second] = topTwo(contest);
  return `${first.benchmark} (${first.shown} against ${second.shown})`;
}

/** @param {Contest[]} contests @param {number} picked */
export function whoLeads(contests, picked) {
  const all = picked === 2 ? "both" : "all";
  const common = contests.filter(({ runs }) => runs.length === picked);
  if (!common.length) return `No benchmark has a score for ${all} at these efforts.`;
  const like = common.filter(({ unlike }) => !unlike.length);
  if (!like.length) return `No benchmark has like runs of ${all}.`;
  const clear = winsOf(like, "leader").map((own) => {
    const where = few(
      own.map((it) => it.board.benchmark),
      3,
    );
    return `${own[0].leader?.model} clearly leads on ${where}`;
  });
  const untested = winsOf(like, "ahead").map(
    (own) => `${own[0].ahead?.model} is ahead on ${few(sortBy(own, { falling: gapOf }).map(withGap), 2)}`,
  );
  const close = like.filter((it) => !it.leader && !it.ahead).length;
  const found = [
    ...clear,
    close > 0 && `${close} ${close > 1 ? "have" : "has"} no clear leader`,
    untested.length > 0 && `with no error bars to test it, ${untested.join(", and ")}`,
  ];
  return `Of ${counted(like.length, "benchmark")} that ${all} took alike, ${found.filter(Boolean).join("; ")}.`;
}
