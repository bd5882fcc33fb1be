// The traffic, date and choice of offer that every price view shares: the twin of charts/traffic.py.
import { usageOf } from "#cost";
import { counted, show } from "#formats";
import { modelPrices, unpack } from "#offers";

/** @import { Offer, Packed, Quote } from "#offers" */
/** @import { State } from "#types" */

/** @type {Record<string, string>} */
const RULES = {
  maker: "at the maker or else the cheapest standard provider",
  cheapest: "at each model's cheapest provider",
  all: "at every provider",
};
/** @type {WeakMap<Packed, Offer[]>} */
const unpacked = new WeakMap();

/** The offers in a shared data set, unpacked once. @param {Packed} packed */
export function offersIn(packed) {
  const offers = unpacked.get(packed) ?? unpack(packed);
  unpacked.set(packed, offers);
  return offers;
}

/** @param {State} state */
export const requestOf = (state) => usageOf(/** @type {import("#cost").Traffic} */ (state));

/** @param {State} state */
export const momentOf = (state) => Date.parse(state.as_of);

/** Each model's offer and bill under the controls. @param {Offer[]} offers @param {State} state */
export const pricesFor = (offers, state) =>
  modelPrices(offers, requestOf(state), momentOf(state), state.price);

/** @param {Quote} quote @param {State} state */
export function quoteCells({ offer, bill }, state) {
  const terms = [
    offer.variant,
    offer.barred !== offer.variant && offer.barred,
    offer.promotion && "promotion",
    offer.inferred && "start inferred",
    bill.tier && "long-context rate",
    bill.peak_share && `${show(bill.peak_share * 100, "integer")}% at peak rates`,
    ...bill.fallbacks.map((key) => `no ${key.replace("_", "-")} price: billed as input`),
  ];
  return {
    provider: offer.seller.name,
    terms: terms.filter(Boolean).join(", "),
    bill: bill.total * state.requests,
    price_source: `${offer.seller.file}:${offer.line}`,
  };
}

/** The conditions of a monthly bill, as two sentences. @param {State} state */
export function trafficWords(state) {
  const written = Math.min(state.cache_write, 100 - state.cache_hit);
  const each = [
    `${show(state.input, "integer")} input and ${show(state.output, "integer")} output tokens`,
    state.reasoning && `plus ${show(state.reasoning, "integer")} of reasoning`,
    state.cache_hit && `${show(state.cache_hit)}% of input read from the cache`,
    written && `${show(written)}% ${state.cache_hit ? "" : "of input "}written to the cache`,
    state.batch && "batch prices allowed",
  ];
  const requests = `${counted(state.requests, "request")} a month, each of ${each.filter(Boolean).join(", ")}.`;
  return `${requests} Prices on ${state.as_of}, ${RULES[state.price]}.`;
}

/**
 * What the date and the length of the request leave out.
 * @param {State} state @param {string} today @param {number} tooShort
 */
export function priceNotes(state, today, tooShort) {
  const notes = [];
  if (tooShort)
    notes.push(`Left out: ${counted(tooShort, "model")} whose context is too short for this request.`);
  if (state.as_of < today) {
    notes.push("Only prices with known dates reach into the past. Scores are those known today.");
  }
  if (state.as_of > today) notes.push(`After ${today}, prices change only where that has been announced.`);
  return notes;
}
