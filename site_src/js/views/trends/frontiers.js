// The frontier of price and quality, today and on a few earlier days.
import { ID, MODEL } from "#views/models";
import { NO_PRICES, PRICE_AXIS, SOURCES } from "#views/trends/parts";

/** @import { TrendData, TrendsFrontiersSettings } from "#declared" @import { ViewParts } from "#types" */

/** @param {TrendsFrontiersSettings} settings @param {TrendData} data @returns {ViewParts} */
export function view({ basis }, data) {
  const { conditions, frontier_notes } = data.bases[basis];
  const rows = data.frontiers(basis).map((row) => ({ ...row, faint: row.past || Boolean(row.left_out) }));
  const byDay = { x: "price", y: "index", by: "series", color: "line_color" };
  return {
    title: "The best model at each price, then and now",
    conditions,
    columns: [
      MODEL,
      ID,
      { key: "date", label: "Date", format: "date" },
      { key: "index", label: "Quality index", format: "decimal" },
      { key: "price", label: "Price", format: "usd", note: "left_out" },
      { key: "provider", label: "Provider" },
      ...SOURCES,
    ],
    rows,
    series: { lines: rows.filter((row) => !row.left_out) },
    x: PRICE_AXIS,
    y: { title: "Quality index" },
    layers: [
      { mark: "step", ...byDay, rows: "lines", silent: true },
      { mark: "point", ...byDay, label: "model", faint: "faint", hollow: "left_out", unlisted: true },
    ],
    hollow: "Not in the line",
    notes: rows.length ? frontier_notes : [],
    empty: NO_PRICES,
  };
}
