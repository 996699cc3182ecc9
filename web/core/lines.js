// The lines that Vivace names at the present move, as far as they may be shown.

import { must } from "web/core/dom.js";
import { view } from "web/core/state.js";
import { moveOf } from "web/core/tree.js";
import { isSilent, judgementOf } from "web/core/verdicts.js";
import { capitalised } from "web/core/words.js";
import { areFactsWithheld, isGuessing, isReasonWithheld } from "web/quiz/secrets.js";

export const shownIdeas = () => (isReasonWithheld(view.node) ? [] : (judgementOf(view.node)?.ideas ?? []));

/** The question that is put to the position, unless its answer must be kept. */
export const shownQuestion = () => (isSilent() || areFactsWithheld() || view.node.position.outcome ? null : view.asked);

/** What follows a move, which is a refutation only if the move was bad, and what was better. @type {(node: MoveNode) => Line[]} */
export function verdictLines(node) {
  const { fault, refutation, better } = must(judgementOf(node));
  return [
    { key: "refutation", name: fault ? "Refutation" : "Then", kind: fault ? "refutation" : "better", origin: node, positions: refutation },
    { key: "better", name: "Better", kind: "better", origin: must(node.parent), positions: better },
  ];
}

/** An idea's line starts before the move, but where it starts with that move it is shown from there. @type {(idea: Idea, index: number) => Line} */
function ideaLine({ line }, index) {
  const isOfMove = line[0]?.move.uci === moveOf(view.node).uci;
  const origin = isOfMove ? view.node : must(view.node.parent);
  return { key: `idea-${index}`, name: "Line", kind: "idea", origin, positions: line.slice(Number(isOfMove)) };
}

/** @returns {Line[]} */
function judgementLines() {
  if (!judgementOf(view.node) || isGuessing()) return [];
  const [refutation, better] = verdictLines(view.node);
  // An answer that has been found may always be shown.
  if (isReasonWithheld(view.node)) return [{ ...better, positions: better.positions.slice(0, 1) }];
  return [refutation, better, ...shownIdeas().map(ideaLine)];
}

/** @returns {Line[]} */
export function adviceLines() {
  const [asked, origin] = [shownQuestion(), view.node];
  if (asked === "candidates") {
    const candidates = origin.candidates?.moves ?? [];
    return candidates.map(({ line }, index) => ({ key: `candidate-${index}`, name: "Line", kind: "better", origin, positions: line }));
  }
  const claim = asked && origin.outlook?.[asked];
  if (!asked || !claim) return [];
  return [{ key: asked, name: capitalised(asked), kind: asked === "threat" ? "refutation" : "idea", origin, positions: claim.line }];
}

/** None for a line that has no moves. @param {string} key */
export const lineBy = (key) => [...judgementLines(), ...adviceLines()].find((line) => line.key === key && line.positions.length > 0);
