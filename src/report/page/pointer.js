// The mouse or a finger on the board. It chooses a piece, and in the quiz moves one, by two presses or by dragging.

/** @typedef {{ square: Square, step: AnyStep, isLifted: boolean, wasChosen: boolean }} Press */

/** Where a pointer is, in the board's own units. @type {(event: PointerEvent) => Point} */
function boardPoint({ clientX, clientY }) {
  const box = byId("board").getBoundingClientRect();
  return { x: (800 * (clientX - box.left)) / box.width, y: (800 * (clientY - box.top)) / box.height };
}

/** Null beside the board. @param {PointerEvent} event */
function squareUnder(event) {
  const [column, row] = Object.values(boardPoint(event)).map((units) => Math.floor(units / 100));
  if (Math.min(column, row) < 0 || Math.max(column, row) > 7) return null;
  const seen = column + 8 * (7 - row);
  return view.flipped ? 63 - seen : seen;
}

/** A press on one's own rook castles if the king has been chosen. @param {Square} square */
function canLift(square) {
  return isGuessing() && questionBoard()[square]?.side === guesser() && choicesBetween(choices(), view.chosenSquare, square).length === 0;
}

/** @param {Square} square */
function pressSquare(square) {
  if (view.guess) return isGuessing() ? answer("") : goToLine("better", 0);
  if (!isGuessing()) return choose(square);
  if (view.chosenSquare !== null) return guessPath(view.chosenSquare, square);
  if (questionBoard()[square]) answer(`It is ${capitalised(guesser())}'s move.`);
}

/** @type {(press: Press, target: Square | null) => void} */
function dropPiece({ square, wasChosen }, target) {
  if (target !== null && target !== square) guessPath(square, target);
  else answer("", { chosenSquare: target === null || wasChosen ? null : square });
}

function connectBoard() {
  const board = byId("board");
  /** @type {Press | null} */
  let press = null;
  board.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const square = squareUnder(event);
    press = square === null ? null : { square, step: shownStep(), isLifted: canLift(square), wasChosen: square === view.chosenSquare };
    board.setPointerCapture(event.pointerId);
    if (press?.isLifted) answer("", { chosenSquare: square });
  };
  // A key may have changed the position while the piece was held.
  /** @param {PointerEvent} event */
  const isHolding = (event) => event.isPrimary && press?.isLifted && isGuessing() && press.step === shownStep();
  board.onpointermove = (event) => {
    if (!press || !isHolding(event)) return;
    const { x, y } = boardPoint(event);
    const piece = board.querySelector(`[data-piece=${squareName(press.square)}]`);
    if (piece) board.append(fill(piece, { x: x - 50, y: y - 50 }, []));
  };
  board.onpointerup = (event) => {
    if (!press || !event.isPrimary) return;
    const square = squareUnder(event);
    if (isHolding(event)) dropPiece(press, square);
    else if (square === press.square) pressSquare(square);
    press = null;
  };
  board.onpointercancel = () => {
    press = null;
    draw();
  };
}
