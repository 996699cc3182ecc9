// What the reader is looking at, and everything that changes it.

/** @typedef {"refutation" | "better"} LineKind */
/** @typedef {typeof view} View */

/** @type {PageReport} */
const report = JSON.parse(byId("report").textContent);
/** @type {LineKind[]} */
const LINE_KINDS = ["refutation", "better"];
/** What the reader has done since coming to the present move. */
const UNTOUCHED = {
  /** In a line of the commentary at `ply`: its kind, and how many of its moves are on the board. */
  line: /** @type {{ kind: LineKind, index: number } | null} */ (null),
  chosenSquare: /** @type {Square | null} */ (null),
  /** The key of the fact or idea that has been picked. */
  lit: /** @type {string | null} */ (null),
  /** In the quiz: the move that is on the board, those that wait for a promotion's piece, and what was said. */
  guess: /** @type {Guess | null} */ (null),
  promotions: /** @type {Guess[]} */ ([]),
  feedback: "",
};
const view = {
  game: report.games[0],
  steps: /** @type {Step[]} */ ([]),
  /** The plies of the marked moves. */
  mistakes: /** @type {number[]} */ ([]),
  /** Both sides' activity at each ply. */
  activity: /** @type {Activity[]} */ ([]),
  ply: 0,
  flipped: false,
  quiz: false,
  /** How many hints have been asked for. */
  hints: 0,
  ...UNTOUCHED,
};

/** @type {(ply: number) => Mark | undefined} */
const markAt = (ply) => view.steps[ply]?.mark;
/** @param {number} ply */
const commentaryAt = (ply) => view.steps[ply].commentary;
/** The move that led to a ply after the first. @param {number} ply */
const moveAt = (ply) => must(view.steps[ply].move);
/** @param {(step: Step) => unknown} has */
const pliesWith = (has) => view.steps.flatMap((step, ply) => (has(step) ? ply : []));

/** A line's positions, from the one that it starts in. @type {(kind: LineKind) => AnyStep[]} */
const lineSteps = (kind) => [view.steps[view.ply - Number(kind === "better")], ...shownLine(kind)];

/** The position on the board, or the one before a guess that is on it. @returns {AnyStep} */
function shownStep() {
  if (isGuessing()) return view.steps[view.ply - 1];
  return view.line ? lineSteps(view.line.kind)[view.line.index] : view.steps[view.ply];
}

/** @type {(step: Position) => Activity} */
function activityOf(step) {
  if (step.activity) return step.activity;
  const board = readBoard(step.fen);
  const [white, black] = SIDES.map((side) => sideActivity(board, side, must(formula.values)));
  return { white, black };
}

function measure() {
  view.activity = view.steps.map(activityOf);
}

/** @param {Partial<View>} changes */
function change(changes) {
  Object.assign(view, changes);
  draw();
  rememberAddress();
}

/** @type {(game: Game, ply: number) => void} */
function openGame(game, ply) {
  Object.assign(view, { game, steps: game.steps });
  view.mistakes = pliesWith((step) => step.mark);
  document.body.classList.toggle("still", game.steps.length === 1);
  document.title = `${game.title} · Vivace`;
  byId("title").textContent = game.title;
  byId("details").textContent = game.details;
  byId("games").value = String(game.number);
  byId("notice").textContent = "";
  buildMoves();
  buildReview();
  buildSheet();
  buildCriteria();
  measure();
  change({ ...UNTOUCHED, ply, hints: 0 });
}

/** @param {number} wanted */
function goTo(wanted) {
  const ply = Math.max(0, Math.min(wanted, view.steps.length - 1));
  const leavesGame = view.line || isGuessing() || isHidden(ply);
  const hints = ply === view.ply ? view.hints : 0;
  change({ ...UNTOUCHED, chosenSquare: leavesGame ? null : followChosenPiece(ply), ply, hints });
}

/** @type {(kind: LineKind, index: number) => void} */
function goToLine(kind, index) {
  change({ ...UNTOUCHED, line: { kind, index } });
}

/** A step back takes back a guess, or from the start of a line leaves it. @param {number} direction */
function stepBy(direction) {
  if (view.guess && direction < 0) return change({ guess: null, feedback: "" });
  if (!view.line) return goTo(view.ply + direction);
  const { kind, index } = view.line;
  if (index + direction < Number(kind === "refutation")) return goTo(view.ply);
  goToLine(kind, Math.min(index + direction, lineSteps(kind).length - 1));
}

/** @param {number} direction */
function nearestMistake(direction) {
  /** @type {(step: Step, ply: number) => unknown} */
  const isBeyond = (step, ply) => step.mark && Math.sign(ply - view.ply) === direction;
  return direction > 0 ? view.steps.findIndex(isBeyond) : view.steps.findLastIndex(isBeyond);
}

/** @param {number} direction */
function goToMistake(direction) {
  if (nearestMistake(direction) > 0) goTo(nearestMistake(direction));
}

/** Where the chosen piece stands at another ply, unless it is taken. @param {number} target */
function followChosenPiece(target) {
  const direction = Math.sign(target - view.ply);
  let square = view.chosenSquare;
  for (let ply = view.ply; ply !== target && square !== null; ply += direction) {
    const [before, after] = [ply, ply + direction].map((at) => readBoard(view.steps[at].fen));
    const { role, side } = must(before[square]);
    /** @param {Piece | null} piece */
    const isIt = (piece) => piece?.role === role && piece.side === side;
    if (isIt(after[square])) continue;
    const arrival = after.findIndex((piece, other) => isIt(piece) && !isIt(before[other]));
    square = arrival < 0 ? null : arrival;
  }
  return square;
}

/** @param {Square} square */
function choose(square) {
  const isNewPiece = square !== view.chosenSquare && readBoard(shownStep().fen)[square];
  change({ ...UNTOUCHED, line: view.line, chosenSquare: isNewPiece ? square : null });
}

function draw() {
  const [step, { guess, flipped }] = [shownStep(), view];
  const [sides, board] = [activityOf(step), readBoard(step.fen)];
  const pieces = isGuessing() || guess ? [] : SIDES.flatMap((side) => sides[side].pieces);
  const chosen = pieces.find((piece) => piece.square === view.chosenSquare);
  const position = guess ? { board: boardAfter(board, guess), moved: [guess.from, guess.to] } : { board, moved: step.move?.squares };
  keepingFocus(() => {
    drawBoard(byId("board"), { ...position, ...overlay(), pieces, chosen, flipped });
    drawCommentary();
    drawQuiz();
    drawMistakes();
    // The list of moves scrolls within the room that the cards above have left it.
    drawNavigation(step);
    drawProfile();
    drawFacts();
    drawPieces(step, sides, chosen);
    drawScores(step);
    if (view.steps.length > 1) {
      drawActivityChart();
      drawScoreChart();
    }
    drawCriteria(step);
  });
}
