// The entry point of every page and embed.
import { Chart, charts } from "#chart/component";
import { carryTraffic, markTab } from "#links";

if (document.readyState === "loading") {
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}
for (const figure of document.querySelectorAll("figure.pb-chart")) {
  new Chart(/** @type {HTMLElement} */ (figure));
}
markTab();
carryTraffic();
new MutationObserver(() => {
  for (const chart of charts) chart.redraw();
}).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
