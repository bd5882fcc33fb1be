// A view's table, as the `table` macro first writes it, with sorting and more rows on request.
import { dated, pathOf, places, recordPath } from "#chart/sources";
import { element, part, updateChildren, wholeDates } from "#dom";
import { counted, isNumeric, MISSING, show } from "#formats";
import { address, site } from "#site";

/** @import { Column, Row, Source, Sources, View } from "#types" */

const FIRST_ROWS = 60;
const collator = new Intl.Collator("en", { numeric: true });

/** @param {Source} source @param {string} text */
export const sourceLink = (source, text) => element(source.url ? "a" : "span", { href: source.url }, text);

/** An empty table in place of the page's own, which says whether it needs no scrolling sideways. @param {HTMLElement} holder */
function newTable(holder) {
  const table = element("table", { class: "pb-table", "data-drawn": true });
  table.append(element("thead"), element("tbody"));
  const scroller =
    holder.querySelector(".pb-scroll") ??
    element("div", { class: "pb-scroll", tabindex: "0", role: "group" });
  scroller.replaceChildren(table);
  if (!scroller.parentNode) holder.prepend(scroller);
  const watcher = new ResizeObserver(() => {
    scroller.classList.toggle("pb-fits", table.offsetWidth <= scroller.clientWidth + 1);
  });
  watcher.observe(scroller);
  watcher.observe(table);
  return table;
}

/** As the `mark` macro. @param {string | string[] | undefined} cell @param {Sources} sources @param {string} id */
function mark(cell, sources, id) {
  const details = places(cell).flatMap((place) => {
    const source = sources[pathOf(place)];
    if (!source) return [];
    return [
      element("br"),
      element(source.url ? "a" : "b", { href: source.url }, source.label),
      ` ${dated(source)} · `,
      element("a", { href: address(recordPath(source.record ?? site.record, place)) }, "record"),
      source.layer && ` of ${source.layer}`,
    ];
  });
  if (!details.length) return [];
  return [
    element("button", { class: "pb-cite", popovertarget: id, "aria-label": "Source" }),
    element("span", { popover: true, id }, ...details.slice(1)),
  ];
}

/** @param {Column} column @param {Row} row @param {Sources} sources @param {string} id For its mark. */
function cellContent(column, row, sources, id) {
  if (column.format === "source") {
    const marked = mark(row[column.key], sources, id);
    return marked.length ? marked : [MISSING];
  }
  const blank = column.slot && (row[column.key] ?? "") === "";
  const text = blank ? null : show(row[column.key], column.format ?? "text", column.digits);
  const [link, note, color] = [column.link, column.note, column.swatch].map((key) => key && row[key]);
  const swatch = color && element("i", { class: "pb-swatch" });
  if (swatch) swatch.style.background = color;
  return [
    swatch,
    link ? element("a", { href: address(link) }, text) : text,
    ...mark(row[column.cite ?? ""], sources, id),
    note && element("small", {}, ...wholeDates(note)),
  ];
}

/** The twin of `shown_columns` in charts/view.py. @param {View} view */
export function shownColumns({ columns, rows }) {
  /** @param {Column} column */
  const filled = ({ key, note = "" }) => rows.some((row) => (row[key] ?? "") !== "" || row[note]);
  return columns.filter((column) => !column.hidden && filled(column));
}

/** @param {Column} column */
const align = (column) => (column.right || isNumeric(column.format)) && "pb-right";

/** @param {Column} column @param {any} value */
function kindOf({ format = "text" }, value) {
  if (format === "date") return "pb-date";
  return format === "text" && String(value).length > 20 && "pb-long";
}

/** What each cell was drawn from. @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Draws only the cells that have changed.
 * @param {HTMLTableSectionElement} body @param {Column[]} columns @param {Row[]} rows @param {Sources} sources
 */
function fillBody(body, columns, rows, sources) {
  const chart = body.closest("figure")?.id ?? "table";
  for (const line of [...body.rows].slice(rows.length)) line.remove();
  const described = columns.map((column) => JSON.stringify(column));
  for (const [down, row] of rows.entries()) {
    const line = body.rows[down] ?? body.insertRow();
    for (const cell of [...line.cells].slice(columns.length)) cell.remove();
    for (const [across, column] of columns.entries()) {
      const { key, link, note, swatch, cite, slot } = column;
      const basis =
        described[across] + JSON.stringify([key, link, note, swatch, cite].map((it) => it && row[it]));
      const cell = line.cells[across] ?? line.insertCell();
      if (drawnFrom.get(cell) === basis) continue;
      drawnFrom.set(cell, basis);
      cell.className = slot ? `pb-${slot}` : align(column) || kindOf(column, row[key]) || "";
      updateChildren(cell, cellContent(column, row, sources, `${chart}-s${down}-${across}`).filter(Boolean));
    }
  }
}

/**
 * Rows in order of a column, `-key` for falling. Missing values come last either way.
 * @param {Row[]} rows @param {string} sort
 */
export function sorted(rows, sort) {
  const key = sort.replace(/^-/, "");
  const sign = sort.startsWith("-") ? -1 : 1;
  return rows.toSorted(({ [key]: a = null }, { [key]: b = null }) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return sign * (typeof a === "string" ? collator.compare(a, b) : a - b);
  });
}

/**
 * @param {HTMLElement} holder @param {View} view @param {Sources} sources
 * @param {string} sort @param {(sort: string) => void} onSort @param {number} [most]
 */
export function drawTable(holder, view, sources, sort, onSort, most = FIRST_ROWS) {
  const columns = shownColumns(view);
  const heads = columns.map((column) => {
    const order = { [column.key]: "ascending", [`-${column.key}`]: "descending" }[sort];
    const next = order === "ascending" ? `-${column.key}` : column.key;
    const plain = column.format === "source" || column.right || column.fixed;
    const label = plain ? column.label : element("button", { type: "button", value: next }, column.label);
    return element("th", { scope: "col", class: align(column), "aria-sort": order }, label);
  });
  const rows = sort ? sorted(view.rows, sort) : view.rows;
  const table = holder.querySelector("table[data-drawn]") ?? newTable(holder);
  table.parentElement?.setAttribute("aria-label", `Table: ${view.title}`);
  updateChildren(part(table, "thead"), [element("tr", {}, ...heads)]);
  fillBody(part(table, "tbody"), columns, rows.slice(0, most), sources);
  part(table, "thead").onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    onSort(target.value);
    /** @type {HTMLElement | null} */ (holder.querySelector("[aria-sort] button"))?.focus();
  };
  holder.querySelector(".pb-more-rows")?.remove();
  holder.hidden = !rows.length;
  if (rows.length > most) {
    const click = () => drawTable(holder, view, sources, sort, onSort, most + 300);
    const button = element("button", { type: "button", class: "pb-button", click }, "Show more");
    const shown = `The first ${show(most, "integer")} of ${counted(rows.length, "row")}. `;
    holder.append(element("p", { class: "pb-more-rows" }, shown, button));
  }
}
