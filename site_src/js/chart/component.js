// One chart on a page: its state, and keeping its words, table and plot in step with that.
import { bindControls } from "#chart/controls";
import { checkedSpan, sourcesOf } from "#chart/sources";
import { fromQuery, queryText, same, toQuery } from "#chart/state";
import { drawTable, sourceLink } from "#chart/table";
import { element, part } from "#dom";
import { evaluate } from "#engine/evaluate";
import { drawPlot, themeName } from "#plot/draw";
import { plotHeight } from "#plot/figure";
import { address, plotly, tableFile } from "#site";

/** @typedef {import("#types").View} View @typedef {import("#types").State} State */

/** The page's state. It is kept here too, since a sandboxed frame may not change its own address. */
let query = document.documentElement.dataset.query ?? location.search;
const embedded = document.documentElement.classList.contains("pb-embed");
/** @type {Chart[]} */
export const charts = [];
let saving = 0;
const UNLOADED = "Part of this chart did not load. Reload the page to try again.";

/** @param {string} next */
function setQuery(next) {
  query = next;
  // Safari refuses more than 100 changes of address in 10 seconds, which a slider can make.
  const save = () => {
    try {
      history.replaceState(history.state, "", location.pathname + query + location.hash);
    } catch {}
  };
  if (!saving) save();
  clearTimeout(saving);
  saving = setTimeout(() => {
    saving = 0;
    save();
  }, 150);
}

export class Chart {
  /** @type {View | undefined} */
  view;
  #drawn = "";
  #turn = 0;

  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    /** @type {import("#types").Spec} */
    this.spec = JSON.parse(part(figure, "script[type='application/json']").textContent ?? "");
    this.prefix = figure.dataset.prefix ?? "";
    this.sources = this.spec.sources;
    this.firstTitle = part(figure, ".pb-title").textContent ?? "";
    const { state, problems } = fromQuery(this.spec.controls, query, this.prefix);
    this.state = state;
    this.sort = (this.spec.table_open && new URLSearchParams(query).get(`${this.prefix}sort`)) || "";
    this.showControls = bindControls(figure, this.spec.controls, (changes) => this.change(changes));
    this.showControls(state, this.spec.choices);
    this.#tell(problems);
    charts.push(this);

