// The Frozen HTML of a site with private records. A working chart would need the data behind every setting,
// so this page is made anew from what the view shows, and has no script.
import { sourcesOf } from "#chart/sources";
import { drawTable } from "#chart/table";
import { writeSources, writeWords } from "#chart/words";
import { element } from "#dom";
import { read } from "#share/frozen";
import { posterOf } from "#share/poster";
import { svgAddress } from "#share/svg";
import { address, site } from "#site";

/** @import { Shot } from "#share/picture" */

/** @param {Shot} shot */
async function plot({ view, sources }) {
  const narrow = svgAddress(await posterOf(view, sources, 343));
  const wide = svgAddress(await posterOf(view, sources, 960));
  return element(
    "picture",
    {},
    element("source", { media: "(max-width:520px)", srcset: narrow }),
    element("img", { src: wide, alt: `${view.title}. The table holds the same figures.` }),
  );
}

/** @param {Shot} shot */
function table({ view, sources }) {
  const holder = element("div", { class: "pb-rows" });
  const columns = view.columns.map((column) => ({ ...column, fixed: true }));
  drawTable(holder, { ...view, columns }, sources, "", () => {}, view.rows.length);
  return holder;
}

/** @param {Shot} shot */
export async function stillPage(shot) {
  const { view, sources, settings = "", link } = shot;
  const figure = element(
    "figure",
    { class: "pb-chart" },
    element("h2", { class: "pb-title" }),
    ...["pb-conditions", "pb-stated", "pb-answer"].map((name) => element("p", { class: name })),
    Boolean(view.rows.length && view.layers?.length) && (await plot(shot)),
    element("p", { class: "pb-empty" }, element("span")),
    element("ul", { class: "pb-notes" }),
    table(shot),
    element(
      "div",
      { class: "pb-foot" },
      element(
        "details",
        { class: "pb-sources", open: true },
        element("summary", {}, element("span")),
        element("ul"),
      ),
      element(
        "p",
        { class: "pb-actions" },
        element("a", { href: link }, site.name),
        `Frozen on ${site.today}`,
      ),
    ),
  );
  writeWords(figure, view, settings);
  writeSources(figure, sourcesOf(view, sources));
  const page = document.implementation.createHTMLDocument(view.title);
  page.head.prepend(element("meta", { charset: "utf-8" }));
  page.head.append(
    element("meta", { name: "viewport", content: "width=device-width,initial-scale=1" }),
    element("style", {}, await read(address("assets/paretoboard.css"))),
  );
  page.body.append(element("main", {}, figure));
  Object.assign(page.documentElement, { lang: "en", className: "pb-embed pb-frozen pb-static" });
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}
