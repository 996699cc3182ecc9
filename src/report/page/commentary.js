// The card about the present move: the verdict or the praise, the reason, its ideas and its lines.

/** @type {(step: LineStep, index: number) => string} */
const lineLabel = ({ move }, index) => (index === 0 || move.by === "white" ? `${moveNumber(move)} ${move.san}` : move.san);

/** What Vivace makes of a move that it has a commentary on. @param {number} ply */
function headline(ply) {
  const step = view.steps[ply];
  const [before, after] = [ply - 1, ply].map((at) => withMinus(must(view.steps[at].search).words));
  if (step.mark) return `${moveLabel(step)} ${capitalised(step.mark.name)}: from ${before} to ${after}.`;
  return step.praise ? `${moveLabel(step)} ${capitalised(step.praise.name)} move: ${after}.` : `${moveLabel(step)}: ${after}.`;
}

/** The line after a move is a refutation only if the move was bad. @type {(ply: number, kind: LineKind) => string} */
const lineName = (ply, kind) => (kind === "better" || markAt(ply) ? capitalised(kind) : "Then");

/** A move's reason, or as much of it as answers no open question. @param {number} ply */
function reasonAt(ply) {
  if (isHidden(ply)) return "Find a better move.";
  if (!isCommentaryWithheld(ply)) return must(commentaryAt(ply)).reason;
  const played = markAt(ply)?.choices.find(({ san }) => san === moveAt(ply).san);
  return `${played ? `${faultText(must(played.fault))} The rest` : "The reason"} waits, since it would give another answer away.`;
}

/**
 * The moves of a line of the present commentary that may be shown. An answer that has been found always may.
 * @type {(kind: LineKind) => LineStep[]}
 */
function shownLine(kind) {
  const commentary = commentaryAt(view.ply);
  if (!commentary || isGuessing()) return [];
  return isCommentaryWithheld(view.ply) ? commentary[kind].slice(0, Number(kind === "better")) : commentary[kind];
}

/** @param {LineKind} kind */
function lineButtons(kind) {
  /** @type {(index: number, text: string) => Element} */
  const button = (index, text) => html("button", {
    "data-key": `${kind}-${index}`,
    "aria-current": !view.guess && view.line?.kind === kind && view.line.index === index,
    onclick: () => goToLine(kind, index),
  }, text);
  const moves = shownLine(kind).map((step, index) => button(index + 1, lineLabel(step, index)));
  return moves.length ? [button(0, lineName(view.ply, kind)), ...moves] : [];
}

const shownIdeas = () => (commentaryAt(view.ply) && !isCommentaryWithheld(view.ply) ? must(commentaryAt(view.ply)).ideas : []);

/** The index of the idea that is on the board. After the move itself, that is its main one until another is picked. */
function litIdea() {
  if (view.lit) return shownIdeas().findIndex((_, index) => view.lit === `idea-${index}`);
  return view.line || view.chosenSquare !== null ? -1 : shownIdeas().findIndex(({ isOfBetterMove }) => !isOfBetterMove);
}

/** An idea of the better move is shown where that move can be played. @type {(idea: Idea, index: number) => Element} */
function ideaButton({ theme, text, helps, isOfBetterMove }, index) {
  return html("button", {
    class: helps || isOfBetterMove ? "helps" : "harms",
    title: capitalised(text),
    "data-key": `idea-${index}`,
    "aria-pressed": index === litIdea(),
    onclick: () => change({ ...UNTOUCHED, lit: `idea-${index}`, line: isOfBetterMove ? { kind: "better", index: 0 } : null }),
  }, isOfBetterMove ? `Better: ${theme}` : `${helps ? "+" : "−"} ${capitalised(theme)}`);
}

/** @param {Step} step */
function adviceText(step) {
  if (isGuessing()) return questionText(step);
  if (step.commentary) return headline(view.ply);
  if (step.outcome) return `The game is over: ${step.outcome}.`;
  const advised = advisedMove();
  return advised ? `Vivace would play ${advised.san}.` : "";
}

/** The step that the card was last drawn for. @type {Step | undefined} */
let commentedStep;

function drawCommentary() {
  const step = view.steps[view.ply];
  byId("advice").textContent = adviceText(step);
  byId("advice").className = judgementName(step);
  // After the words about a right answer, "it" would be that answer.
  const subject = view.feedback && step.mark ? `${moveLabel(step)} was played instead. ` : "";
  byId("reason").textContent = step.commentary && !isGuessing() ? subject + reasonAt(view.ply) : "";
  byId("ideas").replaceChildren(...shownIdeas().map(ideaButton));
  for (const kind of LINE_KINDS) byId(kind).replaceChildren(...lineButtons(kind));
  byId("refutation").classList.toggle("refutes", Boolean(step.mark));
  byId("story").textContent = view.ply === 0 && !waits(view.mistakes) ? view.game.story : "";
  byId("comment").textContent = waits(step.commentWaitsFor) ? "" : step.comment;
  byId("verdict").classList.toggle("empty", ["advice", "story", "comment"].every((id) => !byId(id).textContent));
  if (commentedStep === step) return;
  commentedStep = step;
  byId("guess-text").value = "";
  byId("verdict").scrollTop = 0;
}
