// Brings to life the controls that templates/chart/controls.html lays out.
import { parse, preset, same } from "#chart/state";
import { element, part } from "#dom";
import { show } from "#formats";

/** @typedef {import("#types").Control} Control @typedef {import("#types").Option} Option */
/** @typedef {import("#types").State} State */
/**
 * Wires one control, and returns the function that shows a value in it.
 * @typedef {(box: HTMLElement, control: Control, set: (value: any) => void) =>
 *   (value: any, options: Option[], state: State) => void} Widget
 */

/** @type {Widget} */
function select(box, control, set) {
  /** @type {HTMLSelectElement} */
  const menu = part(box, "select");
  menu.onchange = () => set(menu.value);
  let offered = "";
  return (value, options, state) => {
    const sets = Object.entries(preset(control, value) ?? {});
    const custom = sets.some(([name, given]) => name in state && !same(state[name], given));
    const key = `${custom}${options.map((option) => option.value)}`;
    if (key !== offered) {
      menu.replaceChildren(...options.map((option) => new Option(option.label, option.value)));
      if (custom) menu.append(element("option", { disabled: true }, "Custom"));
      offered = key;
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
  const boxes = () => [...list.querySelectorAll("input")];
  const ticked = () => boxes().flatMap((input) => (input.checked ? [input.value] : []));
  list.onchange = () => set(ticked());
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
  menu.ontoggle = () => {
    const room = document.documentElement.clientWidth - menu.getBoundingClientRect().left - 8;
    list.style.left = `${Math.min(0, room - list.offsetWidth)}px`;
  };
  return (value, applying) => {
    const options = (control.options ?? []).filter((o) => applying.includes(o) || value.includes(o.value));
    const values = options.map((option) => option.value);
    const listed = boxes().map((input) => input.value);
    if (!same(values, listed)) {
      list.replaceChildren(
        element("button", { type: "button", click: () => set([]) }, "Show all"),
        ...options.map((o) =>
          element("label", {}, element("input", { type: "checkbox", value: o.value }), o.label),
        ),
      );
    }
    for (const input of boxes()) input.checked = value.includes(input.value);
    const only = options.find((option) => option.value === value[0])?.label ?? "All";
    part(menu, "summary span").textContent = value.length > 1 ? `${value.length} chosen` : only;
  };
}

/** @type {Widget} */
function picker(box, control, set) {
  /** @type {HTMLInputElement} */
  const input = part(box, "input");
  const all = control.options ?? [];
  /** @type {string[]} */
  let chosen = [];
  /** @type {Option[]} */
  let matches = [];
  let active = 0;
  const list = part(box, "[role=listbox]");
  /** @param {Option} option */
  const add = (option) => {
    input.value = "";
    set([...chosen, option.value]);
    suggest(false);
  };
  /** @param {boolean} open */
  function suggest(open) {
    const words = input.value.toLowerCase().split(/\s+/);
    const fits = (/** @type {Option} */ { label, value }) =>
      !chosen.includes(value) && words.every((word) => `${label} ${value}`.toLowerCase().includes(word));
    const full = chosen.length >= control.high;
    matches = open && !full ? all.filter(fits).slice(0, 8) : [];
    active = Math.max(0, Math.min(active, matches.length - 1));
    const items = matches.map((option, index) => {
      const attributes = {
        role: "option",
        id: `${list.id}-${index}`,
        "aria-selected": `${index === active}`,
      };
      return element("li", { ...attributes, click: () => add(option) }, option.label);
    });
    list.replaceChildren(...items);
    list.hidden = !items.length;
    input.setAttribute("aria-expanded", String(items.length > 0));
    input.setAttribute("aria-activedescendant", items[active]?.id ?? "");
    const why = full ? `Remove one first: at most ${control.high} fit.` : "Nothing matches.";
    part(box, ".pb-problem").textContent = open && !items.length ? why : "";
  }
  input.oninput = input.onclick = () => {
    active = 0;
    suggest(true);
  };
  input.onblur = () => suggest(false);
  list.onmousedown = (event) => event.preventDefault();
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      active += list.hidden ? 0 : step;
      suggest(true);
      event.preventDefault();
    } else if (event.key === "Enter" && matches[active]) add(matches[active]);
    else if (event.key === "Escape") suggest(false);
  };
  return (value) => {
    chosen = value;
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
  /** @param {string} [problem] */
  const complain = (problem) => {
    input.setAttribute("aria-invalid", String(Boolean(problem)));
    const kept = `Still using ${show(current ?? "none", "number", 12)}.`;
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
    if (value !== undefined) set(value);
  };
  // A digit added to "1,500" would put its comma in the wrong place.
  input.onfocus = () => {
    if (control.kind !== "number") return;
    input.value = input.value.replaceAll(",", "");
    input.select();
  };
  input.onblur = write;
  return (value) => {
    current = value;
    // What someone is typing is left as they typed it.
    if (document.activeElement !== input) write();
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
  const bound = controls.flatMap((control) => {
    /** @type {HTMLElement | null} */
    const box = figure.querySelector(`[data-control="${control.name}"]`);
    if (!box) return [];
    const set = (/** @type {any} */ value) => change({ ...preset(control, value), [control.name]: value });
    const byValue = new Map(control.options?.map((option) => [option.value, option]));
    return [{ control, box, byValue, display: (WIDGETS[control.kind] ?? field)(box, control, set) }];
  });
  figure.querySelector("fieldset.pb-controls")?.removeAttribute("disabled");
  return (state, choices = {}) => {
    for (const { control, box, byValue, display } of bound) {
      const options = choices[control.name]?.flatMap((value) => byValue.get(value) ?? []);
      display(state[control.name], options ?? control.options ?? [], state);
      box.hidden = Object.entries(control.when ?? {}).some(([name, values]) => !values.includes(state[name]));
    }
  };
}
