// Own GPUs against an API for the same traffic.
import { counted, show } from "#formats";
import { apisFor, loadWords, requestOf } from "#views/hosting/request";
import { distinct, groupBy, oneOf, sortBy, tiedForBest } from "#views/rows";
import { bills, smallestFleet } from "#views/serving/costs";
import { axisTitle, keepRated, rateWords, withRates } from "#views/serving/metrics";
import {
  ACCELERATOR,
  CSV_COLUMNS,
  chooseSpeed,
  conditionsOf,
  filteredOut,
  keepPoints,
  selectPoints,
  valuesOf,
} from "#views/serving/selection";
import { effortInWords } from "#views/tokens";
import { billRange } from "#views/traffic";
import { names, sentences } from "#views/words";

/** @import { HostingData, ServingPoint, HostingSelfHostSettings as Settings } from "#declared" */
/** @import { Column, ViewParts } from "#types" @import { Rate } from "#views/serving/metrics" */
/** @import { Api, Request } from "#views/hosting/request" */
/** @import { Scenario } from "#views/serving/selection" */
/** @typedef {ReturnType<typeof deploymentOf>} Deployment */
/** @typedef {ReturnType<typeof fleetCosts>[number]} Fleet */

const UTILISATIONS = [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80, 90, 100];
/** @type {Column[]} */
const COLUMNS = [
  ACCELERATOR,
  { key: "gpus", label: "GPUs (copies × size)", format: "integer", note: "fleet" },
  { key: "usd_per_month", label: "GPUs, a month", format: "usd" },
  { key: "api_usd_per_month", label: "API, a month", format: "usd" },
  { key: "usd_per_million", label: "GPUs, per million tokens", format: "usd" },
  { key: "break_even", label: "Break-even utilisation", format: "percent", note: "verdict" },
  { key: "break_even_requests", label: "Break-even, requests a month", format: "compact" },
  { key: "break_even_tokens", label: "Break-even, total tokens a month", format: "compact" },
  { key: "effort", label: "Effort", hidden: true },
  { key: "reasoning_tokens", label: "Reasoning tokens", format: "integer", hidden: true },
  { key: "user_tok_s", label: "Tokens/s per user", format: "number" },
  { key: "ttft_ms", label: "First token, ms", format: "number", note: "ttft_statistic" },
  { key: "utilisation", label: "Utilisation", format: "percent", hidden: true },
  { key: "source", label: "Source", format: "source" },
  ...CSV_COLUMNS,
];

/**
 * Its `capacity` for this request has no more output, and no more in all, than was measured.
 * @param {ServingPoint & Rate} point @param {Request} request
 */
function deploymentOf(point, { length, written }) {
  const { total_tok_s_per_gpu: total, output_tok_s_per_gpu: output } = point;
  const capacity = Math.min(total ?? Infinity, (output ?? Infinity) * (length / written));
  return { ...point, capacity, size: Number(point.gpus), rate: Number(point.rate) };
}

/**
 * Each accelerator's smallest fleet at each utilisation, the cheapest first.
 * @param {Deployment[]} deployments @param {number} peak @param {number} chosen @param {?number} apiPrice
 */
function fleetCosts(deployments, peak, chosen, apiPrice) {
  const utilisations = distinct([...UTILISATIONS, chosen]).sort((a, b) => a - b);
  const costs = [...groupBy(deployments, (it) => it.hardware).values()]
    .map((own) => smallestFleet(own, peak))
    .flatMap((it) =>
      utilisations.map((percent) => ({ ...it, ...bills(it.gpus * it.rate, peak, percent, apiPrice) })),
    );
  return sortBy(costs, (it) => it.usd_per_month).map((it) => ({
    ...it,
    fleet: `${show(it.copies)}\u00a0×\u00a0${show(it.size)}`,
    verdict: Number(it.break_even) > 100 ? "never reached" : null,
  }));
}

/** @param {{gpus: ?number, accelerator: string}[]} fleets */
const gpuNames = (fleets) => names(fleets.map((it) => counted(Number(it.gpus), `${it.accelerator} GPU`)));

/**
 * A fleet's row, with its break-even in requests and the range that reasoning gives the API's bill.
 * @param {Fleet} fleet @param {Request} request @param {Api | undefined} api @param {HostingData} data
 */
