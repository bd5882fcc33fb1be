// From a chart's state to its view.

/** @typedef {import("#types").View} View @typedef {import("#types").State} State */

/**
 * The names of the shared data sets that a state's view rests on.
 * @param {import("#types").Spec} spec @param {State} state
 */
export function needs({ shared = [], controls }, state) {
  const chosen = controls.flatMap(({ name, options = [] }) =>
    options.filter((option) => option.needs && [state[name]].flat().includes(option.value)),
  );
  const changed = controls.filter((control) => control.needs && state[control.name] !== control.default);
  return [...new Set([...shared, ...[...chosen, ...changed].map((each) => each.needs ?? "")])];
}

/** @type {WeakMap<object, Record<string, any>>} */
const gathered = new WeakMap();

/**
 * @param {import("#types").Spec} spec @param {State} state @param {Record<string, any>} shared
 * @returns {Promise<View>}
 */
export async function viewOf(spec, state, shared) {
  const { views, base, controls } = spec;
  if (views) {
    /** @param {import("#types").Control} control */
    const place = ({ kind, name, options = [] }) =>
      kind === "toggle"
        ? Number(state[name])
        : Math.max(
            0,
            options.findIndex((option) => option.value === state[name]),
          );
    return views[controls.map(place).join(",")];
  }
  const { view } = await import(`#views/${spec.script}`);
  // One object for the life of the chart, so that a script can keep what it works out from it.
  const data = Object.assign(gathered.get(spec) ?? {}, shared, spec.data);
  gathered.set(spec, data);
  return { ...base, ...view(data, state, base) };
}
