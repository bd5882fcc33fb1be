// The offers that meet a reader's needs, each model at the lowest effort that does. The traffic plays no part.
import { inForce, retiresSoon } from "#views/bills";
import { asksForSpeed, measuresFor } from "#views/chooser/measures";
import { offerNeeds, qualityNeeds } from "#views/chooser/needs";
import { partition, search } from "#views/rows";

/** @import { ChooserData, ChooserPicksSettings as Settings, OfferRow } from "#declared" */
/** @import { AtEffort, Measures } from "#views/chooser/measures" @import { Need } from "#views/chooser/needs" */
/** @typedef {(id: ?string) => AtEffort} EffortOf @typedef {ReturnType<typeof screen>} Screened */

const MOST_WITHOUT_A_FLOOR = 50;

/**
 * Only current models are ranked until the reader names a model, a seller, a date, a speed or a level of quality.
 * Unless the offers are `complete`, they are only those that can win, so the others cannot be counted.
 * @param {Settings} settings @param {ChooserData} data @param {boolean} hasFloor
 */
function candidates(settings, data, hasFloor) {
  const { show, price, as_of, provider, maker, reasoning } = settings;
  const everything = show === "all" || price === "all" || Boolean(settings.search);
  const byOffer = everything || as_of < data.today || provider.length > 0;
  // Speeds are measured late, so the newest models have none.
  const complete = byOffer || asksForSpeed(settings);
  const currentOnly = !complete && !maker.length && !hasFloor;
  const table = complete ? data.offers : currentOnly ? data.shortlist_offers : data.contending_offers;
  const floorByDefault = !hasFloor && !everything && reasoning === null;
  /** @type {Set<?string>} */
  const current = new Set(floorByDefault ? data.shortlist : data.shortlist.slice(0, MOST_WITHOUT_A_FLOOR));
  const listed = inForce(table(), as_of).filter((offer) => !currentOnly || current.has(offer.id));
  return { currentOnly, complete, floorByDefault, listed, poolSize: current.size };
}

/** Whether it is on its way out, and so no pick by default. @param {OfferRow} offer @param {Settings} settings @param {string} today */
function isLeaving(offer, { price, search, show, as_of }, today) {
  const superseded = (offer.deprecated || offer.replaced_by) && show !== "all" && as_of >= today;
  return price === "maker" && !search && (retiresSoon(offer, as_of) || superseded);
}

/**
 * Each model at the lowest effort that meets the needs. With no needs, or none such, it stands at its highest.
 * @param {Need<AtEffort>[]} needs @param {Measures} measures
 */
export function lowestEffort(needs, { effortsOf }) {
  /** @type {Map<?string, AtEffort>} */
  const chosen = new Map();
  return (/** @type {?string} */ id) => {
    const known = chosen.get(id);
    if (known) return known;
    const efforts = effortsOf(id);
    const at =
      efforts.find((it) => needs.length && needs.every((need) => need.test(it))) ??
      efforts.findLast((it) => needs.every((need) => need.test(it) !== false)) ??
      efforts[efforts.length - 1];
    chosen.set(id, at);
    return at;
  };
}

/** A need of a model, as one of its offers. @param {Need<AtEffort>} need @param {EffortOf} effortOf @returns {Need<OfferRow>} */
export const ofItsModel = (need, effortOf) => ({ ...need, test: (offer) => need.test(effortOf(offer.id)) });

/** @param {Need<OfferRow>[]} needs */
export const meetsAll = (needs) => (/** @type {OfferRow} */ offer) => needs.every((need) => need.test(offer));

/** Those that meet every need, and those that fail none but are not known to. @param {OfferRow[]} offers @param {Need<OfferRow>[]} needs */
function byCertainty(offers, needs) {
  const possible = offers.filter((offer) => needs.every((need) => need.test(offer) !== false));
  return partition(possible, meetsAll(needs));
}

/** @param {Settings} settings @param {ChooserData} data */
function screen(settings, data) {
  const measures = measuresFor(settings, data);
  const [ofOffers, asked] = [offerNeeds(settings, data, measures), qualityNeeds(settings, measures)];
  const pool = candidates(settings, data, asked.length > 0);
  const found = search(pool.listed, settings.search, (offer) => [offer.id, offer.model]);
  const [leaving, lasting] = partition(found, (offer) => isLeaving(offer, settings, data.today));

  /** @type {Map<string, {effortOf: EffortOf, needs: Need<OfferRow>[], qualified: OfferRow[], doubtful: OfferRow[]}>} */
  const byFloors = new Map();
  /** The automatic floor may move with the traffic, but seldom does. @param {Need<AtEffort>[]} floors */
  const above = (floors) => {
    const key = floors.map((need) => need.label).join();
    const known = byFloors.get(key);
    if (known) return known;
    const effortOf = lowestEffort(floors, measures);
    const needs = [...ofOffers, ...floors.map((need) => ofItsModel(need, effortOf))];
    const [qualified, doubtful] = byCertainty(lasting, needs);
    byFloors.set(key, { effortOf, needs, qualified, doubtful });
    return { effortOf, needs, qualified, doubtful };
  };
  return { measures, asked, pool, found, leaving, able: lasting.filter(meetsAll(ofOffers)), above };
}

/** It is kept while only the traffic changes. @param {Settings} settings @param {ChooserData} data */
export const screened = (settings, data) =>
  data.shared(screen, { ...settings, input: 0, output: 0, requests: 0, cache_hit: 0, cache_write: 0 });
