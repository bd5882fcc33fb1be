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

  // Plotly is most of the wait, so it is asked for as soon as a plot is known to be near.
  const look = () => {
    const plot = document.querySelector(".pb-plot:not([hidden])");
    if (!plot && document.readyState === "loading") requestAnimationFrame(look);
    if (!src || !plot || plot.getBoundingClientRect().top > innerHeight + 300) return;
    const hint = {
      rel: "preload",
      as: "script",
      href: new URL("plotly.min.js", src).href,
      fetchPriority: "low",
    };
    document.head.append(Object.assign(document.createElement("link"), hint));
  };
  requestAnimationFrame(look);
}
