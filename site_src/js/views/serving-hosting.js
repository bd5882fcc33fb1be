// The twin of charts/serving/self_host.py.
import { counted, show } from "#formats";
import { bills, smallestFleet } from "#hosting";
import { modelPrices } from "#offers";
import { hourlyRate, modelData, Selection, sceneOf } from "#serving";
import { offersIn, quoteCells } from "#traffic";

/** @import { Row, Script, State } from "#types" */

const UTILISATIONS = [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80, 90, 100];
const API_COLOR = "#7d8590";
const ASK_MIX =
  "These results do not say how much input there was. Enter the input tokens for each output token.";
const ASK_CACHE =
  "Enter the share of input that the API would read from its cache, to see where the two break even.";
const METHOD =
  "GPUs are counted in whole copies of a measured deployment, sized for the peak and paid for all month. " +
  "Staff and spares are left out, and the API's own speed is not known.";

/** @param {Row} model @param {Row} traffic @param {number} mix @param {number} cacheHit @returns {Row[]} */
function apiOf(model, traffic, mix, cacheHit) {
  const [offers, size] = [offersIn(model.offers), traffic.input];
  const usage = mix
    ? { input: size, output: size / mix, cached: (size * cacheHit) / 100 }
    : { input: 0, output: size };
  return Object.values(modelPrices(offers, usage, model.now, "cheapest")).map((quote) => ({
    ...quoteCells(quote, { requests: 1 }),
    price: (quote.bill.total * 1e6) / (usage.input + usage.output),
    label: traffic.cache_hit === null ? `API, ${show(cacheHit)}% cached` : "API",
  }));
}

/** Total tokens/s per GPU at this mix, with no more output and no more in all than was measured. @param {Row} point @param {number} mix */
const capacity = ({ total_tok_s_per_gpu = Infinity, output_tok_s_per_gpu = Infinity }, mix) =>
  Math.min(total_tok_s_per_gpu, output_tok_s_per_gpu * (1 + mix));

/**
 * @param {import("#serving").System} system @param {State} state @param {number} speed @param {number} mix
 * @param {number | null} price @returns {Row}
 */
function rowOf({ hardware, configurations }, state, speed, mix, price) {
  const peak = state.load * (1 + mix);
  const points = configurations.flatMap(({ points, software }) =>
    points.map((/** @type {Row} */ point) => ({ ...point, software })),
  );
  const deployments = points.map((each) => [each.user_tok_s, capacity(each, mix), each.gpus]);
  const fleet = smallestFleet(deployments, speed, peak);
  if (!fleet) throw new Error("only points that are fast enough were kept");
  const { software, gpus, user_tok_s, ttft_ms, ttft_statistic, caveat, source } = points[fleet.index];
  const found = bills(fleet.gpus * (hourlyRate(hardware, state) ?? 0), peak, state.utilisation / 100, price);
  const even = found.break_even && 100 * found.break_even;
  return {
    accelerator: hardware.name,
    software,
    page: hardware.page,
    color: hardware.color,
    gpus: fleet.gpus,
    fleet: `${show(fleet.deployments)}\u00a0×\u00a0${show(gpus)}`,
    user_tok_s,
    ttft_ms,
    ttft_statistic,
    usd_per_month: found.hosted_usd_per_month,
    api_usd_per_month: found.api_usd_per_month,
    usd_per_million: found.hosted_usd_per_million,
    utilisation: state.utilisation,
    break_even: even,
    verdict: even && even > 100 ? "never reached" : null,
    caveat,
    source,
  };
}

/** @param {Row} best @param {Row | null} api */
function answer(best, api) {
  const fleet = counted(best.gpus, `${best.accelerator} GPU`);
  const own = `The cheapest fleet is ${fleet}, at ${show(best.usd_per_month, "usd")} a month`;
  if (!api) return `${own}.`;
  const even = best.break_even;
  const verdict =
    even && even <= 100 ? `pay off above ${show(even, "percent")} utilisation` : "never pay off";
  const bought = `the API (${api.provider}) costs ${show(best.api_usd_per_month, "usd")}`;
  return `${own}. At ${best.utilisation}% utilisation ${bought}. The GPUs ${verdict}.`;
}

/** @param {Row} api @param {string} today */
function apiNote({ label, price, provider, terms }, today) {
  const seller = [provider, terms].filter(Boolean).join(", ");
  return `${label}: the cheapest on ${today} is ${show(price, "usd")} per million tokens (${seller}).`;
}

/** @type {Script} */
export function view(data, state, base) {
  const model = modelData(data, state);
  const [scene, choices] = sceneOf(model, state);
  const [selection, traffic, speed] = [
    new Selection(scene, state),
    scene.traffic,
    state.speed ?? scene.speed,
  ];
  selection.keep((point) => "gpus" in point, "the size of the deployment is not recorded");
  selection.keep((_, hardware) => hourlyRate(hardware, state), "no hourly rate is recorded");
  selection.keep((point) => point.user_tok_s >= speed, "no point is this fast");
  const [mix, cacheHit] = [traffic.mix ?? state.mix, traffic.cache_hit ?? state.cache_hit];
  // While the cache share is unknown, its two extremes are shown.
  const shares = mix === null ? [] : cacheHit === null ? [0, 100] : [cacheHit];
  const apis = shares.flatMap((share) => apiOf(model, traffic, mix, share));
  const api = apis.length === 1 ? apis[0] : null;
  const rows = (mix === null ? [] : selection.systems("hardware"))
    .map((system) => rowOf(system, state, speed, mix, api?.price ?? null))
    .sort((a, b) => a.usd_per_month - b.usd_per_month);
  let load = `A peak of ${show(state.load)} output tokens/s`;
  load += mix === null ? "" : ` with ${show(mix)} input tokens for each`;
  load += `, at ${show(speed, "number", 6)} tokens/s per user or more.`;
  const unpriced =
    shares.length && !apis.length ? ["No API has a price on record for this model today."] : [];
  const percents = [...new Set([...UTILISATIONS, state.utilisation])].sort((a, b) => a - b);
  const costs = rows.flatMap(({ accelerator, color, caveat, usd_per_million }) =>
    percents.map((utilisation) => ({
      accelerator,
      color,
      caveat,
      utilisation,
      usd_per_million: (usd_per_million * state.utilisation) / utilisation,
    })),
  );
  return {
    title: `${scene.model}: self-host or API`,
    conditions: `${load} ${selection.conditions(scene, true)}`,
    rows,
    series: {
      costs,
      apis: apis.flatMap((each) => [100, 0].map((end) => ({ ...each, utilisation: end, color: API_COLOR }))),
    },
    y: { ...base.y, title: scene.measures["cost total"].axis },
    answer: rows.length ? [answer(rows[0], api), ...(apis.length > 1 ? [ASK_CACHE] : [])].join(" ") : "",
    notes: [
      ...apis.map((each) => apiNote(each, model.today)),
      ...unpriced,
      ...traffic.notes,
      METHOD,
      ...selection.notes,
    ],
    cites: [...selection.cites(scene, true), ...apis.map((each) => each.price_source)],
    choices,
    empty: mix === null ? ASK_MIX : "No measured deployment matches these settings.",
  };
}
