// One chart on a page: its state, and keeping its words, table and plot in step with that.
import { pageQuery, setQuery } from "#chart/address";
import { bindControls } from "#chart/controls";
import { waysBack } from "#chart/emptied";
import { bindFolds, markFolds } from "#chart/folds";
import { loadAhead, loadView } from "#chart/loading";
import { inForce, notable, pinned, settingText } from "#chart/settings";
import { sourcesOf } from "#chart/sources";
import { fromQuery, implied, parse, queryText, same, toQuery } from "#chart/state";
import { drawTable } from "#chart/table";
import { writeSources, writeWords } from "#chart/words";
import { part } from "#dom";
import { carried } from "#links";
import { drawPlot, themeName } from "#plot/draw";
import { plotHeight } from "#plot/figure";
import { unspoken } from "#share/privacy";
import { address, plotly, shareDialog } from "#site";

/** @import { Spec, State, View } from "#types" */

const { classList: kind } = document.documentElement;
const embedded = kind.contains("pb-embed");
/** @type {Chart[]} */
export const charts = [];
const PAUSE_MS = 150;
const SLOW_MS = 1000;
const UNLOADED = "Part of this chart did not load. Reload the page to try again.";

const pause = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, PAUSE_MS)));

/** Such a plot or table is drawn after a pause, so that what is in sight comes first. @param {Element} node */
const isBelowScreen = (node) => node.getBoundingClientRect().top > innerHeight;

/** The controls that a link to another page may take along. */
export const pageControls = () => charts.flatMap((chart) => (chart.prefix ? [] : chart.spec.controls));

/** A frozen file shows every row. An embed shows a short table whole, as the template does. @param {View} view */
function mostRows({ rows }) {
  if (kind.contains("pb-frozen")) return rows.length;
  return embedded && rows.length > 60 ? 10 : undefined;
}

