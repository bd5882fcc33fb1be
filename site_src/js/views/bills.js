// The twin of charts/bills.py.
import { bill } from "#cost";
import { boardIn, modelCells, passes } from "#directory";
import { counted, show } from "#formats";
import { canWin, fits, inForce, tooShort } from "#offers";
import { momentOf, offersIn, priceNotes, pricesFor, quoteCells, requestOf, trafficWords } from "#traffic";

/** @import { Board, Directory } from "#directory" */
/** @import { Offer, Quote } from "#offers" */
/** @import { Column, Row, State } from "#types" */
/** @typedef {Record<string, [string, string]>} Parts The name and colour of each part of a bill. */

const TRAFFIC = ["input", "output", "requests", "cache_hit", "cache_write", "reasoning", "batch"];

/** @param {Directory} names @param {State} state @returns {(offer: Offer) => boolean} */
function wantedBy(names, state) {
  const search = state.search.toLowerCase().trim();
  /** @type {string[]} */
  const words = search.split(/\s+/);
  return ({ seller, model, id }) => {
    if (state.provider.length && !state.provider.includes(seller.id)) return false;
    if (!(model ? passes(names, model, state) : !(state.maker.length || state.open))) return false;
    if (!search) return true;
    if (Object.hasOwn(names.models, search)) return model === search;
    const text = (model ? `${model} ${names.models[model][0]}` : (id ?? "")).toLowerCase();
    return words.every((word) => text.includes(word));
  };
}

/** @param {Offer} offer @param {Board | undefined} board @param {?number} least */
function goodEnough({ model }, board, least) {
  if (least === null || !board) return true;
  const score = board.scores[model ?? ""]?.score;
  return score !== undefined && (board.higher ? score >= least : score <= least);
}

/** The query that takes the reader's traffic along to another view of this page. @param {State} state */
function keptSettings(state) {
  const pairs = TRAFFIC.map((key) => `&${key}=${show(Number(state[key]), "number", 12).replaceAll(",", "")}`);
  return `${pairs.join("")}&as_of=${state.as_of}&benchmark=${state.benchmark}`;
}

/**
 * One literal with no spread, since that is several times quicker over 30,000 rows.
 * @param {Directory} names @param {Quote} quote @param {Board | undefined} board @param {State} state
 * @returns {Row}
 */
function rowOf(names, quote, board, state) {
  const [{ offer }, { parts }, { requests }] = [quote, quote.bill, state];
  const { score, conditions, reported, score_source } = board?.scores[offer.model ?? ""] ?? {};
  /** @type {Row} */
  const named = offer.model ? modelCells(names, offer.model) : { model: offer.id };
  const { provider, terms, bill, price_source } = quoteCells(quote, state);
  return {
    id: named.id,
    model: named.model,
    maker: named.maker,
    color: named.color,
    page: named.page,
    provider,
    terms,
    bill,
    price_source,
    input: parts.input * requests,
    output: parts.output * requests,
    cache_read: parts.cache_read * requests,
    cache_write: parts.cache_write * requests,
    reasoning: parts.reasoning * requests,
    per_request: parts.per_request * requests,
    provider_id: offer.id,
    variant: offer.variant,
    input_price: offer.input,
    output_price: offer.output,
    context: offer.context,
    score,
    conditions: [conditions, reported].filter(Boolean).join(", "),
    score_source,
  };
}

/** @param {Row[]} drawn @param {Parts} parts */
function bars(drawn, parts) {
  const all = Object.keys(parts);
  const keys = all.filter((key) => drawn.some((row) => row[key]));
  return (keys.length ? keys : ["input"]).flatMap((key) =>
    drawn.map((row, index) => ({
      ...row,
      ...Object.fromEntries(all.map((other) => [other, row[other] || null])),
      label: `${index + 1}. ${row.model} at ${[row.provider, row.variant].filter(Boolean).join(", ")}`,
      part: parts[key][0],
      color: parts[key][1],
      amount: row[key],
      total: show(row.bill, "usd"),
    })),
  );
}

