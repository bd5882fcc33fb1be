// What the controls select from a model's results. The twin of charts/serving/selection.py.
import { listed, show } from "#formats";
import { tokSPerMegawatt, usdPerMillion } from "#hosting";
import { curve } from "#readings";

/** @import { Estimate } from "#readings" */
/** @import { Row, State } from "#types" */

/** @param {Row[]} items @param {string} key */
const distinct = (items, key) => [...new Set(items.map((item) => item[key]))];

/** What a select shows: its value if that applies, else the first that does. @param {string} value @param {string[]} choices */
const chosen = (value, choices) => (choices.includes(value) ? value : (choices[0] ?? ""));

/** @param {Row} data @param {State} state @returns {Row} */
export const modelData = (data, state) => data[`serving/${state.model}`];

/**
 * The one workload and measure of speed to show, and the options of the controls that apply to it.
 * @param {Row} model @param {State} state @returns {[Row, Record<string, string[]>]}
 */
export function sceneOf(model, state) {
  /** @type {Row[]} */
  let scenes = model.scenes;
  /** @type {Record<string, string[]>} */
  const choices = {};
  for (const key of ["workload", "statistic"]) {
    choices[key] = distinct(scenes, key);
    scenes = scenes.filter((scene) => scene[key] === chosen(state[key], choices[key]));
  }
  /** @type {Row[]} */
  const configurations = scenes[0].configurations;
  choices.hardware = [...new Set(configurations.map((each) => each.hardware.id))];
  choices.hourly_for = choices.hardware;
  for (const key of ["engine", "precision"]) choices[key] = distinct(configurations, key);
  return [scenes[0], choices];
}

/** The configurations that are left, and notes that name those that could not be shown. */
export class Selection {
  /** @type {string[]} */
  notes = [];

  /** @param {Row} scene @param {State} state */
  constructor(scene, state) {
    this.state = state;
    /** @type {Row[]} */
    this.configurations = scene.configurations.filter((/** @type {Row} */ each) => this.#passes(each));
    this.notes = [scene, ...this.configurations].flatMap((each) => each.notes);
    const cap = state.max_ttft_ms;
    if (cap !== null) {
      this.keep((point) => "ttft_ms" in point, "no time to first token is recorded");
      this.keep((point) => point.ttft_ms <= cap, "every first token comes later than the cap");
    }
  }

  /** @param {Row} configuration */
  #passes({ hardware, engine, precision, date }) {
    const { state } = this;
    const own = Object.entries({ hardware: hardware.id, engine, precision });
    const ticked = own.every(([key, value]) => !state[key].length || state[key].includes(value));
    return ticked && state.since <= date && date <= state.through;
  }

  /** @param {(point: Row, hardware: Row) => unknown} test @param {string} reason */
  keep(test, reason) {
    /** @type {Row[]} */
    const narrowed = this.configurations.map((each) => ({
      ...each,
      points: each.points.filter((/** @type {Row} */ point) => test(point, each.hardware)),
    }));
    this.configurations = narrowed.filter((each) => each.points.length);
    const lost = narrowed.filter((each) => !each.points.length).map((each) => each.name);
    if (lost.length) this.notes.push(`Missing, since ${reason}: ${listed(lost)}.`);
  }

  /** Keeps what has the chosen metric, and gives each configuration its curve. */
  keepMeasurable() {
    const { state } = this;
    const key = throughputKey(state);
    this.keep((point) => key in point, `no ${state.tokens} throughput is recorded`);
    if (state.metric === "cost")
      this.keep((_, each) => hourlyRate(each, state), "no hourly rate is recorded");
    if (state.metric === "power") this.keep((_, each) => each.kw, "no all-in power is recorded");
    for (const each of this.configurations) {
      each.curve = curve(each.points.map((/** @type {Row} */ point) => [point.user_tok_s, point[key]]));
    }
  }

