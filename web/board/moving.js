// Making a move, by its squares or its spelling. In the quiz it is a guess, and on the live board it joins the tree.

import { movesBetween, movesSpelled } from "web/board/spelling.js";
import { isLive } from "web/core/contents.js";
import { byId, html, must, onSubmit, pieceIcon, update } from "web/core/dom.js";
import { goTo, shownPlace, shownPosition, showsGuess } from "web/core/navigation.js";
import { readPieces, sideToMove, squareName } from "web/core/squares.js";
import { UNTOUCHED, change, view } from "web/core/state.js";
import { childBy, extend } from "web/core/tree.js";
import { capitalised } from "web/core/words.js";
import { ask, tellFailure } from "web/engine/ask.js";
import { guess, question, respond } from "web/quiz/quiz.js";
import { isGuessing } from "web/quiz/secrets.js";
import { save } from "web/store/library.js";
import { tabForReason } from "web/views/tabs.js";

/** @type {Role[]} */
const PROMOTIONS = ["queen", "rook", "bishop", "knight"];

/** @type {WeakMap<Position, LegalMove[]>} */
const legalMoves = new WeakMap();

/** The side whose pieces can be moved on the board. In a game against Vivace, that is only at its end. */
export function movingSide() {
  if (isGuessing()) return sideToMove(shownPosition());
  if (!isLive || showsGuess()) return null;
  const [side, { sparring }] = [sideToMove(view.tried ?? shownPosition()), view.game.listed];
  return !sparring || (side === sparring.side && view.node.children.length === 0 && !view.line) ? side : null;
}

/** The legal moves on the board, if they are known yet. */
export const knownMoves = () => (isGuessing() ? question().choices : view.tried ? undefined : legalMoves.get(shownPosition()));

/** The node that the board's position follows, and the moves of a line from there. */
function footing() {
  const { line, node } = view;
  return { origin: line?.origin ?? node, positions: line?.positions.slice(0, line.index) ?? [] };
}

/** Asks for the legal moves on the board, unless they are known. */
export async function fetchMoves() {
  const [position, known] = [shownPosition(), knownMoves()];
  if (known) return known;
  const moves = await ask("legal", shownPlace());
  legalMoves.set(position, moves);
  return moves;
}

/** Adds the moves of the line on the board to the tree, and returns the last. */
export function keepLine({ origin, positions } = footing()) {
  return positions.reduce((parent, position) => extend(parent, position), origin);
}

/** @param {LegalMove} move */
async function play(move) {
  if (isGuessing()) return guess(move);
  const [{ game }, start] = [view, footing()];
  const known = start.positions.length === 0 && childBy(start.origin, move.uci);
  if (known) return goTo(known, { tab: tabForReason() });
  change({ ...UNTOUCHED, line: view.line, tried: move });
  const before = shownPlace();
  const position = await ask("position", { ...before, moves: [...before.moves, move.uci] });
  const node = extend(keepLine(start), position);
  save(game);
  // The reader may have lifted the next piece meanwhile, or have gone elsewhere.
  if (view.tried === move) goTo(node, { tab: tabForReason(), lifted: view.lifted });
  else change();
}

/** Says why a move was not made. @param {string} text */
export const refuse = (text) => (isGuessing() ? respond(text) : change({ ...UNTOUCHED, line: view.line, notice: { text } }));
/** @param {string} what */
const refuseIllegal = (what) => refuse(`${what}${shownPosition().check === undefined ? "" : ", and the king is in check"}.`);

/** Several moves are one pawn's promotions, or else the move is ambiguous. @param {LegalMove[]} found */
async function playAmong(found) {
  const starts = [...new Set(found.map(({ from }) => squareName(from)))];
  if (starts.length > 1) return refuse(`The pieces on ${starts.join(" and ")} can make that move. Say which.`);
  if (found.length === 1) return play(found[0]);
  change({ ...UNTOUCHED, line: view.line, promotions: found, lifted: found[0].from });
  must(byId("promotions").querySelector("button")).focus({ preventScroll: true });
}

let lastAttempt = Promise.resolve();

/** A move may come before the one before it is confirmed, and then waits for that. @param {(legal: LegalMove[]) => void | Promise<void>} choose */
function attempt(choose) {
  lastAttempt = lastAttempt.then(async () => {
    if (!movingSide()) return refuse("It is not your move here.");
    const [position, legal] = [shownPosition(), await fetchMoves()];
    if (position === shownPosition()) await choose(legal);
  }).catch((error) => {
    change({ tried: null, lifted: null });
    tellFailure(error);
  });
  return lastAttempt;
}

/** @type {(from: Square, to: Square) => Promise<void>} */
export const movePiece = (from, to) => attempt((legal) => {
  const [found, piece] = [movesBetween(legal, from, to), readPieces(shownPosition().fen)[from]];
  return found.length > 0 ? playAmong(found) : refuseIllegal(`The ${piece?.role ?? "piece"} on ${squareName(from)} cannot go to ${squareName(to)}`);
});

/** @param {string} text */
const moveByText = (text) => attempt((legal) => {
  const found = movesSpelled(legal, text);
  if (found === null) return refuse(`“${text}” is not a move. Type one such as Nf3, g1f3 or O-O, with English letters for the pieces.`);
  return found.length > 0 ? playAmong(found) : refuseIllegal(`${text} is not a legal move here`);
});

export function drawPromotions() {
  /** @param {Role} role */
  const choose = (role) => {
    const move = must(view.promotions.find(({ promotion }) => promotion === role));
    attempt(() => play(move));
  };
  update(byId("promotions"), view.promotions.length === 0 ? [] : PROMOTIONS.map((role) =>
    html("button", { "aria-label": capitalised(role), "data-key": role, onclick: () => choose(role) }, pieceIcon({ role, side: view.promotions[0].by }))));
}

export function connectTyping() {
  for (const name of /** @type {const} */ (["guess", "move"])) {
    const field = byId(`${name}-text`);
    onSubmit(byId(`${name}-form`), () => {
      const text = field.value.trim();
      field.value = "";
      if (text) moveByText(text);
    });
  }
}
