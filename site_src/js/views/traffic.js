// What every view of prices says of its traffic, its date and a bill's terms.
import { counted, show } from "#formats";
import { clauses, leftOut, sentences, span } from "#views/words";

/** @import { OfferRow } from "#declared" @import { Column, Context } from "#types" */
/** @import { Billed, PriceSettings } from "#views/bills" */

export const DEFAULT_SELLER = "at the maker, or else the cheapest cloud or host";
/** @type {Record<string, string>} */
const SELLER_RULES = {
  maker: DEFAULT_SELLER,
  cheapest: "at each model's cheapest provider",
  all: "at every provider",
};

/** @param {OfferRow} offer @param {string} day */
const isStale = ({ fresh_until }, day) => fresh_until !== null && fresh_until < day;

/** @param {PriceSettings} settings */
function cacheWrites({ cache_hit, cache_write }) {
  if (!cache_write || cache_hit >= 100) return null;
  if (!cache_hit) return `${show(cache_write)}% of input written to the cache`;
  return `${cache_hit + cache_write > 100 ? "the rest" : `${show(cache_write)}%`} written to the cache`;
}

/** @param {PriceSettings} settings @param {OfferRow[]} offers Those that the view shows. @param {string} today */
export const trafficConditions = (settings, offers, today) =>
  `${trafficInWords(settings)}. ${priceConditions(settings, offers, today)}`;

/** @param {PriceSettings} settings */
export function trafficInWords(settings) {
  const { requests, input, output, reasoning, cache_hit, batch } = settings;
  return clauses(
    `${counted(requests, "request")} a month`,
    `each of ${show(input, "integer")} input and ${show(output, "integer")} output tokens`,
    reasoning === null
      ? "plus each model's own reasoning"
      : reasoning > 0 && `plus ${show(reasoning, "integer")} of reasoning`,
    reasoning === 0 && "with no reasoning",
    cache_hit > 0 && `${show(cache_hit)}% of input read from the cache`,
    cacheWrites(settings),
    batch && "batch prices allowed",
  );
}

/** @param {PriceSettings} settings @param {OfferRow[]} offers @param {string} today @param {?string} [seller] */
export function priceConditions({ as_of, price }, offers, today, seller = SELLER_RULES[price]) {
  const ages = offers.filter((offer) => isStale(offer, as_of)).map((offer) => offer.age);
  const which = ages.length < offers.length ? "Some" : "They";
  return sentences(
    `${clauses(`Prices on ${as_of}`, seller)}.`,
    ages.length > 0 && `${which} were last checked ${span(ages)} days before ${today}.`,
  );
}

/** @param {PriceSettings} settings @param {Set<string>} modelsTooShort @param {string} today */
export const priceNotes = ({ as_of }, modelsTooShort, today) => [
  leftOut(modelsTooShort.size, "model", "whose context is too short for this request"),
  as_of < today && "Only prices with known dates reach into the past. Scores are those known today.",
  as_of > today && `After ${today}, prices change only where that has been announced.`,
];

/** Such as "$40.00–$95.00", if the bill has a range. @param {{bill_low: number, bill_high: number}} bill @param {Context} data */
export function billRange({ bill_low, bill_high }, { money }) {
  const [low, high] = [money(bill_low), money(bill_high)];
  return low === high ? null : `${low}–${high}`;
}

/** @param {PriceSettings} settings */
export const tokensNote = ({ reasoning, work }) =>
  reasoning === null &&
  `Bills count each model's tokenizer, and its reasoning${work === "agent" ? " and turns" : ""} at the effort shown. ` +
    "The range is for how much a model writes (80%), on tasks of typical difficulty.";

/** @param {OfferRow} offer @param {string} day @param {Context} data */
function priceAhead({ changes_on, next_input, next_output }, day, { money }) {
  if (changes_on === null || changes_on <= day) return null;
  const when = show(changes_on, "date");
  if (next_input === null || next_output === null) return `no price is listed from ${when}`;
  return `the price changes on ${when} to ${money(next_input, 4)} in and ${money(next_output, 4)} out, per 1M`;
}

/** What is announced for an offer after a day. @param {OfferRow} offer @param {string} day @param {Context} data */
export function changeAhead(offer, day, data) {
  const { retires, successor } = offer;
  const leaving = retires !== null && retires > day;
  const advice = successor ? ` (successor: ${successor})` : "";
  return clauses(priceAhead(offer, day, data), leaving && `it retires on ${retires}${advice}`) || null;
}

/** What sets a bill apart from tokens times a list price that holds. @param {Billed} offer @param {string} day */
export const billTerms = (offer, day) =>
  clauses(
    offer.terms,
    offer.tier !== null && "long-context rate",
    offer.peak_percent > 0 && `${show(offer.peak_percent, "integer")}% at peak rates`,
    ...offer.billed_as_input.map((rate) => `no ${rate.replace("_", "-")} price: billed as input`),
    offer.median_of !== null && `the median price of ${counted(offer.median_of, "seller")}`,
    offer.median_of === null && offer.preference !== null && !offer.known && "not a known cloud or host",
    offer.deprecated && "deprecated model",
    offer.replaced_by && `replaced by ${offer.replaced_by}`,
    offer.disputed && "sources disagree",
    isStale(offer, day) && `last checked ${offer.last_checked}`,
  ) || null;

/** Its terms, and then any change ahead. @param {Billed} offer @param {string} day @param {Context} data */
export const allTerms = (offer, day, data) =>
  clauses(billTerms(offer, day), changeAhead(offer, day, data)) || null;

/** For the CSV, and so that the token counts are named among a chart's sources. @type {Column[]} */
export const HIDDEN_BILL_COLUMNS = [
  { key: "effort", label: "Effort", hidden: true },
  { key: "bill_low", label: "Bill, low", format: "usd", hidden: true },
  { key: "bill_high", label: "Bill, high", format: "usd", hidden: true },
  { key: "reasoning_tokens", label: "Reasoning tokens", format: "integer", hidden: true },
  { key: "token_basis", label: "Basis of tokens", hidden: true },
  { key: "tokens_source", label: "Source of tokens", format: "source", hidden: true },
];

/** The traffic and date, for a link to another page. @param {PriceSettings} settings */
export function trafficQuery(settings) {
  const { input, output, requests, cache_hit, cache_write, work, reasoning, batch, as_of } = settings;
  const request = { input, output, requests, cache_hit, cache_write, work, reasoning };
  return Object.entries({ ...request, batch: Number(batch), as_of })
    .flatMap(([name, value]) => (value === null ? [] : `${name}=${value}`))
    .join("&");
}
