// The figures of the position on the board: its facts, its pieces' activity and its score.

const shownFacts = () => (areFactsWithheld() || view.guess ? [] : shownStep().facts);

/** The differences between the sides and their worst pieces. Each lights up its squares. */
function drawFacts() {
  /** @type {(fact: Fact, key: string) => Element} */
  const button = ({ side, helps, text }, key) => html("button", {
    "data-key": key,
    "aria-pressed": key === view.lit,
    onclick: () => change({ lit: key === view.lit ? null : key, chosenSquare: null }),
  }, html("b", { class: side }, helps ? "+" : "−"), html("span", {}, text));
  byId("facts").replaceChildren(...shownFacts().map((fact, index) => html("li", {}, button(fact, `fact-${index}`))));
  byId("no-facts").textContent = shownFacts().length ? "" : whyNoFacts(shownStep());
}

/** @param {Position} step */
function whyNoFacts({ outcome, ending }) {
  if (areFactsWithheld() || view.guess) return "This is hidden during a question.";
  if (outcome) return "The game is over.";
  return ending ? `This is a known ending: ${ending}.` : "Nothing stands out.";
}

/**
 * Counts are whole numbers, and the other measures lie between 0 and 1.
 * @type {(activity: number, decimals: number) => string}
 */
const activityText = (activity, decimals) => activity.toFixed(report.counts ? 0 : decimals);

/** @type {(step: Position, sides: Activity, chosen: ActivePiece | undefined) => void} */
function drawPieces(step, sides, chosen) {
  const tallest = Math.max(1, ...SIDES.flatMap((side) => sides[side].pieces.map((piece) => piece.activity)));
  byId("pieces").replaceChildren(...SIDES.map((side) => {
    byId(`${side}-activity`).value = activityText(sides[side].activity, 3);
    const ranked = [...sides[side].pieces].sort((one, other) => other.activity - one.activity);
    return html("div", { class: side }, html("b", {}, `${capitalised(side)}'s pieces`), ...ranked.map((piece) =>
      html("button", {
        "data-square": squareName(piece.square),
        "data-key": squareName(piece.square),
        "aria-pressed": piece.square === view.chosenSquare,
        onclick: () => isGuessing() || choose(piece.square),
      },
      html("span", {}, pieceName(piece)),
      html("span", { class: "bar", style: `height: ${(56 * piece.activity) / tallest}px` }),
      html("span", {}, activityText(piece.activity, 3)))));
  }));
  byId("chosen").textContent = chosenText(view.chosenSquare === null ? null : readBoard(step.fen)[view.chosenSquare], chosen, sides);
  byId("play").classList.toggle("changed", formula.changes().length > 0);
  byId("changed").hidden = formula.changes().length === 0;
}

/** @type {(piece: Piece | null, chosen: ActivePiece | undefined, sides: Activity) => string} */
function chosenText(piece, chosen, sides) {
  const caption = report.parameters ? "" : `Activity is shown ${report.measure}.`;
  if (caption && !SIDES.some((side) => sides[side].pieces.some(({ cp }) => cp))) return caption;
  if (!piece || isGuessing()) return `${caption} Choose a piece to see the squares that make up its activity.`.trim();
  if (!chosen && piece.role === "pawn") return "Pawns have no activity.";
  if (!chosen) return report.parameters ? "Turn on “Count the kings” to score the king." : "Kings have no activity.";
  if (chosen.cp) {
    const figures = chosen.cp.length ? " The figures are the centipawns that each is worth in this position." : "";
    return `${pieceName(chosen)} can go to ${counted(chosen.cp.length, "square")}.${figures} ${chosen.causes ?? ""}`.trim();
  }
  const count = new Set(chosen.squares).size;
  const battery = count < must(chosen.squares).length ? " Squares inside its battery count twice." : "";
  return `${pieceName(chosen)} reaches ${counted(count, "square")} and scores ${chosen.activity.toFixed(3)}.${battery}`;
}

/** @param {AnyStep} step */
function drawScores(step) {
  byId("score").value = step.outcome === "checkmate" ? "mate" : pawns(step.score);
  byId("searched").hidden = !step.search;
  byId("search-score").value = withMinus(step.search?.words ?? "");
  let note = "The criteria add up to the score as it stands, before any capture or threat is carried out. Plus is good for White.";
  if (step.ending) note = `The engine knows this ending: ${step.ending}.`;
  if (step.outcome) note = `The game is over: ${step.outcome}.`;
  if (report.nodes) note += ` The search looks at ${report.nodes.toLocaleString("en")} positions for each move, and again at more before it marks one.`;
  byId("score-note").textContent = note;
  byId("weights").textContent = report.weights.length ? `Weights changed: ${report.weights.join(", ")}.` : "";
}
