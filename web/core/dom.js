// Small helpers for building the page. Text only ever enters it as text nodes, never as markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: never) => void)>} Attributes */
/** @typedef {Node | string | number} Child */
/**
 * The elements of body.html that are used as more than an HTMLElement.
 * @typedef {Record<"board" | "setup-board" | `${string}-chart`, SVGSVGElement>
 *   & Record<`${string}-text` | "quiz" | "coach" | "with-king" | "p" | "min-moves" | "on" | "beside" | "behind"
 *     | "open-file" | "backup-file" | "setup-fen" | "play-elo" | "play-coach", HTMLInputElement>
 *   & Record<"move" | "score" | "search-score" | "play-level" | `${Side}-activity`, HTMLOutputElement>
 *   & Record<`${string}-dialog`, HTMLDialogElement>
 *   & Record<`${string}-form`, HTMLFormElement>
 *   & { games: HTMLSelectElement, "source-filter": HTMLSelectElement, criteria: HTMLTableElement, progress: HTMLProgressElement }} Elements
 */

/** For what the data or the markup is sure to have. @type {<T>(value: T) => NonNullable<T>} */
export function must(value) {
  if (value === null || value === undefined) throw new TypeError("A part of the page is missing.");
  return value;
}

/** @template {string} Id @param {Id} id */
export const byId = (id) => /** @type {Id extends keyof Elements ? Elements[Id] : HTMLElement} */ (must(document.getElementById(id)));

/** @type {<E extends Element>(element: E, attributes: Attributes, children?: Child[]) => E} */
export function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) Reflect.set(element, name, value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) element.append(typeof child === "number" ? String(child) : child);
  return element;
}

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Attributes, ...children: Child[]) => HTMLElementTagNameMap[Tag]} */
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => Element} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS(byId("sprites").namespaceURI, tag), attributes, children);

/** @param {Piece} piece */
export const pieceIcon = ({ role, side }) => svg("svg", { viewBox: "0 0 100 100" }, svg("use", { href: `#${role}`, class: `piece ${side}` }));

/**
 * Gives an element these children, unless it has the like already. An answer can come at any moment, and
 * must not take a button from under a finger. So a child's handlers may depend only on what it shows.
 * @type {(element: Element, children: Child[]) => void}
 */
export function update(element, children) {
  const fresh = fill(element.ownerDocument.createElement("div"), {}, children).childNodes;
  const isSame = fresh.length === element.childNodes.length && [...fresh].every((child, index) => child.isEqualNode(element.childNodes[index]));
  if (!isSame) element.replaceChildren(...fresh);
}

/** A screen reader hears of each change, so the same text is left alone. @type {(id: string, text: string) => void} */
export const setText = (id, text) => update(byId(id), text ? [text] : []);

/**
 * A button with nothing to do says so, but is not disabled, which would lose the focus.
 * @type {(id: string, isIdle: boolean) => void}
 */
export const setIdle = (id, isIdle) => byId(id).setAttribute("aria-disabled", String(isIdle));

/** @param {Element} element */
export const isShown = (element) => element.getClientRects().length > 0;

/**
 * Redraws, and gives the focus to the button with the `data-key` of the one that had it, or else to the board.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const key = document.activeElement?.getAttribute("data-key");
  redraw();
  if (!key) return;
  const heir = document.querySelector(`[data-key="${key}"]`);
  (heir instanceof HTMLElement && isShown(heir) ? heir : byId("play")).focus({ preventScroll: true });
}

/** @type {(form: HTMLFormElement, action: () => void) => void} */
export function onSubmit(form, action) {
  form.onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

/** Whether a key or a paste is meant for a field or a dialog, and not for the board. @param {Event} event */
export const isForField = ({ target }) =>
  Boolean(document.querySelector("dialog[open]")) || (target instanceof Element && target.matches("textarea, input:not([type=checkbox])"));
