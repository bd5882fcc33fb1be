// One request of a workload with the model's own reasoning, and what an API charges for it.
import { bill, usageOf } from "#cost";
import { show, tidy } from "#formats";
import { lastingPick } from "#views/bills";
import { effortInWords, effortToBill, reasoningInWords, tokenBasis, trafficOf } from "#views/tokens";
import { allTerms } from "#views/traffic";
import { clauses } from "#views/words";

/** @import { HostingData, OfferRow, HostingSelfHostSettings as Settings } from "#declared" */
/** @import { Scenario } from "#views/serving/selection" @import { WorkTraffic } from "#views/tokens" */
/** @typedef {ReturnType<typeof requestOf>} Request @typedef {ReturnType<typeof apisFor>[number]} Api */

/**
 * The workload's output is taken as the answer, and reasoning comes on top. Where no length is known, requests
 * cannot be `counted`, and the output stands for all that is written.
 * @param {Scenario} scenario @param {number} mix @param {Settings} settings @param {HostingData} data
 */
export function requestOf({ model_id, fixed_lengths, request_input }, mix, settings, data) {
  const typed = fixed_lengths ? null : settings.answer_tokens;
  const counted = fixed_lengths || typed !== null;
  const output = typed ?? (mix ? request_input / mix : request_input);
  const { effort, efforts, tokens } = effortToBill(
    data.tokens(model_id),
    settings.effort,
    data.usual_efforts[model_id] ?? null,
  );
  const input = fixed_lengths ? request_input : output * mix;
  /** @type {WorkTraffic} */
  const asked = {
    input,
    output,
    requests: 1,
    cache_hit: 0,
    cache_write: 0,
    batch: false,
    work: settings.work,
    reasoning: counted ? settings.reasoning : 0,
  };
  // A workload is counted in the model's own tokens and turns, so only the reasoning is taken over.
  const [reasoning, ...ends] = trafficOf(asked, tokens).map((it) => Number(it.reasoning));
  const token_basis = tokenBasis(asked, tokens);
  return {
    traffic: { ...asked, reasoning },
    /** The reasoning at the ends of its range. */
    ends,
    counted,
    length: input + output + reasoning,
    written: output + reasoning,
    effort: token_basis && effort,
    efforts: ["usual", ...efforts],
    token_basis,
    source: token_basis ? (tokens?.tokens_source ?? []) : [],
  };
}

/** @param {Request} request @param {number} load @param {number} mix */
export function loadWords({ traffic, counted, effort, token_basis }, load, mix) {
  const { input, output, reasoning } = traffic;
  if (!counted)
    return `A peak of ${show(load)} output tokens/s, reasoning included, with ${show(mix)} input tokens for each`;
  const own = reasoning > 0 && reasoningInWords({ reasoning_tokens: reasoning, token_basis });
  const thought = own || (reasoning ? `${show(reasoning, "integer")} reasoning tokens` : "no reasoning");
  return (
    `A peak of ${show(load)} answer tokens/s, or ${show(load / output)} requests/s${reasoning ? effortInWords(effort) : ""} ` +
    `(${show(input, "integer")} input and ${show(output, "integer")} answer tokens, and ${thought})`
  );
}

/** @param {Settings} settings */
function typedRates({ api_input: input, api_output: output, api_cached: cache_read }) {
  if (input === null || output === null) return undefined;
  return {
    input,
    output,
    cache_read,
    cache_write: null,
    reasoning: null,
    tiers: [],
    peak: [],
    per_request: 0,
  };
}

/**
 * By default only a known seller counts. One that the reader names counts even if its price is doubtful.
 * @param {WorkTraffic} traffic @param {Settings} settings @param {HostingData} data
 */
function sellerOf(traffic, { model, api }, data) {
  const offers = data.offers(model);
  /** @param {OfferRow[]} among @param {string} price */
  const best = (among, price) => lastingPick(among, { ...traffic, as_of: data.now, price });
  if (api === "cheapest") return best(offers, "cheapest");
  const among = offers.filter((it) => (api === "default" ? it.known : it.seller === api));
  return best(among, "maker") ?? best(among, "cheapest");
}

/**
 * The API's price for a million of the request's tokens. While the cache share is unknown, one for each extreme.
 * @param {Request} request @param {Scenario} scenario @param {Settings} settings @param {HostingData} data
 */
export function apisFor(request, { counts_cached_input }, settings, data) {
  const share = counts_cached_input ? settings.cache_hit : 0;
  return (share === null ? [0, 100] : [share]).flatMap((cache_hit) => {
    const traffic = { ...request.traffic, cache_hit };
    const sold = settings.api === "custom" ? undefined : sellerOf(traffic, settings, data);
    const rates = settings.api === "custom" ? typedRates(settings) : sold?.rates;
    if (!rates) return [];
    const [per_request, ...ends] = [traffic.reasoning, ...request.ends].map(
      (reasoning) => bill(rates, usageOf({ ...traffic, reasoning })).total,
    );
    const [price, provider] = [tidy((per_request * 1e6) / request.length), sold?.provider ?? "your price"];
    const label = counts_cached_input ? `API, ${show(cache_hit)}% cached` : "API";
    const seller = clauses(provider, sold && allTerms(sold, data.now, data));
    return {
      provider,
      source: sold?.price_source ?? [],
      price,
      per_request,
      /** A request's price at the ends of the reasoning's range. */
      ends,
      label,
      note: `${label}: ${data.money(price)} per million tokens on ${data.today} (${seller}).`,
      color: "#7d8590",
    };
  });
}
