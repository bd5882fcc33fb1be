// The list of one provider's offers.
import { counted } from "#formats";
import { hasFeatures, orderInWords } from "#views/catalog/lists";
import { ID } from "#views/models";
import { search, sortBy } from "#views/rows";

/** @import { CatalogOffersSettings, OfferListData } from "#declared" @import { ViewParts } from "#types" */

/** @param {CatalogOffersSettings} settings @param {OfferListData} data @returns {ViewParts} */
export function view(settings, data) {
  const every = sortBy(
    data.offers(data.seller),
    (it) => it.deprecated,
    { falling: (it) => it.released },
    (it) => it.model,
    (it) => !it.standard,
    (it) => it.terms,
  );
  const found = search(every, settings.search ?? "", (it) => [
    it.id,
    it.model,
    it.maker,
    it.provider_id,
    it.spellings,
  ]);
  const rows = found.filter((offer) => hasFeatures(offer, settings));
  const unlinked = rows.filter((offer) => !offer.id).length;
  return {
    title: `${rows.length ? counted(rows.length, "offer") : "No offers"} at ${data.name}`,
    conditions: `In ${data.currency} for a million tokens. ${orderInWords("Newest models first", settings)}`,
    columns: [
      { key: "model", label: "Model", link: "page", note: "told_apart", swatch: "color" },
      { key: "provider_id", label: "Provider's id", hidden: true },
      ID,
      { key: "input", label: "Input", format: "usd", digits: 4 },
      { key: "output", label: "Output", format: "usd", digits: 4 },
      { key: "cache_read", label: "Cache read", format: "usd", digits: 4 },
      { key: "against_maker", label: "Against the maker's", format: "ratio", cite: "maker_source" },
      { key: "context", label: "Context", format: "compact" },
      { key: "features", label: "Features" },
      { key: "terms", label: "Terms", note: "note" },
      { key: "checked", label: "Checked", format: "date", note: "age", cite: "source" },
    ],
    rows,
    notes: [
      rows.some((offer) => offer.maker_source) &&
        `Standard offers are set against the maker's own for ${data.request}.`,
      unlinked > 0 && `${counted(unlinked, "offer")} with no link matched no model for certain.`,
    ],
    empty: found.length
      ? "No such offer is known to have those features."
      : `No model here matches “${settings.search}”.`,
  };
}
