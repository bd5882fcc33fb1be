// The shapes that Python sends. charts/view.py and charts/controls.py say what each field means.

/** @typedef {import("#formats").Format} Format */
/** @typedef {Record<string, any>} Row */
/** @typedef {Record<string, any>} State */

/**
 * @typedef {{key: string, label: string, format?: Format, digits?: number | null, link?: string, note?: string,
 *   cite?: string, swatch?: string, right?: boolean, fixed?: boolean, hidden?: boolean, slot?: string}} Column
 */

/**
 * @typedef {{title?: string, format?: Format, scale?: "linear"|"log"|"symlog"|"date"|"category",
 *   low?: number | null, high?: number | null, better?: import("#frontier").Better}} Axis
 */

/**
 * @typedef {{mark: "point"|"line"|"step"|"bar"|"band"|"rule", x?: string, y?: string, rows?: string,
 *   where?: string, by?: string, name?: string, color?: string, label?: string, low?: string, high?: string,
 *   hollow?: string, faint?: string, dashed?: string, dodge?: boolean, hover?: string[], silent?: boolean,
 *   unlisted?: boolean}} Layer
 */

/**
 * @typedef {{title: string, conditions: string, columns: Column[], rows: Row[], x?: Axis, y?: Axis,
 *   bar_axis?: Axis, layers?: Layer[], series?: Record<string, Row[]>, answer?: string, notes?: string[],
 *   hollow?: string, cites?: string[], choices?: Record<string, string[]>, empty: string,
 *   height: number}} View
 */

/** @typedef {string | false | null | undefined} Phrase Words, or nothing. No number, so `count && "…"` is an error. */

/**
 * What a view function returns: a View, in whose lists `test && item` may stand for an item.
 * @typedef {Omit<View, "columns" | "layers" | "answer" | "notes" | "cites" | "empty" | "height"> & {
 *   columns: (Column | false)[], layers?: (Layer | false)[], answer?: Phrase, notes?: Phrase[],
 *   cites?: (Phrase | string[])[], empty?: Phrase, height?: number}} ViewParts
 */

/** @typedef {(settings: any, data: any) => ViewParts} ViewFunction */
/** @typedef {import("#declared").ControlName} ControlName */

/**
 * What every view's data has, besides its own tables and facts.
 * @typedef {object} Context
 * @property {(usd: number, digits?: number) => string} money An amount in the reader's currency.
 * @property {string} currency The code of that currency.
 * @property {number} perDollar Its rate, for amounts outside the columns and axes that are converted anyway.
 * @property {(control: ControlName) => Option[]} options
 * @property {(control: ControlName, values: string | string[]) => string} label Of options, as "A and B".
 * @property {<S, T>(work: (settings: S, data: any) => T, settings: S) => T} shared What `work` gives, worked out
 *   once for two charts in a row with the same settings and data. Neither may change it.
 */

/**
 * @typedef {{name: string, by?: string, parts?: number, keys?: string[] | null,
 *   files?: Record<string, string>}} TableName
 */

/**
 * @typedef {{module: string, tables: Record<string, TableName>, facts: Row,
 *   exchange: {rates: TableName, today: string} | null}} Script
 */

/** @typedef {{value: string, label: string, sets?: State}} Option */

/**
 * @typedef {{kind: "select"|"multi"|"picker"|"toggle"|"number"|"slider"|"date"|"search", name: string,
 *   label: string, default: any, options?: Option[], low: number, high: number, step?: number, unit?: string,
 *   more?: boolean, live?: boolean, implies?: State, when?: Record<string, any[]>}} Control
 */

/** @typedef {{label: string, url: string | null, checked: string, caveats: string, layer?: string, record?: string,
 *   private?: boolean}} Source */
/** @typedef {Record<string, Source>} Sources By the path of a record's file. */

/**
 * A chart as a page holds it. `choices` are those of its default view.
 * @typedef {{id: string, page: string, prefix: string, title: string, script?: Script,
 *   controls: Control[],
 *   view: Omit<View, "rows">, choices: Record<string, string[]>, sources: Sources, table_open: boolean, image: boolean,
 *   prebuilt?: boolean}} Spec
 */

/** @typedef {{text: string, muted: string, grid: string, line: string, paper: string}} Theme */

/**
 * What the site's script sets before any module runs.
 * @typedef {{root: string, name: string, url: string, today: string, record: string, plotly: string,
 *   parameters: Record<string, Record<string, string | string[]>>,
 *   modules: Record<string, {view: ViewFunction}>,
 *   shared: Record<string, {data: any, rows?: Row[], sources: Sources}>,
 *   figure: {layout: any, marks: Record<string, any>, palette: string[], themes: Record<string, Theme>}}} Site
 */

export {};
