// Small helpers for building the page. Text only ever enters it as text nodes, never as markup.

const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS(byId("board").namespaceURI, tag), attributes, children);

const capitalised = (text) => text[0].toUpperCase() + text.slice(1).replaceAll("_", " ");
const pieceName = ({ role, square }) => (role === "knight" ? "N" : role[0].toUpperCase()) + squareName(square);

function pawns(centipawns) {
  const rounded = Math.round(Math.abs(centipawns));
  return (rounded === 0 ? "" : centipawns > 0 ? "+" : "−") + (rounded / 100).toFixed(2);
}

const withMinus = (score) => score.replace("-", "−");

/** One hue from pale to deep, so that lightness alone tells the value. */
function heat(value) {
  const lightness = 97 - 70 * value;
  return { fill: `hsl(258 62% ${lightness}%)`, ink: lightness > 62 ? "#1a1033" : "#fff" };
}

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A button with nothing to do says so, but is not disabled, which would lose the focus. */
const setIdle = (id, isIdle) => byId(id).setAttribute("aria-disabled", isIdle);

/** Redraws, and gives the focus to the button with the `data-key` of the one that had it, or else to the board. */
function keepingFocus(redraw) {
  const key = document.activeElement.dataset?.key;
  redraw();
  if (!key) return;
  const heir = document.querySelector(`[data-key="${key}"]`);
  (heir?.getClientRects().length ? heir : byId("play")).focus({ preventScroll: true });
}
