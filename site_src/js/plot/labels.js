// Places labels beside their points so that none overlaps another. All figures are pixels.

/** @typedef {{x: number, y: number, faint?: boolean}} Point */
/** @typedef {{width: number, height: number}} Area */
/** @typedef {Point & Area} Box Its x and y are its centre. */
/**
 * @typedef {Point & Area & {text: string, optional: boolean, other?: Point}} Label
 *   Its x and y are its point. The label of a straight line may stand at the `other` end instead.
 */
/**
 * @typedef {{label: Label, box: Box, cost: number, leader: Point | null, way: Point[]}} Spot
 *   `leader` is where a line from the point ends, and `way` has points along that line.
 */

/** Up and to the left comes first, since that side of a frontier is empty. */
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
/** The cost of leaving a label out: about that of hiding three points with it. */
const DROPPED = 16;
/** A label with no line to its point must be this much nearer to it than to any other. */
const CLEARLY = 6;
const MOST = 80;
/** More labels on points that recede would make a wall of text. */
const MOST_OPTIONAL = 16;

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + 4 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** @param {Box} box @param {Point} point @param {number} [margin] */
const covers = (box, point, margin = 1) =>
  Math.abs(box.x - point.x) < box.width / 2 + margin && Math.abs(box.y - point.y) < box.height / 2 + margin;

/** `Math.hypot` is several times as slow. @param {number} across @param {number} down */
const length = (across, down) => Math.sqrt(across ** 2 + down ** 2);

/** @param {Box} box @param {Point} point */
const distance = (box, point) =>
  length(
    Math.max(0, Math.abs(box.x - point.x) - box.width / 2),
    Math.max(0, Math.abs(box.y - point.y) - box.height / 2),
  );

/** @param {Point} a @param {Point} b */
const apart = (a, b) => length(a.x - b.x, a.y - b.y);

/**
 * Where a label could go if it were the only one.
 * @param {Label} label @param {Point[]} dots @param {Point[]} trails @param {Area} area @returns {Spot[]}
 */
function spotsFor(label, dots, trails, area) {
  const { width, height, optional } = label;
  const range = REACHES[optional ? 0 : REACHES.length - 1] + 14;
  const near = (/** @type {Point} */ { x, y }) =>
    Math.abs(y - label.y) < height + range && Math.abs(x - label.x) < width + range;
  const [nearDots, nearTrails] = [dots.filter(near), trails.filter(near)];
  const others = nearDots.filter((dot) => apart(dot, label) > 1);
  return REACHES.slice(0, optional ? 1 : undefined).flatMap((reach, ring) =>
    (optional ? DIRECTIONS.slice(1, 4) : DIRECTIONS).flatMap(([dx, dy], order) => {
      const gap = dx && dy ? reach * 0.6 : reach;
      const along = (/** @type {number} */ share) => ({
        x: label.x + dx * gap * share,
        y: label.y + dy * gap * share,
      });
      const end = along(1);
      const wanted = end.x + (dx * width) / 2;
      // Above or below its point, a label may slide to stay inside.
      const x = Math.max(width / 2 + 2, Math.min(area.width - width / 2 + 10, wanted));
      const box = { x, y: end.y + (dy * height) / 2, width, height };
      if ((dx && x !== wanted) || box.y < 0 || box.y > area.height - height / 2) return [];
      const own = distance(box, label);
      if (!ring && others.some((dot) => distance(box, dot) < own + CLEARLY)) return [];
      // Even with its line, a label is in doubt if it touches another point, or the line runs over one.
      const way = ring ? [0.2, 0.4, 0.6, 0.8].map(along) : [];
      const beyond = way.slice(1);
      let hidden = 0;
      for (const dot of others) {
        const doubt = covers(box, dot, 4) ? 1 : distance(box, dot) < 12 ? 0.4 : 0;
        const crossing = beyond.some((point) => apart(point, dot) < 6) ? 0.6 : 0;
        hidden += (doubt + crossing) * (dot.faint ? 0.5 : 1);
      }
      const crossed = nearTrails.filter((point) => covers(box, point)).length;
      const cost = ring * 1.5 + order * 0.1 + hidden * 5 + (crossed && Math.min(7, 3 + crossed * 0.3));
      return { label, box, cost, leader: ring ? end : null, way };
    }),
  );
}

/** @param {Spot} a @param {Spot} b */
const clash = (a, b) =>
  overlap(a.box, b.box) ||
  a.way.some((point) => covers(b.box, point)) ||
  b.way.some((point) => covers(a.box, point));

/**
 * Gives each label in turn its best free spot.
 * @param {Spot[][]} choices @param {Spot[]} taken
 */
function fill(choices, taken = []) {
  const placed = [...taken];
  for (const spots of choices) {
    const free = spots.find((spot) => !placed.some((other) => clash(spot, other)));
    if (free) placed.push(free);
  }
  return placed;
}

/**
 * Optional labels go last, and only in clear space. A label with no room is left out, but for the first of the
 * others, which has the first choice and takes even a crowded spot.
 * @param {Label[]} labels @param {Point[]} dots Marks to keep clear of. @param {Point[]} trails Points along lines.
 * @param {Area} area
 */
export function placeLabels(labels, dots, trails, area) {
  /** @param {boolean} optional */
  const choices = (optional) =>
    labels
      .filter((label) => label.optional === optional)
      .slice(0, MOST)
      .map((label, place) =>
        (label.other ? [label, { ...label, ...label.other }] : [label])
          .flatMap((end) => spotsFor(end, dots, trails, area))
          .filter(({ cost }) => (optional ? cost < 1 : cost < DROPPED || !place))
          .sort((a, b) => a.cost - b.cost),
      )
      .filter((spots) => spots.length);
  const [first = [], ...needed] = choices(false);
  /** @type {((spots: Spot[]) => number)[]} */
  const orders = [
    ([{ label }]) => label.y,
    ([{ label }]) => label.x,
    ([{ label }]) => -label.x,
    (spots) => spots.length,
  ];
  const cost = (/** @type {Spot[]} */ placed) => placed.reduce((sum, spot) => sum + spot.cost - DROPPED, 0);
  const [best] = orders
    .map((key) => fill([first, ...needed.toSorted((a, b) => key(a) - key(b))]))
    .sort((a, b) => cost(a) - cost(b));
  return fill(choices(true), best).slice(0, best.length + MOST_OPTIONAL);
}
