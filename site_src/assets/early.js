// Runs before anything is painted, on pages and embeds: what cannot wait for the site's script.
{
  const { documentElement: page, body } = document;
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const asked = new URLSearchParams(page.dataset.query ?? location.search);
  const embedded = page.classList.contains("pb-embed");
  Object.assign(globalThis, { paretoboard: { shared: {}, modules: {} } });

  // The page holds default views. They stay hidden until each chart knows whether it was asked for another.
  page.classList.toggle(
    "pb-asked",
    [...asked.keys()].some((name) => !/^(theme|controls|q|h|utm_.*)$/.test(name)),
  );
  page.classList.replace("no-js", "js");
  page.classList.toggle("pb-framed", window.top !== window);
  page.classList.toggle("pb-plain", embedded && /^(0|false|no)$/i.test(asked.get("controls") ?? ""));

  // The theme takes a link that is only `alternate` for a translation of the site, and asks it for a sitemap.
  for (const link of document.querySelectorAll("link[rel=alternate][type]")) {
    link.setAttribute("rel", "alternate nofollow");
  }

  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    const theme = embedded && asked.get("theme");
    const dark = theme === "dark" || (theme !== "light" && system.matches);
    body.dataset.mdColorScheme = dark ? "slate" : "default";
  };
  // On a page the theme's own scripts take over, but only its last one looks at the system.
  if (embedded || document.querySelector("script[data-follow]")) follow();
  if (embedded) system.onchange = follow;

  /** Settles once the script has come, or has failed to. @param {string} path */
  const preload = (path) =>
    new Promise((done) => {
      const hint = { rel: "preload", as: "script", href: new URL(path, src).href, fetchPriority: "low" };
      document.head.append(
        Object.assign(document.createElement("link"), hint, { onload: done, onerror: done }),
      );
    });
  /** @param {string} selector @param {(found: HTMLElement) => void} act Once the first of these is near. */
  const whenNear = (selector, act) =>
    requestAnimationFrame(() => {
      const found = document.querySelector(selector);
      if (found instanceof HTMLElement && found.getBoundingClientRect().top < innerHeight + 300) act(found);
      else if (document.readyState === "loading") whenNear(selector, act);
    });
  /** @type {Promise<unknown> | undefined} */
  let plotly;
  // Plotly and the first chart's tables are most of the wait, so they do not wait for the site's script.
  if (src) {
    whenNear(".pb-plot:not([hidden])", () => {
      plotly = preload("plotly.min.js");
    });
    whenNear(".pb-chart[data-files]", ({ dataset: { files = "" } }) => {
      // Other settings need the same code, but may need other data.
      const needed = files.match(page.classList.contains("pb-asked") ? /^views\/\S+/g : /\S+/g) ?? [];
      for (const name of needed) preload(`${name}.js`);
    });
  }

  /** The theme's script, which templates/theme/main.html holds back, would share the connection with Plotly. */
  const startTheme = async () => {
    await plotly;
    /** @type {HTMLTemplateElement | null} */
    const held = document.querySelector("#pb-theme-script");
    const script = held && document.importNode(held.content, true).querySelector("script");
    if (!script) return;
    // It waits to be told that the document is there, which the browser said before it came.
    script.onload = () => Object(globalThis).document$.next(document);
    body.append(script);
  };

  addEventListener("DOMContentLoaded", () => {
    // By the next frame, it is known whether a plot is near.
    requestAnimationFrame(startTheme);
    if (window.top !== window) document.querySelector(".pb-lost a")?.setAttribute("target", "_blank");
  });
}
