// Places labels beside their points so that none overlaps another. All figures are pixels.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box Its x and y are its centre. */
/** @typedef {Point & {width: number, height: number, optional: boolean}} Label Its x and y are its point. */

/** Up and to the left comes early, since that side of a frontier is empty. */
const DIRECTIONS = [
  [-1, -1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [1, 1],
  [0, 1],
  [-1, 1],
];
const REACHES = [8, 20, 34, 50, 68];

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + 4 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** @param {Box} box @param {Point} point @param {number} margin */
const covers = (box, point, margin) =>
  Math.abs(box.x - point.x) < box.width / 2 + margin && Math.abs(box.y - point.y) < box.height / 2 + margin;

/**
 * Labels are placed from the top down, optional ones last and only in clear space. One with no room is left out.
 * @template {Label} T
 * @param {T[]} labels @param {Point[]} dots Marks to keep clear of. @param {Point[]} trails Points along lines.
 * @param {{width: number, height: number}} area
 * @returns {{label: T, box: Box, leader: Point | null}[]} `leader` is where a line from the point should end.
 */
export function placeLabels(labels, dots, trails, area) {
  /** @type {{label: T, box: Box, way: Point[], leader: Point | null}[]} */
  const placed = [];
  const inOrder = labels.toSorted((a, b) => Number(a.optional) - Number(b.optional) || a.y - b.y);
  for (const label of inOrder.slice(0, 80)) {
    const { width, height } = label;
    /** @param {Point} point */
    const near = (point) => Math.abs(point.x - label.x) < width + 80 && Math.abs(point.y - label.y) < 95;
    const [nearDots, nearTrails] = [dots.filter(near), trails.filter(near)];
    let best = null;
    let lowest = label.optional ? 1 : 14;
    for (const [ring, reach] of REACHES.slice(0, label.optional ? 1 : undefined).entries()) {
      for (const [order, [dx, dy]] of (label.optional ? DIRECTIONS.slice(1, 4) : DIRECTIONS).entries()) {
        const gap = dx && dy ? reach * 0.6 : reach;
        const corner = { x: label.x + dx * gap, y: label.y + dy * gap };
        const box = { x: corner.x + (dx * width) / 2, y: corner.y + (dy * height) / 2, width, height };
        const outside =
          box.x < width / 2 ||
          box.x > area.width - width / 2 ||
          box.y < 0 ||
          box.y > area.height - height / 2;
        if (outside || placed.some((other) => overlap(other.box, box))) continue;
        const way = (ring ? [0.2, 0.4, 0.6, 0.8] : []).map((share) => ({
          x: label.x + dx * gap * share,
          y: label.y + dy * gap * share,
        }));
        const cost =
          ring * 2 +
          order * 0.1 +
          nearDots.filter((dot) => covers(box, dot, label.optional ? 6 : 4)).length * 5 +
          (nearTrails.some((point) => covers(box, point, 1)) ? 3 : 0) +
          (ring && placed.some(({ box: other }) => way.some((point) => covers(other, point, 1))) ? 9 : 0) +
          (placed.some((other) => other.way.some((point) => covers(box, point, 1))) ? 9 : 0);
        if (cost < lowest) [best, lowest] = [{ label, box, way, leader: ring ? corner : null }, cost];
      }
    }
    if (best) placed.push(best);
  }
  return placed;
}
