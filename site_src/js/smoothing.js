// The twin of analysis/smoothing.py.

/**
 * For each point, the mean of the values within half of `width` steps on either side.
 * @param {number[][]} points Steps and values, in order of step. @param {number} width
 */
export function smoothed(points, width) {
  let [from, to] = [0, 0];
  return points.map(([at]) => {
    while (points[from][0] < at - width / 2) from++;
    while (to < points.length && points[to][0] <= at + width / 2) to++;
    return points.slice(from, to).reduce((sum, [, value]) => sum + value, 0) / (to - from);
  });
}
