// What offers cost for a reader's traffic, and which is each model's price.
import { bill, usageOf } from "#cost";
import { tidy } from "#formats";
import { groupBy, partition } from "#views/rows";
import { tokenBasis, trafficOf } from "#views/tokens";

/** @import { Traffic, Usage } from "#cost" @import { EffortTokens, OfferRow } from "#declared" */
/** @import { WorkTraffic } from "#views/tokens" */
/** @typedef {WorkTraffic & {as_of: string, price: string}} PriceSettings */
/** @typedef {OfferRow & ReturnType<typeof billOf>} Billed */

/** @param {OfferRow} offer @param {Traffic} traffic */
export const monthlyBill = (offer, traffic) =>
  tidy(bill(offer.rates, usageOf(traffic)).total * traffic.requests);

/** A month's bill, with its parts and its range. @param {OfferRow} offer @param {WorkTraffic} asked @param {EffortTokens} [tokens] */
export function billOf(offer, asked, tokens) {
  const [traffic, ...ends] = trafficOf(asked, tokens);
  const [usage, { requests }] = [usageOf(traffic), traffic];
  const { total, parts, tier, peak_share, fallbacks } = bill(offer.rates, usage);
  const expected = tidy(total * requests);
  const [low = expected, high = expected] = ends.map((end) => monthlyBill(offer, end));
  const length = usage.input + usage.output;
  return {
    bill: expected,
    bill_low: low,
    bill_high: high,
    input: parts.input * requests,
    output: parts.output * requests,
    cache_read: parts.cache_read * requests,
    cache_write: parts.cache_write * requests,
    reasoning: parts.reasoning * requests,
    per_request: parts.per_request * requests,
    per_million: length ? tidy((total * 1e6) / length) : null,
    output_tokens: usage.output * requests,
    reasoning_tokens: traffic.reasoning ?? 0,
    token_basis: tokenBasis(asked, tokens),
    tokens_source: asked.reasoning === null ? (tokens?.tokens_source ?? []) : [],
    input_price: offer.rates.input,
    output_price: offer.rates.output,
    tier,
    peak_percent: 100 * peak_share,
    billed_as_input: fallbacks,
  };
}

/**
 * One model's price, if it has one, as analysis/prices/offers.py chooses it. The first of equal bills wins.
 * @template {OfferRow} T @param {T[]} offers @param {Usage} usage @param {string} choice
 */
function winner(offers, usage, choice) {
  const standard = offers.filter((offer) => offer.id && !offer.barred);
  const first = Math.min(...standard.map((offer) => offer.preference ?? Infinity));
  const among = standard.filter((offer) => choice !== "maker" || offer.preference === first);
  if (among.length < 2) return among;
  const totals = among.map((offer) => bill(offer.rates, usage).total);
  return [among[totals.indexOf(Math.min(...totals))]];
}

/** Whether it retires too soon to be picked by default. @param {OfferRow} offer @param {string} day */
export const retiresSoon = ({ picked_until }, day) => picked_until !== null && picked_until <= day;

/** @template {OfferRow} T @param {T[]} offers @param {string} day */
export const inForce = (offers, day) => offers.filter(({ start, end }) => start <= day && day < end);

/**
 * For each model, the offer that is `chosen`, or with `price: "all"` every offer, and those that were passed over.
 * @template {OfferRow} T @param {T[]} offers @param {PriceSettings} settings
 * @param {(id: ?string) => EffortTokens | undefined} [tokensOf] Each model's, at the effort to bill.
 * @param {boolean} [restricted] Admits free, subscription, coding-tool and retired offers.
 */
export function chooseOffers(offers, settings, tokensOf = () => undefined, restricted = false) {
  const admitted = (/** @type {OfferRow} */ { currency, barred }) =>
    restricted ? currency === "USD" : !barred || barred === "premium tier";
  const [usable, onOtherTerms] = partition(
    inForce(offers, settings.as_of),
    (offer) => admitted(offer) && (settings.batch || !offer.batch),
  );
  const models = [...groupBy(usable, (offer) => offer.id)].map(([id, own]) => {
    const tokens = tokensOf(id);
    const usage = usageOf(trafficOf(settings, tokens)[0]);
    const [fitting, tooShort] = partition(
      own,
      (it) => usage.input + usage.output <= (it.context ?? Infinity),
    );
    const chosen = settings.price === "all" ? fitting : winner(fitting, usage, settings.price);
    return { id, tokens, fitting, tooShort, chosen };
  });
  return { models, onOtherTerms };
}

/**
 * The `bills` of the offers that `chooseOffers` chooses.
 * @template {OfferRow} T @param {T[]} offers @param {PriceSettings} settings
 * @param {(id: ?string) => EffortTokens | undefined} [tokensOf] @param {boolean} [restricted]
 */
export function priceOffers(offers, settings, tokensOf, restricted) {
  const { models, onOtherTerms } = chooseOffers(offers, settings, tokensOf, restricted);
  return {
    bills: models.flatMap(({ chosen, tokens, fitting }) =>
      chosen.map((it) => ({ ...it, ...billOf(it, settings, tokens), offers: fitting.length })),
    ),
    fitting: models.flatMap((it) => it.fitting),
    onOtherTerms,
    tooShort: models.flatMap((it) => it.tooShort),
    /** The ids of the models that no offer has the context for. */
    modelsTooShort: new Set(models.flatMap(({ id, fitting }) => (id && !fitting.length ? id : []))),
  };
}

/**
 * What `chooseOffers` gives for one model. By default, an offer that retires soon counts only if no other does.
 * @param {OfferRow[]} offers @param {PriceSettings} settings @param {EffortTokens} [tokens]
 */
export function lastingChoice(offers, settings, tokens) {
  const choose = (/** @type {OfferRow[]} */ among) =>
    chooseOffers(among, settings, () => tokens).models.at(0);
  const lasting = choose(
    offers.filter((it) => settings.price !== "maker" || !retiresSoon(it, settings.as_of)),
  );
  return lasting?.chosen.length ? lasting : choose(offers);
}

/** The offer to buy one model from, with its bill. @param {OfferRow[]} offers @param {PriceSettings} settings @param {EffortTokens} [tokens] */
export function lastingPick(offers, settings, tokens) {
  const offer = lastingChoice(offers, settings, tokens)?.chosen.at(0);
  return offer && { ...offer, ...billOf(offer, settings, tokens) };
}
