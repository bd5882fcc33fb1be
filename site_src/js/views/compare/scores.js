// The picked models' scores on the benchmarks that they share, as dots with error bars.
import { listed } from "#formats";
import { benchmarkContests, ofPicked } from "#views/compare/contests";
import { inPercent, ownColors } from "#views/compare/plot";
import { NOT_INDEPENDENT, SCORE_POINTS } from "#views/scores";
import { sentences } from "#views/words";

/** @import { CompareScoresData, CompareScoresSettings } from "#declared" @import { ViewParts } from "#types" */

/** @param {CompareScoresSettings} settings @param {CompareScoresData} data @returns {ViewParts} */
export function view(settings, data) {
  const colors = ownColors(ofPicked(data.models, settings), data.palette);
  const rows = benchmarkContests(ofPicked(data.scores, settings))
    .filter(inPercent)
    .flatMap(({ runs, unlike }) =>
      runs.map((run) => ({
        ...run,
        color: colors.get(run.id),
        unlike: listed(unlike) || null,
        name: sentences(run.benchmark, unlike.length > 0 && "≠"),
      })),
    );
  return {
    title: "Every benchmark that they share, at any effort",
    conditions:
      "Like runs where there are any, or else each model's highest effort. Compare along a row only.",
    columns: [
      { key: "model", label: "Model", link: "page", swatch: "color" },
      { key: "name", label: "Benchmark" },
      { key: "score", label: "Score", format: "percent", note: "reported" },
      { key: "low", label: "95% interval from", format: "percent" },
      { key: "high", label: "to", format: "percent" },
      { key: "standing", label: "Against the best" },
      { key: "conditions", label: "Conditions" },
      { key: "unlike", label: "Runs differ in" },
      { key: "score_source", label: "Source", format: "source" },
    ],
    rows,
    x: { title: "Score (%)", format: "percent" },
    y: { scale: "category" },
    layers: [{ ...SCORE_POINTS, x: "score", y: "benchmark", by: "model", hollow: "reported", dodge: true }],
    hollow: NOT_INDEPENDENT,
    notes: [
      rows.length > 0 && "Lines are 95% intervals, where one is known.",
      rows.some((row) => row.unlike) && "≠ marks runs that differ in measurer, harness, setup or effort.",
    ],
    empty: "Pick two to six models that share a benchmark scored in percent.",
  };
}
