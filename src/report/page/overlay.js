// Which squares are lit on the board, and which arrows stand on it.

/** @type {(kind: string, move?: Pick<Move, "squares"> | null) => Arrow[]} */
const arrowOf = (kind, move) => (move?.squares.length ? [{ kind, squares: move.squares }] : []);

/** The best move in a lone position, and in one where the game is about to go wrong. */
function advisedMove() {
  const isAdvised = view.steps.length === 1 || (markAt(view.ply + 1) && !areFactsWithheld());
  return isAdvised ? view.steps[view.ply].search?.best : null;
}

/** Each of these arrows starts in the position on the board. */
function moveArrows() {
  const { guess, line } = view;
  if (guess) return guess.fault && !waits(guess.fault.waitsFor) ? arrowOf("refutation", guess.fault.reply) : [];
  if (isGuessing()) return arrowOf("played", view.steps[view.ply].move);
  /** @type {(kind: LineKind, index: number) => Arrow[]} */
  const lineArrow = (kind, index) => arrowOf(markAt(view.ply) ? kind : "better", shownLine(kind)[index]?.move);
  if (line) return lineArrow(line.kind, line.index);
  if (markAt(view.ply)) return lineArrow("refutation", 0);
  return commentaryAt(view.ply) ? [] : arrowOf("better", advisedMove());
}

/** A fact takes the board for itself, with the route of a badly placed piece. An idea adds the move that it names. */
function overlay() {
  const fact = shownFacts().find((_, index) => view.lit === `fact-${index}`);
  if (fact) {
    const stops = [fact.squares[0], ...(fact.route ?? [])];
    return { lit: fact.squares, arrows: stops.slice(1).map((to, index) => ({ kind: "idea", squares: [stops[index], to] })) };
  }
  const [arrows, idea] = [moveArrows(), shownIdeas()[litIdea()]];
  if (idea) {
    /** @param {Arrow} arrow */
    const isNew = ({ squares }) => arrows.every((other) => String(other.squares) !== String(squares));
    return { lit: idea.squares, arrows: [...arrows, ...arrowOf("idea", idea.move).filter(isNew)] };
  }
  if (view.chosenSquare !== null) return { lit: [view.chosenSquare], arrows };
  return { lit: hasAllHints() && !view.guess ? [answerSquare()] : [], arrows };
}
