// What the home page's plot and picks share: the scores that have a cost, and the words for them.
import { show } from "#formats";
import { billOf, lastingChoice, monthlyBill, retiresSoon } from "#views/bills";
import { filterModels, suchModel } from "#views/models";
import { distinct, groupBy, oneOf, sortBy } from "#views/rows";
import { asBilled, atEffort, chooseEffort } from "#views/scores";
import { reasoningInWords, tokensByEffort, trafficOf } from "#views/tokens";
import { allTerms, billRange, priceConditions, trafficConditions } from "#views/traffic";
import { sentences } from "#views/words";

/** @import { HomeData, HomePicksSettings as Settings, OfferRow, ScoreRow } from "#declared" */
/**
 * @typedef {ScoreRow & {run: string, offer?: OfferRow, billed?: () => ReturnType<typeof billOf>, bill?: ?number,
 *   leaving?: boolean}} Costed
 */

/** @type {Record<string, {axis: string, unit: string, title: string}>} */
const COSTS = {
  problem: { axis: "USD for one hard task", unit: "a task", title: "the cost of one hard task" },
  tokens: {
    axis: "USD per million tokens, input and output blended",
    unit: "per million tokens",
    title: "price",
  },
  bill: { axis: "USD a month", unit: "a month", title: "the monthly bill" },
  task: { axis: "Measured USD per task", unit: "per task", title: "measured cost per task" },
};

/** Each score with the bill at its own effort. @param {ScoreRow[]} scores @param {string} cost @param {Settings} settings @param {HomeData} data */
function atListedPrices(scores, cost, settings, data) {
  const opening = settings.as_of === data.today && settings.price === "maker";
  const offersOf = groupBy(opening ? data.opening_offers() : data.contending_offers(), (it) => it.id);
  const traffic = cost === "problem" ? { ...settings, ...data.problem } : settings;
  const tokensAt = cost === "tokens" ? undefined : tokensByEffort(data.tokens());
  const priced = scores.map((score) => {
    const tokens = tokensAt?.(score.id, score.effort);
    const model = lastingChoice(offersOf.get(score.id) ?? [], traffic, tokens);
    return { score, tokens, offer: model?.chosen.at(0), tooShort: model && !model.fitting.length };
  });
  /** @type {Costed[]} */
  const rows = priced.flatMap(({ score, tokens, offer }) => {
    if (!offer) return [];
    const billed = () => billOf(offer, traffic, tokens);
    const bill = monthlyBill(offer, trafficOf(traffic, tokens)[0]);
    const amount = cost === "tokens" ? billed().per_million : bill;
    if (!amount) return [];
    return {
      ...score,
      run: score.id,
      cost: amount,
      bill: cost === "bill" || traffic.reasoning !== null ? bill : null,
      leaving: retiresSoon(offer, settings.as_of),
      offer,
      billed,
    };
  });
  const bills = priced.flatMap((it) => it.offer ?? []);
  const mix = `For a request of ${show(traffic.input, "integer")} input and ${show(traffic.output, "integer")} output tokens${traffic.cache_hit ? `, ${show(traffic.cache_hit)}% cached` : ""}`;
  const conditions =
    cost === "problem"
      ? `Each model at each effort, with the reasoning that it writes. ${priceConditions(traffic, bills, data.today)}`
      : cost === "tokens" && traffic.reasoning === null
        ? `${mix}, before any reasoning, so it is no bill. ${priceConditions(traffic, bills, data.today)}`
        : trafficConditions(traffic, bills, data.today);
  const fits = new Set(rows.map((row) => row.id));
  const modelsTooShort = new Set(
    priced.flatMap(({ score, tooShort }) => (tooShort && !fits.has(score.id) ? score.id : [])),
  );
  return { rows, withPrice: new Set(bills.map((it) => it.id)), modelsTooShort, conditions };
}

/**
 * The cells that describe a row's price. They are slow to write, so only rows that are shown get them.
 * @param {Costed} row @param {Settings} settings @param {HomeData} data
 */
export function costWords(row, settings, data) {
  const [offer, billed] = [row.offer, row.billed?.()];
  return {
    offer: undefined,
    billed: undefined,
    range: billed && billRange(billed, { ...data, money: (usd) => data.money(usd, 2) }),
    tokens_line: billed && reasoningInWords(billed),
    token_basis: billed?.token_basis,
    // Without reasoning there is nothing to estimate.
    estimated: Boolean(billed?.token_basis && billed.token_basis !== "measured" && billed.reasoning_tokens),
    tokens_source: billed?.tokens_source,
    provider: offer?.provider,
    terms: offer && billed && allTerms({ ...offer, ...billed }, settings.as_of, data),
    price_source: offer?.price_source,
  };
}

/** Every run counts, so that a line can join a model's efforts. @param {ScoreRow[]} runs @param {string} effort */
function atMeasuredCosts(runs, effort) {
  const asked = runs.filter((run) => !atEffort(effort) || run.level === effort);
  /** @type {Costed[]} */
  const rows = sortBy(asked, (it) => it.effort_place).map((it) => ({
    ...it,
    run: sentences(it.id, it.harness),
  }));
  const conditions = "The cost of one task as each source measured it.";
  return { rows, withPrice: new Set(rows.map((it) => it.id)), modelsTooShort: new Set(), conditions };
}

/** @param {Settings} settings @param {HomeData} data */
export function costedScores(settings, data) {
  const runs = data.scores(settings.benchmark);
  const measured = runs.filter((run) => run.cost !== null);
  const costs = Object.keys(COSTS).filter((it) => it !== "task" || measured.length);
  const cost = oneOf(settings.cost, costs);
  // A price per token is the same at every effort.
  const asked = cost === "tokens" && settings.effort === "any" ? "highest" : settings.effort;
  const reasoning = cost === "tokens" || cost === "bill" ? settings.reasoning : null;
  const { efforts, effort, scores: everyScore } = chooseEffort(runs, asked, data, reasoning);
  const scores = filterModels(everyScore, settings);
  const found =
    cost === "task"
      ? atMeasuredCosts(filterModels(measured, settings), effort)
      : atListedPrices(scores, cost, settings, data);

  const at = asBilled(effort, reasoning);
  const whyEmpty = () => {
    const model = suchModel(settings, data);
    if (!runs.length) return "There are no benchmark scores yet.";
    if (!scores.length) return `No ${model} has this score${at}.`;
    if (cost === "task") return `No ${model} has a measured cost per task${at}.`;
    if (found.withPrice.size) return "This traffic costs nothing, so there is no cost to compare.";
    if (found.modelsTooShort.size) return "No model with this score has the context for so long a request.";
    return `No ${model} with this score${at} has a price on ${settings.as_of}.`;
  };
  return {
    ...found,
    board: runs.at(0),
    subject: `${runs.at(0)?.benchmark ?? "Quality"}${at}`,
    at,
    everyScore,
    scores,
    cost: { name: cost, label: data.label("cost", cost), ...COSTS[cost] },
    choices: { effort: efforts, cost: costs, maker: distinct(everyScore.map((score) => score.maker_id)) },
    empty: whyEmpty(),
  };
}
