// Runs before anything is painted, on pages and embeds: what cannot wait for the site's script.
{
  const { documentElement: page, body } = document;
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const asked = new URLSearchParams(page.dataset.query ?? location.search);
  const embedded = page.classList.contains("pb-embed");
  Object.assign(globalThis, { paretoboard: { shared: {} } });

  // The page holds default views. They stay hidden until each chart knows whether it was asked for another.
  page.classList.toggle(
    "pb-asked",
    [...asked.keys()].some((name) => !/^(theme|controls|utm_.*)$/.test(name)),
  );
  page.classList.toggle("pb-framed", window.top !== window);
  page.classList.toggle("pb-plain", embedded && /^(0|false|no)$/i.test(asked.get("controls") ?? ""));

  // It is for crawlers. The theme would take it for a translation of the site, and ask it for a sitemap.
  document.querySelector("link[type='application/json+oembed']")?.remove();

  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    const theme = embedded && asked.get("theme");
    const dark = theme === "dark" || (theme !== "light" && system.matches);
    body.dataset.mdColorScheme = dark ? "slate" : "default";
  };
  // On a page the theme's own scripts take over, but only its last one looks at the system.
  if (embedded || document.querySelector("script[data-follow]")) follow();
  if (embedded) system.onchange = follow;

  const nearPlot = () => {
    const plot = document.querySelector(".pb-plot:not([hidden])");
    return plot && plot.getBoundingClientRect().top < innerHeight + 300;
  };

  // Plotly is most of the wait, so it is asked for as soon as a plot is known to be near.
  const look = () => {
    if (src && nearPlot()) {
      const href = new URL("plotly.min.js", src).href;
      const hint = { rel: "preload", as: "script", href, fetchPriority: "low" };
      document.head.append(Object.assign(document.createElement("link"), hint));
    } else if (document.readyState === "loading") requestAnimationFrame(look);
  };
  requestAnimationFrame(look);

  // The theme would fetch and index all of the search's text on every page. Its request waits for a searcher.
  const searching = new Promise((resolve) => {
    if (asked.has("q")) resolve(undefined);
    addEventListener(
      "focusin",
      ({ target }) => target instanceof Element && target.closest(".md-search") && resolve(undefined),
    );
  });
  globalThis.XMLHttpRequest = class extends XMLHttpRequest {
    /** @param {[string, string]} request */
    open(...request) {
      super.open(...request);
      if (/search_index\.json$/.test(request[1])) this.send = () => searching.then(() => super.send());
    }
  };

  // The theme's script waits too, until the first chart is live or the reader reaches for the header.
  const wakeTheme = async () => {
    const later = /** @type {HTMLTemplateElement | null} */ (document.getElementById("pb-later"));
    if (!later) return;
    later.remove();
    for (const script of document.importNode(later.content, true).querySelectorAll("script")) {
      await new Promise((resolve) => {
        body.append(Object.assign(script, { onload: resolve, onerror: resolve }));
        if (!script.src) resolve(undefined);
      });
    }
    // The theme sets itself up on this event, which it has missed.
    document.dispatchEvent(new Event("DOMContentLoaded"));
  };
  page.classList.replace("no-js", "js");
  addEventListener("DOMContentLoaded", () => {
    if (window.top !== window) document.querySelector(".pb-lost a")?.setAttribute("target", "_blank");
    // The theme leaves this dialog without a name.
    document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
    addEventListener("pb-live", wakeTheme);
    addEventListener("keydown", wakeTheme);
    for (const type of ["focusin", "pointerdown"])
      document.querySelector("header")?.addEventListener(type, wakeTheme);
    setTimeout(wakeTheme, nearPlot() ? 8000 : 0);
  });
}
