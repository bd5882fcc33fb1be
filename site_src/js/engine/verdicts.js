// The steps that set models' scores against each other: the twin of charts/engine/verdicts.py.
import { best, groups } from "#engine/steps";

/** @import { Operation, Row } from "#types" */

/** @param {Row[]} runs @param {Record<string, string>} alike */
const differences = (runs, alike) =>
  Object.entries(alike).flatMap(([key, word]) => {
    const values = runs.map((run) => run[key] || "not stated");
    const differ = new Set(values.map((value) => value.toLowerCase())).size > 1;
    const counts = key !== "effort" || runs.some((run) => run.held_back);
    return differ && counts ? `${word} (${[...new Set(values)].join(" / ")})` : [];
  });

/** @type {Operation} */
export const like_runs = (rows, _scope, { alike }) =>
  groups(rows, "board").flatMap((own) => {
    const like = (/** @type {Row[]} */ runs) => !differences(runs, alike).length;
    const models = groups(own, "id").map((runs) =>
      runs.filter((run) => !run.reported || run.reported === runs[0].reported),
    );
    const chosen = models.map((runs) => runs[0]);
    const around = own.map((one) => models.map((runs) => runs.find((run) => like([run, one])) ?? runs[0]));
    return [chosen, ...around].find(like) ?? chosen;
  });

/** @param {Row} score @param {Row[]} tops */
const meetsAny = (score, tops) =>
  !tops.length || [score, ...tops].some((row) => (row.low ?? null) === null)
    ? null
    : tops.some((top) => score.low <= top.high && top.low <= score.high);

/** @type {Operation} */
export const standings = (rows, scope, { alike = {} }) =>
  groups(rows, "board").flatMap((own) => {
    const [{ better, fitted, format }] = own;
    const firm = own.filter((row) => !row.provisional);
    const tops = best(firm, scope, { key: "score", better, format: !fitted && format });
    const unlike = differences(own, alike);
    const meeting = own.map((row) => meetsAny(row, tops));
    const trailing = meeting.filter((meets) => meets === false).length;
    const clear = !unlike.length && tops.length === 1 && trailing === own.length - 1;
    return own.map((row, index) => {
      const [best, meets] = [tops.includes(row), meeting[index]];
      return {
        ...row,
        shared: own.length,
        unlike,
        best,
        leads: clear && best,
        meets,
        trails: meets === false,
      };
    });
  });
