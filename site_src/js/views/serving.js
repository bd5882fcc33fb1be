// The twin of charts/serving/explorer.py.
import { frontier } from "#frontier";
import {
  columnsWith,
  inMetric,
  measureOf,
  metricNotes,
  modelData,
  Selection,
  sceneOf,
  throughputKey,
} from "#serving";

/** @import { Row, Script, State } from "#types" */

/** @param {import("#serving").System} system @param {State} state @param {boolean} alone */
function rowsOf({ name, hardware, configurations }, state, alone) {
  const key = throughputKey(state);
  /** @type {Row[]} */
  const points = configurations
    .flatMap(({ points, software }) => points.map((/** @type {Row} */ point) => ({ ...point, software })))
    .sort((a, b) => a.user_tok_s - b.user_tok_s);
  const best = frontier(points.map((point) => [point.user_tok_s, point[key]]));
  const rows = points.map((point, index) => ({
    ...point,
    accelerator: hardware.name,
    page: hardware.page,
    value: inMetric(point[key], hardware, state),
    frontier: best.includes(index),
    dominated: !best.includes(index),
    curve: alone ? point.software : name,
    legend: alone ? point.software : hardware.name,
    color: alone ? null : hardware.color,
    label: index === best[0] && state.group === "hardware" ? hardware.name : null,
  }));
  return rows.filter((row) => row.frontier || state.dominated);
}

/** @type {Script} */
export function view(data, state, base) {
  const [scene, choices] = sceneOf(modelData(data, state), state);
  const [selection, measure] = [new Selection(scene, state), measureOf(scene, state)];
  selection.keepMeasurable();
  const [pooled, derived] = [state.group === "hardware", state.metric !== "throughput"];
  const [machines, systems] = [selection.systems("hardware"), selection.systems(state.group)];
  const alone = machines.length === 1 && systems.length > 1;
  const where = machines.length === 1 ? ` on ${machines[0].name}` : "";
  const joined =
    "Each line joins an accelerator's best points, which may come from different configurations.";
  return {
    title: `${scene.model}${where}: ${measure.noun} against speed per user`,
    conditions: selection.conditions(scene, state.metric === "cost"),
    columns: columnsWith(base, {
      value: { label: measure.label, format: measure.format, hidden: !derived },
      frontier: { hidden: !state.dominated },
    }),
    rows: systems.flatMap((system) => rowsOf(system, state, alone)),
    x: { ...base.x, scale: state.scale },
    y: { title: measure.axis, format: measure.format, scale: state.scale },
    notes: [...selection.notes, ...metricNotes(scene, state), ...(pooled ? [joined] : [])],
    cites: selection.cites(scene, derived),
    choices,
  };
}
