// The lowest price for each of a few levels of the quality index, over time.
import { NO_PRICES, PRICE_AXIS, SOURCES } from "#views/trends/parts";
import { sentences } from "#views/words";

/** @import { LevelFall, TrendData, TrendsLevelsSettings } from "#declared" @import { ViewParts } from "#types" */

/** @param {LevelFall} fall @param {TrendData} data */
function levelSentence({ level, price, first_price, first_date, lowest, lowest_at }, { money }) {
  const quality = `An index of ${level} or more`;
  const then = `${money(first_price)} on ${first_date}`;
  const other = lowest !== null && `The line leaves out ${lowest_at}, at ${money(lowest)}.`;
  if (price === null)
    return sentences(`${quality} cost ${then}.`, other || "No such model has a price today.");
  return sentences(
    price === first_price
      ? `${quality} costs ${money(price)} today, as it did on ${first_date}.`
      : `${quality} went from ${then} to ${money(price)} today.`,
    other,
  );
}

/** @param {TrendsLevelsSettings} settings @param {TrendData} data @returns {ViewParts} */
export function view({ basis }, data) {
  const { conditions, pace, level_notes } = data.bases[basis];
  const rows = data.prices(basis);
  const highest = data.falls(basis).at(0);
  const byLevel = { x: "date", y: "price", by: "series", color: "color" };
  return {
    title: "The lowest price for a given quality",
    conditions,
    answer: sentences(pace, highest && levelSentence(highest, data)),
    columns: [
      { key: "series", label: "Quality", swatch: "color" },
      { key: "date", label: "Date", format: "date" },
      { key: "price", label: "Lowest price", format: "usd", note: "left_out" },
      { key: "model", label: "Model" },
      { key: "provider", label: "Provider", note: "caution" },
      { key: "models", label: "Models with a price history", format: "integer" },
      ...SOURCES,
    ],
    rows,
    series: { lines: rows.filter((row) => !row.left_out) },
    x: { format: "date", scale: "date" },
    y: PRICE_AXIS,
    layers: [
      { mark: "step", ...byLevel, rows: "lines", silent: true },
      { mark: "point", ...byLevel, hollow: "left_out", unlisted: true },
    ],
    hollow: "Not in the line",
    notes: rows.length ? level_notes : [],
    empty: NO_PRICES,
  };
}
