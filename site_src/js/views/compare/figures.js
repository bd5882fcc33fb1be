// The figures that the comparison sets side by side. Each is a row of its table, with a cell for each model.
import { listed, MISSING, show, tidy } from "#formats";
import { billRatio, times } from "#views/compare/ratios";
import { groupBy, sortBy } from "#views/rows";
import { allTerms, billRange } from "#views/traffic";
import { clauses, sentences } from "#views/words";

/** @import { CompareData, StatedFact } from "#declared" */
/** @import { billedSpeeds } from "#views/billed_speeds" @import { Entrant } from "#views/compare/entrants" */
/** @import { Contest } from "#views/compare/contests" */
/**
 * @typedef {{id: string, text?: string, note?: ?string, source?: string | string[] | null,
 *   value?: string | number | boolean | null, low?: ?number, high?: ?number, standing?: ?string,
 *   reported?: ?string, input_price?: number, output_price?: number}} Cell
 * @typedef {{row: string, unit?: ?string, page?: string, unlike?: ?string, cells: Cell[]}} Figure
 */

/** @type {Record<string, string>} */
const SIGNS = { best: "★", "within error bars": "≈" };
const OF_A_HOST = /** @type {const} */ ([
  { key: "tokens_per_s", row: "Output speed, tokens/s", format: "number", unit: "tokens/s" },
  { key: "first_token_ms", row: "First token, ms", format: "integer", unit: "ms" },
  { key: "quantization", row: "Quantization", format: "text", unit: null },
  { key: "trains_on_prompts", row: "Trains on prompts, as stated", format: "text", unit: null },
  { key: "retains_prompts", row: "Retains prompts, as stated", format: "text", unit: null },
]);

/** A cell's plain values share their columns with scores, so nothing else converts them. @param {number} usd @param {CompareData} data */
const amount = (usd, { perDollar }) => tidy(usd * perDollar);

/** @param {Entrant[]} entrants @param {string} day @param {CompareData} data @returns {Figure[]} */
export function priceFigures(entrants, day, data) {
  const priced = entrants.flatMap(({ id, offer }) => (offer ? { ...offer, id } : []));
  const monthly = entrants.map(({ id, offer }) => {
    if (!offer) return { id, text: MISSING, note: "no price for this request and date" };
    const range = billRange(offer, data);
    const note = clauses(range && `likely ${range}`, offer.provider, allTerms(offer, day, data));
    const [value, low, high] = [offer.bill, offer.bill_low, offer.bill_high].map((it) => amount(it, data));
    return { id, text: data.money(offer.bill), note, source: offer.price_source, value, low, high };
  });
  const [least] = sortBy(priced, (it) => it.bill);
  const ratios = (priced.length > 1 && least.bill ? priced : []).map((offer) => {
    if (offer === least) return { id: offer.id, text: times(1), value: 1 };
    const { ratio, low, high, range } = billRatio(offer, least);
    return { id: offer.id, text: times(ratio), note: range, value: ratio, low, high };
  });
  const reasoning = priced
    .filter((offer) => offer.token_basis)
    .map(({ id, reasoning_tokens: value, token_basis, tokens_source: source }) => {
      return { id, text: show(value, "integer"), note: value ? token_basis : null, source, value };
    });
  const rates = priced.map(({ id, input_price, output_price, price_source: source }) => {
    const text = `${data.money(input_price, 4)} / ${data.money(output_price, 4)}`;
    const prices = { input_price: amount(input_price, data), output_price: amount(output_price, data) };
    return { id, text, note: "base rates", source, ...prices };
  });
  return [
    { row: "Monthly bill", unit: `${data.currency} a month`, cells: monthly },
    { row: "Against the lowest bill", unit: "ratio", cells: ratios },
    { row: "Reasoning tokens a request", unit: "tokens", cells: reasoning },
    { row: "Input / output, per million tokens", unit: `${data.currency} per million tokens`, cells: rates },
  ];
}

/** @param {string[]} unlike */
const unlikeNote = (unlike) => (unlike.length ? `≠ different ${listed(unlike)}` : null);

/** What a task cost, on each benchmark that measured it for two or more. @param {Contest[]} contests @param {CompareData} data @returns {Figure[]} */
export const taskCostFigures = (contests, data) =>
  contests
    .map(({ board, runs, unlike }) => ({
      row: `Measured cost per task: ${board.benchmark}`,
      unit: `${data.currency} a task`,
      page: board.benchmark_page,
      unlike: unlikeNote(unlike),
      cells: runs.flatMap(({ id, cost, shown, score_source: source }) =>
        cost
          ? { id, text: data.money(cost), note: `for a score of ${shown}`, source, value: amount(cost, data) }
          : [],
      ),
    }))
    .filter(({ cells }) => cells.length > 1);

/** @param {Contest} contest @returns {Figure} */
export const scoreFigure = ({ board, runs, unlike }) => ({
  row: board.benchmark,
  unit: board.format === "percent" ? "percent" : "points",
  page: board.benchmark_page,
  unlike: unlikeNote(unlike),
  cells: runs.map((run) => ({
    id: run.id,
    text: sentences(run.standing && SIGNS[run.standing], run.shown),
    note: clauses(run.interval, run.conditions, run.reported) || null,
    // An index rests on too many sources for a cell. Its row links to them.
    source: run.fitted ? null : run.score_source,
    value: run.score,
    low: run.low,
    high: run.high,
    standing: run.standing,
    reported: run.reported,
  })),
});

/** @param {ReturnType<typeof billedSpeeds>} hosts @returns {Figure[]} */
export const hostFigures = (hosts) =>
  OF_A_HOST.map(({ key, row, format, unit }) => ({
    row,
    unit,
    cells: hosts
      .filter((host) => host[key] !== null)
      .map((host) => ({
        id: host.id,
        text: show(host[key], format),
        note: clauses(host.provider, host.measured, unit && host.snapshot && "one snapshot"),
        source: host.speed_source,
        value: host[key],
      })),
  }));

/** @param {StatedFact[]} facts @returns {Figure[]} */
export function factFigures(facts) {
  const inOrder = sortBy(facts, (it) => it.place);
  return [...groupBy(inOrder, (it) => it.fact)].map(([row, cells]) => ({ row, unit: cells[0].unit, cells }));
}
