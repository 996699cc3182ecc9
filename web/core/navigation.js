// The position on the board, and every way of going to another.

import { must } from "web/core/dom.js";
import { lineBy, shownIdeas } from "web/core/lines.js";
import { followPiece, readPieces } from "web/core/squares.js";
import { UNTOUCHED, atPage, change, view } from "web/core/state.js";
import { pathTo } from "web/core/tree.js";
import { mistakes } from "web/core/verdicts.js";
import { isPass } from "web/core/words.js";
import { isGuessing, isOpen } from "web/quiz/secrets.js";

/** @typedef {import("web/core/state.js").View} View */

/** The positions from the start to the one on the board. A question stands before its move. @param {Pick<View, "node" | "line">} place */
function trailTo({ node, line }) {
  const last = line?.origin ?? (isOpen(node) ? must(node.parent) : node);
  return [...pathTo(last).map(({ position }) => position), ...(line?.positions.slice(0, line.index) ?? [])];
}

export const trail = () => trailTo(view);

/** The position on the board, with its past. @returns {Place} */
export function shownPlace() {
  const [start, ...later] = trail();
  return { start: start.fen, moves: later.map(({ move }) => must(move).uci) };
}

/** The position on the board, or the one before a move that is being tried. */
export function shownPosition() {
  const { line, node } = view;
  if (line) return line.positions[line.index - 1] ?? line.origin.position;
  return (isGuessing() ? must(node.parent) : node).position;
}

/** Whether the move that is being tried is a guess in the quiz, to which something has been said. */
export const showsGuess = () => Boolean(view.tried && view.feedback);

/** Whether the board shows a line or a guess in the place of the present move. */
export const isOffGame = () => showsGuess() || Boolean(view.line && shownPosition() !== view.node.position);

/** Where the chosen piece stands at the end of another trail, unless it is gone. @param {Position[]} to */
function followChosenPiece(to) {
  if (view.chosenSquare === null) return null;
  const from = trail();
  let fork = 0;
  while (from[fork + 1] && from[fork + 1].fen === to[fork + 1]?.fen) fork++;
  const way = [...from.slice(fork).reverse(), ...to.slice(fork + 1)].map(({ fen }) => readPieces(fen));
  let square = /** @type {Square | null} */ (view.chosenSquare);
  for (let step = 1; step < way.length && square !== null; step++) square = followPiece(square, way[step - 1], way[step]);
  return square;
}

/** @type {(node: MoveNode, changes?: Partial<View>) => void} */
export function goTo(node, changes = {}) {
  const chosenSquare = followChosenPiece(trailTo({ node, line: changes.line ?? null }));
  change({ ...UNTOUCHED, node, chosenSquare, hints: node === view.node ? view.hints : 0, ...changes });
}

/** @param {Page} page */
export const goToPage = (page) => change({ ...UNTOUCHED, ...atPage(page) });

/** Puts so many moves of a line on the board. @type {(key: string, index: number, changes?: Partial<View>) => void} */
export function goToLine(key, index, changes) {
  const line = lineBy(key);
  goTo(view.node, { line: line ? { ...line, index } : null, lit: key.startsWith("idea-") ? key : null, ...changes });
}

/** Lights an idea's squares, with its line. An idea of the better move is shown where that can be played. @param {number} index */
export function goToIdea(index) {
  const key = `idea-${index}`;
  goToLine(!lineBy(key) && shownIdeas()[index].isOfBetterMove ? "better" : key, 0, { lit: key });
}

/** A step back takes back a guess, or from the start of a line leaves it. @param {1 | -1} direction */
export function stepBy(direction) {
  const { line, node, lit, tried } = view;
  if (tried && direction < 0) return change({ tried: null, feedback: "" });
  if (!line) return goTo((direction > 0 ? node.children[0] : node.parent) ?? node);
  let index = line.index + direction;
  // A pass changes nothing on the board.
  while (line.positions[index - 1] && isPass(line.positions[index - 1].move)) index += direction;
  if (index < Number(line.origin === node)) return goTo(node);
  if (index <= line.positions.length) goTo(node, { line: { ...line, index }, lit });
}

/** Goes to the move that was tried after or before this one in the same position. @param {1 | -1} direction */
export function switchVariation(direction) {
  const siblings = view.node.parent?.children ?? [];
  goTo(siblings[siblings.indexOf(view.node) + direction] ?? view.node);
}

/** @param {1 | -1} direction */
export function nearestMistake(direction) {
  const beyond = mistakes().filter(({ ply }) => Math.sign(ply - view.node.ply) === direction);
  return beyond.at(direction > 0 ? 0 : -1);
}
