// The differences between the sides and their worst pieces. Each lights up its squares.

import { byId, html, setText, update } from "web/core/dom.js";
import { shownPosition, showsGuess } from "web/core/navigation.js";
import { change, view } from "web/core/state.js";
import { areFactsWithheld } from "web/quiz/secrets.js";

const areHidden = () => areFactsWithheld() || showsGuess();

export const shownFacts = () => (areHidden() ? [] : shownPosition().facts);

/** @param {Position} position */
function whyNoFacts({ outcome, ending }) {
  if (areHidden()) return "This is hidden during a question.";
  if (outcome) return "The game is over.";
  return ending ? `This is a known ending: ${ending}.` : "Nothing stands out.";
}

export function drawFacts() {
  /** @type {(fact: Fact, key: string) => Element} */
  const button = ({ side, helps, text }, key) => html("button", {
    class: side,
    "data-key": key,
    "aria-pressed": key === view.lit,
    onclick: () => change({ lit: key === view.lit ? null : key, chosenSquare: null }),
  }, html("b", { class: helps ? "helps" : "harms" }, helps ? "+" : "−"), html("span", {}, text));
  update(byId("facts"), shownFacts().map((fact, index) => html("li", {}, button(fact, `fact-${index}`))));
  setText("no-facts", shownFacts().length ? "" : whyNoFacts(shownPosition()));
  setText("fen", shownPosition().fen);
}
