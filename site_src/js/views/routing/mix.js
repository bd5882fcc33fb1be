// A cheap and a strong model mixed: the bill against the score.
import { show } from "#formats";
import { band, bendOf, mixedBill } from "#views/routing/mixing";
import { aloneNote, pairOf, whyEmpty } from "#views/routing/pair";
import { distinct } from "#views/rows";
import { billRange, priceNotes, tokensNote, trafficConditions } from "#views/traffic";
import { names, sentences } from "#views/words";

/** @import { RoutingData, RoutingMixSettings as Settings } from "#declared" @import { Layer, ViewParts } from "#types" */
/** @import { Pair } from "#views/routing/pair" */

const TENTHS = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
/** @type {Record<string, string>} */
const MODE_NOTES = {
  upfront: "Up front, a router picks one model for each request. It is taken to cost nothing.",
  cascade:
    "In a cascade the cheap model tries every request, so those that go on to the strong one pay twice. " +
    "The judge that decides is taken to cost nothing.",
};
const BAND_NOTE =
  "The band runs from a router that guesses to one that always knows, and assumes that the better model " +
  "solves every task that the other does. It leaves out the scores' own error bars.";
const CURVE = { x: "bill", rows: "curve" };
/** @type {Layer[]} */
const LAYERS = [
  { mark: "band", ...CURVE, low: "random", high: "perfect", color: "perfect_color", unlisted: true },
  { mark: "line", ...CURVE, y: "perfect", name: "Perfect router", color: "perfect_color", silent: true },
  { mark: "line", ...CURVE, y: "random", name: "Random router", color: "random_color", silent: true },
  { mark: "rule", x: "bill", rows: "chosen", label: "label", unlisted: true },
  {
    mark: "point",
    x: "bill",
    y: "score",
    rows: "marks",
    color: "color",
    label: "label",
    hover: ["name", "bill", "score", "source"],
    unlisted: true,
  },
];

/**
 * The mix at the chosen share and then at each tenth, and what is drawn. Rows take two prices, and a drawing two
 * scores as well.
 * @param {Pair} pair @param {Settings} settings @param {RoutingData} data
 */
function mixes({ cheap, strong, shared }, settings, data) {
  const [one, other] = [cheap.offer, strong.offer];
  const undrawn = { series: { curve: [], chosen: [], marks: [] } };
  if (!one || !other || !shared.length) return { rows: [], ...undrawn };
  const [a, b] = [cheap.run?.score, strong.run?.score];
  /** @param {number} share */
  const at = (share) => {
    const billed = mixedBill(one, other, share, settings.mode);
    const scores = a === undefined || b === undefined ? { random: null, perfect: null } : band(a, b, share);
    return { ...billed, ...scores, bill_range: billRange(billed, data) };
  };
  const alone = [cheap, strong].map(({ name, offer, run }) => ({
    name: `${run?.label ?? name} alone`,
    label: `${run?.label ?? name} alone`,
    bill: offer?.bill,
    bill_range: offer && billRange(offer, data),
    score: run?.score,
    color: data.colors.alone,
    source: [offer?.price_source ?? [], run?.score_source ?? []].flat(),
  }));
  const chosen = {
    ...at(settings.share),
    source: distinct(alone.flatMap((it) => it.source)),
    score_source: distinct([cheap, strong].flatMap(({ run }) => run?.score_source ?? [])),
  };
  const rows = [chosen, ...TENTHS.filter((share) => share !== settings.share).map(at)];
  if (a === undefined || b === undefined) return { rows, ...undrawn };

  const { perfect, random } = data.colors;
  const routers = [
    { name: "Perfect router", score: chosen.perfect, color: perfect },
    { name: "Random router", score: chosen.random, color: random },
  ].map((it) => ({
    ...it,
    bill: chosen.bill,
    bill_range: chosen.bill_range,
    label: show(it.score, "percent"),
  }));
  const margin = Math.abs(a - b) / 7 || 1;
  return {
    rows,
    series: {
      curve: [100, bendOf(a, b), 0].map((share) => ({
        ...at(share),
        perfect_color: perfect,
        random_color: random,
      })),
      chosen: [{ ...chosen, label: `${show(settings.share)}% to the cheap model` }],
      marks: [...alone, ...routers],
    },
    range: { low: Math.max(0, Math.min(a, b) - margin), high: Math.max(a, b) + margin },
  };
}

