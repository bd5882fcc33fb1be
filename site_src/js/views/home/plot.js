// Quality against cost, with the Pareto frontier.
import { counted } from "#formats";
import { frontier } from "#frontier";
import { costedScores, costWords } from "#views/home/costs";
import { standouts } from "#views/home/standouts";
import { countModels, filterModels, ID, MODEL, unknownWeightsNote } from "#views/models";
import { pointsByMaker } from "#views/pareto";
import { firstBy, groupBy, sortBy } from "#views/rows";
import { hideOlder, hollowMeaning, scoreColumn, scoreSourceColumn } from "#views/scores";
import { priceNotes } from "#views/traffic";
import { names, sentences } from "#views/words";

/** @import { HomeData, HomePlotSettings, ModelKind } from "#declared" @import { ViewParts } from "#types" */
/** @import { Costed } from "#views/home/costs" */

const [CROWD, BEST, MAKERS, OF_EACH_MAKER] = [30, 10, 12, 2];

/** A value that rests on too little is drawn, but stays off the frontier. @param {Costed[]} rows */
function frontierOf(rows) {
  const firm = rows.filter((row) => row.broad);
  const places = frontier(
    firm.map((row) => [row.cost, row.score]),
    "lower",
    firm[0]?.better,
  );
  return places.map((place) => firm[place]);
}

/**
 * Of a crowd of models: those that must be `kept`, the best, and the best of each leading maker.
 * @param {Costed[]} rows @param {Costed[]} kept
 */
function leading(rows, kept) {
  if (countModels(rows) <= CROWD) return rows;
  const scoreOf = (/** @type {Costed} */ row) => row.score;
  const order = sortBy(rows, rows[0].better === "lower" ? scoreOf : { falling: scoreOf });
  const models = [...firstBy(order, (row) => row.id).values()];
  const makers = [...groupBy(models, (row) => row.maker_id).values()].slice(0, MAKERS);
  const chosen = [...kept, ...models.slice(0, BEST), ...makers.flatMap((own) => own.slice(0, OF_EACH_MAKER))];
  const ids = new Set(chosen.map((row) => row.id));
  return rows.filter((row) => ids.has(row.id));
}

/** @param {Costed[]} all @param {Costed[]} recent @param {Costed[]} shown */
function hiddenNote(all, recent, shown) {
  const [older, behind] = [countModels(all) - countModels(recent), countModels(recent) - countModels(shown)];
  if (!older && !behind) return null;
  const ids = new Set(recent.map((row) => row.id));
  const missed = frontierOf(all).filter((row) => !ids.has(row.id));
  const groups = [
    behind > 0 && `${counted(behind, "weaker model")} off the frontier`,
    older > 0 && `${counted(older, "model")} over a year old, withdrawn or replaced`,
  ];
  return sentences(
    `Not shown: ${groups.filter(Boolean).join(", and ")}.`,
    missed.length > 0 && `Of the older, ${names(missed.map((row) => row.model))} would be on the frontier.`,
    "“All models” adds them.",
  );
}

/** @param {(Costed & {estimated: boolean})[]} rows */
function hollowLegend(rows) {
  const [reported, meaning] = [rows.some((row) => row.reported), hollowMeaning(rows[0])];
  if (!rows.some((row) => row.estimated)) return meaning;
  return `Tokens estimated${reported ? `, or score ${meaning.toLowerCase()}` : ", not measured"}`;
}

/** @param {ModelKind[]} models @param {ReturnType<typeof costedScores>} found */
function missingNote(models, { board, at, cost, scores, withPrice, modelsTooShort }) {
  const scored = new Set(scores.map((row) => row.id));
  const unscored = models.filter(({ id }) => !scored.has(id)).length;
  const unpriced = [...scored].filter((id) => !withPrice.has(id) && !modelsTooShort.has(id)).length;
  const score = board?.fitted ? "index" : "score on this benchmark";
  const price = cost.name === "task" ? "measured cost" : "price";
  const groups = [
    unscored > 0 && `${counted(unscored, "model")} with no ${score}${at}`,
    unpriced > 0 && `${counted(unpriced, "model")} with a score but no ${price}`,
  ].filter(Boolean);
  return groups.length > 0 && `Left out: ${groups.join(", and ")}.`;
}

