// What 95% intervals let a page say of two scores. Where one has no interval, nothing is said.

/** @import { ScoreRow } from "#declared" */

/** Whether its interval lies wholly above the other's. @param {ScoreRow} index @param {ScoreRow} other */
export const clearlyBetter = ({ low }, { high }) => low !== null && high !== null && low > high;

/**
 * Whether it lies within the other's interval, or is better still. This is what a pick must be to stand in for
 * the other. `not_clearly_worse` in analysis/quality/values.py is its twin.
 * @param {ScoreRow} score @param {ScoreRow} other
 */
export function notClearlyWorse({ score, better }, { low, high }) {
  if (low === null || high === null) return false;
  return better === "lower" ? score <= high : score >= low;
}

/** Whether its interval meets that of one of the best. Null if one has none. @param {ScoreRow} score @param {ScoreRow[]} best */
export function overlapsBest({ low, high }, best) {
  if (low === null || high === null || !best.length || best.some((it) => it.low === null)) return null;
  return best.some((it) => low <= Number(it.high) && Number(it.low) <= high);
}
