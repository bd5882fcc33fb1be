// One benchmark's scores against their models' release dates.
import { benchmarkScores, runColumns } from "#views/leaderboard/ranks";
import { ID, MODEL } from "#views/models";
import { markFrontier, pointsByMaker } from "#views/pareto";
import { partition, sortBy } from "#views/rows";
import { NOT_INDEPENDENT } from "#views/scores";
import { leftOut } from "#views/words";

/** @import { BenchmarkData, LeaderboardTimelineSettings } from "#declared" @import { ViewParts } from "#types" */

/** @param {LeaderboardTimelineSettings} settings @param {BenchmarkData} data @returns {ViewParts} */
export function view(settings, data) {
  const scores = benchmarkScores(settings, data);
  const [board] = scores;
  const [dated, undated] = partition(scores, (row) => row.released);
  const { rows, line } = markFrontier(
    sortBy(dated, (row) => row.released),
    (row) => [Date.parse(String(row.released)), row.score],
    "lower",
    board.better,
  );
  const at = { x: "released", y: "score" };
  const points = pointsByMaker(rows, {
    mark: "point",
    ...at,
    label: "model",
    hollow: "reported",
    faint: "behind",
  });
  return {
    title: `${board.benchmark}: score against release date`,
    conditions:
      "The line joins the models that beat every earlier one. A run may be later than its model's release.",
    columns: [
      MODEL,
      ID,
      { key: "released", label: "Released", format: "date", cite: "release_source" },
      ...runColumns(board),
    ],
    rows,
    x: { title: "Release date", scale: "date" },
    y: { title: board.axis, format: board.format, better: board.better },
    layers: [{ mark: "step", ...at, rows: "frontier", silent: true }, ...points.layers],
    series: { frontier: line, ...points.series },
    hollow: NOT_INDEPENDENT,
    notes: [leftOut(undated.length, "model", "with no release date")],
    empty: "None of these models has a release date.",
  };
}
