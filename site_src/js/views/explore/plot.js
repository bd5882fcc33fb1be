// Any two columns of any table. The explorer's controls or an owner's file give it its settings.
import { counted, show } from "#formats";
import { applyFilters, NOT_STATED, readFilters } from "#views/explore/filters";
import {
  againstFigures,
  againstNames,
  isJoined,
  MOST_NAMES,
  toMarks,
  withFrontier,
} from "#views/explore/marks";
import { distinct, firstBy, partition } from "#views/rows";
import { NOT_INDEPENDENT } from "#views/scores";
import { leftOut, names, sentences } from "#views/words";

/** @import { ColumnFacts, PlotSettings } from "#declared" @import { Axis, Column, Row, ViewParts } from "#types" */
/** @import { Drawn } from "#views/explore/marks" */

/** The rows that have a place on both axes, and those that do not. @param {Row[]} rows @param {PlotSettings} settings */
function placeable(rows, { x, y, x_scale, y_scale }) {
  const [known, unknown] = partition(rows, (row) => row[x] !== null && row[y] !== null);
  const [placed, notPositive] = partition(
    known,
    (row) => (x_scale !== "log" || row[x] > 0) && (y_scale !== "log" || row[y] > 0),
  );
  return { placed, unknown, notPositive };
}

/**
 * A listed price is in its own row's currency. Where that is always dollars, it follows the reader's currency.
 * @param {ColumnFacts[]} columns @param {Row[]} rows @param {string} currency The reader's.
 */
function withDollars(columns, rows, currency) {
  if (!rows.length || rows.some((row) => row.currency !== "USD")) return columns;
  return columns.map((it) => {
    if (it.key === "currency" && currency !== "USD") return { ...it, label: "Listed in" };
    return it.within.includes("currency") ? { ...it, format: "usd" } : it;
  });
}

/** Only the cells of these columns, since a table may have hundreds. @param {Row[]} rows @param {ColumnFacts[]} columns */
function narrowed(rows, columns) {
  const cells = columns.flatMap((it) => [it.key, it.shown, it.color, it.link, it.note, it.hollow, it.cite]);
  const keys = distinct(cells.filter(Boolean));
  return rows.map((row) => Object.fromEntries(keys.map((key) => [key, row[key]])));
}

/**
 * Of the columns in which rows must agree to be compared: those in which these do, and those in which they differ.
 * @param {Row[]} rows @param {ColumnFacts[]} columns @param {Drawn} drawn
 */
function likeWithLike(rows, columns, { across, up }) {
  const terms = columns
    .filter(({ key }) => across.within.includes(key) || up.within.includes(key))
    .map(({ key, label, shown }) => {
      const values = [...firstBy(rows, (row) => row[key]).values()];
      return { key, label, values: values.map((row) => show(row[shown] ?? NOT_STATED)) };
    });
  return {
    shared: terms.filter(({ values }) => values.length === 1),
    mixed: terms.filter(({ values }) => values.length > 1),
  };
}

/** @param {ColumnFacts} column @param {string} scale @returns {Axis} */
function axisOf({ kind, format, axis_title }, scale) {
  if (kind === "text") return { format, scale: "category" };
  if (scale === "log") return { title: `${axis_title}, log scale`, format, scale };
  return { title: axis_title, format, scale: kind === "date" ? "date" : "linear" };
}

/** @param {ColumnFacts[]} listed @param {boolean} hasFrontier @returns {(Column | false)[]} */
function tableColumns(listed, hasFrontier) {
  const cited = [...firstBy(listed, (it) => it.cite).values()].filter((it) => it.cite);
  return [
    ...listed.map(({ shown, label, format, digits, link, note, color }) => {
      return { key: shown, label, format, digits, link, note, swatch: color };
    }),
    hasFrontier && { key: "frontier", label: "On the frontier" },
    ...cited.map((it) => ({ key: it.cite, label: it.cited_as, format: "source" })),
  ];
}

/** @param {PlotSettings} settings */
function frontierNote({ mark, frontier }) {
  const [line, rival] = isJoined(mark) ? ["Each line", "other of its colour"] : ["The frontier", "other"];
  return `${line} joins the points that no ${rival} beats on both axes, where ${frontier} is best.`;
}

