// The twin of `dots` in charts/comparison.py.
import { modelCells } from "#directory";
import { sharedBoards, standings } from "#standings";

/** @type {import("#types").Script} */
export function view(data, { models }) {
  /** @type {Record<string, string>} */
  const colors = {};
  for (const model of models) {
    const wanted = [modelCells(data.directory, model).color, ...data.palette];
    colors[model] = wanted.find((color) => !Object.values(colors).includes(color));
  }
  const rows = sharedBoards(data["all-scores"], models)
    .filter((board) => board.format === "percent" && board.higher)
    .flatMap((board) =>
      [...standings(board, models)].map(([model, standing]) => ({
        ...board.scores[model],
        ...modelCells(data.directory, model),
        benchmark: board.name,
        color: colors[model],
        standing,
      })),
    );
  return { rows };
}
