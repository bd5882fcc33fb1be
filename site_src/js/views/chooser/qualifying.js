// From every offer to the bills of those that meet a reader's needs, each model at the lowest effort that does.
import { chooseOffers, inForce, priceOffers, retiresSoon } from "#views/bills";
import { changeCells, modelInUse } from "#views/chooser/in_use";
import { asksForSpeed, measuredCells, measuresFor } from "#views/chooser/measures";
import { defaultFloor, offerNeeds, qualityNeeds } from "#views/chooser/needs";
import { partition, search, sortBy } from "#views/rows";
import { atEffort, INDEX } from "#views/scores";

/** @import { ChooserData, ChooserPicksSettings as Settings, OfferRow } from "#declared" */
/** @import { AtEffort, Measures } from "#views/chooser/measures" @import { Need } from "#views/chooser/needs" */
/** @import { InUse } from "#views/chooser/in_use" @typedef {(id: ?string) => AtEffort} EffortOf */
/** @typedef {ReturnType<typeof qualifying>} Qualifying @typedef {ReturnType<typeof billed>["bills"][number]} Ranked */
/** @typedef {ReturnType<typeof described>} Described */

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
function lowestEffort(needs, { effortsOf }) {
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

/**
 * The floor of quality for a reader who sets none, if there is to be one.
 * @param {ReturnType<typeof candidates>} pool @param {OfferRow[]} able The offers that meet the other needs.
 * @param {Settings} settings @param {ChooserData} data @param {Measures} measures @param {InUse} inUse
 * @returns {Need<AtEffort>[]}
 */
function automaticFloor(pool, able, settings, data, { effortsOf }, inUse) {
  if (pool.floorByDefault) {
    const sold = chooseOffers(able, settings).models.filter(({ chosen }) => chosen.length);
    const indexes = sold.flatMap(({ id }) => effortsOf(id).at(-1)?.index ?? []);
    const best = data.scores(INDEX).find((run) => run.broad)?.score ?? 0;
    const floor = defaultFloor(indexes, best, inUse?.index);
    if (floor.length) return floor;
  }
  const effort = atEffort(settings.effort);
  return pool.currentOnly && effort
    ? [{ label: `an index${effort}`, test: (at) => Boolean(at.index) || null }]
    : [];
}

/** A need of a model, as one of its offers. @param {Need<AtEffort>} need @param {EffortOf} effortOf @returns {Need<OfferRow>} */
const ofItsModel = (need, effortOf) => ({ ...need, test: (offer) => need.test(effortOf(offer.id)) });

/** @param {Need<OfferRow>[]} needs */
const meetsAll = (needs) => (/** @type {OfferRow} */ offer) => needs.every((need) => need.test(offer));

/** Those that meet every need, and those that fail none but are not known to. @param {OfferRow[]} offers @param {Need<OfferRow>[]} needs */
function byCertainty(offers, needs) {
  const possible = offers.filter((offer) => needs.every((need) => need.test(offer) !== false));
  return partition(possible, meetsAll(needs));
}

/**
 * Each model billed at its effort. The cheapest comes first, and among equals the best.
 * @param {OfferRow[]} offers @param {EffortOf} effortOf @param {Settings} settings @param {Measures} measures
 */
function billed(offers, effortOf, settings, { tokensAt }) {
  const asked = atEffort(settings.effort) ? settings.effort : null;
  const tokensOf = (/** @type {?string} */ id) => tokensAt(id, effortOf(id).effort ?? asked);
  const priced = priceOffers(offers, settings, tokensOf, settings.price === "all" && settings.restricted);
  const bills = priced.bills.map((offer) => Object.assign(offer, { at: effortOf(offer.id) }));
  return { ...priced, bills: sortBy(bills, (it) => it.bill, { falling: (it) => it.at.index?.score }) };
}

/** @param {Settings} settings @param {ChooserData} data */
export function qualifying(settings, data) {
  const measures = measuresFor(settings, data);
  const inUse = modelInUse(settings, data, measures);
  const [ofOffers, asked] = [offerNeeds(settings, data, measures), qualityNeeds(settings, measures)];

  const pool = candidates(settings, data, asked.length > 0);
  const found = search(pool.listed, settings.search, (offer) => [offer.id, offer.model]);
  const [leaving, lasting] = partition(found, (offer) => isLeaving(offer, settings, data.today));

  const able = lasting.filter(meetsAll(ofOffers));
  const floors = asked.length ? asked : automaticFloor(pool, able, settings, data, measures, inUse);
  const effortOf = lowestEffort(floors, measures);
  const needs = [...ofOffers, ...floors.map((need) => ofItsModel(need, effortOf))];
  const [qualified, doubtful] = byCertainty(lasting, needs);

  const { bills: ranked, ...passedOver } = billed(qualified, effortOf, settings, measures);
  const rankedModels = new Set(ranked.map((offer) => offer.id));
  const unranked = (/** @type {OfferRow} */ offer) => settings.price === "all" || !rankedModels.has(offer.id);
  return {
    ...pool,
    ...passedOver,
    measures,
    inUse,
    floors,
    needs,
    found,
    qualified,
    ranked,
    /** Offers on their way out that qualify otherwise, of models that have no other. */
    leaving: leaving
      .filter((offer) => !offer.barred && unranked(offer) && !passedOver.modelsTooShort.has(offer.id ?? ""))
      .filter(meetsAll(needs)),
    /** The bills of those that fail no need, but are not known to meet them all. */
    unsure: billed(doubtful.filter(unranked), effortOf, settings, measures).bills,
    /** What a row of the ranking is. */
    noun: settings.price === "all" ? "offer" : "model",
  };
}

/**
 * Ranks some of the offers that qualify again, under another rule for the seller or with more needs.
 * @param {OfferRow[]} offers @param {Settings} settings @param {Qualifying} result @param {Need<AtEffort>[]} [more]
 */
export function rankAgain(offers, settings, { floors, measures }, more = []) {
  // With no floor, models were ranked at their highest effort. A lower one could cost less than the cheapest.
  const effortOf = lowestEffort(floors.length ? [...floors, ...more] : [], measures);
  const able = offers.filter(meetsAll(more.map((need) => ofItsModel(need, effortOf))));
  return billed(able, effortOf, settings, measures).bills;
}

/**
 * A bill with the cells that show it. They are slow to write, so only bills that are shown get them.
 * @param {Ranked} offer @param {Qualifying} result @param {ChooserData} data
 */
export const described = ({ at, ...offer }, { measures, inUse }, data) =>
  Object.assign(offer, measuredCells(offer, at, measures), changeCells(offer.bill, at.index, inUse, data));