/** @param {Row} first @param {Board | undefined} board @param {?number} least */
function answer(first, board, least) {
  const terms = first.terms ? ` (${first.terms})` : "";
  const price = `${first.model} at ${first.provider}${terms}, for ${show(first.bill, "usd")} a month.`;
  if (!board || first.score === undefined) return `Cheapest: ${price}`;
  const said = first.conditions ? ` (${first.conditions})` : "";
  const scored = `It scores ${show(first.score, board.format)}`;
  if (least === null) return `Cheapest: ${price} ${scored} on ${board.name}${said}.`;
  const bar = `${show(least, "number", 6)}${board.format === "percent" ? "%" : ""}`;
  return `Cheapest with at ${board.higher ? "least" : "most"} ${bar} on ${board.name}: ${price} ${scored}${said}.`;
}

/** @type {import("#types").Script} */
export function view(data, state, base) {
  const [usage, at, least] = [requestOf(state), momentOf(state), state.min_score];
  const [board, every] = [boardIn(data, state.benchmark), state.price === "all"];
  const current = inForce(offersIn(data.offers), at);
  const wanted = current.filter(wantedBy(data.directory, state));
  const good = wanted.filter((offer) => goodEnough(offer, board, least));
  const usable = good.filter((offer) =>
    every && state.restricted
      ? offer.currency === "USD" && (usage.batch || !offer.batch)
      : canWin(offer, usage),
  );
  const fitting = usable.filter((offer) => fits(offer, usage));
  const quotes = every
    ? fitting.map((offer) => ({ offer, bill: bill(offer, usage) }))
    : Object.values(pricesFor(fitting, state));
  quotes.sort((a, b) => a.bill.total - b.bill.total);

  /** @type {Map<?string, number>} */
  const sold = new Map();
  for (const { model } of fitting) sold.set(model, (sold.get(model) ?? 0) + 1);
  const kept = keptSettings(state);
  const rows = quotes.map((quote) => {
    const row = rowOf(data.directory, quote, board, state);
    const { model } = quote.offer;
    if (every) return row;
    return Object.assign(row, {
      offers: sold.get(model),
      offers_page: `prices/?price=all&search=${model}${kept}`,
    });
  });

  const scores = least === null ? undefined : board?.scores;
  const unscored = new Set(wanted.flatMap(({ model }) => (scores && model && !scores[model] ? model : [])));
  /** @type {Record<string, number>} */
  const counts = {
    short: every ? usable.length - fitting.length : 0,
    unscored: unscored.size,
    unranked: good.length - usable.length,
    unlinked: every ? 0 : (sold.get(null) ?? 0),
  };
  const notes = priceNotes(state, data.today, tooShort(usable, usage, at).length);
  for (const [key, [noun, why]] of Object.entries(data.left_out)) {
    if (counts[key]) notes.push(`Left out: ${counted(counts[key], noun)} ${why}.`);
  }
  if (rows.some((row) => row.context === null)) {
    notes.push("Where the context is not recorded, the request is taken to fit.");
  }

  /** @param {Column} column @returns {Column} */
  const adjusted = (column) => {
    if (column.key in data.parts) return { ...column, hidden: !rows.some((row) => row[column.key]) };
    if (column.key === "offers") return { ...column, hidden: every };
    return column.key === "score" && board ? { ...column, label: board.name, format: board.format } : column;
  };
  const cheapest = rows.length > data.most_drawn ? `the cheapest ${data.most_drawn} of ` : "";
  return {
    title: `Monthly bill: ${cheapest}${counted(rows.length, every ? "offer" : "model")}`,
    conditions: trafficWords(state),
    answer: rows.length ? answer(rows[0], board, least) : "",
    columns: base.columns.map(adjusted),
    rows,
    series: { bars: bars(rows.slice(0, data.most_drawn), data.parts) },
    notes,
    empty: current.length ? "No offer passes these settings." : `No price is recorded for ${state.as_of}.`,
  };
}
