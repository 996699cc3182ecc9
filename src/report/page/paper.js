// The game on paper: its story and its mistakes, or in the quiz a worksheet with the answers last.

/**
 * The position before a mistake, from the side of the player who made it.
 * @type {(ply: number, arrows: Arrow[]) => Element}
 */
function diagram(ply, arrows) {
  const [before, element] = [view.steps[ply - 1], svg("svg", { class: "board", viewBox: "0 0 800 800" })];
  drawBoard(element, { board: readBoard(before.fen), moved: before.move?.squares, arrows, flipped: sideToMove(before) === "black" });
  return element;
}

/** @param {number} ply */
function printedCommentary(ply) {
  const commentary = must(commentaryAt(ply));
  /** @param {LineKind} kind */
  const line = (kind) => html("p", {}, commentary[kind].length ? `${lineName(ply, kind)}: ${commentary[kind].map(lineLabel).join(" ")}` : "");
  return [html("b", {}, headline(ply)), html("p", {}, commentary.reason), ...LINE_KINDS.map(line)];
}

/** @param {number} ply */
function printedMove(ply) {
  const { move, mark } = view.steps[ply];
  const arrows = mark ? [...arrowOf("played", move), ...arrowOf("better", answerAt(ply))] : arrowOf("better", move);
  return html("figure", {}, diagram(ply, arrows), html("figcaption", {}, ...printedCommentary(ply)));
}

/** @type {(ply: number, index: number) => Element} */
function printedQuestion(ply, index) {
  const step = view.steps[ply];
  return html("figure", {}, diagram(ply, arrowOf("played", step.move)), html("figcaption", {},
    html("b", {}, `Question ${index + 1}: `), questionText(step)));
}

/** @type {(ply: number, index: number) => Element} */
function printedAnswer(ply, index) {
  const best = answerAt(ply).san;
  const others = must(markAt(ply)).choices.filter(({ san, fault }) => !fault && san !== best).map(({ san }) => san);
  return html("li", {},
    html("h3", {}, `Answer ${index + 1}: ${best}`),
    html("p", {}, others.length ? `Also sound: ${others.join(", ")}.` : ""),
    ...printedCommentary(ply));
}

function buildSheet() {
  const isWorksheet = view.quiz && view.mistakes.length > 0;
  document.body.classList.toggle("worksheet", isWorksheet);
  const judged = pliesWith((step) => step.commentary && (step.mark || step.praise));
  byId("sheet").replaceChildren(...(isWorksheet
    ? [...view.mistakes.map(printedQuestion), html("ol", { id: "answers" }, ...view.mistakes.map(printedAnswer))]
    : [html("p", {}, view.game.story ?? ""), ...judged.map(printedMove)]));
}
