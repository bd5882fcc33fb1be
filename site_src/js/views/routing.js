// The twin of charts/routing.py.
import { pathOf } from "#chart/sources";
import { show } from "#formats";
import { modelPrices, tooShort } from "#offers";
import { band, lengthened, mix } from "#routing";
import { momentOf, offersIn, priceNotes, quoteCells, requestOf, trafficWords } from "#traffic";

/** @import { Bill, Usage } from "#cost" */
/** @import { Row, State } from "#types" */
/** @typedef {{name: string, usage: Usage, bill: Bill, cells: Row}} Side One of the two models, priced. */

/** @param {string} text */
const aside = (text) => (text ? ` (${text})` : "");

/**
 * The model with its price, or why it has none.
 * @param {Record<string, any>} data @param {string} model @param {Usage} usage @param {State} state
 * @returns {Side | string}
 */
function priced(data, model, usage, state) {
  const own = offersIn(data["scored-offers"]).filter((offer) => offer.model === model);
  const [[name], at] = [data.directory.models[model], momentOf(state)];
  const quote = modelPrices(own, usage, at, state.price)[model];
  if (quote) return { name, usage, bill: quote.bill, cells: quoteCells(quote, state) };
  if (tooShort(own, usage, at).length) return `This request is too long for the context of ${name}.`;
  return `${name} has no price on ${state.as_of}.`;
}

/** @param {Side} cheap @param {Side} strong @param {number} share @param {State} state */
function costs(cheap, strong, share, state) {
  /** @param {(side: Side) => number} of */
  const mixed = (of) => mix(of(cheap), of(strong), share, state.mode);
  const { cost, saving } = mixed(({ bill }) => bill.total);
  const tokens = mixed(({ usage }) => usage.output).cost;
  const spend = mixed(({ bill }) => bill.parts.output + bill.parts.reasoning).cost;
  return { share, bill: cost * state.requests, saving, output_price: tokens ? (spend / tokens) * 1e6 : null };
}

/** @param {Side} cheap @param {Side} strong @param {Row} row */
function costWords(cheap, strong, { share, bill, saving }) {
  const size = Math.abs(saving ?? 0);
  const gap = size > 1e-9 ? `${show(size, "percent")} ${saving > 0 ? "less" : "more"} than` : "against";
  return (
    `With ${show(share)}% answered by ${cheap.name}, the bill is ${show(bill, "usd", 4)} a month, ` +
    `${gap} ${show(strong.cells.bill, "usd", 4)} for ${strong.name} alone.`
  );
}

/** @type {import("#types").Script} */
export function view(data, state) {
  /** @type {Record<string, Record<string, [number, string, string]>>} */
  const results = data["routing-scores"];
  /** @type {Map<string, string>} */
  const boards = new Map(data.boards);
  /** @type {Partial<import("#types").View>} */
  const blank = {
    title: "A cheap and a strong model, mixed",
    conditions: trafficWords(state),
    answer: "",
    rows: [],
    series: { curve: [], chosen: [], marks: [] },
    y: { title: "Score (%)", format: "percent" },
    notes: [],
    cites: [],
    empty: "Routing needs models that have both a price and a score in percent.",
  };
  if (!boards.size) return blank;
  const [ids, usage] = [[state.cheap, state.strong], requestOf(state)];
  const shared = [...boards.keys()].filter((name) =>
    ids.every((model) => Object.hasOwn(results[model], name)),
  );
  blank.choices = shared.length ? { benchmark: shared } : {};
  const cheap = priced(data, ids[0], usage, state);
  const strong = priced(data, ids[1], lengthened(usage, state.length), state);
  if (typeof cheap === "string" || typeof strong === "string") {
    return {
      ...blank,
      empty: [...new Set([cheap, strong].filter((it) => typeof it === "string"))].join(" "),
    };
  }
  const [sides, share] = [[cheap, strong], state.share];
  blank.title = `${cheap.name} mixed with ${strong.name}`;
  blank.answer = costWords(cheap, strong, costs(cheap, strong, share, state));
  if (!shared.length) {
    const empty = "These two models share no benchmark scored in percent, so quality cannot be shown.";
    return { ...blank, empty, cites: sides.map(({ cells }) => cells.price_source) };
  }

  const board = shared.includes(state.benchmark) ? state.benchmark : shared[0];
  const runs = ids.map((model) => results[model][board]);
  const [low, high] = runs.map(([score]) => score);
  const places = sides.map(({ cells }, side) => [cells.price_source, runs[side][2]]);
  /** @param {number} percent @returns {Row} */
  const row = (percent) => ({ ...costs(cheap, strong, percent, state), ...band(low, high, percent) });

  const [chosen, { colors, assumptions }] = [row(share), data];
  const bend = high >= low ? 100 - (high - low) : low - high;
  const paints = { random_color: colors.random, perfect_color: colors.perfect };
  const alone = sides.map(({ name, cells }, side) => ({
    name: `${name} alone`,
    label: `${name} alone`,
    bill: cells.bill,
    score: runs[side][0],
    source: places[side],
    color: colors.alone,
  }));
  const routers = Object.entries({ perfect: "Perfect router", random: "Random router" }).map(
    ([key, name]) => ({
      name,
      label: show(chosen[key], "percent"),
      bill: chosen.bill,
      score: chosen[key],
      color: colors[key],
    }),
  );
  const notes = sides.map(
    ({ name, cells }, side) =>
      `${name}: ${show(cells.bill, "usd", 4)} a month alone at ${cells.provider}${aside(cells.terms)}, ` +
      `and a score of ${show(runs[side][0], "percent")}${aside(runs[side][1])}.`,
  );
  if (board !== state.benchmark) {
    notes.push(`${boards.get(board)} is shown, since the two do not share ${boards.get(state.benchmark)}.`);
  }
  if (runs[0][1] !== runs[1][1] || pathOf(runs[0][2]) !== pathOf(runs[1][2])) {
    notes.push("The two scores differ in source or conditions.");
  }
  const room = Math.abs(high - low) / 7 || 1;
  const length = `The strong model writes ${show(state.length)}× as many tokens.`;
  const tenths = Array.from({ length: 11 }, (_, step) => step * 10).filter((percent) => percent !== share);
  return {
    ...blank,
    conditions: `${blank.conditions} ${state.length !== 1 ? length : "Both write answers of the same length."}`,
    answer:
      `${blank.answer} On ${boards.get(board)} the mix scores ${show(chosen.random, "percent")} with a random ` +
      `router and ${show(chosen.perfect, "percent")} with a perfect one.`,
    rows: [{ ...chosen, source: places.flat() }, ...tenths.map(row)],
    series: {
      curve: [100, bend, 0].map((percent) => ({ ...row(percent), ...paints })),
      chosen: [{ bill: chosen.bill, label: `${show(share)}% to the cheap model` }],
      marks: [...alone, ...routers],
    },
    y: {
      title: `${boards.get(board)} (%)`,
      format: "percent",
      low: Math.max(0, Math.min(low, high) - room),
      high: Math.max(low, high) + room,
    },
    notes: [...notes, assumptions[state.mode], assumptions.band, ...priceNotes(state, data.today, 0)],
  };
}
