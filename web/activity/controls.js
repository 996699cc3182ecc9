// The published formula's sliders, switch and grid of square values.

import { heat } from "web/activity/heat.js";
import { settings as pageSettings } from "web/core/contents.js";
import { byId, html, must, setIdle } from "web/core/dom.js";
import { squareName } from "web/core/squares.js";
import { change } from "web/core/state.js";

/** @typedef {"p" | "min-moves" | keyof Formula["king_bonus"]} SliderId */
/** @typedef {{ get: (all: Formula) => number, set: (all: Formula, value: number) => void }} Place */
/**
 * A control, and the place of its value among the parameters. A switch has 0 or 1.
 * @typedef {{ name: string, place: Place, read: (text: string) => number | null, show: (value: number) => void,
 *   connect: (get: () => number, set: (value: number) => void) => void }} Setting
 */
/** @typedef {{ values: Formula | null, changes: () => [string, number][], restore: (address: URLSearchParams) => string[] }} Controls */

/** @type {<Key extends PropertyKey>(owner: (all: Formula) => Record<NoInfer<Key>, number>, key: Key) => Place} */
const placeOf = (owner, key) => ({ get: (all) => owner(all)[key], set: (all, value) => void (owner(all)[key] = value) });

/** The formula as the reader has set it. */
export const formula = connectControls(pageSettings.formula, () => change());

/**
 * Ties the controls to a copy of the page's parameters. A report of another model has none.
 * @type {(given: Formula | null, onChange: () => void) => Controls}
 */
function connectControls(given, onChange) {
  byId("formula-card").hidden = !given;
  if (!given) return { values: null, changes: () => [], restore: () => [] };
  const values = structuredClone(given);
  const settings = [
    sliderSetting("p", placeOf((all) => all, "p"), 1),
    sliderSetting("min-moves", placeOf((all) => all, "min_moves"), 0),
    .../** @type {const} */ (["on", "beside", "behind"]).map((key) => sliderSetting(key, placeOf((all) => all.king_bonus, key), 2)),
    switchSetting(),
    ...Array.from({ length: 64 }, (_, index) => squareSetting(index >> 3, index & 7)),
  ];
  byId("square-values").append(...[..." abcdefgh"].map((file) => html("span", {}, file)));

  /** @type {Controls["changes"]} */
  const changes = () => settings.filter((setting) => setting.place.get(values) !== setting.place.get(given))
    .map((setting) => [setting.name, setting.place.get(values)]);
  const refresh = () => {
    for (const setting of settings) setting.show(setting.place.get(values));
    setIdle("reset", changes().length === 0);
  };
  /**
   * Takes the values that an address has, and returns the names of those that cannot be used.
   * @param {URLSearchParams} address
   */
  const restore = (address) => {
    const refused = settings.filter((setting) => {
      const text = address.get(setting.name);
      const value = text !== null ? setting.read(text) : setting.place.get(given);
      setting.place.set(values, value ?? setting.place.get(given));
      return value === null;
    });
    refresh();
    return refused.map(({ name }) => name);
  };

  for (const setting of settings) {
    setting.connect(() => setting.place.get(values), (value) => {
      setting.place.set(values, value);
      refresh();
      onChange();
    });
  }
  byId("reset").onclick = byId("changed").onclick = () => {
    restore(new URLSearchParams());
    onChange();
  };
  return { values, changes, restore };
}

/**
 * A number within bounds, with a point or a comma, or else null.
 * @type {(text: string, least: number, most: number) => number | null}
 */
function numberWithin(text, least, most) {
  const number = text.trim() ? Number(text.replace(",", ".")) : NaN;
  return number >= least && number <= most ? number : null;
}

/** @type {(name: SliderId, place: Place, decimals: number) => Setting} */
function sliderSetting(name, place, decimals) {
  const slider = byId(name);
  const output = must(slider.parentElement?.querySelector("output"));
  return {
    name,
    place,
    read: (text) => numberWithin(text, Number(slider.min), Number(slider.max)),
    show(value) {
      slider.value = String(value);
      output.value = value.toFixed(decimals);
    },
    connect(get, set) {
      let beforeTouch = get();
      slider.oninput = () => set(slider.valueAsNumber);
      slider.onpointerdown = () => void (beforeTouch = get());
      // The finger was only scrolling past.
      slider.onpointercancel = () => set(beforeTouch);
      // After a drag, the arrow keys belong to the board again. A slider reached by Tab keeps them.
      slider.onpointerup = () => setTimeout(() => slider.blur());
    },
  };
}

/** @returns {Setting} */
function switchSetting() {
  const box = byId("with-king");
  return {
    name: "kings",
    place: { get: (all) => Number(all.with_king), set: (all, value) => void (all.with_king = value === 1) },
    read: (text) => (["0", "1"].includes(text) ? Number(text) : null),
    show: (value) => void (box.checked = value === 1),
    connect: (_, set) => void (box.oninput = () => set(Number(box.checked))),
  };
}

/** @type {(row: number, file: number) => Setting} */
function squareSetting(row, file) {
  const name = squareName((7 - row) * 8 + file);
  const cell = html("input", { inputmode: "decimal", "aria-label": `Value of ${name}`, "aria-describedby": "square-fault" });
  /** @param {string} text */
  const read = (text) => numberWithin(text, 0, 1);
  byId("square-values").append(...(file === 0 ? [html("span", {}, 8 - row)] : []), cell);
  return {
    name,
    place: placeOf((all) => all.square_values[row], file),
    read,
    show(value) {
      // Rewriting the cell that is being typed in would swallow a decimal point.
      if (cell !== document.activeElement) cell.value = String(value);
      Object.assign(cell.style, { background: heat(value).fill, color: heat(value).ink });
    },
    connect(get, set) {
      let beforeTyping = get();
      cell.onfocus = () => void (beforeTyping = get());
      // The "1" on the way to "1.5" must not stay behind.
      cell.oninput = () => {
        const value = read(cell.value);
        cell.setAttribute("aria-invalid", String(value === null));
        byId("square-fault").textContent = value === null ? `A value lies from 0 to 1, so ${name} stays at ${beforeTyping}.` : "";
        set(value ?? beforeTyping);
      };
      cell.onblur = () => {
        cell.value = String(get());
        cell.removeAttribute("aria-invalid");
        byId("square-fault").textContent = "";
      };
    },
  };
}
