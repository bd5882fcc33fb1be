// The model and effort to choose for a reader's needs, a fallback, a step up, and a cheaper seller.

import { counted, show } from "#formats";
import { INDEX_SOURCES } from "#views/chooser/measures";
import { indexNeed } from "#views/chooser/needs";
import { described, qualifying, rankAgain } from "#views/chooser/qualifying";
import { conditions, modelName, notes, offerName, whyEmpty } from "#views/chooser/wording";
import { clearlyBetter } from "#views/intervals";
import { ID } from "#views/models";
import { distinct, groupBy, tiedForBest } from "#views/rows";
import { asBilled } from "#views/scores";
import { effortInWords, reasoningInWords } from "#views/tokens";
import { billRange, billTerms, changeAhead, HIDDEN_BILL_COLUMNS, trafficQuery } from "#views/traffic";
import { clauses, names, sentences } from "#views/words";

/** @import { ChooserData, ChooserPicksSettings as Settings } from "#declared" @import { Column, Row, ViewParts } from "#types" */
/** @import { Described, Qualifying, Ranked } from "#views/chooser/qualifying" */
/** @import { Billed } from "#views/bills" */
/** @typedef {Described & {pick: string, role: string, remark: string}} Pick */

/** @param {Settings} settings @param {ChooserData} data @param {Qualifying} result */
function choose(settings, data, result) {
  const { qualified, ranked, noun } = result;
  /** The first of some bills, with any that tie named. @param {Ranked[]} bills @param {string} pick @param {string} role @param {string} why */
  const firstOf = (bills, pick, role, why) => {
    const tied = tiedForBest(bills, (it) => it.bill, "lower", data.money);
    if (!tied.length) return undefined;
    const others = names(distinct(tied.map((it) => offerName(it, it.at.effort))).slice(1));
    const remark = sentences(why, others && `It ties with ${others}.`);
    return { ...described(tied[0], result, data), pick, role, remark };
  };
  const lowest = `The lowest bill of ${counted(ranked.length, noun)}.`;
  const cheapest = firstOf(ranked, "cheapest", "Cheapest that qualifies", lowest);
  if (!cheapest) return {};
  const unrelated = qualified.filter(
    (it) => it.id && it.maker_id !== cheapest.maker_id && it.seller !== cheapest.seller,
  );
  const { index } = ranked[0].at;
  const better = index
    ? rankAgain(qualified, settings, result, [indexNeed("", (it) => clearlyBetter(it, index))])
    : [];
  const known = settings.price === "maker" ? qualified.filter((offer) => offer.known) : [];
  const anywhere = rankAgain(known, { ...settings, price: "cheapest" }, result);
  return {
    cheapest,
    fallback: firstOf(
      rankAgain(unrelated, settings, result),
      "fallback",
      "Fallback",
      "The cheapest from another maker and provider.",
    ),
    stepUp: firstOf(better, "step_up", "Next step up", "The cheapest that is clearly better on the index."),
    elsewhere: firstOf(
      anywhere.filter((offer) => offer.bill < cheapest.bill),
      "elsewhere",
      "Cheaper elsewhere",
      "The cheapest at any maker, cloud or host.",
    ),
  };
}

/** A later pick of the same model, as a line on its card. @param {Pick} pick @param {Pick} first @param {Settings} settings @param {ChooserData} data */
function alsoLine(pick, first, settings, data) {
  const where = sentences(
    pick.effort !== first.effort &&
      `${effortInWords(pick.effort).trim()} (index ${show(pick.quality, "decimal")})`,
    (pick.seller !== first.seller || pick.variant !== first.variant) && `at ${pick.provider}`,
  );
  const terms = clauses(billTerms(pick, settings.as_of), changeAhead(pick, settings.as_of, data));
  return where && `${pick.role}: ${sentences(data.money(pick.bill), where, terms && `(${terms})`)}.`;
}

/** @param {Billed & {effort: ?string}} offer @param {string} day @param {ChooserData} data */
function billLines(offer, day, data) {
  const [change, range] = [changeAhead(offer, day, data), billRange(offer, data)];
  return {
    terms: billTerms(offer, day),
    seller_line: `${effortInWords(offer.effort)} ${offer.effort ? "from" : "at"} ${offer.provider}`.trim(),
    bill_line: `${data.money(offer.bill)} a month`,
    range_line: range && `likely ${range}`,
    tokens_line: reasoningInWords(offer),
    warning: change && `Known change ahead: ${change}.`,
  };
}

/** One model's picks as the lines of a card. @param {Pick[]} picks @param {Settings} settings @param {ChooserData} data @param {Qualifying} result */
function card([offer, ...later], settings, data, { measures }) {
  const { quality, cost, tokens_per_s, first_token_ms } = offer;
  const also = later.map((pick) => alsoLine(pick, offer, settings, data));
  const scoreLines = measures.floors.map(({ board, least, keys }) => {
    const score = least === null ? null : Object(offer)[keys.score];
    return [keys.line, board && score !== null ? `${show(score, board.format)} on ${board.benchmark}` : null];
  });
  const speed = clauses(
    tokens_per_s !== null && `${show(tokens_per_s)} tokens/s`,
    first_token_ms !== null && `first token in ${show(first_token_ms)} ms`,
  );
  const lacking = asBilled(settings.effort, settings.reasoning);
  return {
    ...offer,
    ...Object.fromEntries(scoreLines),
    role: clauses(
      offer.role,
      ...later.map((pick, place) => !also[place] && `and ${pick.role.toLowerCase()}`),
    ),
    ...billLines(offer, settings.as_of, data),
    quality_line:
      quality === null ? `No quality index${lacking}` : `Quality index ${show(quality, "decimal")}`,
    cost_line: cost && `${data.money(cost)} a task on ${measures.floors[0].board?.benchmark}, as measured`,
    speed_line: speed || null,
    also_line: sentences(...also) || null,
    also_source: later.flatMap((pick) => pick.price_source),
  };
}

