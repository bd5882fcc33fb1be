// A chart's state to and from a query string, which holds only what differs from the default.
import { show } from "#formats";

/** @import { Control, State } from "#types" */

/** @param {string} text */
const quoted = (text) => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Ways to write a number, each with its decimal mark. The first that fits decides, so "1,500" is 1500. */
const NOTATIONS = /** @type {const} */ ([
  [/^([1-9]\d{0,2}([, ]\d{3})+|\d*)(\.\d*)?$/, "."],
  [/^([1-9]\d{0,2}([. ]\d{3})+|\d*)(,\d*)?$/, ","],
]);

/** @param {string} text @param {boolean} whole Then "1.500" can only be 1500. */
function parseNumber(text, whole) {
  const [, sign, digits = "", power = "", suffix = ""] =
    /^(-?)\$?([\d., ]*?)(e[+-]?\d+)? ?([kmb%]?)$/i.exec(text.replace(/\s/g, " ")) ?? [];
  const grouped = whole && !power && !suffix && /^[1-9]\d{0,2}\.\d{3}$/.test(digits);
  const mark = grouped ? "," : NOTATIONS.find(([form]) => form.test(digits))?.[1];
  // "1500,000" is more likely a slip than three decimals.
  if (!mark || !/\d/.test(digits) || /^\d{4,},\d{3}$|^\d+,0{4,}$/.test(digits)) return Number.NaN;
  const plain = digits.split(mark).map((side) => side.replace(/\D/g, ""));
  const scale = { k: 1e3, m: 1e6, b: 1e9 }[suffix.toLowerCase()] ?? 1;
  return Number((Number(sign + plain.join(".") + power) * scale).toPrecision(15));
}

/**
 * What text means to a control. Where it means nothing, there is a problem to tell and no value.
 * @param {Control} control @param {string} given @returns {{value?: any, problem?: string}}
 */
export function parse(control, given) {
  const text = given.trim();
  const known = new Set(control.options?.map((option) => option.value));
  switch (control.kind) {
    case "select":
      return known.has(given) ? { value: given } : { problem: `${quoted(text)} is not on this site` };
    case "multi":
    case "picker": {
      const items = [...new Set(given.split(",").filter(Boolean))].map((item) =>
        item.replace(/%2C|%25/g, decodeURIComponent),
      );
      const value = items.filter((item) => known.has(item));
      const lost = items.filter((item) => !known.has(item));
      const problem = lost.length
        ? `${quoted(lost.join(", "))} is not on this site`
        : value.length > control.high
          ? `at most ${control.high} can be shown`
          : undefined;
      return { value: value.length || !lost.length ? value.slice(0, control.high) : undefined, problem };
    }
    case "toggle":
      if (/^(1|true|yes|0|false|no)$/i.test(text)) return { value: /^[1ty]/i.test(text) };
      return { problem: `${quoted(text)} is neither 1 nor 0` };
    case "date": {
      const time = /^(19[7-9]|2[01]\d)\d-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
      if (Number.isFinite(time) && new Date(time).toISOString().startsWith(text)) return { value: text };
      return { problem: `${quoted(text)} is not a date like 2026-12-01` };
    }
    case "search":
      return { value: given.slice(0, 200) };
    default: {
      if (!text && control.default === null) return { value: null };
      const whole = control.step === 1;
      const value = parseNumber(text, whole);
      if (value >= control.low && value <= control.high && (!whole || Number.isInteger(value))) {
        return { value: value + 0 };
      }
      const range = `from ${show(control.low, "compact")} to ${show(control.high, "compact")}`;
      return { problem: `enter a ${whole ? "whole " : ""}number ${range}` };
    }
  }
}

/** @param {any} value */
function toText(value) {
  if (Array.isArray(value)) return value.map((item) => item.replace(/[%,]/g, encodeURIComponent)).join(",");
  return typeof value === "boolean" ? String(Number(value)) : String(value ?? "");
}

/** @param {Control} control @param {any} value What choosing it gives other controls. */
export const preset = (control, value) => control.options?.find((option) => option.value === value)?.sets;

/**
 * The defaults, as changed by the presets that a state has chosen.
 * @param {Control[]} controls @param {State} state @returns {State}
 */
export function implied(controls, state) {
  const changed = controls.filter(({ name, default: first }) => name in state && state[name] !== first);
  return Object.assign(
    Object.fromEntries(controls.map((control) => [control.name, control.default])),
    ...changed.map((control) => ({ ...control.implies, ...preset(control, state[control.name]) })),
  );
}

/**
 * @param {Control[]} controls @param {string} query @param {string} [prefix]
 * @returns {{state: State, problems: string[]}}
 */
export function fromQuery(controls, query, prefix = "") {
  const parameters = new URLSearchParams(query);
  /** @type {State} */
  const given = {};
  const problems = [];
  for (const control of controls) {
    const text = parameters.get(prefix + control.name);
    if (text === null) continue;
    const { value, problem } = parse(control, text);
    if (value !== undefined) given[control.name] = value;
    if (problem) {
      problems.push(`${control.label}: ${problem}.${value === undefined ? " The default is shown." : ""}`);
    }
  }
  return { state: { ...implied(controls, given), ...given }, problems };
}

/** @param {URLSearchParams} parameters With ids left readable. */
export const queryText = (parameters) =>
  String(parameters)
    .replace(/%2F|%2C|%3A/g, decodeURIComponent)
    .replace(/^(?=.)/, "?");

/**
 * The query string for a state, with its `?`. Other parameters in `query` stay, and `pinned` names controls
 * to write even at their defaults.
 * @param {Control[]} controls @param {State} state @param {string} [prefix] @param {string} [query]
 * @param {string[]} [pinned]
 */
export function toQuery(controls, state, prefix = "", query = "", pinned = []) {
  const parameters = new URLSearchParams(query);
  const defaults = implied(controls, state);
  for (const { name } of controls) {
    if (same(state[name], defaults[name]) && !pinned.includes(name)) parameters.delete(prefix + name);
    else parameters.set(prefix + name, toText(state[name]));
  }
  return queryText(parameters);
}
