// The two models to mix: the bill and the score of each alone.
import { show } from "#formats";
import { lastingChoice, lastingPick } from "#views/bills";
import { distinct, oneOf, partition } from "#views/rows";
import { scoresToBill } from "#views/scores";
import { effortInWords, reasoningInWords, tokensByEffort } from "#views/tokens";
import { allTerms, billRange } from "#views/traffic";
import { clauses, names, sentences } from "#views/words";

/** @import { RoutingData, RoutingMixSettings as Settings } from "#declared" */
/** @typedef {ReturnType<typeof pairOf>} Pair @typedef {Pair["cheap"]} Side */

/** Only a share of tasks solved can be mixed. @param {string} id @param {RoutingData} data */
const mixableRuns = (id, data) =>
  data.scores(id).filter((run) => run.format === "percent" && run.better === "higher");

/**
 * A model at one effort, which gives both its score and its tokens.
 * @param {string} id @param {string} asked The effort. @param {number} length Multiplies what the reader typed.
 * @param {?string} board @param {Settings} settings @param {RoutingData} data
 */
function modelAlone(id, asked, length, board, settings, data) {
  const { reasoning } = settings;
  const runs = mixableRuns(id, data).filter((run) => run.board === board);
  const efforts = ["highest", ...(reasoning === 0 ? [] : runs.flatMap((run) => run.level ?? []))];
  const run = scoresToBill(runs, oneOf(asked, efforts), reasoning).at(0);
  const traffic = {
    ...settings,
    output: settings.output * length,
    reasoning: reasoning && reasoning * length,
  };
  const effort = run?.effort ?? null;
  const tokens = tokensByEffort(data.tokens(id))(id, effort);
  const offer = lastingPick(data.offers(id), traffic, tokens);
  const name = data.scores(id).at(0)?.model;
  return {
    name,
    atEffort: name + effortInWords(effort),
    efforts,
    run,
    offer,
    tooShort: !offer && lastingChoice(data.offers(id), traffic, tokens)?.fitting.length === 0,
  };
}

/** Each has a `run` only if the two share a benchmark. @param {Settings} settings @param {RoutingData} data */
export function pairOf(settings, data) {
  const [first, second] = [settings.cheap, settings.strong].map((id) =>
    distinct(mixableRuns(id, data).map((run) => run.board)),
  );
  const shared = first.filter((board) => second.includes(board));
  const benchmark = shared.length ? oneOf(settings.benchmark, shared) : null;
  return {
    cheap: modelAlone(settings.cheap, settings.cheap_effort, 1, benchmark, settings, data),
    strong: modelAlone(settings.strong, settings.strong_effort, settings.length, benchmark, settings, data),
    shared,
    benchmark,
  };
}

/** @param {Side} side @param {Settings} settings @param {RoutingData} data */
export function aloneNote({ atEffort, offer, run }, settings, data) {
  if (!offer) return null;
  const terms = [billRange(offer, data), reasoningInWords(offer), allTerms(offer, settings.as_of, data)]
    .filter(Boolean)
    .join("; ");
  const bill = sentences(
    `${data.money(offer.bill, 4)} a month alone at ${offer.provider}`,
    terms && `(${terms})`,
  );
  const conditions = run && clauses(run.harness, run.setup, run.reported);
  const score =
    run && sentences(`and a score of ${show(run.score, "percent")}`, conditions && `(${conditions})`);
  return `${atEffort}: ${clauses(bill, score)}.`;
}

/** @param {Pair} pair @param {Settings} settings */
export function whyEmpty({ cheap, strong }, settings) {
  if (!settings.cheap) return "Routing needs models that have both a price and a score in percent.";
  if (cheap.offer && strong.offer) {
    return "These two models share no benchmark scored in percent, so quality cannot be shown.";
  }
  const lacking = [cheap, strong].filter((side) => !side.offer);
  const [tooShort, unpriced] = partition(lacking, (side) => side.tooShort).map((sides) =>
    distinct(sides.map((side) => side.name)),
  );
  return sentences(
    tooShort.length > 0 && `This request is too long for the context of ${names(tooShort)}.`,
    unpriced.length > 0 &&
      `${names(unpriced)} ${unpriced.length > 1 ? "have" : "has"} no price on ${settings.as_of}.`,
  );
}
