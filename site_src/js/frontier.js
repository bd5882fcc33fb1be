// The Pareto frontier of points on two axes. `analysis/frontier.py` is its twin.

/** @typedef {"higher" | "lower"} Better */

/**
 * Indices of the points that no other beats, from left to right.
 *
 * One point beats another if it is as good on both axes and better on one. So identical points
 * all stay, in the order given. A point with a missing or infinite coordinate takes no part.
 * @param {ReadonlyArray<ReadonlyArray<number | null | undefined>>} points `[x, y]` pairs
 * @param {Better} [x]
 * @param {Better} [y]
 * @returns {number[]}
 */
export function frontier(points, x = "higher", y = "higher") {
  const [flipX, flipY] = [x, y].map((better) => (better === "higher" ? -1 : 1));
  const bestFirst = points
    .map(([px, py], index) => ({ x: flipX * (px ?? Number.NaN), y: flipY * (py ?? Number.NaN), index }))
    .filter((point) => Number.isFinite(point.x) && Number.isFinite(point.y))
    .sort((a, b) => a.x - b.x || a.y - b.y);
  /** @type {typeof bestFirst} */
  const kept = [];
  for (const point of bestFirst) {
    const last = kept.at(-1);
    if (!last || point.y < last.y || (point.x === last.x && point.y === last.y)) kept.push(point);
  }
  return kept.sort((a, b) => flipX * (a.x - b.x)).map((point) => point.index);
}
