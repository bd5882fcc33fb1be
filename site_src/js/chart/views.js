// From a chart's state to its view.

/** @typedef {import("#types").View} View @typedef {import("#types").State} State */

/**
 * @param {import("#types").Spec} spec @param {Record<string, any>} shared
 * @returns {Promise<(state: State) => View>}
 */
export async function viewer(spec, shared) {
  const { views, base, controls } = spec;
  if (views) {
    /** @param {State} state @param {import("#types").Control} control */
    const place = (state, { kind, name, options = [] }) =>
      kind === "toggle"
        ? Number(state[name])
        : Math.max(
            0,
            options.findIndex((option) => option.value === state[name]),
          );
    return (state) => views[controls.map((control) => place(state, control)).join(",")];
  }
  const { view } = await import(`#views/${spec.script}`);
  const data = { ...shared, ...spec.data };
  return (state) => ({ ...base, ...view(data, state, base) });
}
