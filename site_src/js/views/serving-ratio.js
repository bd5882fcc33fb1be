// The twin of charts/serving/ratio.py.
import { show } from "#formats";
import { ratio, ratioCurve } from "#readings";
import { estimateInMetric, measureOf, metricNotes, modelData, Selection, sceneOf } from "#serving";

/** @import { System } from "#serving" */
/** @import { Row, Script, State } from "#types" */

/** @param {System} subject @param {System} baseline @param {State} state @returns {Row[]} */
function samplesOf(subject, baseline, state) {
  // Every metric is proportional to throughput or to its inverse, so a ratio converts as a throughput does.
  const unit = estimateInMetric({ value: 1, low: 1, high: 1 }, baseline.hardware, state);
  const points = [...subject.configurations, ...baseline.configurations].flatMap((each) => each.points);
  const caveat = points.find((point) => point.caveat)?.caveat;
  const knots = new Set([...subject.curves, ...baseline.curves].flat().map(([speed]) => speed));
  /** @param {number} speed */
  const sources = (speed) =>
    points.filter((point) => point.user_tok_s === speed).map((point) => point.source);
  return ratioCurve(subject.curves, baseline.curves).map(([speed, found]) => ({
    user_tok_s: speed,
    color: subject.hardware.color,
    caveat,
    ...(found && ratio(estimateInMetric(found, subject.hardware, state), unit)),
    ...(found && knots.has(speed) && { source: sources(speed) }),
  }));
}

/** @param {Row[]} samples */
function answer(samples) {
  const known = samples.filter((row) => "value" in row);
  if (!known.length) return "";
  const [least, most] = [1, -1].map((sign) => {
    const [row] = known.toSorted((a, b) => sign * (a.value - b.value));
    return `${show(row.value, "ratio")} at ${show(row.user_tok_s)}`;
  });
  return `The ratio runs from ${least} to ${most} tokens/s per user.`;
}

/** @type {Script} */
export function view(data, state, base) {
  const [scene, choices] = sceneOf(modelData(data, state), state);
  const [selection, measure] = [new Selection(scene, state), measureOf(scene, state)];
  selection.keepMeasurable();
  const [baseline, baselines] = selection.pick(state.baseline, scene.baselines);
  const [subject, subjects] = selection.pick(state.system, scene.subjects, baseline);
  const sides = subject && baseline ? [subject, baseline] : [];
  const samples = sides.length ? samplesOf(sides[0], sides[1], state) : [];
  selection.configurations = sides.flatMap((side) => side.configurations);
  const caveat = samples[0]?.caveat;
  const several = sides.some((side) => side.curves.length > 1);
  const notes = [
    "The band is what each reading's two measured neighbours allow.",
    caveat && `The line is dashed, since some of its points are flagged: ${caveat}.`,
    several && "An accelerator counts with its best configuration at each speed, so the line can jump.",
  ];
  return {
    title: sides.map((side) => side.name).join(" over ") || "One system over another",
    conditions: `${scene.model}. ${selection.conditions(scene, state.metric === "cost")}`,
    rows: samples.filter((row) => row.source),
    series: { samples, parity: [{ value: 1, label: "Equal" }] },
    y: { ...base.y, title: `${measure.axis}, as a ratio` },
    answer: answer(samples),
    notes: [...notes.filter(Boolean), ...selection.notes, ...metricNotes(scene, state)],
    cites: [
      ...selection.cites(scene, state.metric !== "throughput"),
      ...selection.configurations.map((each) => each.points[0].source),
    ],
    choices: { ...choices, baseline: baselines, system: subjects },
  };
}
