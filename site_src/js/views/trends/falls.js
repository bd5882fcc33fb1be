// The first and the latest price of each level of quality.
import { distinct } from "#views/rows";
import { NO_PRICES } from "#views/trends/parts";

/** @import { TrendData, TrendsFallsSettings } from "#declared" @import { ViewParts } from "#types" */

/** @param {TrendsFallsSettings} settings @param {TrendData} data @returns {ViewParts} */
export function view({ basis }, data) {
  const rows = data.falls(basis);
  return {
    title: "Each level, then and now",
    conditions: data.bases[basis].conditions,
    columns: [
      { key: "series", label: "Quality", swatch: "color" },
      { key: "first_date", label: "Since", format: "date" },
      {
        key: "first_price",
        label: "Price then",
        format: "usd",
        note: "first_model",
        cite: "first_price_source",
      },
      { key: "price", label: "Price today", format: "usd", note: "model", cite: "price_source" },
      { key: "cheaper", label: "Cheaper by", format: "ratio", digits: 2 },
      { key: "lowest", label: "Outside the line", format: "usd", note: "lowest_at", cite: "lowest_source" },
      { key: "models", label: "Models with a price history", format: "integer" },
    ],
    rows,
    cites: distinct(rows.flatMap((row) => row.score_source)),
    empty: NO_PRICES,
  };
}
