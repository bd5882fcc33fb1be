// What a reader needs of an offer, and of a model at an effort, as tests with names.

import { asShown, show } from "#formats";
import { notClearlyWorse } from "#views/intervals";
import { firstBy, sortBy } from "#views/rows";
import { atEffort } from "#views/scores";
import { reachesSpeed, startsWithin } from "#views/speed_limits";

/** @import { ChooserData, ChooserPicksSettings as Settings, OfferRow, ScoreRow } from "#declared" */
/** @import { AtEffort, Measures, ScoreFloor } from "#views/chooser/measures" */
/**
 * @template T @typedef {{label: string, test: (it: T) => ?boolean, ofIndex?: boolean}} Need
 *   Its test gives null where it is not known.
 */

const [NEAR_THE_BEST, FLOOR_STEP] = [10, 5];

/** @param {number | null | undefined} value @param {number} least */
const atLeast = (value, least) => (typeof value === "number" ? value >= least : null);

/** @param {number | null | undefined} value @param {number} most */
const atMost = (value, most) => (typeof value === "number" ? value <= most : null);

/** @param {number} value */
const typed = (value) => show(value, "number", 6);

/** A score that is shown as the floor meets it. @param {ScoreFloor} floor @param {number} place @returns {Need<AtEffort>[]} */
function scoreNeed({ board, least }, place) {
  if (!board || least === null) return [];
  const [words, meets] = board.better === "higher" ? ["at least", atLeast] : ["at most", atMost];
  const label = `${words} ${typed(least)}${board.format === "percent" ? "%" : ""} on ${board.benchmark}`;
  /** @param {AtEffort} at */
  const test = ({ scores }) => {
    const score = scores[place]?.score;
    if (score === undefined) return null;
    return meets(score, least) || (!board.fitted && meets(asShown(score, board.format), least));
  };
  return [{ label, test }];
}

/**
 * An index that rests on too few benchmarks can fail a test, but is not known to pass it.
 * @param {string} label @param {(index: ScoreRow) => boolean} passes @returns {Need<AtEffort>}
 */
export const indexNeed = (label, passes, anyBreadth = false) => ({
  label,
  ofIndex: true,
  test: ({ index }) => (index ? passes(index) && (index.broad || anyBreadth || null) : null),
});

/** The floors that the reader set. @param {Settings} settings @param {Measures} measures */
export function qualityNeeds({ min_quality, effort, show }, { floors }) {
  const needs = floors.flatMap(scoreNeed);
  if (min_quality !== null) {
    const label = `an index of at least ${typed(min_quality)}`;
    needs.unshift(indexNeed(label, (index) => index.score >= min_quality, show === "all"));
  }
  return needs.map((need) => ({ ...need, label: need.label + atEffort(effort) }));
}

/**
 * The floor for a reader who sets none: as good as the model in use, or else a round figure near the best that is
 * low enough to leave two makers, for an answer and a fallback.
 * @param {ScoreRow[]} able The index of each model that meets the other needs. @param {number} best Of all.
 * @param {ScoreRow} [inUse] @returns {Need<AtEffort>[]}
 */
export function defaultFloor(able, best, inUse) {
  if (inUse?.low) {
    const label = `an index of at least ${typed(inUse.low)}, so not clearly below yours`;
    return [indexNeed(label, (it) => notClearlyWorse(it, inUse))];
  }
  const broad = sortBy(able, { falling: (it) => it.score }).filter((it) => it.broad);
  const [first, second = first] = firstBy(broad, (it) => it.maker_id).values();
  if (!first) return [];
  const least = FLOOR_STEP * Math.floor(Math.min(best - NEAR_THE_BEST, second.score) / FLOOR_STEP);
  return [indexNeed(`an index of at least ${least} (chosen for you)`, (it) => it.score >= least)];
}

/**
 * In the order in which an empty view looks for the one to blame.
 * @param {Settings} settings @param {ChooserData} data @param {Measures} measures
 */
export function offerNeeds(settings, data, { speedOf }) {
  const { provider, maker, min_context, min_speed, max_first_token } = settings;
  /** @type {Need<OfferRow>[]} */
  const needs = [];
  /** @param {string} label @param {Need<OfferRow>["test"]} test */
  const need = (label, test) => needs.push({ label, test });

  if (provider.length)
    need(`sold by ${data.label("provider", provider)}`, (it) => provider.includes(it.seller));
  if (maker.length) {
    need(`made by ${data.label("maker", maker)}`, (it) => (it.maker_id ? maker.includes(it.maker_id) : null));
  }
  if (settings.open) need("open weights", (it) => it.open_weights);
  if (settings.needs_tools) need("tool calls", (it) => it.tool_calls);
  if (settings.needs_json) need("JSON output", (it) => it.structured_output);
  if (settings.needs_image) need("image input", (it) => it.image_input);
  if (min_context) {
    need(`${show(min_context, "integer")} tokens of context`, (it) => atLeast(it.context, min_context));
  }
  if (min_speed !== null) {
    need(`${typed(min_speed)} tokens/s or more`, (it) => reachesSpeed(speedOf(it), min_speed));
  }
  if (max_first_token !== null) {
    const label = `first token within ${typed(max_first_token)} ms`;
    need(label, (it) => startsWithin(speedOf(it), max_first_token));
  }
  return needs;
}