    const changed = this.changed();
    if (!embedded && changed.some((control) => control.more)) {
      figure.querySelector(".pb-more")?.setAttribute("open", "");
    }
    // The page was written for the default state, so its figures must not stand under other settings.
    figure.dataset.status = changed.length ? "stale" : "waiting";
    if (changed.length) figure.querySelector(".pb-poster")?.remove();
    this.#bindActions();
    figure.querySelector("details.pb-data")?.addEventListener("toggle", () => this.#table());
    const near = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        near.disconnect();
        this.update();
      },
      { rootMargin: "300px" },
    );
    // Browsers ignore that margin in a frame from another site, where `loading="lazy"` does its job.
    if (embedded) this.update();
    else near.observe(figure);
    const plot = figure.querySelector(".pb-plot");
    if (plot) new ResizeObserver(() => requestAnimationFrame(() => this.redraw())).observe(plot);
  }

  /** The controls that are not at their defaults. */
  changed() {
    return this.spec.controls.filter((control) => !same(this.state[control.name], control.default));
  }

  /** @param {string} prefix @returns {string} The query string of this chart alone. */
  query(prefix) {
    const sort =
      this.spec.table_open && this.sort ? new URLSearchParams({ [`${prefix}sort`]: this.sort }) : "";
    return toQuery(this.spec.controls, this.state, prefix, String(sort));
  }

  /** The present view on the chart's own page, from the site's top. */
  path() {
    const { page, prefix, id } = this.spec;
    return `${page}${this.query(prefix)}#${id}`;
  }

  presentView() {
    return evaluate(this.spec, this.state, async (name) => {
      const { rows, sources } = await tableFile(name);
      Object.assign(this.sources, sources);
      return rows;
    });
  }

  /** @param {State} changes */
  change(changes) {
    setQuery(toQuery(this.spec.controls, { ...this.state, ...changes }, this.prefix, query));
    for (const chart of charts) {
      const { state, problems } = fromQuery(chart.spec.controls, query, chart.prefix);
      if (chart !== this && same(state, chart.state)) continue;
      chart.state = state;
      chart.#tell(problems);
      chart.figure.querySelector(".pb-poster")?.remove();
      chart.update();
    }
  }

  /** Shows the present state. */
  async update() {
    const turn = ++this.#turn;
    if (this.figure.dataset.status === "live") this.figure.dataset.status = "changing";
    try {
      if (this.figure.querySelector(".pb-plot")) plotly().catch(() => {});
      const view = await this.presentView();
      if (turn !== this.#turn) return;
      this.view = view;
      this.showControls(this.state, this.view.choices);
      this.#words(this.view);
      this.#table();
      if (this.figure.dataset.status === "stale") this.figure.dataset.status = "waiting";
      this.figure.dispatchEvent(new Event("pb-written", { bubbles: true }));
      this.#drawn = "";
      await this.redraw();
      if (turn !== this.#turn) return;
      this.figure.dataset.status = "live";
      this.figure.dispatchEvent(new Event("pb-live", { bubbles: true }));
    } catch (error) {
      this.#tell([UNLOADED]);
      throw error;
    }
  }

  /** Draws the plot, unless it is drawn already at this size and in this theme. */
  async redraw() {
    /** @type {HTMLElement | null} */
    const plot = this.figure.querySelector(".pb-plot");
    if (!plot || !this.view?.rows.length || !plot.clientWidth) return;
    const Plotly = await plotly();
    // A plot below the screen lets the ones on it be painted first.
    if (!embedded && plot.getBoundingClientRect().top > innerHeight) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
    const key = `${plot.clientWidth} ${plot.clientHeight} ${themeName()}`;
    if (key === this.#drawn || !plot.clientWidth) return;
    this.#drawn = key;
    await drawPlot(Plotly, plot, this.view, this.sources);
  }

  #bindActions() {
    /** @param {(sharing: typeof import("#share/dialog")) => Promise<void>} act */
    const handler = (act) => (/** @type {Event} */ event) => {
      event.preventDefault();
      import("#share/dialog").then(act).catch(() => this.#tell([UNLOADED]));
    };
    const { figure } = this;
    figure.querySelector(".pb-share")?.addEventListener(
      "click",
      handler(({ openDialog }) => openDialog(this)),
    );
    figure.querySelector(".pb-share")?.removeAttribute("disabled");
    for (const link of figure.querySelectorAll(".pb-csv")) {
      link.addEventListener(
        "click",
        handler(({ save }) => save(this, "csv")),
      );
    }
  }

  /** @param {string[]} problems */
  #tell(problems) {
    part(this.figure, ".pb-notice").textContent = problems.join(" ");
  }

  /** @param {View} view */
  #words(view) {
    const { figure } = this;
    part(figure, ".pb-title").textContent = view.title;
    part(figure, ".pb-conditions").textContent = view.conditions;
    part(figure, ".pb-answer").textContent = view.answer ?? "";
    part(figure, ".pb-notes").replaceChildren(...(view.notes ?? []).map((note) => element("li", {}, note)));
    part(figure, ".pb-empty").hidden = view.rows.length > 0;
    part(figure, ".pb-empty span").textContent = view.empty;
    figure.querySelector(".pb-credit")?.setAttribute("href", address(this.path()));
    const sources = sourcesOf(view, this.sources);
    part(figure, ".pb-sources").hidden = !sources.length;
    part(figure, ".pb-sources").replaceChildren(
      `Sources, checked ${checkedSpan(sources)}: `,
      ...sources.flatMap((source, index) => [
        sourceLink(source, source.label),
        `${source.caveats && ` (${source.caveats})`}${index < sources.length - 1 ? "; " : "."}`,
      ]),
    );
    /** @type {HTMLElement | null} */
    const plot = figure.querySelector(".pb-plot");
    if (plot) {
      plot.hidden = !view.rows.length || !view.layers?.length;
      plot.style.setProperty("--height", `${plotHeight(view)}px`);
      plot.setAttribute("aria-label", `${view.title}. The table holds the same figures.`);
    }
  }

  #table() {
    /** @type {HTMLElement | null} */
    const holder = this.figure.querySelector(".pb-rows");
    if (!holder || !this.view || holder.closest("details:not([open])")) return;
    drawTable(holder, this.view, this.sources, this.sort, (sort) => {
      this.sort = sort;
      if (this.spec.table_open) {
        const parameters = new URLSearchParams(query);
        parameters.set(`${this.prefix}sort`, sort);
        setQuery(queryText(parameters));
      }
      this.#table();
    });
  }
}
