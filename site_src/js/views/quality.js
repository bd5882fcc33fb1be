// The twin of charts/quality.py.
import { boardIn, modelCells, passes } from "#directory";
import { counted, show } from "#formats";
import { frontier } from "#frontier";
import { tooShort } from "#offers";
import { momentOf, offersIn, priceNotes, pricesFor, quoteCells, requestOf, trafficWords } from "#traffic";

/** @import { Board, Directory } from "#directory" */
/** @import { Column, Row, State } from "#types" */

/** @param {Board} board @param {string} cost @param {string} label @returns {Column[]} */
function columns(board, cost, label) {
  /** @type {Column[]} */
  const priced = [
    { key: "bill", label: "Monthly bill", format: "usd", hidden: cost === "bill" },
    { key: "provider", label: "Provider", note: "terms" },
    { key: "price_source", label: "Source of price", format: "source" },
  ];
  return [
    { key: "model", label: "Model", link: "page", note: "maker", swatch: "color" },
    { key: "id", label: "Id", hidden: true },
    { key: "score", label: "Score", format: board.format, note: "reported" },
    { key: "cost", label, format: "usd" },
    { key: "frontier", label: "On the frontier" },
    { key: "conditions", label: "Conditions" },
    { key: "date", label: "Date of score", format: "date" },
    ...(cost === "task" ? [] : priced),
    { key: "score_source", label: "Source of score", format: "source" },
  ];
}

/** @param {Directory} names @param {Board} board @param {State} state @returns {Row[]} */
const byTask = (names, board, state) =>
  board.costed
    .filter((run) => passes(names, run.id, state))
    .map((run) => {
      const cells = modelCells(names, run.id);
      const label = run.effort ? `${cells.model} (${run.effort})` : cells.model;
      return { ...run, ...cells, run: `${run.id} ${run.harness ?? ""}`, label };
    });

/**
 * @param {Directory} names @param {import("#offers").Offer[]} offers @param {Board} board
 * @param {State} state @param {string} cost @returns {Row[]}
 */
function byPrice(names, offers, board, state, cost) {
  const quotes = pricesFor(offers, state);
  const tokens = state.requests * (state.input + state.output + state.reasoning);
  return Object.entries(board.scores).flatMap(([model, score]) => {
    if (!quotes[model] || !passes(names, model, state)) return [];
    const row = { ...score, ...modelCells(names, model), ...quoteCells(quotes[model], state) };
    const price = cost === "bill" ? row.bill : Number(((row.bill * 1e6) / tokens).toPrecision(12));
    return row.bill > 0 && tokens ? { ...row, cost: price, label: row.model } : [];
  });
}

/** @type {import("#types").Script} */
export function view(data, state) {
  const [names, board] = [data.directory, boardIn(data, state.benchmark)];
  if (!board) return { rows: [], series: { frontier: [] } };
  const offers = offersIn(data["scored-offers"] ?? data["opening-offers"]).filter(
    ({ model }) => model && board.scores[model],
  );
  const offered = Object.keys(data.costs).filter((name) => name !== "task" || board.costed.length);
  const cost = offered.includes(state.cost) ? state.cost : offered[0];
  const task = cost === "task";
  const rows = task ? byTask(names, board, state) : byPrice(names, offers, board, state, cost);
  const points = rows.map((row) => [row.cost, row.score]);
  const best = frontier(points, "lower", board.higher ? "higher" : "lower");
  for (const [index, row] of rows.entries()) {
    Object.assign(row, { frontier: best.includes(index), behind: !best.includes(index) });
  }

  const wanted = Object.keys(names.models).filter((model) => passes(names, model, state));
  const scored = wanted.filter((model) => board.scores[model]).length;
  const shown = new Set(rows.map((row) => row.id)).size;
  const tooLong = task ? [] : tooShort(offers, requestOf(state), momentOf(state));
  const short = tooLong.filter((model) => passes(names, model, state)).length;
  /** @type {[number, string][]} */
  const reasons = [
    [wanted.length - scored, "no score on this benchmark"],
    [scored - shown - short, `a score but no ${task ? "measured cost" : "price"}`],
  ];
  const missing = reasons
    .flatMap(([count, why]) => (count ? `${show(count, "integer")} with ${why}` : []))
    .join(", and ");
  const leftOut = `${counted(shown, "model")} shown.${missing && ` Left out: ${missing}.`}`;
  return {
    title: `${task ? data.costs.task : "Price"} against ${board.name}`,
    conditions: task
      ? "The cost of one task as each source measured it. A line joins a model's effort levels."
      : trafficWords(state),
    columns: columns(board, cost, data.costs[cost]),
    rows,
    series: { frontier: best.map((index) => rows[index]) },
    x: { title: data.axes[cost], format: "usd", scale: "log" },
    y: { title: board.title, format: board.format },
    notes: [data.frontier, leftOut, ...(task ? [] : priceNotes(state, data.today, short))],
    choices: { cost: offered },
  };
}
