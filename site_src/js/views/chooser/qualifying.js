// The bills of the offers that meet a reader's needs.
import { chooseOffers, priceOffers } from "#views/bills";
import { changeCells, modelInUse } from "#views/chooser/in_use";
import { measuredCells } from "#views/chooser/measures";
import { defaultFloor } from "#views/chooser/needs";
import { lowestEffort, meetsAll, ofItsModel, screened } from "#views/chooser/screening";
import { sortBy } from "#views/rows";
import { atEffort, INDEX } from "#views/scores";

/** @import { ChooserData, ChooserPicksSettings as Settings, OfferRow } from "#declared" */
/** @import { AtEffort, Measures } from "#views/chooser/measures" @import { Need } from "#views/chooser/needs" */
/** @import { InUse } from "#views/chooser/in_use" @import { EffortOf, Screened } from "#views/chooser/screening" */
/** @typedef {ReturnType<typeof qualifying>} Qualifying @typedef {ReturnType<typeof billed>["bills"][number]} Ranked */
/** @typedef {ReturnType<typeof described>} Described */

/**
 * The floor of quality for a reader who sets none, if there is to be one.
 * @param {Screened} screening @param {Settings} settings @param {ChooserData} data @param {InUse} inUse
 * @returns {Need<AtEffort>[]}
 */
function automaticFloor({ pool, able, measures: { effortsOf } }, settings, data, inUse) {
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
  const screening = screened(settings, data);
  const { measures, asked, pool, found, leaving, above } = screening;
  const inUse = modelInUse(settings, data, measures);
  const floors = asked.length ? asked : automaticFloor(screening, settings, data, inUse);
  const { effortOf, needs, qualified, doubtful } = above(floors);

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
