// Runs before a page's own scripts, and notes when its first chart can be seen and when it can be used.
{
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const when = async (test) => {
    while (!test()) await new Promise(requestAnimationFrame);
    await painted();
    return performance.now();
  };
  const chart = () => document.querySelector("figure.pb-chart");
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

  /** Milliseconds from typing a value until the frame that shows every chart that it changes. */
  window.timeChange = async (name, value) => {
    const input = document.querySelector(`[data-control="${name}"] input`);
    await painted();
    const started = performance.now();
    input.value = value;
    input.dispatchEvent(new Event("input"));
    if (chart().dataset.status === "live") throw new Error("the control changed nothing");
    while (document.querySelector("[data-status=changing]")) await new Promise((done) => setTimeout(done));
    await painted();
    return performance.now() - started;
  };
}