/**
 * @param {PlotSettings} settings They must suit the columns. @param {Row[]} every @param {ColumnFacts[]} declared
 * @param {{today: string, money: (usd: number) => string, currency: string}} data
 * @returns {ViewParts & Required<Pick<ViewParts, "layers" | "notes">>}
 */
export function plot(settings, every, declared, { today, money, currency }) {
  const { table, mark, frontier } = settings;
  const { kept, emptiedBy } = applyFilters(every, readFilters(settings.where, declared, every).filters);
  const { placed, unknown, notPositive } = placeable(kept, settings);
  const columns = withDollars(declared, placed, currency);
  const byKey = Object.fromEntries(columns.map((column) => [column.key, column]));
  const [across, up] = [byKey[settings.x], byKey[settings.y]];
  const drawn = { across, up, color: byKey[settings.color], label: byKey[settings.label] };

  const { filters, ignored } = readFilters(settings.where, columns, every);
  const inUse = [...Object.values(drawn), ...filters].map((it) => it?.key);
  const compared = [...inUse, ...across.within, ...up.within];
  const needed = columns.filter((it) => it.identifying || compared.includes(it.key));
  const marks = toMarks(narrowed(placed, needed), drawn);
  const { shared, mixed } = likeWithLike(marks, columns, drawn);
  const { rows, edge } =
    frontier === "none" || mixed.length ? { rows: marks, edge: [] } : withFrontier(marks, settings);
  const figureOf = (/** @type {any} */ at) => (across.format === "usd" ? money(at) : show(at, across.format));
  const { layers, series } =
    up.kind === "text" ? againstNames(rows, mark, figureOf) : againstFigures(rows, edge, mark);

  const noun = table === "overview" ? "model" : "row";
  const terms = [...shared.map((it) => `${it.label}: ${it.values[0]}`), ...filters.map((it) => it.words)];
  const differences = mixed.map(({ label, values }) => `${label} (${names(values)})`).join("; ");
  const used = [...inUse, ...mixed.map((it) => it.key)];
  const whyEmpty = () => {
    if (!every.length) return `The table ${table} has no rows yet.`;
    if (emptiedBy) return `No row is left after the filter “${emptiedBy.words}”.`;
    if (notPositive.length) return "No row is above zero, as a log scale needs.";
    return `No row has both ${across.label} and ${up.label}.`;
  };
  return {
    title: up.kind === "text" ? `${across.label} by ${up.label}` : `${up.label} against ${across.label}`,
    conditions: sentences(
      `${rows.length ? counted(rows.length, noun) : "Nothing"} from the table ${table}, on ${today}.`,
      terms.length > 0 && `${distinct(terms).join("; ")}.`,
    ),
    answer:
      mixed.length > 0 &&
      sentences(
        `Not like with like: these figures differ in ${differences}. Filter to one of each to compare them.`,
        frontier !== "none" && "Until then no frontier is drawn.",
      ),
    columns: tableColumns(
      columns.filter((it) => it.identifying || used.includes(it.key)),
      edge.length > 0,
    ),
    rows,
    x: axisOf(across, settings.x_scale),
    y: { ...axisOf(up, settings.y_scale), better: frontier.startsWith("bottom") ? "lower" : "higher" },
    layers,
    // js/explore.js makes its form of filters from the last two.
    series: { ...series, filters, columns },
    notes: [
      ignored && "A part of the filter names no column or value of this table, and is ignored.",
      edge.length > 0 && frontierNote(settings),
      leftOut(unknown.length, noun, `lacking ${across.label} or ${up.label}`),
      leftOut(notPositive.length, noun, "at zero or below, which a log scale cannot show"),
      series.marks.length < rows.length &&
        `The plot has the top ${MOST_NAMES} by ${across.label}. The table has all.`,
      mark === "bar" &&
        layers[0].mark !== "bar" &&
        `Some rows share a ${up.label}, so they are points: bars would add up.`,
    ],
    hollow: NOT_INDEPENDENT,
    empty: whyEmpty(),
    height: 500,
  };
}
