// What was measured of an offer: its model's index, scores and tokens at each effort, and its speed.
import { firstBy, groupBy, sortBy } from "#views/rows";
import { fullConditions, INDEX, scoresToBill } from "#views/scores";
import { tokensByEffort } from "#views/tokens";
import { sentences } from "#views/words";

/** @import { ChooserData, ChooserPicksSettings as Settings, OfferRow, ScoreRow } from "#declared" */
/** @typedef {ReturnType<typeof measuresFor>} Measures @typedef {Measures["floors"][number]} ScoreFloor */
/** @typedef {{effort: ?string, index?: ScoreRow, scores: (ScoreRow | undefined)[]}} AtEffort A score for each floor. */

/** @param {Settings} settings */
export const asksForSpeed = ({ min_speed, max_first_token }) =>
  min_speed !== null || max_first_token !== null;

/** @param {ScoreRow[]} runs One model's. */
const lowestEffortFirst = (runs) => sortBy(runs, { falling: (run) => run.effort_place });

/**
 * One model at each of its efforts, lowest first. More effort does no harm, so a floor that is met at a lower
 * effort is met. A score of no stated effort is put at the highest, which cannot understate the bill.
 * @param {ScoreRow[]} index @param {{runs: ScoreRow[], least: ?number}[]} floors @returns {AtEffort[]}
 */
function effortsOf(index, floors) {
  const asked = [
    ...index,
    ...floors.flatMap(({ runs, least }) => (least === null && index.length ? [] : runs)),
  ];
  const stated = [...firstBy(lowestEffortFirst(asked), (run) => run.effort_place).values()].filter(
    (it) => it.effort || index.includes(it),
  );
  if (!stated.length) return [{ effort: null, index: index[0], scores: floors.map(({ runs }) => runs[0]) }];
  return stated.map(({ effort, effort_place }, step) => {
    /** @param {ScoreRow[]} runs @param {boolean} orLower */
    const at = (runs, orLower) =>
      runs.find((run) => run.effort_place === effort_place) ??
      lowestEffortFirst(runs).findLast((run) =>
        run.effort ? orLower && Number(run.effort_place) > Number(effort_place) : step === stated.length - 1,
      );
    return {
      effort,
      index: at(index, true),
      scores: floors.map(({ runs, least }) => at(runs, least !== null)),
    };
  });
}

/** Most changes, such as of the traffic, leave them as they were. @param {Settings} settings @param {ChooserData} data */
export function measuresFor(settings, data) {
  const { effort, reasoning } = settings;
  const asked = [
    { benchmark: settings.benchmark, least: settings.min_score, key: "score" },
    { benchmark: settings.benchmark_2, least: settings.min_score_2, key: "score_2" },
    { benchmark: settings.benchmark_3, least: settings.min_score_3, key: "score_3" },
  ];
  return data.shared(measured, { effort, reasoning, asked, basis: asksForSpeed(settings) && settings.basis });
}

/**
 * @param {{effort: string, reasoning: ?number, asked: {benchmark: string, least: ?number, key: string}[],
 *   basis: string | false}} settings A `key` is the score's, in rows and in the CSV.
 * @param {ChooserData} data
 */
function measured({ effort, reasoning, asked, basis }, data) {
  /** @param {string} benchmark @returns {Map<?string, ScoreRow[]>} */
  const byModel = (benchmark) =>
    groupBy(scoresToBill(data.scores(benchmark), effort, reasoning), (run) => run.id);
  const index = byModel(INDEX);
  const floors = asked.map(({ benchmark, least, key }, place) => ({
    board: data.scores(benchmark).at(0),
    scores: byModel(benchmark),
    least,
    keys: {
      score: key,
      conditions: place ? `${key}_conditions` : "conditions",
      source: `${key}_source`,
      line: `${key}_line`,
    },
  }));
  const speeds = basis ? data.speeds().filter((it) => it.basis === basis) : [];
  const byEndpoint = firstBy(speeds, (speed) => speed.endpoint);
  const tokensAt = tokensByEffort(data.tokens());
  /** @type {Map<?string, AtEffort[]>} */
  const efforts = new Map();
  return {
    floors,
    speeds,
    tokensAt,
    effortsOf: (/** @type {?string} */ id) => {
      const own = () => floors.map(({ scores, least }) => ({ runs: scores.get(id) ?? [], least }));
      const found = efforts.get(id) ?? effortsOf(index.get(id) ?? [], own());
      efforts.set(id, found);
      return found;
    },
    speedOf: (/** @type {OfferRow} */ { id, seller, variant }) =>
      byEndpoint.get(sentences(id, seller, variant)),
  };
}

/** The cells that show an offer's measures. @param {OfferRow} offer @param {AtEffort} at @param {Measures} measures */
export function measuredCells(offer, { effort, index, scores }, { floors, speedOf }) {
  const speed = speedOf(offer);
  const scoreCells = floors.flatMap(({ keys }, place) => {
    const run = scores[place];
    return [
      [keys.score, run?.score ?? null],
      [keys.conditions, run ? fullConditions(run) : null],
      [keys.source, run?.score_source ?? null],
    ];
  });
  return {
    effort,
    quality: index?.score ?? null,
    quality_conditions: index ? fullConditions(index) : null,
    quality_source: index?.score_source ?? null,
    provisional: index?.provisional ?? null,
    .../** @type {{}} */ (Object.fromEntries(scoreCells)),
    cost: scores[0]?.cost ?? null,
    tokens_per_s: speed?.tokens_per_s ?? null,
    first_token_ms: speed?.first_token_ms ?? null,
    measured: speed?.measured ?? null,
    speed_source: speed?.speed_source ?? null,
  };
}

/**
 * Too many for a cell. They are named under the chart, and the model's page has each score.
 * @type {import("#types").Column}
 */
export const INDEX_SOURCES = {
  key: "quality_source",
  label: "Scores behind the index",
  format: "source",
  hidden: true,
};
