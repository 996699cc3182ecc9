// The published formula's sliders, switch and grid of square values.

/** Ties the controls to a copy of the report's parameters. A report of another model has none. */
function connectControls(given, onChange) {
  byId("formula-card").hidden = !given;
  if (!given) return { values: null, changes: () => [], restore: () => [] };
  const values = structuredClone(given);
  const settings = [
    sliderSetting("p", (all) => [all, "p"], 1),
    sliderSetting("min-moves", (all) => [all, "min_moves"], 0),
    ...["on", "beside", "behind"].map((key) => sliderSetting(key, (all) => [all.king_bonus, key], 2)),
    switchSetting(),
    ...Array.from({ length: 64 }, (_, index) => squareSetting(index >> 3, index & 7)),
  ];
  byId("square-values").append(...[..." abcdefgh"].map((file) => html("span", {}, file)));

  const valueIn = (all, { place }) => place(all).reduce((owner, key) => owner[key]);
  const store = ({ place }, value) => Reflect.set(...place(values), value);
  const changes = () => settings.filter((setting) => valueIn(values, setting) !== valueIn(given, setting))
    .map((setting) => [setting.name, Number(valueIn(values, setting))]);
  const refresh = () => {
    for (const setting of settings) setting.show(valueIn(values, setting));
    setIdle("reset", changes().length === 0);
  };
  /** Takes the values that an address has, and returns the names of those that cannot be used. */
  const restore = (address) => {
    const refused = settings.filter((setting) => {
      const value = address.has(setting.name) ? setting.read(address.get(setting.name)) : valueIn(given, setting);
      store(setting, value ?? valueIn(given, setting));
      return value === null;
    });
    refresh();
    return refused.map(({ name }) => name);
  };

  for (const setting of settings) {
    setting.connect(() => valueIn(values, setting), (value) => {
      store(setting, value);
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

/** A number within bounds, with a point or a comma, or else null. */
function numberWithin(text, least, most) {
  const number = text.trim() ? Number(text.replace(",", ".")) : NaN;
  return number >= least && number <= most ? number : null;
}

function sliderSetting(name, place, decimals) {
  const slider = byId(name);
  return {
    name,
    place,
    read: (text) => numberWithin(text, Number(slider.min), Number(slider.max)),
    show(value) {
      slider.value = value;
      slider.previousElementSibling.value = value.toFixed(decimals);
    },
    connect(get, set) {
      let beforeTouch;
      slider.oninput = () => set(slider.valueAsNumber);
      slider.onpointerdown = () => void (beforeTouch = get());
      // The finger was only scrolling past.
      slider.onpointercancel = () => set(beforeTouch);
      // After a drag, the arrow keys belong to the board again. A slider reached by Tab keeps them.
      slider.onpointerup = () => setTimeout(() => slider.blur());
    },
  };
}

function switchSetting() {
  const box = byId("with-king");
  return {
    name: "kings",
    place: (all) => [all, "with_king"],
    read: (text) => (["0", "1"].includes(text) ? text === "1" : null),
    show: (value) => void (box.checked = value),
    connect: (_, set) => void (box.oninput = () => set(box.checked)),
  };
}

function squareSetting(row, file) {
  const name = squareName((7 - row) * 8 + file);
  const cell = html("input", { inputmode: "decimal", "aria-label": `Value of ${name}`, "aria-describedby": "square-fault" });
  const read = (text) => numberWithin(text, 0, 1);
  byId("square-values").append(...(file === 0 ? [html("span", {}, 8 - row)] : []), cell);
  return {
    name,
    place: (all) => [all.square_values[row], file],
    read,
    show(value) {
      // Rewriting the cell that is being typed in would swallow a decimal point.
      if (cell !== document.activeElement) cell.value = value;
      Object.assign(cell.style, { background: heat(value).fill, color: heat(value).ink });
    },
    connect(get, set) {
      let beforeTyping;
      cell.onfocus = () => void (beforeTyping = get());
      // The "1" on the way to "1.5" must not stay behind.
      cell.oninput = () => {
        const value = read(cell.value);
        cell.setAttribute("aria-invalid", value === null);
        byId("square-fault").textContent = value === null ? `A value lies from 0 to 1, so ${name} stays at ${beforeTyping}.` : "";
        set(value ?? beforeTyping);
      };
      cell.onblur = () => {
        cell.value = get();
        cell.removeAttribute("aria-invalid");
      };
    },
  };
}
