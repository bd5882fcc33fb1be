// Runs before a page's own scripts, and notes when its first chart can be seen and when it can be used.
{
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const when = async (test) => {
    while (!test()) await new Promise(requestAnimationFrame);
    await painted();
    return performance.now();
  };
  const chart = () => document.querySelector("figure.pb-chart[data-files]");
  const drawn = () =>
    chart() ? chart().dataset.status === "live" : document.querySelector(".plotly-graph-div .trace");
  const pictured = () => {
    const image = chart()?.querySelector(".pb-poster img");
    return image?.complete && image.naturalWidth && image.checkVisibility({ visibilityProperty: true });
  };
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });

  window.timings = Promise.all([when(() => pictured() || drawn()), when(drawn)]).then(
    ([visible, interactive]) => ({ visible, interactive, shift }),
  );

  const timed = async (work) => {
    await painted();
    const started = performance.now();
    await work();
    await painted();
    return performance.now() - started;
  };
  // A timer would let the frame that shows the change go by, and the next one would be timed too.
  const changed = () =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (document.querySelector("[data-status=changing]")) return;
        watcher.disconnect();
        resolve();
      });
      watcher.observe(document.body, { subtree: true, attributeFilter: ["data-status"] });
    });
  const bare = Object.assign(document.createElement("div"), { style: "position:absolute;inset:0" });

  /**
   * Milliseconds from typing a value until the frame that shows it in all that is on the screen, and then the
   * same for a bare `Plotly.react` of the first plot's new figure, laid over it.
   */
  window.timeChange = async (name, value) => {
    const input = document.querySelector(`[data-control="${name}"] input`);
    const ours = await timed(async () => {
      input.value = value;
      input.dispatchEvent(new Event("input"));
      if (chart().dataset.status === "live") throw new Error("the control changed nothing");
      await changed();
    });
    // The address, and a table below the screen, follow after a pause. They must not slow the baseline.
    await new Promise((done) => setTimeout(done, 400));
    const canvas = document.querySelector(".pb-canvas");
    const { data, layout } = structuredClone({ data: canvas.data, layout: canvas.layout });
    if (!bare.isConnected) canvas.after(bare);
    const baseline = await timed(() => Plotly.react(bare, data, layout, { displayModeBar: false }));
    return { ours, baseline };
  };
}
