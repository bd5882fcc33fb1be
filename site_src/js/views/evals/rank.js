// A run's order of the models against the order of a public benchmark.
import { MODEL } from "#views/models";
import { NOT_INDEPENDENT } from "#views/scores";

/** @import { EvalsRankSettings, OwnRankData } from "#declared" @import { ViewParts } from "#types" */

/** @param {EvalsRankSettings} settings @param {OwnRankData} data @returns {ViewParts} */
export function view({ benchmark }, data) {
  const { format, answer } = data.boards[benchmark];
  const name = data.label("benchmark", benchmark);
  const rows = data.ranks().filter((row) => row.board === benchmark);
  const ranks = { format: "integer", low: 0.5, high: rows.length + 0.5 };
  const byMaker = { by: "maker", color: "color" };
  return {
    title: `${data.title}: own rank against public rank`,
    conditions: data.conditions,
    answer,
    columns: [
      { ...MODEL, note: "setup" },
      { key: "own_rank", label: "Own rank", format: "number" },
      { key: "rate", label: "Pass rate", format: "percent", cite: "source" },
      { key: "public_rank", label: "Public rank", format: "number" },
      { key: "score", label: name, format, note: "reported" },
      { key: "conditions", label: "Conditions of the score" },
      { key: "score_source", label: "Source of the score", format: "source" },
    ],
    rows,
    x: { title: `Rank on ${name} (1 is best)`, ...ranks },
    y: { title: "Rank on these tasks (1 is best)", ...ranks, better: "lower" },
    layers: [
      { mark: "line", x: "rank", y: "rank", rows: "same", name: "Same rank", dashed: "rank", silent: true },
      { mark: "point", x: "public_rank", y: "own_rank", ...byMaker, label: "model", hollow: "reported" },
    ],
    series: { same: rows.map((_, index) => ({ rank: index + 1 })) },
    hollow: NOT_INDEPENDENT,
    notes: ["Ranks are among the models that have both results. Equals share the mean of their ranks."],
    height: 420,
  };
}
