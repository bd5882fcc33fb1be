// The models that stand out on the home page's plot.
import { counted, listed } from "#formats";
import { costedScores, costWords } from "#views/home/costs";
import { standouts } from "#views/home/standouts";
import { ID, MODEL, suchModel, unscoredNote } from "#views/models";
import { groupBy, sortBy } from "#views/rows";
import { INDEX, scoreColumn, scoreSourceColumn } from "#views/scores";
import { effortInWords } from "#views/tokens";
import { clauses, sentences } from "#views/words";

/** @import { HomeData, HomePicksSettings } from "#declared" @import { ViewParts } from "#types" */
/** @import { Costed } from "#views/home/costs" */

/** Of several that tie, the two cheapest. @param {string} name @param {Costed[]} tied @param {string} rule */
function pick(name, tied, rule) {
  const role = tied.length > 1 ? `${name} (one of ${tied.length} that tie)` : name;
  return sortBy(tied, (row) => row.cost)
    .slice(0, 2)
    .map((row) => ({ row, role, rule }));
}

/** @param {HomePicksSettings} settings @param {HomeData} data @returns {ViewParts} */
export function view(settings, data) {
  const { board, cost, ...found } = data.shared(costedScores, settings);
  const { picks, rivals, currentOnly } = standouts(found.rows, settings, data);
  const past = settings.as_of < data.today;

  /** @param {Costed} row */
  const cells = (row) => {
    const words = costWords(row, settings, data);
    const { range, provider, terms } = words;
    return {
      ...row,
      ...words,
      basis: clauses(
        row.fitted ? "index" : row.benchmark,
        row.interval,
        !row.fitted && row.conditions,
        row.reported,
      ),
      sold: clauses(cost.unit, range && `likely ${range}`, terms),
      effort_line:
        sentences(
          effortInWords(row.effort).trim(),
          provider && provider !== row.maker && `from ${provider}`,
        ) || null,
    };
  };
  const doubt = rivals > 0 && `though ${counted(rivals, "other")} may be as good`;
  const chosen = [
    ...pick("Best", picks.best, `${clauses("The top score", doubt)}.`),
    ...pick("Best value", picks.value, "The cheapest within the best's 95% interval."),
    ...pick("Best cheap model", picks.cheap, "The top score for a hundredth of the best's cost."),
    ...pick("Best open weights", picks.open, "The top score among models you can download."),
  ];
  // A model that is picked twice at one effort has one card.
  const cards = [...groupBy(chosen, (it) => it.row)].map(([row, own]) => ({
    ...cells(row),
    pick: listed(own.map(({ role }, place) => (place ? role.toLowerCase() : role))),
    rule: sentences(...own.map((it) => it.rule)),
  }));
  const among = `Of every ${currentOnly ? "current " : ""}${suchModel(settings, data)}`;
  // The default's conditions are short, so that a reader soon comes to the picks.
  const brief = cost.name === "problem";
  return {
    title: `${found.subject}: the picks`,
    conditions: brief
      ? `${among}, with ${cost.title} on ${settings.as_of}.`
      : `${among}. ${found.conditions}`,
    columns: [
      { key: "pick", label: "Pick", slot: "role", fixed: true },
      { ...MODEL, note: "effort_line", slot: "name", fixed: true },
      ID,
      { key: "shown", label: board?.benchmark ?? "Score", note: "basis", slot: "amount", fixed: true },
      { ...scoreColumn(board), hidden: true },
      {
        key: "cost",
        label: cost.label,
        format: "usd",
        note: "sold",
        cite: "price_source",
        slot: "amount",
        fixed: true,
      },
      { key: "rule", label: "Rule", slot: "aside", fixed: true },
      { key: "conditions", label: "Conditions", hidden: true },
      { key: "tokens_source", label: "Source of tokens", format: "source", hidden: true },
      { ...scoreSourceColumn(board), hidden: true },
    ],
    rows: cards,
    notes: [
      board?.board === INDEX && data.index_meaning,
      board?.fitted && !past && unscoredNote(data.unscored),
      rivals > 0 && "A model may be as good as the best if their 95% intervals meet.",
      brief && found.conditions,
    ],
    choices: found.choices,
    empty: found.rows.length
      ? "What is left rests on too few scores, or is about to retire, so nothing is picked."
      : found.empty,
  };
}
