// The game on paper: its story and its reasons, or in the quiz a worksheet with the answers last.

import { boardElements } from "web/board/draw.js";
import { arrowOf } from "web/board/overlay.js";
import { byId, html, must, svg } from "web/core/dom.js";
import { verdictLines } from "web/core/lines.js";
import { readPieces, sideToMove } from "web/core/squares.js";
import { view } from "web/core/state.js";
import { flatten, moveOf } from "web/core/tree.js";
import { judgementOf, markOf, standingReview, stepOf } from "web/core/verdicts.js";
import { capitalised, lineLabels, withMinus } from "web/core/words.js";
import { answerOf, question, questionText } from "web/quiz/quiz.js";
import { questions } from "web/quiz/secrets.js";
import { headline } from "web/views/verdict.js";

/** The position before a move, from the side of the player who made it. @type {(node: MoveNode, arrows: Arrow[]) => Element} */
function diagram(node, arrows) {
  const before = must(node.parent).position;
  const scene = { pieces: readPieces(before.fen), moved: before.move?.squares, arrows, flipped: sideToMove(before) === "black" };
  return svg("svg", { class: "board", viewBox: "0 0 800 800" }, ...boardElements(scene));
}

/** The two arrows differ in their outline too, for a printer without colours. @param {[kind: string, meaning: string][]} arrows */
const key = (arrows) => html("p", { id: "arrow-key" }, ...arrows.flatMap(([kind, meaning]) => [
  svg("svg", { class: "board", viewBox: "0 0 120 56" }, svg("path", { class: `arrow ${kind}`, d: "M4 20H78V5l36 23-36 23V36H4z" })),
  meaning,
]));

/** @param {MoveNode} node */
function printedReason(node) {
  const { score, judgement } = must(stepOf(node));
  const lines = verdictLines(node).filter(({ positions }) => positions.length > 0);
  return [
    html("b", {}, `${headline(node)} `),
    `${capitalised(score.standing)} (${withMinus(score.figure)}). ${must(judgement).reason}`,
    ...lines.map(({ name, positions }) => html("p", {}, `${name}: ${lineLabels(positions).join(" ")}`)),
  ];
}

/** Only a marked move has a diagram. @param {MoveNode} node */
function printedMove(node) {
  if (!markOf(node)) return html("div", {}, ...printedReason(node));
  const { fault, better } = must(judgementOf(node));
  const arrows = fault ? [...arrowOf("played", moveOf(node)), ...arrowOf("better", better[0]?.move)] : arrowOf("better", moveOf(node));
  return html("figure", {}, diagram(node, arrows), html("figcaption", {}, ...printedReason(node)));
}

/** @type {(node: MoveNode, index: number) => Element} */
const printedQuestion = (node, index) => html("figure", {}, diagram(node, arrowOf("played", moveOf(node))),
  html("figcaption", {}, html("b", {}, `Question ${index + 1}: `), questionText(node)));

/** @type {(node: MoveNode, index: number) => Element} */
function printedAnswer(node, index) {
  const best = answerOf(node).san;
  const others = question(node).choices.filter(({ san, objection }) => !objection && san !== best).map(({ san }) => san);
  return html("li", {},
    html("h3", {}, `Answer ${index + 1}: ${best}`),
    html("p", {}, others.length ? `Also sound: ${others.join(", ")}.` : ""),
    ...printedReason(node));
}

/** @param {MoveNode[]} asked */
const worksheet = (asked) => [key([["played", "the move that was played"]]), ...asked.map(printedQuestion), html("ol", { id: "answers" }, ...asked.map(printedAnswer))];

function commentary() {
  const judged = flatten(view.game.root).filter((node) => judgementOf(node) && !node.isDraft);
  const keys = judged.some(markOf) ? [key([["played", "the mistake that was played"], ["better", "the better move, or a good one that was played"]])] : [];
  return [html("p", {}, standingReview()?.story ?? ""), ...keys, ...judged.map(printedMove)];
}

export function buildSheet() {
  const asked = view.quiz ? questions() : [];
  document.body.classList.toggle("worksheet", asked.length > 0);
  byId("sheet").replaceChildren(...(asked.length > 0 ? worksheet(asked) : commentary()));
}
