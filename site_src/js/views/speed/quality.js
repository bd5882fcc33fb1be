// The quality index against speed, with each model at one host.
import { counted, show } from "#formats";
import { filterModels, MODEL, suchModel, unknownWeightsNote } from "#views/models";
import { markFrontier } from "#views/pareto";
import { firstBy, partition, sortBy, tiedForBest } from "#views/rows";
import {
  CSV_COLUMNS,
  fastEnough,
  limitWords,
  measuredNotes,
  measuredWords,
  SPEED_AXIS,
} from "#views/speed/measured";
import { effortInWords } from "#views/tokens";
import { clauses, leftOut, names, sentences } from "#views/words";

/** @import { MeasuredHost, ScoreRow, SpeedData, SpeedQualitySettings } from "#declared" */
/** @import { ViewParts } from "#types" */

/** @param {MeasuredHost[]} hosts */
const firstOfEachModel = (hosts) => [...firstBy(hosts, (it) => it.id).values()];

/**
 * Each model's host, if that is fast enough.
 * @param {MeasuredHost[]} measured The fastest first. @param {SpeedQualitySettings} settings
 */
function chooseHosts(measured, settings) {
  const candidates =
    settings.host === "busiest"
      ? firstOfEachModel(sortBy(measured, { falling: (it) => it.requests }))
      : measured;
  return firstOfEachModel(candidates.filter((it) => fastEnough(it, settings)));
}

/** @param {MeasuredHost} host @param {ScoreRow} index */
function withIndex(host, { score, interval, effort, reported, score_source }) {
  return { ...host, score, interval, effort, score_source, flag: clauses(reported, host.snapshot) || null };
}

/**
 * @param {ReturnType<typeof withIndex>[]} rows @param {ScoreRow[]} untimed
 * @param {SpeedQualitySettings} settings
 */
function answerOf(rows, untimed, settings) {
  const top = tiedForBest(rows, (it) => it.score, "higher");
  const [{ score, interval }] = top;
  const named = names(
    top.map(
      (it) =>
        `${it.model}${effortInWords(it.effort)} (${show(it.tokens_per_s)} tokens/s at ${it.host}${it.flag ? `; ${it.flag}` : ""})`,
    ),
  );
  const index = `the highest index, ${show(score, "decimal")}`;
  const stronger = untimed.filter((it) => it.score > score).length;
  return sentences(
    `Of the models measured${limitWords(settings)},`,
    top.length > 1 ? `${named} share ${index}.` : `${named} has ${index} (95% interval ${interval}).`,
    stronger > 0 && `No speed is known for ${counted(stronger, "model")} with a higher index.`,
  );
}

/** @param {SpeedQualitySettings} settings @param {SpeedData} data @returns {ViewParts} */
export function view(settings, data) {
  const scores = filterModels(data.scores(data.index), settings).filter((it) => it.chosen);
  const measured = data
    .hosts()
    .filter((it) => it.basis === settings.basis && it.tokens_per_s !== null && !it.unavailable);
  const [scoreOf, hostOf] = [firstBy(scores, (it) => it.id), firstBy(measured, (it) => it.id)];
  const [timed, untimed] = partition(scores, (it) => hostOf.has(it.id));
  const hosts = chooseHosts(measured, settings);
  const admitted = filterModels(hosts, settings);
  const scored = admitted.flatMap((host) => {
    const index = scoreOf.get(host.id);
    return index ? withIndex(host, index) : [];
  });
  const { rows, line } = markFrontier(scored, (it) => [it.tokens_per_s, it.score], "higher", "higher");
  const untimedNames = names(sortBy(untimed, { falling: (it) => it.score }).map((it) => it.model));
  const marks = { x: "tokens_per_s", y: "score" };
  return {
    title: "Quality index against speed",
    conditions: sentences(
      `Each model at its ${settings.host === "busiest" ? "host with most requests" : "fastest host"}.`,
      measuredWords(measured, settings.basis, data),
      settings.maker.length > 0 && `Makers: ${data.label("maker", settings.maker)}.`,
      settings.open && "Open weights only.",
    ),
    answer:
      rows.length > 0 && answerOf(sortBy(rows, { falling: (it) => it.tokens_per_s }), untimed, settings),
    columns: [
      MODEL,
      { key: "score", label: "Quality index", format: "decimal", note: "interval" },
      { key: "effort", label: "Effort" },
      data.host_column,
      ...data.measured_columns,
      { key: "flag", label: "Caveats" },
      { key: "frontier", label: "On the frontier" },
      { key: "source", label: "Source of speed", format: "source" },
      { key: "score_source", label: "Source of scores", format: "source", hidden: true },
      ...CSV_COLUMNS,
    ],
    rows: sortBy(rows, { falling: (it) => it.score }, { falling: (it) => it.tokens_per_s }),
    series: { frontier: line },
    x: SPEED_AXIS,
    y: { title: "Quality index" },
    layers: [
      { mark: "line", ...marks, rows: "frontier", name: "Pareto frontier", silent: true },
      {
        mark: "point",
        ...marks,
        by: "maker",
        color: "color",
        label: "model",
        hollow: "flag",
        faint: "behind",
      },
    ],
    notes: [
      rows.length > 0 && "The frontier joins the models that no faster one beats.",
      untimedNames && `Left out, with an index but no measured speed, the highest first: ${untimedNames}.`,
      leftOut(admitted.length - scored.length, "model", "with a speed but no index"),
      unknownWeightsNote(hosts, settings),
      "The index is at a model's highest effort, on any host. A model that reasons for longer answers " +
        "later at the same speed. Hosts that no longer sell a model, or are not approved, are left out.",
      ...measuredNotes(measured, rows),
    ],
    hollow: "Provisional index, or one window of traffic",
    empty: timed.length
      ? `No model with a quality index was measured${limitWords(settings)}.`
      : `No ${suchModel(settings, data)} has both a quality index and a measured speed.`,
    height: 520,
  };
}
