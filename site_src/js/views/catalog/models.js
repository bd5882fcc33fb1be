// The list of all models.
import { counted } from "#formats";
import { hasFeatures, orderInWords } from "#views/catalog/lists";
import { filterModels, ID, MODEL } from "#views/models";
import { firstBy, partition, search, sortBy } from "#views/rows";
import { fullConditions, INDEX, scoresAt } from "#views/scores";
import { DEFAULT_SELLER } from "#views/traffic";
import { names } from "#views/words";

/** @import { CatalogModelsSettings as Settings, ModelListData } from "#declared" @import { ViewParts } from "#types" */

/** @param {?number} value @param {?number} least */
const atLeast = (value, least) => least === null || (value !== null && value >= least);

/** The models that are left after each filter in turn. @param {Settings} settings @param {ModelListData} data */
function narrow(settings, data) {
  const every = sortBy(data.models(), { falling: (it) => it.released ?? it.first_seen }, (it) => it.id);
  const found = search(every, settings.search, (it) => [it.id, it.model, it.maker, it.spellings]);
  const ofMakers = filterModels(found, settings);
  const capable = ofMakers.filter(
    (it) =>
      hasFeatures(it, settings) &&
      atLeast(it.context, settings.min_context) &&
      atLeast(it.index, settings.min_quality),
  );
  const currentOnly = !settings.all && !settings.search;
  const [shown, older] = partition(capable, (it) => it.current || !currentOnly);
  return { every, found, ofMakers, capable, currentOnly, shown, older };
}

/** @param {Settings} settings @param {ReturnType<typeof narrow>} models */
function whyEmpty({ search, maker, open }, { every, found, ofMakers, older }) {
  if (!every.length) return "There are no models yet.";
  if (!found.length) return `No model's name, maker or id matches “${search}”.`;
  if (older.length) return "Only older models match. Tick “Older models too”.";
  if (!ofMakers.length) {
    return `No such model ${names([maker.length > 0 && "is from that maker", open && "has open weights"])}.`;
  }
  return "No such model is known to have the features, context and index that are set under “More options”.";
}

/** @param {Settings} settings @param {ModelListData} data @returns {ViewParts} */
export function view(settings, data) {
  const models = narrow(settings, data);
  const { shown, older } = models;
  const runs = data.scores(settings.benchmark);
  const board = runs.at(0);
  // The overall index has a column of its own.
  const scores = firstBy(settings.benchmark === INDEX ? [] : scoresAt(runs, "highest"), (run) => run.id);
  const rows = shown.map((model) => {
    const run = scores.get(model.id);
    return {
      ...model,
      score: run?.score,
      conditions: run && fullConditions(run),
      score_source: run?.score_source,
    };
  });
  return {
    title: counted(rows.length, models.currentOnly && rows.length ? "current model" : "model"),
    conditions:
      `${orderInWords("Newest first, the undated last", settings)} Prices are in ${data.currency} for a million tokens, ` +
      `${DEFAULT_SELLER}.`,
    answer:
      rows.some((row) => row.price_age) &&
      "Some of these prices are old, and may have changed. Each says how old.",
    columns: [
      MODEL,
      ID,
      {
        key: "index",
        label: "Quality index",
        format: "decimal",
        note: "provisional",
        cite: "index_source",
      },
      { key: "input", label: "Input", format: "usd", digits: 4 },
      { key: "output", label: "Output", format: "usd", digits: 4 },
      { key: "provider", label: "Price at", note: "price_caveat", cite: "price_source" },
      {
        key: "score",
        label: board?.benchmark ?? "Score",
        format: board?.format,
        note: "conditions",
        cite: "score_source",
      },
      { key: "context", label: "Context", format: "compact" },
      { key: "features", label: "Features" },
      { key: "released", label: "Released", format: "date", note: "withdrawn" },
      { key: "open_weights", label: "Open weights" },
      { key: "source", label: "Facts", format: "source" },
    ],
    rows,
    notes: [
      older.length > 0 &&
        `Left out: ${counted(older.length, "model that is", "models that are")} over a year old, ` +
          "withdrawn or replaced. Search, or tick “Older models too”.",
      models.capable.length < models.ofMakers.length &&
        "Models for which a feature or figure that you ask for is unknown are left out too.",
    ],
    empty: whyEmpty(settings, models),
  };
}
