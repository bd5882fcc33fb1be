// The page's query string. It is kept here too, since a sandboxed frame may not change its own address.

let query = document.documentElement.dataset.query ?? location.search;
let saving = 0;

/** A copy of the page's present parameters. */
export const pageQuery = () => new URLSearchParams(query);

/** @param {string} next */
export function setQuery(next) {
  query = next;
  // It is slow, and Safari refuses more than 100 changes of address in 10 seconds, which a slider can make.
  clearTimeout(saving);
  saving = setTimeout(() => {
    try {
      history.replaceState(history.state, "", location.pathname + query + location.hash);
    } catch {}
  }, 150);
}
