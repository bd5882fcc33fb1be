// Brings to life the controls that templates/chart/controls.html lays out.
import { finder, keepOnScreen, LONG, matching, searchable } from "#chart/finder";
import { applies } from "#chart/settings";
import { parse, preset, same } from "#chart/state";
import { element, part, updateChildren } from "#dom";
import { show } from "#formats";

/** @import { Control, Option, State } from "#types" */
/**
 * Wires one control, and returns the function that shows a value in it.
 * @typedef {(box: HTMLElement, control: Control, set: (value: any) => void) =>
 *   (value: any, options: Option[], state: State) => void} Widget
 */

/** A preset describes a request. These describe the reader's service, so they stay once typed. */
const KEPT = ["requests", "cache_hit", "cache_write", "reasoning"];

/** What choosing a preset gives other controls. @param {Control} control @param {any} value @param {State} state @returns {State} */
function presetFor(control, value, state) {
  const before = preset(control, state[control.name]);
  const typed = KEPT.filter((name) => state[name] !== before?.[name]);
  return Object.fromEntries(
    Object.entries(preset(control, value) ?? {}).filter(([name]) => !typed.includes(name)),
  );
}

/** @param {Option[]} a @param {Option[]} b */
const sameOptions = (a, b) =>
  a === b || (a.length === b.length && a.every((option, place) => option === b[place]));

/** @type {Widget} */
function select(box, control, set) {
  /** @type {HTMLSelectElement} */
  const menu = part(box, "select");
  menu.onchange = () => set(menu.value);
  searchable(box, menu, set);
  /** @type {{options: Option[], custom: boolean} | undefined} */
  let offered;
  return (value, options, state) => {
    box.classList.toggle("pb-searchable", options.length > LONG);
    const sets = Object.entries(presetFor(control, value, state));
    const custom = sets.some(([name, given]) => name in state && !same(state[name], given));
    if (custom !== offered?.custom || !sameOptions(options, offered.options)) {
      menu.replaceChildren(...options.map((option) => new Option(option.label, option.value)));
      if (custom) menu.append(element("option", { disabled: true }, "Custom"));
      offered = { options, custom };
    }
    const place = options.findIndex((option) => option.value === value);
    menu.selectedIndex = custom ? options.length : Math.max(0, place);
  };
}

/** @type {Widget} */
function multi(box, control, set) {
  /** @type {HTMLDetailsElement} */
  const menu = part(box, "details");
  const list = part(box, ".pb-menu");
  /** @type {string[]} */
  let ticked = [];
  /** @type {Option[]} */
  let options = [];
  /** @type {{value: string[], applying: Option[]} | undefined} */
  let shown;
  /** A second tick may come before the first is drawn. @param {string} value */
  const flip = (value) => {
    ticked = options.map((it) => it.value).filter((each) => ticked.includes(each) !== (each === value));
    set(ticked);
  };
  const clear = () => {
    ticked = [];
    set(ticked);
  };
  const find = element("input", { type: "text", "aria-label": "Find", placeholder: "Type to find" });
  const all = element("button", { type: "button", click: clear }, "Show all");
  const fill = () => {
    const labels = matching(find.value, options).map(({ value, label }) => {
      const marks = { type: "checkbox", value, checked: ticked.includes(value), change: () => flip(value) };
      return element("label", {}, element("input", marks), label);
    });
    while (all.nextSibling) all.nextSibling.remove();
    list.append(...(labels.length ? labels : [element("p", {}, "Nothing matches.")]));
  };
  list.append(all);
  // A press on an option's words would otherwise focus the chart, and so close the menu in mid-click.
  list.tabIndex = -1;
  find.oninput = fill;
  find.onkeydown = ({ key }) => {
    const [first] = key === "Enter" && find.value ? matching(find.value, options) : [];
    if (first) flip(first.value);
  };
  document.addEventListener("pointerdown", (event) => {
    if (!event.composedPath().includes(menu)) menu.open = false;
  });
  menu.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    part(menu, "summary").focus();
  };
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !menu.contains(relatedTarget)) menu.open = false;
  });
  // The `toggle` event comes late, and would take the focus from under the next key.
  part(menu, "summary").onclick = (event) => {
    event.preventDefault();
    menu.open = !menu.open;
    keepOnScreen(list, menu);
    // On a touch screen, the keyboard would cover the list.
    if (menu.open && matchMedia("(hover: hover)").matches) find.focus();
  };
  return (value, applying) => {
    if (applying === shown?.applying && same(value, shown.value) && same(value, ticked)) return;
    shown = { value, applying };
    ticked = value;
    const offered = new Set(applying);
    const next = (control.options ?? []).filter((it) => offered.has(it) || value.includes(it.value));
    if (!sameOptions(next, options)) {
      options = next;
      // A tick list scrolls from its tenth option.
      if (options.length >= 10 && !find.isConnected) list.prepend(find);
      fill();
    }
    for (const input of list.querySelectorAll("input")) input.checked = value.includes(input.value);
    const only = options.find((option) => option.value === value[0])?.label ?? "All";
    updateChildren(part(menu, "summary span"), [value.length > 1 ? `${value.length} chosen` : only]);
  };
}

