// Where the site is, and loading more of it.
import { unpack } from "#chart/tables";

/** @type {import("#types").Site & {pictures: boolean, private: boolean, private_names: string[],
 *   currency: string,
 *   rates: import("#types").TableName | null}} */
export const site = /** @type {any} */ (globalThis).paretoboard;

/** @param {string} path From the site's top, or a whole address. */
export const address = (path) => new URL(path, site.root).href;

/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();

/**
 * Runs a classic script once. Unlike a fetch, that works in a sandboxed frame and from a local file.
 * @param {string} path
 */
function load(path) {
  const loading =
    loads.get(path) ??
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src: address(path), onload: resolve });
      script.onerror = () => {
        loads.delete(path);
        reject(new Error(`${path} did not load`));
      };
      document.head.append(script);
    });
  loads.set(path, loading);
  return loading;
}

/** @returns {Promise<any>} */
export async function plotly() {
  const scope = /** @type {any} */ (globalThis);
  if (!scope.Plotly) await load(site.plotly);
  return scope.Plotly;
}

export const SHARE_SCRIPT = "assets/share.js";

/** Few readers use it, so it is not in the site's script. @returns {Promise<typeof import("#share/dialog")>} */
export async function shareDialog() {
  if (!site.modules["#share/dialog"]) await load(SHARE_SCRIPT);
  return /** @type {any} */ (site.modules["#share/dialog"]);
}

/** @param {string} name */
export async function tableFile(name) {
  if (!site.shared[name]) await load(`assets/data/${name}.js`);
  const file = site.shared[name];
  file.rows ??= unpack(file.data);
  return { rows: file.rows, sources: file.sources };
}

/** A chart's default view, as the build made it. @param {string} id */
export async function prebuiltView(id) {
  const name = `prebuilt/${id}`;
  if (!site.shared[name]) await load(`assets/${name}.js`);
  const { view, data, series, sources } = /** @type {any} */ (site.shared[name]);
  const rows = unpack(data);
  const others = Object.entries(series).map(([key, own]) => [
    key,
    Array.isArray(own) ? own.map((place) => rows[place]) : unpack(own),
  ]);
  return { view: { ...view, rows, series: Object.fromEntries(others) }, sources };
}

/** @param {import("#types").Script} script */
export const viewsPath = ({ module }) => `assets/views/${module.split("/")[0]}.js`;

/** @param {import("#types").Script} script */
export const hasViewFunction = ({ module }) => `#views/${module}` in site.modules;

/** @param {import("#types").Script} script */
export async function viewFunction(script) {
  const name = `#views/${script.module}`;
  if (!site.modules[name]) await load(viewsPath(script));
  return site.modules[name].view;
}
