// Which squares are lit on the board, and which arrows stand on it.

import { drawingsOf } from "web/board/drawings.js";
import { report } from "web/core/contents.js";
import { adviceLines, lineBy, shownIdeas, shownQuestion } from "web/core/lines.js";
import { isOffGame } from "web/core/navigation.js";
import { view } from "web/core/state.js";
import { moveOf } from "web/core/tree.js";
import { isMistake, judgementOf, stepOf } from "web/core/verdicts.js";
import { isPass } from "web/core/words.js";
import { hintedSquare } from "web/quiz/quiz.js";
import { areFactsWithheld, isAnyOpen, isGuessing, waits } from "web/quiz/secrets.js";
import { hintOverlay } from "web/sparring/hints.js";
import { shownFacts } from "web/views/facts.js";

/** More arrows than this hide the board. */
const MOST_IN_SEQUENCE = 4;

/** @type {(kind: string, move?: { squares: Square[] } | null) => Arrow[]} */
export const arrowOf = (kind, move) => (move?.squares.length ? [{ kind, squares: move.squares }] : []);

/** A report shows the best move in a lone position, and in one where the game is about to go wrong. */
export function advisedMove() {
  const { node, game } = view;
  const isAdvised = game.root.children.length === 0 || (node.children[0] && isMistake(node.children[0]) && !areFactsWithheld());
  return report && isAdvised ? stepOf(node)?.score.best : null;
}

/** A claim's line has its next few moves numbered. Any other has only its next one. @type {(line: Line, index: number) => Arrow[]} */
function lineArrows({ key, kind, positions }, index) {
  const moves = positions.slice(index).map(({ move }) => move).filter((move) => !isPass(move));
  if (!/^(idea|threat|plan)/.test(key) || moves.length < 2) return arrowOf(kind, moves[0]);
  return moves.slice(0, MOST_IN_SEQUENCE).map(({ squares, by }, place) => ({ kind: by === moves[0].by ? kind : "reply", squares, order: place + 1 }));
}

function moveArrows() {
  const { tried, line, node } = view;
  if (tried) return tried.objection && !waits(tried.objection.waitsFor) ? arrowOf("refutation", tried.objection.reply) : [];
  if (isGuessing()) return arrowOf("played", moveOf(node));
  if (line) return lineArrows(line, line.index);
  if (shownQuestion() === "candidates") return adviceLines().flatMap(({ positions }, place) => arrowOf(place ? "better lesser" : "better", positions[0].move));
  if (shownQuestion()) return adviceLines().flatMap((one) => lineArrows(one, 0));
  const refutation = lineBy("refutation");
  if (refutation?.kind === "refutation") return lineArrows(refutation, 0);
  return judgementOf(node) ? [] : arrowOf("better", advisedMove());
}

/** The index of the idea that is on the board. After the move itself, that is its main one until another is picked. */
export function litIdea() {
  if (view.lit) return shownIdeas().findIndex((_, index) => view.lit === `idea-${index}`);
  const isBusy = view.line || view.tried || view.lifted !== null || shownQuestion() || view.tab === "activity";
  return isBusy ? -1 : shownIdeas().findIndex(({ isOfBetterMove }) => !isOfBetterMove);
}

/**
 * A fact takes the board for itself, with the route of a badly placed piece. An idea adds the move that it names.
 * @returns {{ lit: Square[], arrows: Arrow[] }}
 */
export function overlay() {
  const fact = shownFacts().find((_, index) => view.lit === `fact-${index}`);
  if (fact) {
    const stops = [fact.squares[0], ...(fact.route ?? [])];
    return { lit: fact.squares, arrows: stops.slice(1).map((to, index) => ({ kind: "idea", squares: [stops[index], to] })) };
  }
  const drawings = isOffGame() || view.tried || isAnyOpen() ? [] : drawingsOf(view.node);
  const [arrows, idea] = [[...drawings, ...moveArrows()], shownIdeas()[litIdea()]];
  if (!idea || view.line?.index) return hintOverlay(arrows) ?? { lit: hintedSquare(), arrows };
  const shown = [...arrows, ...arrowOf("played", view.node.position.move)];
  /** @param {Arrow} arrow */
  const isNew = ({ squares }) => shown.every((other) => String(other.squares) !== String(squares));
  return { lit: idea.squares, arrows: [...arrows, ...arrowOf("idea", { squares: idea.arrow }).filter(isNew)] };
}