  /** Each accelerator with all its configurations, or each configuration alone. @param {string} group */
  systems(group) {
    /** @type {Map<string, System>} */
    const found = new Map();
    for (const each of this.configurations) {
      const { id, name } = group === "hardware" ? each.hardware : each;
      /** @type {System} */
      const system = found.get(id) ?? { id, name, hardware: each.hardware, configurations: [], curves: [] };
      system.configurations.push(each);
      system.curves.push(each.curve);
      found.set(id, system);
    }
    return [...found.values()];
  }

  /**
   * The accelerator or configuration that a select names, and those that it could name.
   * @param {string} value @param {string[]} order @param {System} [unlike]
   * @returns {[System | undefined, string[]]}
   */
  pick(value, order, unlike) {
    const all = [...this.systems("hardware"), ...this.systems("configuration")];
    const found = new Map(all.map((system) => [system.id, system]));
    const members = (/** @type {System | undefined} */ system) =>
      String(system?.configurations.map(({ id }) => id));
    const choices = order.filter((name) => found.has(name) && members(found.get(name)) !== members(unlike));
    return [found.get(chosen(value, choices)), choices];
  }

  /** @param {Row} scene @param {boolean} priced */
  conditions(scene, priced) {
    const days = distinct(this.configurations, "date").sort();
    const cap = this.state.max_ttft_ms;
    const said = [
      scene.conditions,
      days.length && `Runs of ${[...new Set([days[0], days.at(-1)])].join(" to ")}.`,
      cap !== null && `First token within ${show(cap)} ms.`,
      priced && rateBasis(this.state),
    ];
    return said.filter(Boolean).join(" ");
  }

  /** @param {Row} scene @param {boolean} hardware */
  cites(scene, hardware) {
    return [
      scene.source,
      ...new Set(hardware ? this.configurations.map((each) => each.hardware.source) : []),
    ];
  }
}

/** @typedef {{id: string, name: string, hardware: Row, configurations: Row[], curves: number[][][]}} System */

/** @param {State} state */
function rateBasis({ rate, hourly, hourly_for }) {
  if (rate !== "custom") return `Costs are at the hourly rate of ${rate} GPUs.`;
  const others = hourly_for.length ? ", and rented rates for the other accelerators" : "";
  return `Costs are at your rate of ${show(hourly, "usd")} a GPU-hour${others}.`;
}

/** @param {State} state */
export const throughputKey = (state) => `${state.tokens}_tok_s_per_gpu`;

/** @param {Row} scene @param {State} state */
export const measureOf = (scene, state) => scene.measures[`${state.metric} ${state.tokens}`];

/** @param {Row} hardware @param {State} state @returns {number | null} */
export function hourlyRate(hardware, { rate, hourly, hourly_for }) {
  const yours = rate === "custom" && (!hourly_for.length || hourly_for.includes(hardware.id));
  return yours ? hourly : hardware[rate === "owned" ? "owned" : "rented"];
}

/**
 * A throughput per GPU as the chosen metric, for an accelerator that `keepMeasurable` kept.
 * @param {number} tokS @param {Row} hardware @param {State} state
 */
export function inMetric(tokS, hardware, state) {
  if (state.metric === "cost") return usdPerMillion(hourlyRate(hardware, state) ?? 0, tokS);
  return state.metric === "power" ? tokSPerMegawatt(hardware.kw, tokS) : tokS;
}

/** @param {Estimate} tokS @param {Row} hardware @param {State} state @returns {Estimate} */
export function estimateInMetric(tokS, hardware, state) {
  const [value, ...bounds] = [tokS.value, tokS.low, tokS.high].map((each) => inMetric(each, hardware, state));
  return { value, low: Math.min(...bounds), high: Math.max(...bounds) };
}

/** @param {Row} scene @param {State} state @returns {string[]} */
export function metricNotes(scene, state) {
  return [
    state.tokens === "total" && scene.total_note,
    state.metric === "cost" && "Costs assume that the GPUs are never idle.",
    state.metric === "power" && "Power is each GPU's all-in figure, with host, network and cooling.",
  ].filter(Boolean);
}

/** The columns, with those of these keys changed. @param {import("#types").View} base @param {Record<string, Row>} changes */
export const columnsWith = (base, changes) =>
  base.columns.map((column) => ({ ...column, ...changes[column.key] }));
