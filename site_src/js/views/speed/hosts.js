// Speed against today's price, for the hosts of one model.
import { counted, show } from "#formats";
import { markFrontier } from "#views/pareto";
import { distinct, oneOf, partition, sortBy, tiedForBest } from "#views/rows";
import { hostBills } from "#views/speed/host_bills";
import {
  CSV_COLUMNS,
  fastEnough,
  limitWords,
  measuredNotes,
  measuredWords,
  SPEED_AXIS,
} from "#views/speed/measured";
import { effortInWords, reasoningInWords } from "#views/tokens";
import { HIDDEN_BILL_COLUMNS, trafficConditions } from "#views/traffic";
import { clauses, names, sentences } from "#views/words";

/** @import { HostPriceData, SpeedHostsSettings } from "#declared" @import { Layer, ViewParts } from "#types" */
/** @import { Host, HostBills } from "#views/speed/host_bills" */

/** @type {Layer} */
const POINTS = {
  mark: "point",
  x: "bill",
  y: "tokens_per_s",
  where: "bill",
  by: "weights",
  color: "weights_color",
  label: "label",
  hollow: "snapshot",
  faint: "faint",
};

/** @type {Layer[]} */
const LAYERS = [
  { mark: "rule", y: "at", rows: "floor" },
  { mark: "step", x: "bill", y: "tokens_per_s", rows: "frontier", name: "Pareto frontier", silent: true },
  { ...POINTS, rows: "slow" },
  POINTS,
];

/** @param {Host} host */
const nameOf = ({ host, snapshot }) => (snapshot ? `${host} (${snapshot})` : host);

/** @param {Host[]} hosts */
const fastestOf = (hosts) => tiedForBest(hosts, (it) => it.tokens_per_s, "higher", "number");

/** The host to buy from, and any that asks no more. @param {Host[]} priced @param {SpeedHostsSettings} settings @param {HostPriceData} data */
function pickWords(priced, settings, { money }) {
  if (priced.length > 0 && !priced.some((it) => it.bill))
    return "This traffic costs nothing, so there is no cost to compare.";
  const pick = priced.find((it) => it.picked);
  if (!pick)
    return (
      priced.length > 0 && "No host is picked, since the only prices are doubtful or for a premium tier."
    );
  const others = priced.filter((it) => it !== pick);
  const [bill, cheapest] = [Number(pick.bill), tiedForBest(others, (it) => it.bill, "lower", money)];
  const [least, rivals] = [Number(cheapest[0]?.bill), names(cheapest.map(nameOf))];
  const asks = `${rivals} ${cheapest.length > 1 ? "ask" : "asks"}`;
  const why = cheapest[0]?.caveat ?? "the maker's or a contract's price comes first";
  return sentences(
    `For ${pick.model}${limitWords(settings)}, the pick is ${pick.is_maker ? "its maker, " : ""}${nameOf(pick)}:`,
    pick.tokens_per_s !== null && `${show(pick.tokens_per_s)} tokens/s for`,
    `${money(bill)} a month${effortInWords(pick.effort ?? null)}${pick.bill_range || pick.terms ? ` (${clauses(pick.bill_range, pick.terms)})` : ""}.`,
    rivals && money(least) === money(bill)
      ? `${asks} the same.`
      : least < bill && `${asks} ${money(least)}, but ${why}.`,
  );
}

/** @param {HostBills} billed */
function tokenWords({ hosts, effort }) {
  const { reasoning_tokens = 0, token_basis = null } = hosts.find((it) => it.bill) ?? {};
  return (
    reasoning_tokens > 0 &&
    token_basis &&
    `Billed${effortInWords(effort)} for ${reasoningInWords({ reasoning_tokens, token_basis })}.`
  );
}

/** @param {Host[]} fastest */
const fastestWords = (fastest) =>
  fastest.length > 0 &&
  `The fastest ${fastest.length > 1 ? "were" : "was"} ${names(fastest.map(nameOf))}, ` +
    `at ${show(fastest[0].tokens_per_s)} tokens/s.`;

