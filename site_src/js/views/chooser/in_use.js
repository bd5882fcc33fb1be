// The model that a reader uses today, and what an answer would change.

import { show } from "#formats";
import { priceOffers } from "#views/bills";
import { clearlyBetter } from "#views/intervals";
import { sortBy } from "#views/rows";
import { asBilled, INDEX, scoresToBill } from "#views/scores";

/** @import { ChooserData, ChooserPicksSettings as Settings, ScoreRow } from "#declared" */
/** @import { Measures } from "#views/chooser/measures" @typedef {ReturnType<typeof modelInUse>} InUse */

/** @param {Settings} settings @param {ChooserData} data @param {Measures} measures */
export function modelInUse(settings, data, { tokensAt }) {
  const { current, current_effort, reasoning } = settings;
  if (!current) return null;
  const own = data.scores(INDEX).filter((run) => run.id === current);
  const runs = sortBy(scoresToBill(own, "any", reasoning), (run) => !run.usual);
  const index = runs.find((run) => run.level === current_effort) ?? runs.at(0);
  const effort = index?.effort ?? (current_effort === "usual" ? null : current_effort);
  const offers = data.contending_offers().filter((offer) => offer.id === current);
  const { bills } = priceOffers(offers, { ...settings, price: "maker" }, (id) => tokensAt(id, effort));
  const lacking = `index${asBilled("any", reasoning)}`;
  return { name: data.label("current", current), effort, index, lacking, offer: bills.at(0) };
}

/** @param {number} bill @param {ScoreRow | undefined} index @param {InUse} inUse @param {ChooserData} data */
export function changeCells(bill, index, inUse, { money }) {
  const before = inUse?.offer?.bill;
  const saving = before === undefined ? null : before - bill;
  const cells = { saving, saving_line: "", quality_change: /** @type {?number} */ (null), change_line: "" };
  if (saving !== null && before) {
    const amount = `${money(Math.abs(saving))} a month`;
    // Only what is free saves everything.
    const percent = Math.min(Math.round((100 * saving) / before), bill ? 99 : 100);
    cells.saving_line = saving > 0 ? `Saves ${amount} (${percent}%)` : `Costs ${amount} more`;
    if (money(bill) === money(before)) cells.saving_line = "Costs the same";
  }
  if (index && inUse && !inUse.index)
    cells.change_line = `yours has no ${inUse.lacking}, so it may be better`;
  if (index && inUse?.index) {
    const change = Math.round(10 * (index.score - inUse.index.score)) / 10;
    const clear = clearlyBetter(index, inUse.index) || clearlyBetter(inUse.index, index);
    const points = `${show(Math.abs(change))} ${change > 0 ? "above" : "below"} yours`;
    cells.quality_change = change;
    cells.change_line = change
      ? `${points}, ${clear ? "a clear difference" : "within the error"}`
      : "the same as yours";
  }
  return cells;
}