function withRequests(fleet, request, api, data) {
  const { api_usd_per_month: bill, break_even_tokens: tokens } = fleet;
  const [bill_low, bill_high] = api && bill ? api.ends.map((end) => (bill * end) / api.per_request) : [];
  return {
    ...fleet,
    effort: request.effort,
    reasoning_tokens: request.counted ? request.traffic.reasoning : null,
    break_even_requests: request.counted && tokens ? tokens / request.length : null,
    api_range: bill_high ? billRange({ bill_low, bill_high }, data) : null,
  };
}

/**
 * When GPUs pay off, and the points that this rests on besides the fleet.
 * @param {Fleet} fleet @param {Deployment[]} deployments @param {Request} request @param {number} apiPrice
 * @param {HostingData} data
 */
function payOff(fleet, deployments, request, apiPrice, data) {
  /** @param {?number} count */
  const tokens = (count) =>
    request.counted
      ? `${show(Number(count) / request.length, "compact")} requests a month`
      : `${show(count, "compact")} total tokens a month`;
  if (fleet.break_even !== null && fleet.break_even <= 100) {
    const utilisation = show(fleet.break_even, "percent");
    return {
      words: `The GPUs pay off above ${utilisation} utilisation, or ${tokens(fleet.break_even_tokens)}.`,
      points: [],
    };
  }
  const neverIdle = deployments.map((it) => ({
    ...it,
    ...bills(it.size * it.rate, it.size * it.capacity, 100, apiPrice),
  }));
  const paying = neverIdle.filter((it) => it.break_even !== null && it.break_even < 100);
  if (paying.length) {
    const points = tiedForBest(paying, (it) => it.usd_per_month, "lower", data.money);
    const least = `${tokens(points[0].break_even_tokens)}, on ${gpuNames(points)}`;
    return {
      words: `The GPUs never pay off at this peak. The least traffic that pays is ${least}, if it is steady.`,
      points,
    };
  }
  const points = tiedForBest(neverIdle, (it) => it.usd_per_million, "lower", data.money);
  const words =
    `No traffic makes the GPUs pay off: never idle, ${names(valuesOf(points, "accelerator"))} would cost ` +
    `${data.money(points[0].usd_per_million)} per million tokens, against the API's ${data.money(apiPrice)}.`;
  return { words, points };
}

/** @param {ReturnType<typeof withRequests>[]} rows The cheapest first. @param {Api[]} apis @param {HostingData} data */
function billWords(rows, apis, data) {
  const cheapest = tiedForBest(rows, (it) => it.usd_per_month, "lower", data.money);
  const [{ usd_per_month, api_usd_per_month, api_range, utilisation, effort }] = cheapest;
  return sentences(
    `The cheapest ${cheapest.length > 1 ? "fleets are" : "fleet is"} ${gpuNames(cheapest)},`,
    `at ${data.money(usd_per_month)} a month${effortInWords(effort)}.`,
    api_usd_per_month !== null &&
      `At ${show(utilisation)}% utilisation the API (${apis[0].provider}) costs ${data.money(api_usd_per_month)}${api_range ? ` (${api_range})` : ""}.`,
    apis.length > 1 &&
      "To see where GPUs and API break even, enter “API cache hits”: the share of input read from its cache.",
  );
}

/**
 * The default passes over doubtful prices and unknown sellers. One of those may undo the case for GPUs.
 * @param {Fleet} fleet @param {Api} api @param {Api} cheapest @param {HostingData} data
 */
function undercut({ break_even }, api, cheapest, data) {
  const paysAt = (/** @type {Api} */ it) => break_even !== null && break_even * api.price <= 100 * it.price;
  return (
    paysAt(api) &&
    !paysAt(cheapest) &&
    `They would not against ${cheapest.provider}'s ${data.money(cheapest.price)} per million tokens, ` +
      "the lowest price on record, which is not picked by default."
  );
}

/** @param {Settings} settings */
function whyNoApi({ api }) {
  if (api === "custom") return "Enter the API's prices for input and output.";
  return `No ${api === "default" ? "maker, cloud or host" : "such API"} has a price on record for this request today. Choose another “API”, or type a price.`;
}

