// The twin of charts/model_table.py.
import { boardIn, modelCells, passes } from "#directory";
import { counted } from "#formats";

/** @type {import("#types").Script} */
export function view(data, state, base) {
  const board = boardIn(data, state.benchmark);
  const words = state.search.toLowerCase().split(/\s+/);
  const rows = [];
  for (const fact of data["model-facts"]) {
    const row = { ...fact, ...modelCells(data.directory, fact.id) };
    const text = `${row.id} ${row.model} ${row.maker}`.toLowerCase();
    if (
      passes(data.directory, row.id, state) &&
      words.every((/** @type {string} */ word) => text.includes(word))
    ) {
      const { score, conditions, reported, score_source } = board?.scores[row.id] ?? {};
      rows.push({
        ...row,
        score,
        conditions: [conditions, reported].filter(Boolean).join(", "),
        score_source,
      });
    }
  }
  const columns = base.columns.map((column) =>
    column.key === "score" && board ? { ...column, label: board.name, format: board.format } : column,
  );
  return { title: counted(rows.length, "model"), columns, rows };
}
