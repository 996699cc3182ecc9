// Small helpers for building the page. Text only ever enters it as text nodes, never as markup.

/** @typedef {Record<string, string | number | boolean | (() => void)>} Attributes */
/** @typedef {Node | string | number} Child */
/**
 * The elements of body.html that are used as more than an HTMLElement.
 * @typedef {Record<"board" | `${string}-chart`, SVGSVGElement>
 *   & Record<"guess-text" | "quiz" | "with-king" | SliderId, HTMLInputElement>
 *   & Record<"move" | "score" | "search-score" | `${Side}-activity`, HTMLOutputElement>
 *   & { games: HTMLSelectElement, criteria: HTMLTableElement }} Elements
 */

/** For what the data or the markup is sure to have. @type {<T>(value: T) => NonNullable<T>} */
function must(value) {
  if (value === null || value === undefined) throw new TypeError("A part of the report is missing.");
  return value;
}

/** @template {string} Id @param {Id} id */
const byId = (id) => /** @type {Id extends keyof Elements ? Elements[Id] : HTMLElement} */ (must(document.getElementById(id)));

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Child[]) => E} */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) Reflect.set(element, name, value);
    else element.setAttribute(name, String(value));
  }
  element.append(...children.map((child) => (typeof child === "number" ? String(child) : child)));
  return element;
}

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Attributes, ...children: Child[]) => HTMLElementTagNameMap[Tag]} */
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => Element} */
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS(byId("board").namespaceURI, tag), attributes, children);

/** @param {string} text */
const capitalised = (text) => text[0].toUpperCase() + text.slice(1).replaceAll("_", " ");
/** @param {ActivePiece} piece */
const pieceName = ({ role, square }) => (role === "knight" ? "N" : role[0].toUpperCase()) + squareName(square);

/** @param {number} centipawns */
function pawns(centipawns) {
  const rounded = Math.round(Math.abs(centipawns));
  return (rounded === 0 ? "" : centipawns > 0 ? "+" : "−") + (rounded / 100).toFixed(2);
}

/** @param {string} score */
const withMinus = (score) => score.replace("-", "−");

/** One hue from pale to deep, so that lightness alone tells the value. @param {number} value */
function heat(value) {
  const lightness = 97 - 70 * value;
  return { fill: `hsl(258 62% ${lightness}%)`, ink: lightness > 62 ? "#1a1033" : "#fff" };
}

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A button with nothing to do says so, but is not disabled, which would lose the focus.
 * @type {(id: string, isIdle: boolean) => void}
 */
const setIdle = (id, isIdle) => byId(id).setAttribute("aria-disabled", String(isIdle));

/**
 * Redraws, and gives the focus to the button with the `data-key` of the one that had it, or else to the board.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
  const key = document.activeElement?.getAttribute("data-key");
  redraw();
  if (!key) return;
  const heir = document.querySelector(`[data-key="${key}"]`);
  (heir instanceof HTMLElement && heir.getClientRects().length ? heir : byId("play")).focus({ preventScroll: true });
}
