// Which of a reader's settings left a chart with nothing.
import { settingText } from "#chart/settings";
import { preset } from "#chart/state";
import { element } from "#dom";

/** @import { Chart } from "#chart/component" @import { Control, State } from "#types" */

/** @param {Control[]} controls @returns {State} */
const defaults = (controls) =>
  Object.assign({}, ...controls.map((it) => ({ ...preset(it, it.default), [it.name]: it.default })));

/**
 * A button for each setting whose reset brings rows back, or else one for all. None if the data is to blame.
 * @param {Chart} chart
 */
export async function waysBack(chart) {
  const [{ state }, changed] = [chart, chart.changed()];
  /** @param {Control[][]} sets */
  const helpful = async (sets) => {
    const views = await Promise.all(sets.map((set) => chart.viewOf({ ...state, ...defaults(set) })));
    return sets.filter((_, index) => views[index].rows.length);
  };
  let found = await helpful(changed.map((control) => [control]));
  if (!found.length && changed.length > 1) found = await helpful([changed]);
  return found.map((set) => {
    const click = () => {
      chart.change(defaults(set));
      // The button is about to go, and would take the keyboard's place with it.
      chart.figure.focus({ preventScroll: true });
    };
    const named = set.map((control) => `“${settingText(control, state[control.name])}”`).join(", ");
    return element("button", { type: "button", class: "pb-button", click }, `Reset ${named}`);
  });
}
