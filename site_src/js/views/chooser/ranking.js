// The models or offers that meet a reader's needs, ranked by the monthly bill.
import { counted, listed, show } from "#formats";
import { INDEX_SOURCES } from "#views/chooser/measures";
import { described, qualifying } from "#views/chooser/qualifying";
import { conditions, modelName, needsInWords, notes, whyEmpty } from "#views/chooser/wording";
import { ID, MODEL } from "#views/models";
import { tiedForBest } from "#views/rows";
import { fullConditions } from "#views/scores";
import { allTerms, billRange, HIDDEN_BILL_COLUMNS, trafficQuery } from "#views/traffic";
import { clauses, names, sentences } from "#views/words";

/** @import { ChooserData, ChooserRankingSettings as Settings } from "#declared" @import { ViewParts } from "#types" */
/** @import { Described, Qualifying } from "#views/chooser/qualifying" */

const MOST_DRAWN = 12;
/** The parts of a bill, each with its place in the palette. */
const PARTS = /** @type {const} */ ([
  { key: "input", label: "Input", color: 0 },
  { key: "cache_read", label: "Cache reads", color: 5 },
  { key: "cache_write", label: "Cache writes", color: 2 },
  { key: "output", label: "Output", color: 1 },
  { key: "reasoning", label: "Reasoning", color: 4 },
  { key: "per_request", label: "Request fees", color: 3 },
]);

/** Gives the page of all a model's offers, for the same traffic. @param {Settings} settings @param {ChooserData} data */
function offersPages(settings, data) {
  const query = trafficQuery(settings) + (settings.benchmark && `&benchmark=${settings.benchmark}`);
  const named = new Set(data.options("effort").map((option) => option.value));
  return (/** @type {Described} */ { id, effort }) =>
    `prices/?price=all&search=${id}&${query}${effort && named.has(effort) ? `&effort=${effort}` : ""}`;
}

/** The needs that it is not known to meet. @param {Described} offer @param {Qualifying} result */
function unknownOf(offer, { needs }) {
  const unknown = needs.filter((it) => it.test(offer) === null);
  const thin = offer.quality !== null && "its index, which rests on few benchmarks";
  return listed(unknown.map((it) => (it.ofIndex && thin) || it.label));
}

/** An estimate is marked. @param {Omit<Described, "offers">} offer */
const reasoningShown = ({ reasoning_tokens, token_basis }) =>
  token_basis &&
  (reasoning_tokens && token_basis !== "measured" ? "≈ " : "") + show(reasoning_tokens, "integer");

/** @param {Omit<Described, "offers">} offer */
const barName = ({ model, effort, provider, variant }) =>
  clauses(sentences(model, effort && `(${effort})`, `at ${provider}`), variant);

/** @param {Omit<Described, "offers">[]} rows @param {ChooserData} data */
function bars(rows, data) {
  const drawn = rows
    .slice(0, MOST_DRAWN)
    .map((row, index) => ({ ...row, label: `${index + 1}. ${barName(row)}`, total: data.money(row.bill) }));
  return PARTS.filter(({ key }) => key === "input" || drawn.some((row) => row[key] > 0)).flatMap(
    ({ key, label, color }) =>
      drawn.map((row) => ({ ...row, part: label, color: data.palette[color], amount: row[key] })),
  );
}

/** @param {Omit<Described, "offers">[]} rows @param {Qualifying} result @param {ChooserData} data */
function answer(rows, result, data) {
  const cheapest = tiedForBest(rows, (row) => row.bill, "lower", data.money);
  if (!cheapest.length) return null;
  const offers = names(
    cheapest.map((it) =>
      sentences(modelName(it), it.effort ? "from" : "at", it.provider, it.terms && `(${it.terms})`),
    ),
  );
  const needs = result.needs.length ? ` with ${needsInWords(result)}` : "";
  const run = cheapest.length === 1 && result.ranked[0].at.scores[0];
  const setting = run && fullConditions(run);
  return sentences(
    `Cheapest${needs}: ${offers}, for ${data.money(cheapest[0].bill)} a month${cheapest.length > 1 ? " each" : ""}.`,
    run && `It scores ${show(run.score, run.format)} on ${run.benchmark}${setting ? ` (${setting})` : ""}.`,
  );
}

