// For a page that embeds this site's charts: gives each iframe the height that its chart asks for.
{
  const embeds = new URL("../embed/", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const frames = () =>
    [...document.querySelectorAll("iframe")].filter(({ src }) => src.startsWith(embeds.href));

  addEventListener("message", ({ source, origin, data }) => {
    if (data?.type !== "paretoboard:height" || !Number.isFinite(data.height)) return;
    const frame = frames().find((each) => each.contentWindow === source);
    if (!frame) return;
    // A sandboxed frame has no origin, so only its window can vouch for it.
    const sandboxed = frame.hasAttribute("sandbox") && !frame.sandbox.contains("allow-same-origin");
    if (origin !== (sandboxed ? "null" : embeds.origin)) return;
    frame.style.boxSizing = "content-box";
    frame.style.height = `${Math.min(10_000, Math.max(100, data.height))}px`;
  });
  for (const frame of frames()) frame.contentWindow?.postMessage({ type: "paretoboard:measure" }, "*");
}