/** @param {SpeedHostsSettings} settings @param {HostPriceData} data @returns {ViewParts} */
export function view(settings, data) {
  const ofModel = data.hosts().filter((it) => it.id === settings.model);
  const bases = distinct(ofModel.map((it) => it.basis));
  const basis = oneOf(settings.basis, bases);
  const billed = hostBills(
    ofModel.filter((it) => it.basis === basis),
    settings,
    data,
  );
  const { hosts: measured, traffic, pick } = billed;
  const [{ model }] = measured;
  const [fast, tooSlow] = partition(measured, (it) => fastEnough(it, settings));
  const [priced, unpriced] = partition(fast, (it) => it.bill !== undefined);
  const slow = tooSlow.filter((it) => it.bill).map((it) => ({ ...it, faint: true }));
  const { rows, line } = markFrontier(priced, (it) => [Number(it.bill), it.tokens_per_s], "lower", "higher");
  const drawn = rows.map((it) => ({ ...it, faint: it.behind && !it.picked }));
  const fastestOfAll = fastestOf(measured);
  // A log scale has no place for a bill of nothing.
  const plotted = [...priced, ...slow].some((it) => it.bill);
  return {
    title: `${model}: speed against today's price, by host`,
    conditions: sentences(
      measuredWords(measured, basis, data),
      trafficConditions(traffic, pick ? [pick] : [], data.today),
    ),
    answer: sentences(
      pickWords(priced, settings, data),
      fast.length > 0 &&
        !priced.length &&
        `No host that was measured${limitWords(settings)} has a price today for this request.`,
      fastestWords(fastestOf(fast.filter((it) => !it.unavailable))),
    ),
    columns: [
      data.host_column,
      { key: "bill", label: "Monthly bill", format: "usd", note: "bill_range" },
      ...data.measured_columns,
      ...data.stated_columns,
      { key: "terms", label: "Terms" },
      { key: "frontier", label: "On the frontier", hidden: true },
      { key: "source", label: "Source", format: "source" },
      { key: "cost", label: "Blended, per 1M", format: "usd", hidden: true },
      { key: "mix", label: "Input per output token", format: "number", hidden: true },
      { key: "input_then", label: "Input when measured, per 1M", format: "usd", digits: 4, hidden: true },
      { key: "output_then", label: "Output when measured, per 1M", format: "usd", digits: 4, hidden: true },
      ...HIDDEN_BILL_COLUMNS,
      ...CSV_COLUMNS,
    ],
    rows: [...sortBy(drawn, (it) => it.bill, { falling: (it) => it.tokens_per_s }), ...unpriced],
    series: { floor: settings.min_speed ? [{ at: settings.min_speed }] : [], frontier: line, slow },
    x: { title: "Monthly bill (USD, log scale)", format: "usd", scale: "log" },
    y: SPEED_AXIS,
    layers: plotted ? LAYERS : [],
    notes: [
      tokenWords(billed),
      plotted && line.length > 0 && "The frontier joins the hosts that no cheaper one outruns.",
      fast.length > 0 &&
        slow.length > 0 &&
        `Drawn faint and left out of the table, as not fast enough: ${counted(slow.length, "endpoint")}.`,
      plotted &&
        unpriced.length > 0 &&
        `Not drawn, with no price on record that you could pay today: ${names(unpriced.map((it) => it.host))}.`,
      ...measuredNotes(measured, fast),
    ],
    hollow: "One window of traffic, an hour or less",
    cites: fastestOfAll.map((it) => it.source),
    choices: { basis: bases, effort: billed.efforts },
    empty: sentences(
      `No host of ${model} was measured${limitWords(settings)}.`,
      fastestOfAll.length > 0 &&
        `The highest speed was ${show(fastestOfAll[0].tokens_per_s)} tokens/s, ` +
          `at ${names(fastestOfAll.map((it) => it.host))}.`,
    ),
  };
}