/** @param {Settings} settings @param {ChooserData} data @returns {ViewParts} */
export function view(settings, data) {
  const result = data.shared(qualifying, settings);
  const { measures, complete } = result;
  const [byModel, offersPage] = [settings.price !== "all", offersPages(settings, data)];
  const shown = (settings.unknown ? result.unsure : result.ranked).map((it) => described(it, result, data));
  const rows = shown.map((offer) =>
    Object.assign(offer, {
      unknown: settings.unknown ? unknownOf(offer, result) : undefined,
      range: billRange(offer, data),
      index_doubt: offer.provisional ? "provisional" : null,
      reasoning_shown: reasoningShown(offer),
      terms: allTerms(offer, settings.as_of, data),
      offers: complete && byModel ? offer.offers : null,
      all_offers: complete ? null : "all",
      offers_page: byModel ? offersPage(offer) : null,
    }),
  );
  // The index stands for a benchmark that nobody asked about.
  const indexed = rows.some((row) => row.quality !== null);
  const partKeys = PARTS.map(({ key }) => key);
  return {
    title: sentences(
      "Monthly bill:",
      rows.length > MOST_DRAWN && `the cheapest ${MOST_DRAWN} of`,
      rows.length ? counted(rows.length, result.noun) : "nothing to rank",
      settings.unknown && rows.length > 0 && "not known to qualify",
    ),
    conditions: conditions(settings, data, result, rows),
    answer: !settings.unknown && answer(rows, result, data),
    columns: [
      { ...MODEL, note: "" },
      { key: "maker", label: "Maker", hidden: true },
      { key: "bill", label: "Monthly bill", format: "usd" },
      { key: "effort", label: "Effort" },
      { key: "range", label: "Likely range", right: true },
      ID,
      { key: "provider", label: "Provider", note: "terms", cite: "price_source" },
      { key: "provider_id", label: "Provider's id", hidden: true },
      { key: "saving", label: "Saving", format: "usd" },
      { key: "unknown", label: "Not known" },
      {
        key: "quality",
        label: "Quality index",
        format: "decimal",
        note: "index_doubt",
        link: "page",
      },
      { key: "quality_conditions", label: "Basis of the index", hidden: true },
      INDEX_SOURCES,
      { key: "reasoning_shown", label: "Reasoning tokens", right: true },
      ...HIDDEN_BILL_COLUMNS.filter(({ key }) => key !== "effort"),
      ...measures.floors.map(({ board, keys, least }) => ({
        key: keys.score,
        label: board?.benchmark ?? "Score",
        format: board?.format,
        note: keys.conditions,
        cite: keys.source,
        hidden: least === null && board?.board === data.usual_benchmark && indexed,
      })),
      { key: "cost", label: "Measured cost per task", format: "usd" },
      { key: "tokens_per_s", label: "Tokens/s", format: "number", cite: "speed_source" },
      { key: "first_token_ms", label: "First token, ms", format: "number" },
      ...PARTS.map(({ key, label }) => ({ key, label, format: "usd", hidden: true })),
      { key: "input_price", label: "Base input, per 1M", format: "usd", digits: 4 },
      { key: "output_price", label: "Base output, per 1M", format: "usd", digits: 4 },
      { key: "context", label: "Context", format: "compact", hidden: !settings.min_context },
      { key: "offers", label: "Offers", format: "integer", link: "offers_page" },
      { key: "all_offers", label: "Offers", link: "offers_page", fixed: true },
    ],
    rows,
    x: { title: "USD a month", format: "usd" },
    y: { scale: "category" },
    layers: [
      {
        mark: "bar",
        x: "amount",
        y: "label",
        rows: "bars",
        by: "part",
        color: "color",
        label: "total",
        hover: ["model", "provider", "bill", ...partKeys, "quality", "score"],
      },
    ],
    series: { bars: bars(rows, data) },
    notes: notes(settings, data, result, rows),
    empty: settings.unknown
      ? "Nothing that is needed is unknown."
      : !rows.length && whyEmpty(settings, result),
  };
}