/** @type {Widget} */
function picker(box, control, set) {
  /** @type {HTMLInputElement} */
  const input = part(box, "input");
  const all = control.options ?? [];
  /** @type {string[]} */
  let chosen = [];
  let drawn = chosen;
  let applying = all;
  const full = () => chosen.length >= control.high;
  const suggest = finder(input, part(box, "[role=listbox]"), {
    offered: () => (full() ? [] : applying.filter(({ value }) => !chosen.includes(value))),
    pick: ({ value }) => {
      input.value = "";
      chosen = [...chosen, value];
      set(chosen);
      suggest(false);
    },
    tell: (nothing) => {
      const why = full() ? `Remove one first: at most ${control.high} fit.` : "Nothing matches.";
      part(box, ".pb-problem").textContent = nothing ? why : "";
    },
  });
  input.onblur = () => suggest(false);
  return (value, options) => {
    chosen = value;
    applying = options;
    if (drawn === value) return;
    drawn = value;
    const chips = chosen.map((item) => {
      const label = all.find((option) => option.value === item)?.label ?? item;
      const click = () => {
        set(chosen.filter((other) => other !== item));
        input.focus();
      };
      return element("button", { type: "button", "aria-label": `Remove ${label}`, click }, label);
    });
    part(box, ".pb-chips").replaceChildren(...chips);
  };
}

/** @type {Widget} */
function toggle(box, _control, set) {
  /** @type {HTMLInputElement} */
  const input = part(box, "input");
  input.onchange = () => set(input.checked);
  return (value) => {
    input.checked = value;
  };
}

/** @type {Widget} */
function field(box, control, set) {
  /** @type {HTMLInputElement} */
  const input = part(box, "input");
  /** @type {any} */
  let current;
  /** @type {any} The value before this edit. What is typed on the way to "150", such as 15, is never kept. */
  let settled;
  const invalid = () => input.ariaInvalid === "true";
  /** @param {string} [problem] */
  const complain = (problem) => {
    input.setAttribute("aria-invalid", String(Boolean(problem)));
    const kept = `Still using ${show(settled ?? "none", "number", 12)}.`;
    part(box, ".pb-problem").textContent = problem
      ? `${problem[0].toUpperCase()}${problem.slice(1)}. ${kept}`
      : "";
  };
  const write = () => {
    const grouped = control.kind === "number" && current !== null;
    input.value = grouped ? show(current, "number", 12).replace("−", "-") : (current ?? "");
    complain();
  };
  input.oninput = () => {
    const { value, problem } = parse(control, input.value);
    complain(problem);
    const next = problem ? settled : value;
    if (same(next, current)) return;
    current = next;
    set(next);
  };
  input.onchange = () => {
    settled = current;
  };
  // A digit added to "1,500" would put its comma in the wrong place.
  input.onfocus = () => {
    if (control.kind !== "number" || invalid()) return;
    input.value = input.value.replaceAll(",", "");
    input.select();
  };
  input.onblur = () => {
    settled = current;
    if (!invalid()) write();
  };
  return (value) => {
    // What someone has typed is left as they typed it, until something else changes the value.
    if (!same(value, current)) {
      current = settled = value;
      if (document.activeElement !== input) write();
    }
    const output = box.querySelector("output");
    if (output) output.textContent = show(value) + (control.unit ?? "");
  };
}

/** @type {Record<string, Widget>} */
const WIDGETS = { select, multi, picker, toggle };

/**
 * @param {HTMLElement} figure @param {Control[]} controls @param {(changes: State) => void} change
 * @returns {(state: State, choices?: Record<string, string[]>) => void} Shows a state in the controls.
 */
export function bindControls(figure, controls, change) {
  /** @type {State} */
  let shown = {};
  const bound = controls.flatMap((control) => {
    /** @type {HTMLElement | null} */
    const box = figure.querySelector(`[data-control="${control.name}"]`);
    if (!box) return [];
    const set = (/** @type {any} */ value) =>
      change({ ...presetFor(control, value, shown), [control.name]: value });
    const byValue = new Map(control.options?.map((option) => [option.value, option]));
    return [{ control, box, byValue, display: (WIDGETS[control.kind] ?? field)(box, control, set) }];
  });
  figure.querySelector("fieldset.pb-controls")?.removeAttribute("disabled");
  return (state, choices = {}) => {
    shown = state;
    for (const { control, box, byValue, display } of bound) {
      const options = choices[control.name]?.flatMap((value) => byValue.get(value) ?? []);
      display(state[control.name], options ?? control.options ?? [], state);
      box.hidden = !applies(control, state);
    }
  };
}