/** @param {Scenario} scenario @param {?Request} request */
const assumptions = ({ fixed_lengths, mix, prefix_hits }, request) => [
  Boolean(request?.traffic.reasoning) &&
    "Reasoning is added to the measured answer, and both sides pay for it. No GPU is taken to write faster " +
      "than it was measured to, though it reads less for each token; longer replies were not measured.",
  Boolean(request?.traffic.reasoning && request.ends.length) &&
    "The API's range is for how much the model reasons (80%). The fleet is sized for the estimate.",
  request?.counted === false &&
    "This workload has no fixed lengths, so API prices leave out any long-context rates. " +
      "Enter “Answer tokens a request” to count requests and add the model's reasoning.",
  !fixed_lengths && mix !== null && "The token mix is the median of the measured points.",
  prefix_hits && `The engine's own cache served ${prefix_hits}.`,
  "GPUs are counted in whole copies of a measured deployment, sized for the peak and paid for all month. " +
    "Staff and spares are left out, and so is the API's own speed.",
];

/** @param {Settings} settings @param {HostingData} data @returns {ViewParts} */
export function view(settings, data) {
  const { load, utilisation } = settings;
  const selected = withRates(selectPoints(settings, data), settings);
  const { scenario } = selected;
  const { speed, speedWords } = chooseSpeed(settings.speed, scenario);
  const sized = keepRated(
    keepPoints(selected, (it) => it.gpus, "the size of the deployment is not recorded"),
  );
  const selection = keepPoints(sized, (it) => it.user_tok_s >= speed, "no point is this fast", "accelerator");

  const mix = scenario.mix ?? settings.mix;
  const sellers = ["default", "cheapest", "custom", ...valuesOf(data.offers(settings.model), "seller")];
  const api = oneOf(settings.api, sellers);
  const request = mix === null ? null : requestOf(scenario, mix, settings, data);
  const apis = request ? apisFor(request, scenario, { ...settings, api }, data) : [];
  const apiPrice = apis.length === 1 ? apis[0].price : null;
  const deployments = request ? selection.points.map((it) => deploymentOf(it, request)) : [];
  const peak = request ? (load / request.traffic.output) * request.length : 0;
  const costs = fleetCosts(deployments, peak, utilisation, apiPrice);
  const rows = costs.flatMap((it) =>
    request && it.utilisation === utilisation ? withRequests(it, request, apis[0], data) : [],
  );
  const verdict =
    request && rows.length && apiPrice !== null
      ? payOff(rows[0], deployments, request, apiPrice, data)
      : null;
  const [cheapest] =
    request && verdict && api === "default"
      ? apisFor(request, scenario, { ...settings, api: "cheapest" }, data)
      : [];
  const cheaper = cheapest && undercut(rows[0], apis[0], cheapest, data);

  const traffic = request ? loadWords(request, load, Number(mix)) : `A peak of ${show(load)} output tokens/s`;
  const line = /** @type {const} */ ({ mark: "line", x: "utilisation", color: "color", silent: true });
  return {
    title: `${scenario.model}: self-host or API`,
    conditions: sentences(
      `${traffic}, at ${speedWords} or more.`,
      conditionsOf(selection, settings, data),
      rateWords(rows, settings, data),
    ),
    answer:
      rows.length > 0 &&
      sentences(
        billWords(rows, apis, data),
        verdict?.words,
        cheaper,
        !apis.length && whyNoApi({ ...settings, api }),
      ),
    columns: COLUMNS,
    rows,
    series: { costs, levels: [100, 0].flatMap((end) => apis.map((api) => ({ ...api, utilisation: end }))) },
    x: { title: "Utilisation: mean load as a share of the peak", format: "percent", low: 0, high: 100 },
    y: { title: axisTitle("USD per million total tokens", "total", scenario), format: "usd", scale: "log" },
    layers: [
      { ...line, y: "price", rows: "levels", by: "label", label: "label", dashed: "label", unlisted: true },
      { ...line, y: "usd_per_million", rows: "costs", by: "accelerator", dashed: "caveat" },
      {
        mark: "point",
        x: "utilisation",
        y: "usd_per_million",
        by: "accelerator",
        color: "color",
        unlisted: true,
      },
    ],
    notes: [...valuesOf(apis, "note"), ...assumptions(scenario, request), ...selection.notes],
    cites: [
      scenario.workload_source,
      valuesOf(selection.points, "hardware_source"),
      distinct(apis.flatMap((api) => api.source)),
      cheaper ? cheapest.source : null,
      request?.source,
      verdict?.points.map((it) => it.source),
    ],
    choices: { ...selection.choices, api: sellers, ...(request && { effort: request.efforts }) },
    empty:
      mix === null
        ? "These results do not say how much input there was. Enter the input tokens for each output token."
        : sentences(
            filteredOut(selection, settings, data),
            `A deployment must have a recorded size and rate, and reach ${speedWords}.`,
          ),
  };
}
