// The twin of `table` in charts/comparison.py.
import { counted, listed, show } from "#formats";
import { sharedBoards, standings } from "#standings";
import { offersIn, pricesFor, quoteCells, trafficWords } from "#traffic";

/** @import { Board } from "#directory" */
/** @import { Row } from "#types" */

/** @type {Record<string, string>} */
const MARKS = { best: "★ ", "within error bars": "≈ " };

/**
 * @param {Row} first @param {string[]} models
 * @param {(model: string) => (string | null | undefined)[]} cell The text, its note and its source.
 */
function row(first, models, cell) {
  const cells = models.map((model, index) => {
    const [text, note, source] = cell(model);
    return { [`model_${index + 1}`]: text, [`note_${index + 1}`]: note, [`source_${index + 1}`]: source };
  });
  return Object.assign(first, ...cells);
}

/** @param {Board} board @param {string[]} models */
function scoreRow(board, models) {
  const stands = standings(board, models);
  const scores = [...stands.keys()].map((model) => board.scores[model]);
  const unlike = Object.entries({ conditions: "settings", measurer: "sources" })
    .filter(([key]) => new Set(scores.map((score) => score[key])).size > 1)
    .map(([, words]) => words);
  const first = {
    row: board.name,
    page: board.page,
    unlike: unlike.length ? `≠ ${unlike.join(" and ")} differ` : null,
  };
  return row(first, models, (model) => {
    const score = board.scores[model];
    if (!score) return [];
    const bar = "low" in score && `${show(score.low)}–${show(score.high)}`;
    const said = [bar, score.conditions, score.reported].filter(Boolean).join(", ");
    return [
      (MARKS[stands.get(model) ?? ""] ?? "") + show(score.score, board.format),
      said,
      score.score_source,
    ];
  });
}

/** @param {Board[]} boards @param {Map<string, string>} names @param {[string, number][]} bills */
function verdict(boards, names, bills) {
  const said = [];
  if (bills.length > 1) {
    const [[model, bill]] = bills.toSorted((a, b) => a[1] - b[1]);
    said.push(`${names.get(model)} costs least, ${show(bill, "usd")} a month.`);
  }
  const common = boards
    .map((board) => standings(board, [...names.keys()]))
    .filter(({ size }) => size === names.size);
  const leaders = common.flatMap((stands) => {
    const ahead = [...stands].filter(([, standing]) => standing !== "behind");
    return ahead.length === 1 ? ahead[0][0] : [];
  });
  const leads = [...names].flatMap(([model, name]) => {
    const count = leaders.filter((leader) => leader === model).length;
    return count ? `${name} clearly leads on ${count}` : [];
  });
  const lead = listed(leads) || "none has one model clearly ahead of the rest";
  const allShare = `Of the ${counted(common.length, "benchmark")} that all share, ${lead}.`;
  return [...said, common.length ? allShare : "No benchmark has a score for all of them."].join(" ");
}

/** @type {import("#types").Script} */
export function view(data, state, base) {
  /** @type {string[]} */
  const models = state.models.length > 1 ? state.models : [];
  const names = new Map(models.map((model) => [model, data.directory.models[model][0]]));
  const offers = offersIn(data["model-offers"]).filter(({ model }) => names.has(model ?? ""));
  const quotes = pricesFor(offers, state);
  const bill = row({ row: "Monthly bill" }, models, (model) => {
    if (!quotes[model]) return ["–", "no price for this request and date"];
    const { bill, provider, terms, price_source } = quoteCells(quotes[model], state);
    return [show(bill, "usd"), [provider, terms].filter(Boolean).join(", "), price_source];
  });
  const rates = row({ row: "Input / output, per million tokens" }, models, (model) => {
    const offer = quotes[model]?.offer;
    return offer ? [`${show(offer.input, "usd", 4)} / ${show(offer.output, "usd", 4)}`, "base rates"] : [];
  });
  /** @type {[string, string, import("#types").Format][]} */
  const facts = data.facts;
  /** @param {string} model @returns {Row} */
  const factsOf = (model) => data["model-facts"].find((/** @type {Row} */ each) => each.id === model);
  const told = facts.filter(([key]) => key === "context" || models.some((model) => key in factsOf(model)));
  const known = told.map(([key, label, style]) =>
    row({ row: label }, models, (model) => {
      const fact = factsOf(model);
      return [show(fact[key], style), null, key === "context" ? fact.source : null];
    }),
  );
  const shared = sharedBoards(data["all-scores"], models);
  /** @type {[string, number][]} */
  const bills = models
    .filter((model) => quotes[model])
    .map((model) => [model, quoteCells(quotes[model], state).bill]);
  const columns = [...names.values()].map((label, index) => ({
    key: `model_${index + 1}`,
    label,
    note: `note_${index + 1}`,
    cite: `source_${index + 1}`,
    right: true,
  }));
  return {
    title: `${listed([...names.values()]) || "Models"} compared`,
    conditions: trafficWords(state),
    answer: models.length ? verdict(shared, names, bills) : "",
    columns: [base.columns[0], ...columns],
    rows: models.length ? [bill, rates, ...known, ...shared.map((board) => scoreRow(board, models))] : [],
  };
}
