// Runs in kaleido's page, after the site's script. kaleido only calls `Plotly.toImage`, so a figure whose
// layout holds `shots` is answered with all the files of those charts, as JSON.
{
  const { Plotly } = /** @type {any} */ (globalThis);
  const { toImage } = Plotly;
  Plotly.toImage = async (/** @type {any} */ figure, /** @type {any} */ options) => {
    if (!figure.layout.shots) return toImage(figure, options);
    const [{ pictureOf }, { posterOf }, { pngAddress }] = await Promise.all([
      import("#share/picture"),
      import("#share/poster"),
      import("#share/svg"),
    ]);
    const made = [];
    for (const text of figure.layout.shots) {
      const { posters, ...shot } = JSON.parse(text);
      const svg = await pictureOf(shot);
      /** @type {Record<string, string>} */
      const files = { "chart.svg": svg, "chart.png": (await pngAddress(svg)).split(",")[1] };
      for (const [name, width] of Object.entries(posters)) {
        files[name] = await posterOf(shot.view, shot.sources, width);
      }
      made.push(files);
    }
    return JSON.stringify(made);
  };
}
