// What GPUs cost per token, and when they beat an API. `analysis/hosting.py` is its twin.

const HOURS_A_MONTH = 730;

/**
 * The cost of a million tokens from hardware that is never idle.
 * @param {number} usdPerHour
 * @param {number} tokS
 */
export function usdPerMillion(usdPerHour, tokS) {
  return (usdPerHour * 1e6) / (tokS * 3600);
}

/**
 * @param {number} kwPerGpu
 * @param {number} tokSPerGpu
 */
export function tokSPerMegawatt(kwPerGpu, tokSPerGpu) {
  return (tokSPerGpu * 1000) / kwPerGpu;
}

/**
 * The fewest GPUs that carry a peak load; of equals, the one with most to spare.
 * Only measured points count, since an interpolated one has no deployment to copy.
 * @param {number[][]} deployments each `[total tokens/s per GPU, GPUs]`
 * @param {number} peakTokS
 */
export function smallestFleet(deployments, peakTokS) {
  const fleets = deployments.map(([tokS, gpus], index) => {
    // The allowance keeps a load of exactly n deployments from rounding up to n + 1.
    const count = Math.max(1, Math.ceil(peakTokS / (tokS * gpus) - 1e-9));
    return { index, deployments: count, gpus: count * gpus };
  });
  return fleets.sort((a, b) => a.gpus - b.gpus || deployments[b.index][0] - deployments[a.index][0])[0];
}

/**
 * A fleet that is paid for all month, against an API. Utilisation is mean load over peak load.
 * `break_even` is the utilisation at which the two bills are equal. Above 1, the API is always cheaper.
 * @param {number} usdPerHour
 * @param {number} peakTokS
 * @param {number} utilisation
 * @param {number | null} apiUsdPerMillion
 */
export function bills(usdPerHour, peakTokS, utilisation, apiUsdPerMillion) {
  const hosted = usdPerHour * HOURS_A_MONTH;
  const millions = (peakTokS * utilisation * 3600 * HOURS_A_MONTH) / 1e6;
  return {
    usd_per_month: hosted,
    usd_per_million: hosted / millions,
    api_usd_per_month: apiUsdPerMillion === null ? null : apiUsdPerMillion * millions,
    break_even: apiUsdPerMillion ? usdPerMillion(usdPerHour, peakTokS) / apiUsdPerMillion : null,
    break_even_tokens: apiUsdPerMillion ? (hosted * 1e6) / apiUsdPerMillion : null,
  };
}
