// The step that sets models' scores against each other: the twin of charts/engine/verdicts.py.
import { best, groups } from "#engine/steps";

/** @import { Operation, Row } from "#types" */

/** @param {Row} score @param {Row} top */
const meet = (score, top) =>
  (score.low ?? null) === null || (top.low ?? null) === null
    ? null
    : score.low <= top.high && top.low <= score.high;

/** @type {Operation} */
export const standings = (rows, scope, { alike }) =>
  groups(rows, "board").flatMap((own) => {
    const tops = best(own, scope, { key: "score", better: own[0].better });
    const unlike = Object.keys(alike).flatMap((key) => (groups(own, key).length > 1 ? alike[key] : []));
    const ahead = own.filter((row) => tops.includes(row) || meet(row, tops[0]) !== false);
    return own.map((row) => {
      const [best, meets] = [tops.includes(row), meet(row, tops[0])];
      const leads = best && !unlike.length && ahead.length === 1;
      return { ...row, shared: own.length, unlike, best, leads, meets, behind: meets === false };
    });
  });
