// One HTML file that holds a chart with its data and code, and so never changes.
import { everyFileOf } from "#chart/tables";
import { element, part } from "#dom";
import { address, SHARE_SCRIPT, site, viewsPath } from "#site";

/** @param {string} url */
export async function read(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url} did not load`);
  return response.text();
}

/** The view's code, and every table file that some setting can ask for. @param {import("#types").Script} script */
function filesNeeded(script) {
  const tables = [...Object.values(script.tables), script.exchange?.rates ?? []].flat();
  return [viewsPath(script), ...new Set(tables.flatMap(everyFileOf).map((name) => `assets/data/${name}.js`))];
}

/** @param {string} code Changed only where it would end its own element. */
const inline = (code) => element("script", {}, code.replace(/<(?=\/script|script|!--)/gi, "\\x3C"));

/**
 * The chart's embed page, with all that it could ask for put inside it.
 * @param {import("#types").Spec} spec @param {string} query @param {string} root The site's public address.
 * @param {string} picture An address for the picture that shows where scripts do not run.
 */
export async function frozenPage(spec, query, root, picture) {
  const folder = `embed/${spec.id}/`;
  const page = new DOMParser().parseFromString(await read(address(`${folder}index.html`)), "text/html");
  const paths = [SHARE_SCRIPT, ...(spec.script ? filesNeeded(spec.script) : [])];
  if (page.querySelector(".pb-plot")) paths.push(site.plotly);
  const extras = await Promise.all(paths.map((path) => read(address(path))));

  const assets = [...page.querySelectorAll("script[src], link[rel=stylesheet]")].map(async (node) => {
    const text = await read(
      new URL(node.getAttribute("src") ?? node.getAttribute("href") ?? "", address(folder)).href,
    );
    if (node.tagName === "LINK") node.replaceWith(element("style", {}, text));
    else if (node.hasAttribute("defer")) {
      node.remove();
      page.body.append(...extras.map(inline), inline(text));
    } else node.replaceWith(inline(text));
  });
  await Promise.all(assets);

  for (const node of page.querySelectorAll("link, meta[property], picture, .pb-share")) node.remove();
  part(page, "base").setAttribute("href", root + folder);
  page.documentElement.classList.add("pb-frozen");
  Object.assign(page.documentElement.dataset, { query, root });
  part(page, ".pb-credit").after(element("span", {}, `Frozen on ${site.today}`));
  const still = element("img", { src: picture, alt: page.title, class: "pb-still" });
  page.body.prepend(page.createElement("noscript"));
  part(page, "noscript").append(still);
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}