/** The model in use, as a card to set beside the others. @param {Settings} settings @param {ChooserData} data @param {Qualifying} result */
function inUseCard({ current, current_effort, as_of }, data, { inUse }) {
  if (!inUse) return [];
  const { name, effort, index, lacking, offer } = inUse;
  return {
    ...offer,
    ...(offer
      ? billLines({ ...offer, effort }, as_of, data)
      : { seller_line: effortInWords(effort).trim(), bill_line: "No price for this traffic" }),
    pick: "current",
    role: "Your current model",
    id: current,
    model: name,
    page: `models/${current}/`,
    effort,
    quality: index?.score ?? null,
    quality_source: index?.score_source ?? null,
    quality_line: index ? `Quality index ${index.shown}` : `No quality ${lacking}`,
    remark:
      effort && current_effort === "usual" ? "If you run another effort, set “My current effort”." : null,
  };
}

/** @param {Settings} settings @param {ChooserData} data @param {Qualifying} result */
function inUseSentence({ as_of }, data, { inUse }) {
  if (!inUse) return null;
  const { name, effort, index, lacking, offer } = inUse;
  const change = offer && changeAhead(offer, as_of, data);
  return sentences(
    `Yours: ${modelName({ model: name, effort })}`,
    index ? `(index ${index.shown})` : `(no ${lacking})`,
    offer ? `costs ${data.money(offer.bill)} a month at ${offer.provider}` : "has no price for this traffic",
  ).concat(change ? `, and ${change}.` : ".");
}

/** The lines of a card, from the top. @param {Qualifying} result @returns {Column[]} */
const cardColumns = ({ measures }) => [
  { key: "role", label: "Choice", slot: "role" },
  { key: "model", label: "Model", link: "page", swatch: "color", slot: "name" },
  { key: "seller_line", label: "Provider", note: "terms", cite: "price_source" },
  { key: "bill_line", label: "Bill", note: "range_line", slot: "amount" },
  { key: "saving_line", label: "Saving", slot: "saving" },
  { key: "quality_line", label: "Quality", note: "change_line" },
  ...measures.floors.map(({ keys, least }) => ({
    key: keys.line,
    label: "Score",
    note: keys.conditions,
    cite: keys.source,
    hidden: least === null,
  })),
  { key: "cost_line", label: "Cost per task" },
  { key: "speed_line", label: "Speed", note: "measured", cite: "speed_source" },
  { key: "also_line", label: "Also", cite: "also_source" },
  { key: "compare_line", label: "Compare", link: "compare_page", slot: "onward" },
  { key: "tokens_line", label: "Tokens", slot: "aside" },
  { key: "remark", label: "Why", note: "warning", slot: "aside" },
];

/** @param {Settings} settings @param {ChooserData} data @returns {ViewParts} */
export function view(settings, data) {
  const result = data.shared(qualifying, settings);
  const { cheapest, fallback, stepUp, elsewhere } = choose(settings, data, result);
  const picks = [cheapest, fallback, stepUp, elsewhere].flatMap((pick) => pick ?? []);
  /** @type {Row[]} */
  const rows = [...groupBy(picks, (pick) => pick.id ?? pick).values()].map((own) =>
    card(own, settings, data, result),
  );
  if (cheapest?.id && fallback) {
    const efforts = [cheapest, fallback].flatMap(({ id, effort }) => {
      const known = result.measures.tokensAt(id, effort)?.effort;
      return known ? `${id}@${encodeURIComponent(known)}` : [];
    });
    const page = `compare/?models=${cheapest.id},${fallback.id}&efforts=${efforts}&${trafficQuery(settings)}`;
    Object.assign(rows[1], { compare_line: `Compare with ${cheapest.model}`, compare_page: page });
  }
  return {
    title: "The cheapest model that meets your needs",
    conditions: conditions(settings, data, result, picks),
    answer: sentences(
      cheapest && `${offerName(cheapest, cheapest.effort)}, for ${data.money(cheapest.bill)} a month.`,
      fallback && `Fallback: ${offerName(fallback, fallback.effort)}, for ${data.money(fallback.bill)}.`,
      inUseSentence(settings, data, result),
    ),
    columns: [
      ...cardColumns(result).map((column) => ({ slot: "line", fixed: true, ...column })),
      ID,
      INDEX_SOURCES,
      ...HIDDEN_BILL_COLUMNS,
      { key: "seller", label: "Provider's id", hidden: true },
      { key: "bill", label: "Monthly bill", format: "usd", hidden: true },
      { key: "quality", label: "Quality index", format: "decimal", hidden: true },
    ],
    rows: cheapest ? rows.concat(inUseCard(settings, data, result)) : rows,
    series: { picks },
    notes: [
      cheapest && !fallback && "No fallback: nothing from another maker and provider is known to qualify.",
      ...notes(settings, data, result, picks),
      typeof cheapest?.quality === "number" &&
        !stepUp &&
        "No step up: no model that qualifies is clearly better on the index.",
    ],
    empty: !cheapest && whyEmpty(settings, result),
  };
}
