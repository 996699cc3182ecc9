// A line of Vivace's as a row of buttons, one for each move.

import { html } from "web/core/dom.js";
import { goToLine } from "web/core/navigation.js";
import { view } from "web/core/state.js";
import { lineLabels } from "web/core/words.js";

/** @param {Line} line */
export function lineRow({ key, name, kind, positions }) {
  // A fuller search may have replaced the line since it was put on the board.
  const shown = !view.tried && view.line?.key === key ? view.line : null;
  /** @type {(text: string, index: number) => Element} */
  const button = (text, index) => html("button", {
    "data-key": `${key}-${index}`,
    "aria-current": shown?.index === index && shown.positions[index - 1]?.fen === positions[index - 1]?.fen,
    onclick: () => goToLine(key, index),
  }, text);
  const buttons = [name, ...lineLabels(positions)].flatMap((text, index) => (text ? button(text, index) : []));
  return html("p", { class: `moves line-of-${kind}`, "data-line": key }, ...buttons);
}
