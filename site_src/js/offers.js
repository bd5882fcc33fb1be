// Which offer is a model's price. The twin of analysis/offers.py, on what analysis/packing.py writes.
import { bill } from "#cost";

/**
 * @import { Bill, Terms, Usage } from "#cost"
 *
 * @typedef {object} Sale
 * @property {?string} model
 * @property {?string} id The provider's own id, if it was packed.
 * @property {{id: string, name: string, file: string}} seller With the file that holds the record.
 * @property {number} line
 * @property {?string} variant
 * @property {number} start Milliseconds since 1970.
 * @property {?number} end
 * @property {string} currency
 * @property {?number} context
 * @property {number} standing 0 for the maker's standard offer, 1 for another's, 2 for a variant.
 * @property {boolean} batch
 * @property {?string} barred Why it never wins.
 * @property {boolean} promotion
 * @property {boolean} inferred
 *
 * @typedef {Terms & Sale} Offer
 * @typedef {Record<string, [unknown[], number[]]>} Packed
 * @typedef {{offer: Offer, bill: Bill}} Quote
 */

/** @param {Packed} packed @returns {Offer[]} */
export function unpack(packed) {
  const columns = Object.entries(packed);
  return (packed.model?.[1] ?? []).map((_, row) => {
    const fields = columns.map(([key, [values, index]]) => [key, values[index[row] ?? 0]]);
    return /** @type {Offer} */ (Object.fromEntries(fields));
  });
}

/** @param {Offer[]} offers @param {number} at Milliseconds since 1970. */
export function inForce(offers, at) {
  return offers.filter(({ start, end }) => start <= at && (end === null || at < end));
}

/** @param {Offer} offer @param {Usage} usage */
export function canWin(offer, usage) {
  return !offer.barred && (Boolean(usage.batch) || !offer.batch);
}

/** An unknown context rules nothing out. @param {Offer} offer @param {Usage} usage */
export function fits({ context }, usage) {
  return context === null || usage.input + usage.output <= context;
}

/**
 * Each model's offer at a moment, with the bill for one request spread evenly over peak and off-peak.
 * @param {Offer[]} offers
 * @param {Usage} usage
 * @param {number} at Milliseconds since 1970.
 * @param {string} [choice] "maker" or "cheapest".
 * @returns {Record<string, Quote>}
 */
export function modelPrices(offers, usage, at, choice = "maker") {
  /** @type {Record<string, Quote>} */
  const best = {};
  for (const offer of inForce(offers, at)) {
    if (!offer.model || !canWin(offer, usage) || !fits(offer, usage)) continue;
    const held = best[offer.model];
    const behind = held && choice === "maker" ? offer.standing - held.offer.standing : 0;
    if (behind > 0) continue;
    const priced = bill(offer, usage);
    if (!held || behind < 0 || priced.total < held.bill.total) best[offer.model] = { offer, bill: priced };
  }
  return best;
}

/**
 * The models that would have a price if any provider's context held the request.
 * @param {Offer[]} offers @param {Usage} usage @param {number} at
 */
export function tooShort(offers, usage, at) {
  const candidates = inForce(offers, at).filter((offer) => canWin(offer, usage));
  const fitting = new Set(candidates.filter((offer) => fits(offer, usage)).map(({ model }) => model));
  return [
    ...new Set(candidates.flatMap(({ model }) => (model && !fitting.has(model) ? [model] : []))),
  ].sort();
}
