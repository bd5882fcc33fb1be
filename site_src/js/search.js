// The header's search, over the list that site/search.py writes. It loads when a reader starts to search.
import { element, part } from "#dom";
import { ranked } from "#ranking";
import { site } from "#site";

/** @typedef {import("#ranking").Findable & {path: string, about: string}} Entry */

const MOST = 12;

export function startSearch() {
  const finder = document.querySelector(".pb-site-search");
  if (!finder) return;
  /** @type {HTMLInputElement} */
  const input = part(finder, "input");
  const [list, status] = [part(finder, "[role=listbox]"), part(finder, "[role=status]")];
  /** @type {Promise<Entry[]> | undefined} */
  let loading;
  let chosen = 0;

  /** @param {number} place */
  function choose(place) {
    const options = [...list.children];
    chosen = (place + options.length) % options.length;
    for (const [at, option] of options.entries()) option.setAttribute("aria-selected", String(at === chosen));
    options[chosen]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-expanded", String(options.length > 0));
    input.setAttribute("aria-activedescendant", options[chosen]?.id ?? "");
  }

  /** @param {Entry} entry @param {number} at */
  const option = ({ path, name, about }, at) =>
    element(
      "a",
      { href: site.root + path, id: `pb-site-matches-${at}`, role: "option", tabindex: -1 },
      name,
      element("small", {}, about),
    );

  async function search() {
    loading ??= fetch(`${site.root}assets/search.json`).then((response) => response.json());
    const entries = await loading.catch(() => {
      loading = undefined;
    });
    const query = input.value.trim();
    const found = entries && query ? ranked(query, entries) : [];
    list.replaceChildren(...found.slice(0, MOST).map(option));
    choose(0);
    if (!entries) status.textContent = "The list of pages did not load. Type again to retry.";
    else if (found.length > MOST) status.textContent = `The best ${MOST} of ${found.length} matches.`;
    else status.textContent = query && !found.length ? `Nothing matches “${query}”.` : "";
  }

  for (const type of ["focus", "input"]) input.addEventListener(type, search);
  input.addEventListener("blur", () => input.setAttribute("aria-expanded", "false"));
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) {
      event.preventDefault();
      choose(chosen + step);
    } else if (event.key === "Escape") input.blur();
    else if (event.key === "Enter") {
      await loading?.catch(() => {});
      /** @type {HTMLElement | undefined} */ (list.children[chosen])?.click();
    }
  });
  // Safari gives a clicked link no focus, so the list would close before the click.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => input.blur());
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, select, textarea");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    input.focus();
  });

  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  if (new URLSearchParams(location.search).has("q")) input.focus();
  // A reader may have begun before this script came.
  if (document.activeElement === input) search();
}
