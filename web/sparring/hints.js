// Hints in a game against Vivace: what to look at, then the piece, and then the move.

import { change, view } from "web/core/state.js";
import { placeOf } from "web/core/tree.js";
import { Inquiry, ask } from "web/engine/ask.js";
import { hintsTowards } from "web/quiz/quiz.js";

/** @type {WeakMap<MoveNode, Hint>} */
const found = new WeakMap();
const inquiry = new Inquiry();

const isWanted = () => Boolean(view.game.listed.sparring) && view.hints > 0;

export function keepHinting() {
  inquiry.follow(isWanted() && !found.has(view.node) ? view.node : null, async (node, signal) => {
    found.set(node, await ask("hint", placeOf(node), { signal }));
    change();
  });
}

/** @param {Hint} hint */
const stages = ({ text, best }) => [...hintsTowards(text, best), `Play ${best.san}.`];

export function hintText() {
  const hint = found.get(view.node);
  if (!isWanted()) return "";
  return hint ? stages(hint).slice(0, view.hints).join(" ") : "Let me look…";
}

/** The piece once it has been named, and the move after that. @param {Arrow[]} arrows */
export function hintOverlay(arrows) {
  const hint = isWanted() && found.get(view.node);
  const left = hint ? stages(hint).length - view.hints : Infinity;
  if (!hint || left > 1) return null;
  return { lit: [hint.best.from], arrows: left > 0 ? arrows : [...arrows, { kind: "better", squares: hint.best.squares }] };
}
