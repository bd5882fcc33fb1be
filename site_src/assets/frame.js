// Fits an embed to its frame, and tells the page round it what height would suit it.
{
  const page = document.documentElement;
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (document.querySelector(selector));
  const [main, settings] = [find("main"), find(".pb-settings")];
  /** What gives way, in turn, until the plot has room. css/embed.css says what each does. */
  const SAVINGS = ["pb-brief", "pb-folded", "pb-bare", "pb-tiny"];
  let told = 0;

  /** @param {boolean} open */
  const unfold = (open) => settings?.setAttribute("aria-expanded", String(open));
  const stage = () =>
    [...main.querySelectorAll(".pb-plot, .pb-data[open], .pb-chart > .pb-rows")].find(
      (each) => each.clientHeight,
    );

  const fit = () => {
    const inUse = document.querySelector(".pb-controls:is(:hover, :focus-within)");
    page.classList.remove(...SAVINGS);
    page.classList.add("pb-natural");
    const height = Math.ceil(main.getBoundingClientRect().height);
    const wanted = stage()?.clientHeight ?? 0;
    page.classList.remove("pb-natural");
    for (const [step, name] of SAVINGS.entries()) {
      const enough = Math.min(wanted - 2, [340, 280, 230, 200][step]);
      if ((stage()?.clientHeight ?? 0) >= enough && main.scrollHeight <= main.clientHeight + 1) break;
      page.classList.add(name);
    }
    // Controls must not fold away under the reader's hand.
    if (inUse && page.classList.contains("pb-folded")) unfold(true);
    const below = innerHeight - (settings?.getBoundingClientRect().bottom ?? 0);
    page.style.setProperty("--below", `${below}px`);
    if (height !== told && main.clientWidth) parent.postMessage({ type: "paretoboard:height", height }, "*");
    told = height;
  };

  settings?.addEventListener("click", () => unfold(settings.ariaExpanded !== "true"));
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element && !target.closest(".pb-form")) unfold(false);
  });
  addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape" || settings?.ariaExpanded !== "true" || !(target instanceof Element)) return;
    if (target.closest(".pb-multi, .pb-picker, dialog")) return;
    unfold(false);
    settings.focus();
  });
  // A host script that loads after this frame asks again.
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.type !== "paretoboard:measure") return;
    told = 0;
    fit();
  });
  for (const type of ["resize", "pb-written", "toggle"]) addEventListener(type, fit, true);
  fit();
}
