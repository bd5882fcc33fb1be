// Sentences and values that depend on a chart's state: the twin of charts/engine/templates.py.
import { counted, FORMATS, listed, show } from "#formats";

/** @import { Row, Scope } from "#types" */
/** @typedef {(scope: Scope, row?: Row) => any} Getter */
/** @typedef {(scope: Scope, row: Row | undefined, pieces: any[]) => boolean} Part Adds its pieces, or fails. */

/** @param {any} value @returns {any[]} */
export const asList = (value) => (Array.isArray(value) ? value : (value ?? "") === "" ? [] : [value]);

/** @param {any[]} values */
const distinct = (values) => [...new Set(values)];

/** @param {string} path @returns {Getter} */
function getter(path) {
  if (path[0] === "'") return () => path.slice(1, -1);
  if (/^\d/.test(path)) return () => Number(path);
  if (path[0] === "#") {
    const inner = getter(path.slice(1));
    return (scope, row) => asList(inner(scope, row)).length;
  }
  const [first, ...keys] = path.split(".");
  /** @param {any} value @param {string} key */
  const descend = (value, key) => {
    if (!Array.isArray(value)) return value?.[key];
    const found = distinct(value.flatMap((each) => asList(each[key])));
    return found.length > 1 ? found : found[0];
  };
  return (scope, row) => keys.reduce(descend, first ? scope[first] : row) ?? null;
}

/** @param {string} test @returns {Getter} */
function tester(test) {
  const [path, sign, other] = test.split(/([=<>])/);
  const [left, right] = [getter(path), getter(other ?? "0")];
  return (scope, row) => {
    const [a, b] = [left(scope, row), right(scope, row)];
    if (!sign) return Boolean(Array.isArray(a) ? a.length : a);
    if (sign === "=") return asList(a).includes(b);
    return a !== null && b !== null && (sign === "<" ? a < b : a > b);
  };
}

/** @param {any} value @param {string} how @param {Scope} scope @param {Row} [row] */
function text(value, how, scope, row) {
  const [word, ...more] = how.split(" ");
  if (word === "count") return counted(value, more.join(" "));
  if (word === "plain")
    return typeof value === "string" ? value : show(Number(value), "number", 12).replaceAll(",", "");
  const values = asList(value);
  if (word === "clauses") return values.join("; ");
  if (word === "span") {
    const order = values.toSorted((a, b) => (a < b ? -1 : 1));
    return distinct([show(order[0]), show(order.at(-1))]).join(" to ");
  }
  const style = FORMATS.includes(word) ? word : getter(word)(scope, row);
  const money = style === "usd" && scope.exchange?.[0];
  const shown = values.map((each) =>
    show(money ? each * money.rate : each, money ? money.currency : style, Number(more[0])),
  );
  return listed(distinct(shown));
}

/** @param {string} token @returns {Part} */
function part(token) {
  if (token[0] !== "{") return (_scope, _row, pieces) => pieces.push(token) > 0;
  if (/^\{[?!]/.test(token)) {
    const holds = tester(token.slice(2, -1));
    return (scope, row) => holds(scope, row) === (token[1] === "?");
  }
  const [path, how] = token.slice(1, -1).split(":");
  const get = getter(path);
  return (scope, row, pieces) => {
    const value = get(scope, row);
    if (!asList(value).length || (path[0] === "#" && !value)) return false;
    return pieces.push(how ? text(value, how, scope, row) : value) > 0;
  };
}

/** Reads tokens up to the end of a group. @param {string[]} tokens @returns {Getter} */
function group(tokens) {
  /** @type {Part[][]} */
  const alternatives = [[]];
  for (let token = tokens.shift(); token && token !== "]"; token = tokens.shift()) {
    const parts = alternatives[alternatives.length - 1];
    if (token === "|") alternatives.push([]);
    else if (token !== "[") parts.push(part(token));
    else {
      const inner = group(tokens);
      parts.push((scope, row, pieces) => {
        const own = inner(scope, row);
        return pieces.push(...(own?.length ? own : [""])) > 0;
      });
    }
  }
  return (scope, row) => {
    for (const parts of alternatives) {
      /** @type {any[]} */
      const pieces = [];
      if (parts.every((each) => each(scope, row, pieces))) return pieces;
    }
  };
}

/** @type {Map<string, Getter>} */
const compiled = new Map();

/** @param {string} template @param {Scope} scope @param {Row} [row] */
export function fill(template, scope, row) {
  const run = compiled.get(template) ?? group(template.split(/(\{[^{}]*\}|[[\]|])/).filter(Boolean));
  compiled.set(template, run);
  /** @type {any[] | undefined} */
  const pieces = run(scope, row);
  if (!pieces?.length) return pieces && true;
  if (pieces.length === 1 && pieces[0] !== "") return pieces[0];
  const joined = pieces
    .map((piece) => (typeof piece === "string" ? piece : text(piece, "text", scope)))
    .join("");
  return joined.replace(/^[, ]+/, "").trimEnd() || undefined;
}

/** @param {any} value @param {Scope} scope @param {Row} [row] @returns {any} */
export function resolve(value, scope, row) {
  if (value === null || typeof value !== "object") return value;
  if ("template" in value) return fill(value.template, scope, row);
  if (Array.isArray(value)) {
    return value.flatMap((item) =>
      item?.template ? asList(resolve(item, scope, row)) : [resolve(item, scope, row)],
    );
  }
  /** @type {Row} */
  const filled = {};
  for (const key in value) filled[key] = resolve(value[key], scope, row);
  return filled;
}
