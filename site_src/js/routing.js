// Cost and quality when requests are split between two models. The twin of analysis/routing.py.

/** @import { Usage } from "#cost" */

/**
 * The same request to a model that writes `factor` times as many tokens.
 * @param {Usage} usage @param {number} factor @returns {Usage}
 */
export function lengthened(usage, factor) {
  return { ...usage, output: usage.output * factor, reasoning: (usage.reasoning ?? 0) * factor };
}

/**
 * The mean cost of a request when the cheap model answers `share` percent of them, and the percentage
 * saved against the strong model alone. In a cascade, escalated requests pay twice.
 * @param {number} cheap @param {number} strong @param {number} share @param {string} [mode]
 */
export function mix(cheap, strong, share, mode = "upfront") {
  const cost = (cheap * (mode === "cascade" ? 100 : share) + strong * (100 - share)) / 100;
  return { cost, saving: strong ? (1 - cost / strong) * 100 : null };
}

/**
 * The percentage of tasks solved, from a router that guesses to one that always knows, assuming that the
 * better model solves every task that the other does.
 * @param {number} cheap @param {number} strong @param {number} share
 */
export function band(cheap, strong, share) {
  const toBetter = strong >= cheap ? 100 - share : share;
  return {
    random: (cheap * share + strong * (100 - share)) / 100,
    perfect: Math.min(Math.min(cheap, strong) + toBetter, Math.max(cheap, strong)),
  };
}
