// Building and finding elements. Text goes in as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Record<string, any>} [attributes]
 * @param {...(Node | string | false | null | undefined)} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value || value === 0) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return made;
}

/**
 * As `replaceChildren`, but what is unchanged stays, so that the browser need not style and lay it out again.
 * An element that stays keeps its own listeners, so this is not for those that have any.
 * @param {Element} parent @param {(Node | string)[]} children
 */
export function updateChildren(parent, children) {
  const old = [...parent.childNodes];
  for (const node of old.splice(children.length)) node.remove();
  for (const [place, child] of children.entries()) {
    const [node, next] = [old[place], typeof child === "string" ? new Text(child) : child];
    if (!node) parent.append(next);
    else if (node.isEqualNode(next)) continue;
    else if (node instanceof Text && next instanceof Text) node.data = next.data;
    else if (node instanceof Element && node.cloneNode().isEqualNode(next.cloneNode())) {
      updateChildren(node, [...next.childNodes]);
    } else node.replaceWith(next);
  }
}

/** Plain text whose dates do not break at a hyphen, as `whole_dates` writes it. @param {string} text */
export const wholeDates = (text) =>
  String(text)
    .split(/(\d{4}-\d\d-\d\d)/)
    .map((piece, place) => (place % 2 ? element("time", {}, piece) : piece));

/**
 * An element that the template always has.
 * @template {Element} [T=HTMLElement] @param {ParentNode} parent @param {string} selector @returns {T}
 */
export function part(parent, selector) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`the template has no ${selector}`);
  return /** @type {T} */ (found);
}

/** Says whether the field's text was copied. If not, it is left selected. @param {HTMLTextAreaElement} field */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // The clipboard's own API is refused on plain http and in most frames.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}
