// Trying to find the better move before seeing it: guesses, hints, and what is said to them.

/** @param {Step} step */
const questionText = (step) => `${moveLabel(step)} was played. Find a better move for ${capitalised(must(step.move).by)}.`;
const question = () => must(markAt(view.ply));
const questionBoard = () => readBoard(view.steps[view.ply - 1].fen);
const guesser = () => moveAt(view.ply).by;
/** @param {number} ply */
const answerAt = (ply) => must(commentaryAt(ply)).better[0].move;
/** @param {Fault} fault */
const faultText = (fault) => (waits(fault.waitsFor) ? fault.meanwhile : fault.reason);

function choices() {
  const board = questionBoard();
  return question().choices.map((choice) => readChoice(choice, board));
}

/** Takes back any guess, and says something. @type {(feedback: string, changes?: Partial<View>) => void} */
const answer = (feedback, changes) => change({ ...UNTOUCHED, feedback, ...changes });

/** @param {string} what */
function refuseIllegal(what) {
  answer(`${what}${question().isInCheck ? ", and the king is in check" : ""}.`);
}

/** @type {(from: Square, to: Square) => void} */
function guessPath(from, to) {
  const found = choicesBetween(choices(), from, to);
  if (found.length > 0) guessAmong(found);
  else refuseIllegal(`The ${must(questionBoard()[from]).role} on ${squareName(from)} cannot go to ${squareName(to)}`);
}

/** @param {string} text */
function guessText(text) {
  const found = choicesSpelled(choices(), text);
  if (found === null) answer(`“${text}” is not a move. Type one such as Nf3, g1f3 or O-O, with English letters for the pieces.`);
  else if (found.length === 0) refuseIllegal(`${text} is not a legal move here`);
  else guessAmong(found);
}

/** Several moves are one pawn's promotions, or else the guess is ambiguous. @param {Guess[]} found */
function guessAmong(found) {
  const starts = [...new Set(found.map(({ from }) => squareName(from)))];
  if (starts.length > 1) return answer(`The pieces on ${starts.join(" and ")} can make that move. Say which.`);
  if (found.length === 1) return guess(found[0]);
  answer("What does the pawn become?", { promotions: found, chosenSquare: found[0].from });
  must(byId("promotions").querySelector("button")).focus({ preventScroll: true });
}

/** @param {Guess} choice */
function guess(choice) {
  const { san, fault } = choice;
  const best = answerAt(view.ply).san;
  if (san === best) return reveal(1, { feedback: `Yes, ${san} is the best move.` });
  if (!fault) return reveal(0, { feedback: `Yes, ${san} is sound. Vivace's choice is ${best}.`, guess: choice });
  const verdict = `${fault.name === "inaccuracy" ? "an" : "a"} ${fault.name}`;
  const what = san === moveAt(view.ply).san ? `the move of the game, and ${verdict}` : verdict;
  answer(`${san} is ${what} (${withMinus(fault.score)}). ${faultText(fault)} Try again.`, { guess: choice });
}

/**
 * Ends the question, with so many moves of the better line on the board.
 * @type {(index: number, changes?: Partial<View>) => void}
 */
function reveal(index, changes) {
  const hadFocus = document.activeElement?.closest("#guess, #promotions");
  solved.set([view.ply], true);
  change({ ...UNTOUCHED, line: { kind: "better", index }, ...changes });
  if (hadFocus) byId("better").querySelectorAll("button")[index].focus({ preventScroll: true });
}

const answerSquare = () => must(choices().find(({ san }) => san === answerAt(view.ply).san)).from;

/** What to look at, if Vivace can say, and then the piece. */
function hints() {
  const [{ hint }, square] = [question(), answerSquare()];
  const piece = `Move the ${must(questionBoard()[square]).role} on ${squareName(square)}.`;
  return hint ? [hint, piece] : [piece];
}

const hasAllHints = () => isGuessing() && view.hints >= hints().length;

function drawQuiz() {
  byId("quiz").checked = view.quiz;
  byId("restart").hidden = !view.quiz || !view.mistakes.some(solved.has);
  byId("play").classList.toggle("guessing", isGuessing());
  byId("guess").hidden = !isGuessing();
  if (byId("feedback").textContent !== view.feedback) byId("verdict").scrollTop = 0;
  byId("feedback").textContent = view.feedback;
  byId("hints").textContent = isGuessing() ? hints().slice(0, view.hints).join(" ") : "";
  setIdle("hint", hasAllHints());
  /** @param {Guess} choice */
  const button = (choice) => html("button", { "aria-label": capitalised(must(choice.promotion)), "data-key": must(choice.promotion), onclick: () => guess(choice) },
    svg("svg", { viewBox: "0 0 100 100" }, svg("use", { href: `#${choice.promotion}`, class: `piece ${guesser()}` })));
  const inOrder = ["queen", "rook", "bishop", "knight"].flatMap((role) => view.promotions.filter(({ promotion }) => promotion === role));
  byId("promotions").replaceChildren(...inOrder.map(button));
}

function connectQuiz() {
  solved.load();
  byId("guess").onsubmit = (event) => {
    event.preventDefault();
    const text = byId("guess-text").value.trim();
    byId("guess-text").select();
    if (text) guessText(text);
  };
  byId("hint").onclick = () => answer("", { hints: view.hints + 1 });
  byId("give-up").onclick = () => reveal(0);
  byId("quiz").onchange = () => {
    change({ ...UNTOUCHED, quiz: byId("quiz").checked });
    buildSheet();
  };
  byId("restart").onclick = () => {
    solved.set(view.mistakes, false);
    byId("quiz").focus();
    change({ ...UNTOUCHED, hints: 0 });
  };
}
