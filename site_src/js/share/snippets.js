// The text that a writer pastes: addresses, an iframe, Markdown and a citation.
import { checkedSpan } from "#chart/sources";
import { listed } from "#formats";

/** @param {string} text */
const attribute = (text) =>
  text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/\s+/g, " ");

/** @param {string} text */
const label = (text) => text.replace(/[\\`*_[\]<>&|$]/g, "\\$&").replace(/\s+/g, " ");

/** @param {string} address */
const target = (address) => address.replace(/[()]/g, (sign) => (sign === "(" ? "%28" : "%29"));

/**
 * templates/iframe.html is its twin.
 * @param {string} address @param {string} title @param {number} height @param {string} [script]
 */
export const iframeSnippet = (address, title, height, script) =>
  `<iframe src="${attribute(address).replaceAll("&#38;", "&amp;")}" title="${attribute(title)}" width="100%" ` +
  `height="${height}" loading="lazy" allow="clipboard-write" style="border:0"></iframe>` +
  (script ? `\n<script async src="${attribute(script)}"></script>` : "");

/** @param {string} title @param {string} link @param {string} [image] */
export const markdownSnippet = (title, link, image) =>
  `[${image ? `![${label(title)}](${target(image)})` : label(title)}](${target(link)})`;

/**
 * @param {{name: string, today: string}} site @param {string} title @param {import("#types").Source[]} sources
 * @param {string} link
 */
export function citation({ name, today }, title, sources, link) {
  const names = listed(sources.map((source) => source.label));
  const data = sources.length ? ` Data from ${names}, checked ${checkedSpan(sources)}.` : "";
  return `${name} (${today.slice(0, 4)}). “${title}”, as of ${today}.${data} ${link}`;
}
