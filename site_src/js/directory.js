// Models and scores as several charts share them: the twin of charts/directory.py.

/** @typedef {{models: Record<string, [string, ?boolean]>, makers: Record<string, [string, string]>}} Directory */
/**
 * @typedef {{name: string, page: string, title: string, format: import("#types").Format, higher: boolean,
 *   scores: Record<string, import("#types").Row>, costed: import("#types").Row[]}} Board
 */

/** @param {string} model */
const makerOf = (model) => model.slice(0, model.indexOf("/"));

/** @param {Directory} names @param {string} model */
export function modelCells(names, model) {
  const [maker, color] = names.makers[makerOf(model)];
  return { id: model, model: names.models[model][0], maker, color, page: `models/${model}/` };
}

/** @param {Directory} names @param {string} model @param {import("#types").State} state */
export const passes = (names, model, state) =>
  (!state.maker.length || state.maker.includes(makerOf(model))) &&
  (!state.open || Boolean(names.models[model][1]));

/** @param {Record<string, any>} data @param {string} id @returns {Board | undefined} */
export const boardIn = (data, id) => data[`scores/${id.replace(":", "/")}`];