export class Chart {
  /** @type {View | undefined} */
  view;
  /** @type {State} */
  state = {};
  #drawn = "";
  #turn = 0;
  #near = embedded;

  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    // Looking for a part that a chart lacks would go through all its options and rows at every change.
    /** @type {HTMLElement | null} */
    this.plot = figure.querySelector(".pb-plot");
    this.poster = figure.querySelector(".pb-poster");
    this.credit = figure.querySelector(".pb-credit");
    /** @type {HTMLDetailsElement | null} */
    this.tableFold = figure.querySelector("details.pb-data");
    /** @type {Spec} */
    this.spec = JSON.parse(part(figure, "script[type='application/json']").textContent ?? "");
    this.prefix = figure.dataset.prefix ?? "";
    this.sources = this.spec.sources;
    this.firstTitle = part(figure, ".pb-title").textContent ?? "";
    this.sort = (this.spec.table_open && pageQuery().get(`${this.prefix}sort`)) || "";
    this.showControls = bindControls(figure, this.spec.controls, (changes) => this.change(changes));
    charts.push(this);
  }

  /** Call it once all the page's charts are made, since they share one query string. */
  start() {
    const { figure } = this;
    this.#read();
    this.showControls(this.state, this.spec.choices);
    const changed = this.changed();
    if (!embedded && changed.some((control) => control.more)) {
      figure.querySelector(".pb-more")?.setAttribute("open", "");
    }
    // The page was written for the default state, so its figures must not stand under other settings.
    figure.dataset.status = changed.length || this.sort ? "stale" : "waiting";
    if (changed.length) this.poster?.remove();
    this.#bindActions();
    for (const type of ["pointerenter", "focusin"]) {
      figure
        .querySelector(".pb-form")
        ?.addEventListener(type, () => loadAhead(this.spec, this.state), { once: true });
    }
    this.tableFold?.addEventListener("toggle", () => this.#table());
    const watch = new IntersectionObserver(
      (entries) => {
        this.#near = Boolean(entries.at(-1)?.isIntersecting);
        if (this.#near && (!this.#turn || figure.dataset.status === "far")) this.update();
      },
      { rootMargin: "300px" },
    );
    // Browsers ignore that margin in a frame from another site, where `loading="lazy"` does its job.
    if (embedded) this.update();
    else watch.observe(figure);
    if (this.plot) new ResizeObserver(() => requestAnimationFrame(() => this.redraw())).observe(this.plot);
  }

  /** The controls that are not at their defaults. */
  changed() {
    return this.spec.controls.filter((control) => !same(this.state[control.name], control.default));
  }

  /** The state, with each select where the view moved it. */
  inForce(view = this.view) {
    return inForce(this.spec.controls, this.state, (view ?? this.spec).choices);
  }

  /** What was changed or filtered, and the order of a table, in words. */
  settings(view = this.view) {
    const state = this.inForce(view);
    const parts = notable(this.spec.controls, this.state).map((it) => settingText(it, state[it.name]));
    const by = !view?.layers?.length && view?.columns.find(({ key }) => key === this.sort.replace(/^-/, ""));
    if (by) parts.push(`Sorted by ${by.label}, ${this.sort[0] === "-" ? "falling" : "rising"}`);
    return parts.length ? `${parts.join("; ")}.` : "";
  }

  /**
   * The query string of this chart alone. It names the subject, so that new data cannot change that.
   * @param {string} prefix
   */
  query(prefix, view = this.view) {
    const { controls, table_open } = this.spec;
    const sort = table_open && this.sort ? new URLSearchParams({ [`${prefix}sort`]: this.sort }) : "";
    const state = this.inForce(view);
    const left = view ? unspoken(this, view) : [];
    const named = pinned(controls, state).filter((name) => !left.includes(name));
    return toQuery(controls, state, prefix, String(sort), named);
  }

  /** The present view on the chart's own page, from the site's top. */
  path(view = this.view) {
    const { page, prefix, id } = this.spec;
    return `${page}${this.query(prefix, view)}#${id}`;
  }

  /** A view is told the table's `sort`, so that its caption does not claim another order. @param {State} state */
  async viewOf(state) {
    const view = await loadView(this.spec, { ...state, sort: this.sort }, this.sources);
    return { ...view, title: this.spec.title || view.title };
  }

  /** The controls of this name on the page's other charts, each with its own chart. @param {string} name */
  #namesakes(name) {
    return charts.flatMap((chart) =>
      chart === this || chart.prefix !== this.prefix
        ? []
        : chart.spec.controls.filter((it) => it.name === name).map((control) => ({ chart, control })),
    );
  }

  /** The parameters whose values only another chart of the page offers. They are no fault of the link. */
  #foreign() {
    const parameters = pageQuery();
    return this.spec.controls.flatMap((own) => {
      const text = parameters.get(this.prefix + own.name);
      if (text === null || own.kind !== "select" || !parse(own, text).problem) return [];
      const taken = this.#namesakes(own.name).some(({ control }) => !parse(control, text).problem);
      return taken ? [own.name] : [];
    });
  }

  /** Takes the state from the page's query, and says whether that changed it. */
  #read() {
    const parameters = pageQuery();
    for (const name of this.#foreign()) parameters.delete(this.prefix + name);
    const { state, problems } = fromQuery(this.spec.controls, String(parameters), this.prefix);
    const moved = !same(state, this.state);
    this.state = state;
    this.#tell(problems);
    return moved;
  }

  /** @param {State} changes */
  change(changes) {
    this.#near = true;
    const state = { ...this.state, ...changes };
    const foreign = this.#foreign();
    const controls = this.spec.controls.filter(({ name }) => name in changes || !foreign.includes(name));
    const before = pageQuery();
    // One chart's default must be spelt out for a chart whose default is another.
    const spelt = Object.keys(state).filter(
      (name) =>
        (name in changes || before.has(this.prefix + name)) &&
        this.#namesakes(name).some(
          ({ chart }) =>
            !same(implied(chart.spec.controls, { ...chart.state, ...changes })[name], state[name]),
        ),
    );
    setQuery(toQuery(controls, state, this.prefix, String(before), spelt));
    dispatchEvent(new Event("pb-query"));
    for (const chart of charts) {
      if (!chart.#read() && chart !== this) continue;
      chart.poster?.remove();
      chart.update();
    }
  }

  /** Shows the present state. */
  async update() {
    const turn = ++this.#turn;
    if (this.figure.dataset.status === "live") this.figure.dataset.status = "changing";
    // A delayed CSS transition would have the browser repaint the whole chart at every change.
    const fading = setTimeout(() => this.figure.toggleAttribute("data-slow", true), SLOW_MS);
    try {
      if (this.#near && this.plot) plotly().catch(() => {});
      // Measured before anything is written, while the page's layout is known.
      const tableWaits = turn > 1 && this.tableFold?.open && isBelowScreen(part(this.tableFold, ".pb-rows"));
      const plotWaits = !embedded && this.plot && isBelowScreen(this.plot);
      const view = await this.viewOf(this.state);
      if (turn !== this.#turn) return;
      this.view = view;
      this.showControls(this.state, this.view.choices);
      this.#words(this.view);
      // A plot and a table that nobody can see would only slow the ones in sight.
      if (!this.#near) {
        this.figure.dataset.status = "far";
        return;
      }
      if (!tableWaits) this.#tableAndSources(view);
      if (this.figure.dataset.status !== "changing") this.figure.dataset.status = "waiting";
      this.figure.dispatchEvent(new Event("pb-written", { bubbles: true }));
      this.#drawn = "";
      if (plotWaits) {
        await plotly().then(pause);
        if (turn !== this.#turn) return;
      }
      await this.redraw();
      if (tableWaits) {
        if (turn === this.#turn) this.figure.dataset.status = "waiting";
        await pause();
        if (turn !== this.#turn) return;
        this.#tableAndSources(view);
      }
      const buttons = view.rows.length ? [] : await waysBack(this);
      if (turn !== this.#turn) return;
      part(this.figure, ".pb-resets").replaceChildren(...buttons);
      this.figure.dataset.status = "live";
    } catch (error) {
      if (turn === this.#turn) {
        this.#tell([UNLOADED]);
        // Only the words that the page came with, under the settings that it came with, are still right.
        if (this.view || this.changed().length) this.figure.dataset.status = "failed";
      }
      throw error;
    } finally {
      clearTimeout(fading);
      if (turn === this.#turn) this.figure.removeAttribute("data-slow");
    }
  }

  /** Draws the plot, unless it is drawn already at this size and in this theme. */
  async redraw() {
    const { plot } = this;
    if (!plot || !this.view?.rows.length || this.figure.dataset.status === "far") return;
    const key = `${plot.clientWidth} ${plot.clientHeight} ${themeName()}`;
    if (key === this.#drawn || !plot.clientWidth) return;
    this.#drawn = key;
    await drawPlot(plot, this.view, this.sources, (path) => carried(address(path), pageControls()));
    this.poster?.remove();
  }

  #bindActions() {
    const { figure } = this;
    for (const action of figure.querySelectorAll(".pb-share, .pb-csv")) {
      action.removeAttribute("disabled");
      action.addEventListener("click", (event) => {
        event.preventDefault();
        shareDialog()
          .then(({ openDialog, saveCsv }) => (action.matches(".pb-csv") ? saveCsv(this) : openDialog(this)))
          .catch(() => this.#tell([UNLOADED]));
      });
    }
    const settings = figure.querySelector(".pb-settings");
    settings?.addEventListener("click", () =>
      settings.setAttribute("aria-expanded", `${settings.ariaExpanded !== "true"}`),
    );
    bindFolds(figure);
  }

  /** @param {string[]} problems */
  #tell(problems) {
    part(this.figure, ".pb-notice").textContent = problems.join(" ");
  }

  /** @param {View} view */
  #words(view) {
    const { figure, plot } = this;
    writeWords(figure, view, this.settings());
    // It measures the words, which costs less once all the page's charts are written.
    requestAnimationFrame(() => markFolds(figure));
    this.credit?.setAttribute("href", address(this.path()));
    if (plot) {
      plot.hidden = !view.rows.length || !view.layers?.length;
      plot.style.setProperty("--height", `${plotHeight(view)}px`);
      plot.setAttribute("aria-label", `${view.title}. The table holds the same figures.`);
    }
  }

  /** @param {View} view */
  #tableAndSources(view) {
    this.#table();
    writeSources(this.figure, sourcesOf(view, this.sources));
  }

  #table() {
    /** @type {HTMLElement | null} */
    const holder = this.figure.querySelector(".pb-rows");
    if (!holder || !this.view || holder.closest("details:not([open])")) return;
    /** @param {string} sort */
    const onSort = (sort) => {
      this.sort = sort;
      this.#table();
      if (!this.spec.table_open) return;
      const parameters = pageQuery();
      parameters.set(`${this.prefix}sort`, sort);
      setQuery(queryText(parameters));
      this.viewOf(this.state).then((view) => this.#words(view));
    };
    drawTable(holder, this.view, this.sources, this.sort, onSort, mostRows(this.view));
  }
}
