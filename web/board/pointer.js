// The mouse or a finger on the board. It moves a piece, by two presses or by dragging, and chooses one for its
// heat map. The right button draws.

import { pointOn, squareAt } from "web/board/draw.js";
import { toggleDrawing } from "web/board/drawings.js";
import { fetchMoves, knownMoves, movePiece, movingSide, refuse } from "web/board/moving.js";
import { movesBetween } from "web/board/spelling.js";
import { isLive } from "web/core/contents.js";
import { byId } from "web/core/dom.js";
import { goToLine, isOffGame, shownPosition, showsGuess } from "web/core/navigation.js";
import { readPieces } from "web/core/squares.js";
import { UNTOUCHED, change, view } from "web/core/state.js";
import { capitalised } from "web/core/words.js";
import { tellFailure } from "web/engine/ask.js";
import { respond } from "web/quiz/quiz.js";
import { isGuessing } from "web/quiz/secrets.js";
import { save } from "web/store/library.js";

/** @type {{ square: Square, isLifting: boolean, wasLifted: boolean, colour?: string } | null} */
let press = null;

/** Where the piece is that is being dragged, and the arrow that is being drawn. */
export const gesture = { at: /** @type {Point | null} */ (null), sketch: /** @type {Arrow[]} */ ([]) };

/** A guess is taken back by the next one, so its position is not the one to move in. */
const piecesToMove = () => readPieces(((!isGuessing() && view.tried) || shownPosition()).fen);

/** A press on one's own rook castles if the king has been lifted. @param {Square} square */
function canLift(square) {
  return piecesToMove()[square]?.side === movingSide() && movesBetween(knownMoves() ?? [], view.lifted, square).length === 0;
}

/** @param {Square | null} square */
const heatFor = (square) => (view.tab === "activity" && !isGuessing() ? { chosenSquare: square, lit: null } : {});

/** @param {Square} square */
function lift(square) {
  if (isGuessing()) return respond("", { lifted: square });
  change({ ...UNTOUCHED, line: view.line, tried: view.tried, lifted: square, ...heatFor(square) });
  if (!knownMoves() && !view.tried) fetchMoves().then(() => change(), tellFailure);
}

/** A press and release on one square, where no piece is lifted by it. @param {Square} square */
function tap(square) {
  const [{ lifted, chosenSquare }, piece] = [view, piecesToMove()[square]];
  if (showsGuess()) return isGuessing() ? respond("") : goToLine("better", 0);
  // A press elsewhere only puts the piece down, unless a beginner may wonder why it cannot go there.
  const isMeant = isGuessing() || shownPosition().check !== undefined || movesBetween(knownMoves() ?? [], lifted, square).length > 0 || !knownMoves();
  if (lifted !== null && isMeant) return void movePiece(lifted, square);
  const side = movingSide();
  if (piece && side && lifted === null && (isGuessing() || view.tab !== "activity")) return refuse(`It is ${capitalised(side)}'s move.`);
  change({ lifted: null, promotions: [], notice: null, ...heatFor(piece && square !== chosenSquare ? square : null) });
}

/** Green, or with these keys red, blue or yellow, as on lichess. @param {PointerEvent} event */
const colourOf = ({ shiftKey, ctrlKey, altKey }) => "GRBY"[Number(shiftKey || ctrlKey) + 2 * Number(altKey)];

/** @param {() => void} redrawBoard */
export function connectPointer(redrawBoard) {
  const board = byId("board");
  /** @param {PointerEvent} event */
  const squareUnder = (event) => squareAt(pointOn(board, event), view.flipped);
  const release = () => {
    const ended = press;
    press = null;
    Object.assign(gesture, { at: null, sketch: [] });
    return ended;
  };

  board.oncontextmenu = (event) => isLive && event.preventDefault();
  board.onpointerdown = (event) => {
    const square = squareUnder(event);
    const isDrawing = event.button === 2 && isLive && !isOffGame() && !isGuessing();
    if (square === null || !event.isPrimary || (event.button !== 0 && !isDrawing)) return;
    board.setPointerCapture(event.pointerId);
    press = { square, isLifting: !isDrawing && canLift(square), wasLifted: square === view.lifted, colour: isDrawing ? colourOf(event) : undefined };
    if (press.isLifting) lift(square);
  };
  board.onpointermove = (event) => {
    if (!press || !event.isPrimary) return;
    if (press.colour) gesture.sketch = [{ kind: `drawn-${press.colour}`, squares: [press.square, squareUnder(event) ?? press.square] }];
    else if (press.isLifting) gesture.at = pointOn(board, event);
    redrawBoard();
  };
  board.onpointerup = (event) => {
    const [ended, target] = [event.isPrimary && release(), squareUnder(event)];
    if (!ended) return;
    if (ended.colour) {
      if (target !== null) toggleDrawing(view.node, ended.colour, ended.square, target);
      save();
      change();
    } else if (!ended.isLifting) {
      if (target === ended.square) tap(target);
    } else if (target === null || target === ended.square) {
      change(target === null || ended.wasLifted ? { lifted: null, ...heatFor(null) } : {});
    } else {
      // A key may have changed the position while the piece was held.
      if (view.lifted === ended.square) movePiece(ended.square, target);
      else redrawBoard();
    }
  };
  board.onpointercancel = () => {
    release();
    redrawBoard();
  };
}
