// The rows that the home page picks. The plot names the same points.
import { notClearlyWorse, overlapsBest } from "#views/intervals";
import { countModels } from "#views/models";
import { tiedForBest } from "#views/rows";
import { bestScores } from "#views/scores";

/** @import { HomeData, HomePicksSettings } from "#declared" @import { Costed } from "#views/home/costs" */

const CHEAP = 100;

/**
 * Each kind of pick with all that tie for it, and how many other models may be the best.
 * @param {Costed[]} costed @param {HomePicksSettings} settings @param {HomeData} data
 */
export function standouts(costed, { as_of, open }, { today, money }) {
  const firm = costed.filter((row) => row.broad && !row.leaving);
  const currentOnly = as_of >= today && firm.some((row) => row.current);
  const rows = currentOnly ? firm.filter((row) => row.current) : firm;
  const best = bestScores(rows);
  const goodEnough = rows.filter((row) => best.some((it) => notClearlyWorse(row, it)));
  const others = rows.filter((row) => !best.some(({ id }) => id === row.id));
  const mostToPay = Math.min(...best.map((row) => Number(row.cost))) / CHEAP;
  return {
    picks: {
      best,
      value: tiedForBest(goodEnough, (row) => row.cost, "lower", money),
      cheap: bestScores(rows.filter((row) => Number(row.cost) <= mostToPay)),
      open: open ? [] : bestScores(rows.filter((row) => row.open_weights)),
    },
    currentOnly,
    rivals: countModels(others.filter((row) => overlapsBest(row, best))),
  };
}
