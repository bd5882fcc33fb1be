// Models side by side, each at one effort: the bill, quality, speed and facts.
import { listed } from "#formats";
import { billedSpeeds } from "#views/billed_speeds";
import { whoCostsLeast, whoIsBetter, whoLeads } from "#views/compare/answer";
import { benchmarkContests, indexContests, ofPicked } from "#views/compare/contests";
import { entrantsOf } from "#views/compare/entrants";
import { factFigures, hostFigures, priceFigures, scoreFigure, taskCostFigures } from "#views/compare/figures";
import { plotOf } from "#views/compare/plot";
import { tokensNote, trafficConditions } from "#views/traffic";
import { names, sentences } from "#views/words";

/** @import { CompareData, CompareTableSettings } from "#declared" @import { ViewParts } from "#types" */
/** @import { Entrant } from "#views/compare/entrants" @import { Figure } from "#views/compare/figures" */

/** Each model's columns in the CSV, beside the cell that the page shows. */
const PLAIN = /** @type {const} */ ([
  "id",
  "name",
  "effort",
  "value",
  "low",
  "high",
  "standing",
  "reported",
  "input_price",
  "output_price",
]);

/** Keys end in their model's place, as in `value_1`. @param {Entrant[]} models */
const modelColumns = (models) => [
  ...models.map(({ label }, index) => {
    const place = index + 1;
    return {
      key: `model_${place}`,
      label,
      note: `note_${place}`,
      cite: `source_${place}`,
      right: true,
    };
  }),
  ...PLAIN.flatMap((key) =>
    models.map((_, index) => ({ key: `${key}_${index + 1}`, label: key, hidden: true })),
  ),
];

/** @param {Figure} figure @param {Entrant[]} models */
function rowOf({ cells, ...heading }, models) {
  const entries = cells.flatMap(({ text, ...cell }) => {
    const index = models.findIndex((model) => model.id === cell.id);
    const named = { ...cell, model: text, name: models[index].model, effort: models[index].effort };
    return /** @type {const} */ (["model", "note", "source", ...PLAIN]).map((key) => [
      `${key}_${index + 1}`,
      named[key] ?? null,
    ]);
  });
  return { ...heading, ...Object.fromEntries(entries) };
}

/** @param {CompareTableSettings} settings @param {CompareData} data @returns {ViewParts} */
export function view(settings, data) {
  const entrants = entrantsOf(settings, data);
  const contests = benchmarkContests(entrants.flatMap((it) => it.runs));
  const indexes = indexContests(entrants.flatMap((it) => it.index));
  const bills = entrants.flatMap((it) => it.offer ?? []);
  const hosts = billedSpeeds(ofPicked(data.speeds, settings), bills);
  const figures = [
    ...priceFigures(entrants, settings.as_of, data),
    ...indexes.map(scoreFigure),
    ...taskCostFigures(contests, data),
    ...hostFigures(hosts),
    ...factFigures(ofPicked(data.facts, settings)),
    ...contests.map(scoreFigure),
  ];
  const atOtherEfforts = benchmarkContests(ofPicked(data.scores, settings))
    .filter(({ board }) => !contests.some((it) => it.board.board === board.board))
    .map(({ board }) => board.benchmark);
  const notes = [
    "Lines are a bill's likely range, and a score's 95% interval. The table has every shared benchmark.",
    atOtherEfforts.length > 0 &&
      `Left out, as they share it only at other efforts: ${listed(atOtherEfforts)}.`,
    tokensNote(settings),
    "In the table, ★ is the best of these models, and ≈ lies within its error bars. ≠ marks runs that differ " +
      "in measurer, harness or setup, which count as no lead.",
    hosts.length > 0 && `Speeds are medians at the provider that is billed. ${hosts[0].basis_name}.`,
  ];
  return {
    title: `${names(entrants.map((it) => it.model)) || "Models"} compared`,
    conditions: trafficConditions(settings, bills, data.today),
    answer:
      entrants.length > 0 &&
      sentences(
        whoCostsLeast(entrants, contests, data),
        whoIsBetter(indexes, entrants.length),
        whoLeads(contests, entrants.length),
      ),
    columns: [
      { key: "row", label: "Figure", link: "page", note: "unlike", fixed: true },
      ...modelColumns(entrants),
      { key: "unit", label: "Unit", hidden: true },
    ],
    rows: figures.filter(({ cells }) => cells.length).map((figure) => rowOf(figure, entrants)),
    ...plotOf(entrants, contests, data),
    notes: entrants.length ? notes : [],
    choices: { efforts: entrants.flatMap((it) => it.choices) },
    empty: "Pick two to six models.",
  };
}
