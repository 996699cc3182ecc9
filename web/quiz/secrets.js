// Which questions have been solved, and so what may be shown. src/page/questions.rs says what waits for which.

import { must } from "web/core/dom.js";
import { view } from "web/core/state.js";
import { moveOf } from "web/core/tree.js";
import { judgementOf, standingReview, stepOf } from "web/core/verdicts.js";
import { loadSolved, saveSolved } from "web/store/storage.js";

/** A browser that stores nothing has only these, and forgets them on a reload. */
let solvedKeys = loadSolved() ?? new Set();

/** The position and the move, which stay the same when a report is made again. @param {MoveNode} node */
const keyOf = (node) => `${must(node.parent).position.fen} ${moveOf(node).san}`;

/** Whether the answer has been found or asked for. @param {MoveNode} node */
export const isSolved = (node) => solvedKeys.has(keyOf(node));

/** @type {(nodes: MoveNode[], areSolved: boolean) => void} */
export function setSolved(nodes, areSolved) {
  // Another tab may have solved some since.
  solvedKeys = loadSolved() ?? solvedKeys;
  for (const key of nodes.map(keyOf)) solvedKeys[areSolved ? "add" : "delete"](key);
  saveSolved(solvedKeys);
  view.game.revision++;
}

/** The mistakes that the review has made questions of. */
export const questions = () => (standingReview() ? view.game.reviewed.filter((node) => judgementOf(node)?.question) : []);

/** In practice, only the card is a question. @param {MoveNode | undefined} node */
export function isOpen(node) {
  if (view.card && view.card !== node) return false;
  return Boolean(view.quiz && node && judgementOf(node)?.question && !isSolved(node) && view.game.reviewed[node.ply] === node && standingReview());
}

export const isGuessing = () => isOpen(view.node);
export const isAnyOpen = () => view.quiz && questions().some(isOpen);
/** Whether any of the questions at these plies is open. @param {Questions} [plies] */
export const waits = (plies = []) => plies.some((ply) => isOpen(view.game.reviewed[ply]));
/** @param {MoveNode} node */
export const isReasonWithheld = (node) => waits(judgementOf(node)?.waitsFor);
export const areFactsWithheld = () => waits(stepOf(view.node)?.factsWaitFor);
/** @param {Objection} objection */
export const objectionText = ({ waitsFor, meanwhile, reason }) => (waits(waitsFor) ? meanwhile : reason);

/** A move's reason, or as much of it as answers no open question. @param {MoveNode} node */
export function reasonOf(node) {
  const { reason, question } = must(judgementOf(node));
  if (isOpen(node)) return "Find a better move.";
  if (!isReasonWithheld(node)) return reason;
  const objection = question?.choices.find(({ uci }) => uci === moveOf(node).uci)?.objection;
  return `${objection ? `${objectionText(objection)} The rest` : "The reason"} waits, since it would give another answer away.`;
}
