// Trying to find the better move before seeing it: guesses, hints, and what is said to them.

import { byId, must, setIdle, setText } from "web/core/dom.js";
import { goTo, goToLine } from "web/core/navigation.js";
import { squareName } from "web/core/squares.js";
import { UNTOUCHED, change, view } from "web/core/state.js";
import { moveOf } from "web/core/tree.js";
import { judgementOf, moveLabel } from "web/core/verdicts.js";
import { capitalised, withArticle, withMinus } from "web/core/words.js";
import { isGuessing, isSolved, objectionText, questions, setSolved } from "web/quiz/secrets.js";

/** @typedef {import("web/core/state.js").View} View */

/** @param {MoveNode} node */
export const questionText = (node) => `${moveLabel(node)} was played. Find a better move for ${capitalised(moveOf(node).by)}.`;
export const question = (node = view.node) => must(judgementOf(node)?.question);
export const answerOf = (node = view.node) => must(question(node).choices.find(({ uci }) => uci === judgementOf(node)?.better[0].move.uci));

/** Takes back any guess, and says something. @type {(feedback: string, changes?: Partial<View>) => void} */
export const respond = (feedback, changes) => change({ ...UNTOUCHED, tab: "move", feedback, ...changes });

/** @param {Choice} choice */
export function guess(choice) {
  const [{ san, objection }, best] = [choice, answerOf().san];
  if (san === best) return reveal(1, { feedback: `Yes, ${san} is the best move.` });
  if (!objection) return reveal(0, { feedback: `Yes, ${san} is sound. Vivace's choice is ${best}.`, tried: choice });
  const what = (san === moveOf(view.node).san ? "the move of the game, and " : "") + withArticle(objection.verdict);
  respond(`${san} is ${what} (${withMinus(objection.score)}). ${objectionText(objection)} Try again.`, { tried: choice });
}

/** Ends the question, with so many moves of the better line on the board. @type {(index: number, changes?: Partial<View>) => void} */
function reveal(index, changes) {
  const hadFocus = document.activeElement?.closest("#guess-form, #promotions");
  setSolved([view.node], true);
  goToLine("better", index, { tab: "move", ...changes });
  if (hadFocus) byId("lines").querySelector(/** @type {"button"} */ (`[data-key=better-${index}]`))?.focus({ preventScroll: true });
}

/** What to look at, if Vivace can say, and then the piece. @type {(text: string | null, best: LegalMove) => string[]} */
export const hintsTowards = (text, { role, from }) => [...(text ? [text] : []), `Move the ${role} on ${squareName(from)}.`];

const hints = () => hintsTowards(question().hint, answerOf());
const hasAllHints = () => isGuessing() && view.hints >= hints().length;

export const hintedSquare = () => (hasAllHints() && !view.tried ? [answerOf().from] : []);

export function drawQuiz() {
  byId("quiz").checked = view.quiz;
  byId("quiz-tools").hidden = questions().length === 0 && !view.game.isReviewing;
  byId("restart").hidden = !view.quiz || !questions().some(isSolved);
  byId("guess-form").hidden = !isGuessing();
  byId("feedback").classList.toggle("right", !isGuessing());
  setText("feedback", view.feedback);
  setText("hints", isGuessing() ? hints().slice(0, view.hints).join(" ") : "");
  setIdle("hint", hasAllHints());
}

export function connectQuiz() {
  byId("hint").onclick = () => respond("", { hints: view.hints + 1 });
  byId("give-up").onclick = () => reveal(0);
  byId("quiz").onchange = () => goTo(view.node, { quiz: byId("quiz").checked });
  byId("restart").onclick = () => {
    setSolved(questions(), false);
    byId("quiz").focus();
    goTo(view.node, { hints: 0 });
  };
}
