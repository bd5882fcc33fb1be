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

  addEventListener("DOMContentLoaded", () => {
    if (window.top !== window) document.querySelector(".pb-lost a")?.setAttribute("target", "_blank");
  });
}
