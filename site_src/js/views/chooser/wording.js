// The conditions and notes that the chooser and its ranking share.
import { counted, listed } from "#formats";
import { unscoredNote } from "#views/models";
import { firstBy } from "#views/rows";
import { effortInWords } from "#views/tokens";
import { DEFAULT_SELLER, priceConditions, priceNotes, tokensNote, trafficInWords } from "#views/traffic";
import { clauses, leftOut, names, sentences, span } from "#views/words";

/** @import { ChooserData, ChooserPicksSettings as Settings, OfferRow } from "#declared" */
/** @import { Qualifying } from "#views/chooser/qualifying" */

/** @param {{model: string, effort: ?string}} offer */
export const modelName = ({ model, effort }) => model + effortInWords(effort);

/** @param {OfferRow} offer @param {?string} effort */
export const offerName = ({ model, provider, variant }, effort) =>
  clauses(`${modelName({ model, effort })} ${effort ? "from" : "at"} ${provider}`, variant);

/** @param {Qualifying} result */
export const needsInWords = ({ needs }) => needs.map((need) => need.label).join("; ");

/** @param {Settings} settings @param {ChooserData} data @param {Qualifying} result @param {OfferRow[]} rows */
export function conditions(settings, data, result, rows) {
  return sentences(
    result.needs.length > 0 && `Needs: ${needsInWords(result)}.`,
    `${trafficInWords(settings)}.`,
    // The usual rule for the seller is a note, so that the conditions fit one line.
    priceConditions(settings, rows, data.today, settings.price === "maker" ? null : undefined),
  );
}

/** @param {Qualifying} result */
function leavingNote({ leaving }) {
  const fate = (/** @type {OfferRow} */ it) =>
    it.retires ? `retires ${it.retires}` : it.replaced_by ? "replaced" : "deprecated";
  const models = [...firstBy(leaving, (it) => it.id).values()].map((it) => `${it.model} (${fate(it)})`);
  return `Left out as on their way out: ${names(models)}.`;
}

/** @param {Qualifying} result @param {ChooserData} data */
function unsureNote({ unsure, noun }, data) {
  const many = clauses(counted(unsure.length, noun), unsure.length > 1 && "cheapest first");
  const nameOf = (/** @type {OfferRow} */ it) => (noun === "offer" ? offerName(it, null) : it.model);
  const priced = listed(unsure.map((offer) => `${nameOf(offer)} (${data.money(offer.bill)})`));
  return `Left out as not known to qualify, ${many}: ${priced}. “List the unknown” says what is missing.`;
}

/** @param {Settings} settings @param {ChooserData} data @param {Qualifying} result @param {OfferRow[]} rows */
export function notes(settings, data, result, rows) {
  const { speeds } = result.measures;
  const everyOffer = settings.price === "all";
  const unlinked = result.fitting.filter((offer) => !offer.id).length;
  const otherTerms = "on other terms, such as batch, free, retired or inside a coding tool";
  return [
    (result.currentOnly || (settings.min_quality !== null && settings.as_of >= data.today)) &&
      unscoredNote(data.unscored),
    tokensNote(settings),
    settings.price === "maker" && `Each price is ${DEFAULT_SELLER}.`,
    result.currentOnly && `${counted(result.poolSize, "current model")} with an index were weighed.`,
    result.leaving.length > 0 && leavingNote(result),
    !settings.unknown && result.unsure.length > 0 && unsureNote(result, data),
    speeds.length > 0 &&
      `Speeds are medians from ${span(speeds.map((it) => it.measured))} (${data.label("basis", settings.basis)}). ` +
        "A model or provider that came later has none.",
    ...priceNotes(settings, result.modelsTooShort, data.today),
    everyOffer && leftOut(result.tooShort.length, "offer", "whose context is too short"),
    result.complete && leftOut(result.onOtherTerms.length, "offer", otherTerms),
    !everyOffer && leftOut(unlinked, "offer", "linked to no model, which “Every offer” ranks too"),
    result.ranked.some((offer) => offer.context === null) &&
      "Where the context is not recorded, the request is taken to fit.",
    settings.reasoning === null &&
      rows.some((offer) => !offer.id) &&
      "No reasoning is counted for an offer that is linked to no model.",
  ];
}

/** @param {Qualifying} result */
function whatEmptied({ needs, found, tooShort, leaving, fitting }) {
  let left = found;
  for (const [place, need] of needs.entries()) {
    left = left.filter(need.test);
    const others = place > 0 ? " with the needs before it" : "";
    if (!left.length) return `No offer is known to pass “${need.label}”${others}.`;
  }
  if (leaving.length && !tooShort.length)
    return "What qualifies is on its way out. “Cheapest anywhere” ranks it all the same.";
  if (fitting.some((offer) => offer.preference === null)) {
    return "The only prices that qualify are doubtful. “Cheapest anywhere” ranks them all the same.";
  }
  return tooShort.length
    ? "No offer that qualifies has the context for this request."
    : "The only offers that qualify are on other terms, such as batch, free or retired, or have no model.";
}

/** @param {Settings} settings @param {Qualifying} result */
export function whyEmpty(settings, result) {
  if (!result.listed.length) return `No price is recorded for ${settings.as_of}.`;
  if (!result.found.length) return `No model's name or id matches “${settings.search}”.`;
  return sentences(
    whatEmptied(result),
    result.currentOnly && "Set “Models” to All to look beyond the current ones.",
  );
}
