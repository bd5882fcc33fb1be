// Links between pages take the reader's settings along.
import { pageQuery } from "#chart/address";
import { queryText } from "#chart/state";
import { site } from "#site";

/** @import { Control } from "#types" */

const CHOOSER = "prices/";

/** @param {string} href Its page, from the site's top. */
export const pageOf = (href) => href.replace(/[?#].*/, "").slice(site.root.length);

/**
 * Whether a page hands on the chooser's settings, even those that it has no use for. They travel in the
 * address and are stored nowhere, so a link shows the same to everyone.
 * @param {string} page
 */
const handsOn = (page) => page.startsWith("models/") || "traffic" in (site.parameters[page] ?? {});

/**
 * Whether a setting goes from this page to another.
 * @param {string} name @param {string} value @param {string} page @param {Control} [control] This page's own.
 */
function travels(name, value, page, control) {
  const chooser = site.parameters[CHOOSER]?.[name];
  const kind = control?.kind ?? (Array.isArray(chooser) ? "select" : chooser);
  const takes = (/** @type {string | string[]} */ accepted) =>
    Array.isArray(accepted) ? accepted.includes(value) : accepted === kind;
  const passing = name !== "search" && handsOn(pageOf(location.href)) && Boolean(chooser) && takes(chooser);
  const there = site.parameters[page]?.[name];
  return there ? (Boolean(control) || passing) && takes(there) : passing && handsOn(page);
}

/**
 * A link to a page of this site, with each setting that the page knows. The link's own query wins.
 * @param {string} href @param {Control[]} controls Those of the present page.
 */
export function carried(href, controls) {
  const url = new URL(href);
  const page = pageOf(url.href);
  const here = url.pathname === location.pathname;
  if (!href.startsWith(site.root) || !url.pathname.endsWith("/") || (here && !url.search)) return href;
  const parameters = new URLSearchParams(url.search);
  for (const [name, value] of pageQuery()) {
    const control = controls.find((each) => each.name === name);
    // An effort belongs to the model that it was chosen for.
    const own = parameters.has(name) || (name === "current_effort" && url.searchParams.has("current"));
    if (!own && (name === "currency" || travels(name, value, page, control))) parameters.set(name, value);
  }
  // A benchmark's own page has a choice of runs with tools, which other pages list as a benchmark.
  const benchmark = parameters.get("benchmark");
  const withTools = pageQuery().get("tools") === "with";
  const offered = controls.some(({ name }) => name === "tools");
  if (withTools && offered && location.pathname.includes(`/benchmarks/${benchmark}/`)) {
    parameters.set("benchmark", `${benchmark}:tools`);
  }
  url.search = queryText(parameters);
  return url.href;
}

/** Rewrites a link just before it is used, so it holds for links that a script writes too. @param {Control[]} controls */
export function carrySettings(controls) {
  /** @type {WeakMap<Element, string>} */
  const written = new WeakMap();
  /** @param {Event} event */
  const carry = ({ target }) => {
    const link = target instanceof Element && target.closest("a[href]:not([href^='#'], .pb-credit)");
    if (!(link instanceof HTMLAnchorElement)) return;
    const own = written.get(link) ?? link.href;
    const href = carried(own, controls);
    if (href === link.href) return;
    written.set(link, own);
    link.href = href;
  };
  for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, carry, true);
}
