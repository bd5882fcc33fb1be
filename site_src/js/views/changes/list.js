// The list of what changed.
import { counted, listed } from "#formats";
import { ID, MODEL } from "#views/models";
import { admits, distinct, partition, search, sortBy } from "#views/rows";
import { sentences } from "#views/words";

/** @import { ChangesData, ChangesListSettings, ListedChange } from "#declared" @import { ViewParts } from "#types" */

/**
 * A reader who asks for a provider, or for a kind that is mostly folded away, wants the minor changes too.
 * @param {ChangesListSettings} settings
 */
const wantsEverything = ({ show, provider, kind }) =>
  show === "all" || provider !== "" || kind.includes("host") || kind.includes("retired");

/** The newest first. @param {ChangesListSettings} settings @param {ChangesData} data */
function matchingChanges(settings, data) {
  const { kind, maker, provider, since, until } = settings;
  const changes = [...data.changes("major"), ...(wantsEverything(settings) ? data.changes("minor") : [])];
  const kept = changes
    .filter((row) => admits(kind, row.kind) && admits(maker, row.maker_id))
    // A release has no provider, and is its maker's news.
    .filter((row) => !provider || (row.provider ?? row.maker_id) === provider)
    .filter((row) => since <= row.date && row.date <= until);
  const found = search(kept, settings.search, (row) => [row.id, row.model]);
  return sortBy(found, { falling: (row) => row.date });
}

/** The first day of these changes in a few words. Makers' come before others'. @param {ListedChange[]} rows */
function firstDay(rows) {
  const makers = rows.filter((row) => row.by_maker);
  const told = makers.length ? makers : rows;
  const ofDay = told.filter((row) => row.date === told[0].date);
  const gists = distinct(ofDay.map((row) => row.gist));
  const said = gists.slice(0, 2).map((gist) => {
    const models = distinct(ofDay.filter((row) => row.gist === gist).map((row) => row.model));
    return `${listed(models, 2)} ${gist}`;
  });
  return ofDay
    .slice(0, 1)
    .map(({ date }) => ({ date, text: said.join("; ") + (gists.length > 2 ? "; and more" : "") }));
}

/** The latest news, the next retirement, and the next of anything else. @param {ListedChange[]} past @param {ListedChange[]} due */
function headlines(past, due) {
  const latest = past.filter((row) => row.date === past[0].date);
  const next = partition(due, (row) => row.kind === "retired").flatMap(firstDay);
  return sentences(
    ...firstDay(latest).map(({ date, text }) => `Latest (${date}): ${text}.`),
    ...sortBy(next, ({ date }) => date).map(({ date, text }) => `Due on ${date}: ${text}.`),
  );
}

/** @param {ChangesListSettings} settings @param {ListedChange[]} past @param {ChangesData} data */
function whyEmpty(settings, past, data) {
  const { recorded, label, known_to } = data;
  if (!recorded) return "Nothing has changed yet. Give a model its released date, or a price its from date.";
  const minor = matchingChanges({ ...settings, show: "all" }, data);
  if (minor.some((row) => row.announced || settings.when !== "due"))
    return "Only minor changes match. “Everything” shows them.";
  if (past.length) return `Nothing is announced. “So far” has ${counted(past.length, "change")}.`;
  if (minor.length) return "Nothing is announced.";
  const { since, until, search: text, maker, provider, kind } = settings;
  const none = sentences(
    `No change is recorded from ${since} to ${until}`,
    text && `for “${text}”`,
    maker.length > 0 && `by ${label("maker", maker)}`,
    provider && `at ${label("provider", provider)}`,
    kind.length > 0 && `under “${label("kind", kind)}”`,
  );
  const unread = known_to !== null && until > known_to && `No feed was read after ${known_to}.`;
  return sentences(`${none}.`, unread);
}

/** @param {ChangesListSettings} settings @param {ChangesData} data @returns {ViewParts} */
export function view(settings, data) {
  const everything = wantsEverything(settings);
  const found = matchingChanges(settings, data);
  const [coming, past] = partition(found, (row) => row.announced);
  const due = sortBy(coming, (row) => row.date);
  // Where nothing has happened yet, as in a link to days still to come, what is due takes its place.
  const rows = { past: past.length || !due.length ? past : due, due, all: found }[settings.when] ?? found;
  const was = (/** @type {?number} */ price) => (price === null ? null : `was ${data.money(price, 4)}`);
  return {
    title: `${rows === due ? "Coming up" : "Prices, launches and retirements"}${everything ? ", minor ones included" : ""}`,
    conditions: sentences(
      data.known_to && `Feeds read up to ${data.known_to}.`,
      "Prices are for a million tokens, and changes for three in to one out.",
    ),
    answer: headlines(past, due),
    columns: [
      { key: "date", label: "Date", format: "date", note: "dating" },
      MODEL,
      ID,
      { key: "what", label: "Change", note: "why", fixed: true },
      { key: "seller", label: "Provider", hidden: true },
      { key: "input", label: "Input", format: "usd", digits: 4, note: "input_was" },
      { key: "output", label: "Output", format: "usd", digits: 4, note: "output_was" },
      { key: "record", label: "Source", format: "source" },
    ],
    rows: rows.map((row) => ({
      ...row,
      what: row.by_maker ? row.what : `${row.what}${row.kind === "host" ? ":" : " at"} ${row.seller}`,
      input_was: was(row.old_input),
      output_was: was(row.old_output),
    })),
    notes: rows.length
      ? [
          data.coverage,
          everything
            ? "Left out: undated moves that were soon undone, and resellers passing on a maker's change."
            : "“Everything” adds resellers, minor models, and retirements that are undated or over 90 days away.",
        ]
      : [],
    empty: rows.length ? "" : whyEmpty(settings, past, data),
  };
}