/** From twice the bill on, a multiple. @param {?number} saving In percent. */
function gapWords(saving) {
  if (!saving) return "against";
  if (saving <= -100) return `${show(1 - saving / 100, "ratio")} the`;
  return `${show(Math.abs(saving), "percent")} ${saving > 0 ? "less" : "more"} than`;
}

/** @param {Pair} pair @param {Settings} settings @param {RoutingData} data */
function answer({ cheap, strong, shared }, { share, mode }, data) {
  if (!cheap.offer || !strong.offer) return null;
  const mixed = mixedBill(cheap.offer, strong.offer, share, mode);
  const [{ saving }, range] = [mixed, billRange(mixed, data)];
  const scores = cheap.run && strong.run && band(cheap.run.score, strong.run.score, share);
  const unscored = shared.length > 0 && names([cheap, strong].map((side) => !side.run && side.name));
  return sentences(
    `With ${show(share)}% answered by ${cheap.atEffort}, the bill is ${data.money(mixed.bill, 4)} a month${range ? ` (${range})` : ""},`,
    `${gapWords(saving)} ${data.money(strong.offer.bill, 4)} for ${strong.atEffort} alone.`,
    scores &&
      `On ${cheap.run?.benchmark} the mix scores ${show(scores.random, "percent")} with a random router ` +
        `and ${show(scores.perfect, "percent")} with a perfect one.`,
    unscored && `Quality is not shown, since no score without reasoning is known for ${unscored}.`,
  );
}

/** @param {Pair} pair @param {Settings} settings @param {RoutingData} data */
function methodNotes({ cheap, strong, benchmark }, settings, data) {
  if (!cheap.run || !strong.run) return [MODE_NOTES[settings.mode]];
  const [shown, asked] = [String(benchmark), settings.benchmark].map((it) => data.label("benchmark", it));
  const [one, other] = [cheap.run, strong.run].map((run) => [run.measurer, run.harness, run.setup].join());
  return [
    benchmark !== settings.benchmark && `${shown} is shown, since the two do not share ${asked}.`,
    one !== other && "The two scores differ in source or conditions.",
    tokensNote(settings),
    MODE_NOTES[settings.mode],
    BAND_NOTE,
  ];
}

/** @param {Settings} settings @param {RoutingData} data @returns {ViewParts} */
export function view(settings, data) {
  const pair = pairOf(settings, data);
  const { cheap, strong, shared } = pair;
  const offers = [cheap, strong].flatMap((side) => side.offer ?? []);
  const { rows, series, range } = mixes(pair, settings, data);
  const lengths =
    settings.length !== 1 && `The strong model's answers are ${show(settings.length)}× as long.`;
  return {
    title:
      offers.length === 2 ? `${cheap.name} mixed with ${strong.name}` : "A cheap and a strong model, mixed",
    conditions: sentences(trafficConditions(settings, offers, data.today), lengths),
    answer: answer(pair, settings, data),
    columns: [
      { key: "share", label: "Share to the cheap model, %" },
      { key: "bill", label: "Monthly bill", format: "usd", digits: 4, note: "bill_range" },
      { key: "bill_low", label: "Bill, low", format: "usd", digits: 4, hidden: true },
      { key: "bill_high", label: "Bill, high", format: "usd", digits: 4, hidden: true },
      { key: "saving", label: "Saving", format: "saving" },
      { key: "output_price", label: "Output, per 1M", format: "usd", digits: 5 },
      { key: "random", label: "Random router", format: "percent" },
      { key: "perfect", label: "Perfect router", format: "percent" },
      { key: "name", label: "Case", hidden: true },
      { key: "score", label: "Score", format: "percent", hidden: true },
      { key: "source", label: "Sources", format: "source" },
    ],
    rows,
    x: { title: "Monthly bill (USD)", format: "usd" },
    y: { title: `${cheap.run?.benchmark ?? "Score"} (%)`, format: "percent", ...range },
    layers: rows.length && !range ? [] : LAYERS,
    series,
    notes: [
      ...distinct([cheap, strong].map((side) => aloneNote(side, settings, data))),
      ...(rows.length ? methodNotes(pair, settings, data) : []),
      ...priceNotes(settings, new Set(), data.today),
    ],
    cites: distinct(offers.flatMap((offer) => [offer.price_source, offer.tokens_source].flat())),
    choices: {
      ...(shared.length > 0 && { benchmark: shared }),
      cheap_effort: cheap.efforts,
      strong_effort: strong.efforts,
    },
    empty: whyEmpty(pair, settings),
    height: 420,
  };
}
