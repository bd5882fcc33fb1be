// The amounts that a page holds outside its charts, in the same currency as the charts.
import { pageQuery } from "#chart/address";
import { convertedWords, DOLLARS, rateNote, rateOn } from "#chart/money";
import { pathOf } from "#chart/sources";
import { sourceLink } from "#chart/table";
import { fileOf } from "#chart/tables";
import { element } from "#dom";
import { show } from "#formats";
import { pageOf } from "#links";
import { site, tableFile } from "#site";

/** Pages whose sentences are the site's own. Elsewhere a sentence may be a task, so only figures change. */
const WHOLE_PAGES = /^(models\/|hardware\/|providers\/|$)/;
/** Charts convert their own amounts, and names and quoted words stay as they were written. */
const LEFT = ".pb-chart, .pb-note, .pb-quoted, [popover], h1, h2, h3, a, code, script";

/** Each piece of text that holds dollars, with that text. @returns {[Node, string][]} */
function written() {
  const within = WHOLE_PAGES.test(pageOf(location.href)) ? "*" : ".pb-right, .pb-facts";
  return [...document.querySelectorAll(".pb-generated *")]
    .flatMap((parent) => [...parent.childNodes])
    .filter((node) => node instanceof Text && node.data.match(DOLLARS))
    .filter(({ parentElement: parent }) => parent?.closest(within) && !parent.closest(LEFT))
    .map((node) => [node, node.textContent ?? ""]);
}

/** @param {Node} node @param {string} text @param {string} currency @param {number} rate */
function convertedText(node, text, currency, rate) {
  // `money` in site/table_cells.py gives the exact amount, since one that is rounded twice may differ from a chart's.
  const exact = node.parentElement?.closest("data");
  if (exact) return show(Number(exact.value) * rate, currency, Number(exact.dataset.digits));
  return convertedWords(text, currency, rate);
}

/** Converts them now, and whenever a control changes the currency. */
export function followCurrency() {
  const chosen = () => pageQuery().get("currency") ?? site.currency;
  const note = element("p", { class: "pb-small pb-quoted" });
  /** @type {[Node, string][] | undefined} */
  let amounts;
  let shown = "USD";

  async function convert() {
    const currency = chosen();
    if (currency === shown) return;
    shown = currency;
    amounts ??= written();
    if (!amounts.length || !site.rates) return;
    const file =
      currency === "USD" ? undefined : await tableFile(fileOf(site.rates, currency)).catch(() => undefined);
    if (currency !== shown) return;
    const found = rateOn(file?.rows.filter((row) => row.currency === currency) ?? [], site.today);
    for (const [node, text] of amounts)
      node.textContent = found ? convertedText(node, text, currency, found.rate) : text;
    note.remove();
    if (!found || !file) return;
    const source = file.sources[pathOf(found.source)];
    const inDollars = pageQuery();
    inDollars.set("currency", "USD");
    note.replaceChildren(
      `${rateNote(found)} Source: `,
      sourceLink(source, source.label),
      ". ",
      element("a", { href: `?${inDollars}` }, "Show dollars"),
    );
    document.querySelector(".pb-generated")?.append(note);
  }
  addEventListener("pb-query", convert);
  convert();
}
