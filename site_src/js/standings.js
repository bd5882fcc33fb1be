// How models stand against each other on the benchmarks they share. Twins of charts/comparison.py.

/** @import { Board } from "#directory" */

/**
 * Those on which two or more of the models have a score, the most widely shared first.
 * @param {Board[]} boards @param {string[]} models
 */
export function sharedBoards(boards, models) {
  const count = (/** @type {Board} */ board) => models.filter((model) => board.scores[model]).length;
  return boards.filter((board) => count(board) > 1).sort((a, b) => count(b) - count(a));
}

/**
 * How each model's score stands against the best of them.
 * @param {Board} board @param {string[]} models @returns {Map<string, string>}
 */
export function standings({ scores, higher }, models) {
  const scored = models.filter((model) => scores[model]);
  const [best] = scored.map((model) => scores[model]).sort((a, b) => (higher ? -1 : 1) * (a.score - b.score));
  /** @param {import("#types").Row} score */
  const standing = (score) => {
    if (score.score === best.score) return "best";
    if (!("low" in score && "low" in best)) return "no error bars";
    return score.low <= best.high && best.low <= score.high ? "within error bars" : "behind";
  };
  return new Map(scored.map((model) => [model, standing(scores[model])]));
}
