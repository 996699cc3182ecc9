// What the reader is looking at, and everything that changes it.

const report = JSON.parse(byId("report").textContent);
const view = {
  game: null,
  steps: [],
  /** Both sides' activity at each ply. */
  activity: [],
  ply: 0,
  /** In a line of the mistake at `ply`: its kind, and how many of its moves are on the board. */
  line: null,
  chosenSquare: null,
  litFact: null,
  flipped: false,
  quiz: false,
  /** The mistakes whose answer has been found or asked for. */
  solved: new Set(),
};

const markAt = (ply) => view.steps[ply]?.mark;
const isHidden = (ply) => Boolean(view.quiz && markAt(ply) && !view.solved.has(markAt(ply)));
const isGuessing = () => isHidden(view.ply);

/** A line's positions, from the one that it starts in. */
const lineSteps = (kind) => [view.steps[view.ply - (kind === "better")], ...markAt(view.ply)[kind]];

/** The position on the board. */
function shownStep() {
  if (isGuessing()) return view.steps[view.ply - 1];
  return view.line ? lineSteps(view.line.kind)[view.line.index] : view.steps[view.ply];
}

function activityOf(step) {
  const board = readBoard(step.fen);
  return step.activity ?? Object.fromEntries(SIDES.map((side) => [side, sideActivity(board, side, formula.values)]));
}

function measure() {
  view.activity = view.steps.map(activityOf);
}

function change(changes) {
  Object.assign(view, changes);
  draw();
  rememberAddress();
}

function openGame(game, ply) {
  Object.assign(view, { game, steps: game.steps });
  document.body.classList.toggle("still", game.steps.length === 1);
  document.title = `${game.title} · Vivace`;
  byId("title").textContent = game.title;
  byId("details").textContent = game.details;
  byId("games").value = game.number;
  byId("notice").textContent = "";
  buildMoves();
  buildReview();
  buildCriteria();
  measure();
  change({ ply, line: null, chosenSquare: null, litFact: null });
}

function goTo(wanted) {
  const ply = Math.max(0, Math.min(wanted, view.steps.length - 1));
  const leavesGame = view.line || isGuessing() || isHidden(ply);
  change({ chosenSquare: leavesGame ? null : followChosenPiece(ply), ply, line: null, litFact: null });
}

function goToLine(kind, index) {
  change({ line: { kind, index }, chosenSquare: null, litFact: null });
}

/** A step back from the start of a line leaves it. */
function stepBy(direction) {
  if (!view.line) return goTo(view.ply + direction);
  const { kind, index } = view.line;
  if (index + direction < Number(kind === "refutation")) return goTo(view.ply);
  goToLine(kind, Math.min(index + direction, lineSteps(kind).length - 1));
}

function nearestMistake(direction) {
  const isBeyond = (step, ply) => step.mark && Math.sign(ply - view.ply) === direction;
  return direction > 0 ? view.steps.findIndex(isBeyond) : view.steps.findLastIndex(isBeyond);
}

function goToMistake(direction) {
  if (nearestMistake(direction) > 0) goTo(nearestMistake(direction));
}

/** Where the chosen piece stands at another ply, unless it is taken. */
function followChosenPiece(target) {
  const direction = Math.sign(target - view.ply);
  let square = view.chosenSquare;
  for (let ply = view.ply; ply !== target && square !== null; ply += direction) {
    const [before, after] = [ply, ply + direction].map((at) => readBoard(view.steps[at].fen));
    const { role, side } = before[square];
    const isIt = (piece) => piece?.role === role && piece.side === side;
    if (isIt(after[square])) continue;
    const arrival = after.findIndex((piece, other) => isIt(piece) && !isIt(before[other]));
    square = arrival < 0 ? null : arrival;
  }
  return square;
}

function choose(square) {
  if (isGuessing() && guessSquare(square)) return;
  const isNewMan = square !== view.chosenSquare && readBoard(shownStep().fen)[square];
  change({ chosenSquare: isNewMan ? square : null, litFact: null });
}

/** Each arrow starts in the position on the board. */
function arrows(step) {
  const arrow = (kind, move) => (move?.squares.length ? [{ kind, squares: move.squares }] : []);
  if (isGuessing()) return arrow("played", view.steps[view.ply].move);
  if (view.line) return arrow(view.line.kind, lineSteps(view.line.kind)[view.line.index + 1]?.move);
  if (step.mark) return arrow("refutation", step.mark.refutation[0]?.move);
  const isAdvised = view.steps.length === 1 || (markAt(view.ply + 1) && !isHidden(view.ply + 1));
  return isAdvised ? arrow("better", step.search?.best) : [];
}

function draw() {
  const step = shownStep();
  const sides = activityOf(step);
  const pieces = isGuessing() ? [] : SIDES.flatMap((side) => sides[side].pieces);
  const chosen = pieces.find((piece) => piece.square === view.chosenSquare);
  const lit = litFacts(step)[view.litFact]?.squares ?? (view.chosenSquare === null ? [] : [view.chosenSquare]);
  keepingFocus(() => {
    drawBoard(byId("board"), { step, pieces, chosen, lit, arrows: arrows(step), flipped: view.flipped, onChoose: choose });
    drawNavigation(step);
    drawVerdict();
    drawMistakes();
    drawFacts(step);
    drawPieces(step, sides, chosen);
    drawScores(step);
    if (view.steps.length > 1) {
      drawActivityChart();
      drawScoreChart();
    }
    drawCriteria(step);
  });
}
