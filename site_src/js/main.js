// The entry point of every page and embed. It runs once their content is there.
import { followCurrency } from "#amounts";
import { Chart, charts, pageControls } from "#chart/component";
import { startExplorer } from "#explore";
import { carrySettings } from "#links";
import { startSearch } from "#search";
import { site } from "#site";

const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
// A frozen file has this script inside it, and names the site that it came from.
site.root = src ? new URL("..", src).href : (document.documentElement.dataset.root ?? "");

for (const figure of document.querySelectorAll("figure.pb-chart")) {
  new Chart(/** @type {HTMLElement} */ (figure));
}
for (const chart of charts) chart.start();
for (const chart of charts.filter(({ spec }) => spec.controls.some(({ name }) => name === "where"))) {
  startExplorer(chart);
}
startSearch();
followCurrency();
// On a phone the row of a tab's pages may be wider than the screen.
const current = document.querySelector(".pb-pages [aria-current]");
if (current instanceof HTMLElement) current.parentElement?.scrollTo(current.offsetLeft - innerWidth / 3, 0);
carrySettings(pageControls());
new MutationObserver(() => {
  for (const chart of charts) chart.redraw();
}).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