/** @param {HomePlotSettings} settings @param {HomeData} data @returns {ViewParts} */
export function view({ older, ...settings }, data) {
  const found = data.shared(costedScores, settings);
  const { board, cost } = found;
  const showAll = older || settings.as_of < data.today;
  const recent = hideOlder(found.rows, showAll).shown;
  const line = frontierOf(recent);
  const { picks } = standouts(found.rows, settings, data);
  const picked = Object.values(picks).flat();
  const shown = showAll ? recent : leading(recent, [...line, ...picked]);
  // One name for each model: at the point that is picked, or its best on the frontier, or else its best.
  const named = new Set(firstBy([...picked, ...line.toReversed(), ...shown], (row) => row.id).values());
  // So are the frontier's cheap end, and the best value, which may be the best model at a lower effort.
  for (const row of [line[0], ...picks.value]) named.add(row);
  const rows = shown.map((row) => {
    const words = costWords(row, settings, data);
    return {
      ...row,
      ...words,
      frontier: line.includes(row),
      behind: !line.includes(row),
      name: named.has(row) ? row.label : null,
      unsure: Boolean(row.reported) || words.estimated,
    };
  });
  const points = pointsByMaker(rows, {
    mark: "point",
    x: "cost",
    y: "score",
    label: "name",
    hollow: "unsure",
    faint: "behind",
    hover: [
      "label",
      "score",
      "interval",
      "cost",
      "range",
      "tokens_line",
      "provider",
      "score_source",
      "price_source",
    ],
  });
  const efforts = {
    rows: "efforts",
    by: "run",
    where: "run",
    color: "color",
    faint: "run",
    silent: true,
    unlisted: true,
  };
  return {
    title: `${found.subject} against ${cost.title}`,
    conditions: found.conditions,
    columns: [
      MODEL,
      ID,
      scoreColumn(board),
      { key: "interval", label: "95% interval", right: true },
      { key: "cost", label: cost.label, format: "usd" },
      { key: "range", label: "Likely range", right: true },
      { key: "tokens_line", label: "Reasoning" },
      { key: "frontier", label: "On the frontier" },
      { key: "conditions", label: "Conditions" },
      { key: "effort", label: "Effort", hidden: true },
      { key: "label", label: "Model and effort", hidden: true },
      { key: "tokens_source", label: "Source of tokens", format: "source", hidden: true },
      { key: "date", label: "Date of score", format: "date" },
      { key: "bill", label: "Monthly bill", format: "usd", hidden: cost.name === "bill" },
      { key: "provider", label: "Provider", note: "terms" },
      { key: "price_source", label: "Source of price", format: "source" },
      scoreSourceColumn(board, "Source of score"),
    ],
    rows,
    x: { title: `${cost.axis} (log scale)`, format: "usd", scale: "log" },
    y: { title: board?.axis, format: board?.format, better: board?.better },
    layers: [
      { mark: "line", x: "cost", y: "score", ...efforts },
      { mark: "step", x: "cost", y: "score", rows: "frontier", name: "Pareto frontier", silent: true },
      ...points.layers,
    ],
    series: {
      frontier: line.map(({ cost, score }) => ({ cost, score })),
      efforts: sortBy(rows, (row) => row.effort_place).map(({ run, color, cost, score }) => ({
        run,
        color,
        cost,
        score,
      })),
      ...points.series,
    },
    notes: [
      rows.length > 0 &&
        sentences(
          "The frontier joins the points that no cheaper one beats.",
          rows.length > countModels(rows) && "A thin line joins a model's efforts.",
        ),
      hiddenNote(found.rows, recent, shown),
      rows.some((row) => !row.broad) && "An index that rests on few benchmarks stays off the frontier.",
      missingNote(filterModels(data.models(), settings), found),
      unknownWeightsNote(found.everyScore, settings),
      ...priceNotes(settings, found.modelsTooShort, data.today),
    ],
    hollow: hollowLegend(rows),
    choices: found.choices,
    empty: found.empty,
    height: 520,
  };
}
