// The card about the present move: who stands better, the verdict, the reason, its ideas and its lines.

import { keepLine } from "web/board/moving.js";
import { advisedMove, litIdea } from "web/board/overlay.js";
import { isLive } from "web/core/contents.js";
import { byId, html, must, setText, update } from "web/core/dom.js";
import { lineBy, shownIdeas } from "web/core/lines.js";
import { goTo, goToIdea, isOffGame } from "web/core/navigation.js";
import { view } from "web/core/state.js";
import { moveOf } from "web/core/tree.js";
import { isSilent, judgementOf, moveLabel, standingReview, stepOf } from "web/core/verdicts.js";
import { capitalised, withArticle, withMinus } from "web/core/words.js";
import { questionText } from "web/quiz/quiz.js";
import { isAnyOpen, isGuessing, reasonOf, waits } from "web/quiz/secrets.js";
import { save } from "web/store/library.js";
import { lineRow } from "web/views/line.js";

/** What Vivace makes of a move that it has judged. @param {MoveNode} node */
export function headline(node) {
  const { fault, praise, before } = must(judgementOf(node));
  const isBest = before.best?.uci === moveOf(node).uci;
  const verdict = fault ? withArticle(fault.name) : praise ? `${withArticle(praise.name)} move` : isBest ? "the best move" : "sound";
  return `${moveLabel(node)} is ${verdict}.`;
}

/** @param {MoveNode} node */
function adviceText(node) {
  if (isGuessing()) return questionText(node);
  if (judgementOf(node)) return headline(node);
  if (node.position.outcome) return `The game is over: ${node.position.outcome.cause}.`;
  const advised = advisedMove();
  if (advised) return `Vivace would play ${advised.san}.`;
  return node.parent ? moveLabel(node) : "";
}

/** @param {MoveNode} node */
function standing(node) {
  const step = stepOf(node);
  const score = isGuessing() ? step?.judgement?.before : step?.score;
  if (!score) return [];
  const figures = [...(step?.judgement?.fault && !isGuessing() ? [step.judgement.before] : []), score].map(({ figure }) => withMinus(figure));
  return [capitalised(score.standing), " ", html("span", { title: "In pawns, from White's side. # counts the moves to a mate." }, figures.join(" → "))];
}

/** The reason, in which each idea that it states word for word can be pressed. @param {string} reason */
function reasonParts(reason) {
  const claims = shownIdeas().map(({ text }, index) => ({ index, from: reason.toLowerCase().indexOf(text.toLowerCase()), length: text.length }));
  /** @type {(string | Element)[]} */
  const parts = [];
  let done = 0;
  for (const { index, from, length } of claims.sort((one, other) => one.from - other.from)) {
    if (from < done) continue;
    // The buttons under the reason do the same for the keyboard, and a button could not wrap like text.
    const claim = html("span", { class: index === litIdea() ? "claim lit" : "claim", onclick: () => goToIdea(index) }, reason.slice(from, from + length));
    parts.push(reason.slice(done, from), claim);
    done = from + length;
  }
  return [...parts, reason.slice(done)];
}

/** @type {(idea: Idea, index: number) => Element} */
function ideaButton({ theme, text, helps, isOfBetterMove }, index) {
  return html("button", {
    class: helps || isOfBetterMove ? "helps" : "harms",
    title: capitalised(text),
    "data-key": `idea-${index}`,
    "aria-pressed": index === litIdea(),
    onclick: () => goToIdea(index),
  }, isOfBetterMove ? `Better: ${theme}` : `${helps ? "+" : "−"} ${capitalised(theme)}`);
}

const drawnFor = { node: view.node, feedback: "" };

export function drawVerdict() {
  const { node, game, feedback, lit } = view;
  const judgement = isGuessing() ? undefined : judgementOf(node);
  const card = byId("verdict");
  card.className = `card ${(judgement?.fault ?? judgement?.praise)?.name ?? ""}`;
  card.setAttribute("aria-busy", String(isLive && !isSilent() && (!node.step || Boolean(node.isDraft))));
  card.hidden = Boolean(game.listed.sparring) && node !== view.coached;
  update(byId("standing"), standing(node));
  setText("advice", adviceText(node));
  // After the words about a right answer, "it" would be that answer.
  const subject = feedback && judgement?.fault ? `${moveLabel(node)} was played instead. ` : "";
  update(byId("reason"), judgement ? reasonParts(subject + reasonOf(node)) : []);
  update(byId("lines"), ["refutation", "better"].flatMap((key) => lineBy(key) ?? []).map(lineRow));
  update(byId("ideas"), shownIdeas().map(ideaButton));
  const ideaLine = lit && lineBy(lit);
  update(byId("idea-line"), ideaLine ? [lineRow(ideaLine)] : []);
  byId("keep-line").hidden = !isLive || !view.line?.index || !isOffGame() || isSilent();

  const isStart = !node.parent;
  setText("story", (isStart && !isAnyOpen() && !isSilent() && standingReview()?.story) || "");
  byId("welcome").hidden = !isStart || !isLive || game.root.children.length > 0;
  byId("how-to-step").hidden = !isStart || game.root.children.length === 0;
  setText("comment", waits(stepOf(node)?.commentWaitsFor) || (view.quiz && isSilent()) ? "" : (node.notes.comment ?? ""));
  // One who has put a question to each position is reading the answers, further down.
  if ((drawnFor.node !== node && !view.asked) || drawnFor.feedback !== feedback) byId("commentary").scrollTop = byId("move-panel").scrollTop = 0;
  Object.assign(drawnFor, { node, feedback });
}

export function connectVerdict() {
  byId("keep-line").onclick = () => {
    const node = keepLine();
    save();
    goTo(node);
  };
}
