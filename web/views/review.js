// What a pupil came for: the course of the game, both players' accuracy, the lessons and the other mistakes.

import { isLive } from "web/core/contents.js";
import { byId, html, must, setText, update } from "web/core/dom.js";
import { goTo } from "web/core/navigation.js";
import { SIDES } from "web/core/squares.js";
import { change, view } from "web/core/state.js";
import { moveOf } from "web/core/tree.js";
import { isSilent, judgementOf, mainLine, mistakes, moveLabel, standingReview } from "web/core/verdicts.js";
import { capitalised } from "web/core/words.js";
import { lacksReview, startReview } from "web/engine/analysis.js";
import { reasonOf } from "web/quiz/secrets.js";
import { prefer, save, sideOf } from "web/store/library.js";
import { tabForReason } from "web/views/tabs.js";

/** @typedef {[name: import("web/core/dom.js").Child, side: Side | "", form: Form]} FormRow */

/** @param {FormRow[]} rows */
export function formTable(rows) {
  const heads = [["", ""], ["Accuracy", ""], ["?!", "Inaccuracies"], ["?", "Mistakes"], ["??", "Blunders"]];
  /** @param {FormRow} row */
  const row = ([name, side, { accuracy, inaccuracies, mistakes, blunders }]) => html("tr", { class: side },
    html("th", { scope: "row" }, name),
    ...[accuracy === null ? "–" : `${Math.round(accuracy)}%`, inaccuracies, mistakes, blunders].map((cell) => html("td", {}, cell)));
  return html("table", { class: "form" },
    html("thead", {}, html("tr", {}, ...heads.map(([text, title]) => html("th", { title }, text)))),
    html("tbody", {}, ...rows.map(row)));
}

/** @param {Judgement | undefined} judgement */
export const costTag = (judgement) => html("span", { class: "tag", title: "What it gives away" }, judgement?.fault?.cost ?? "");

/** @param {Side} side */
const nameOf = (side) => view.game.listed.players[side] || capitalised(side);

/** The board then faces that player, here and in their later games. @param {Side} side */
function claimGame(side) {
  const { listed } = view.game;
  listed.side = side;
  if (listed.players[side]) prefer({ name: listed.players[side] });
  save();
  change({ flipped: side === "black" });
}

/** @param {Side} side */
const playerButton = (side) => html("button", {
  title: "This is my game", "data-key": `player-${side}`, "aria-pressed": side === sideOf(view.game.listed), onclick: () => claimGame(side),
}, nameOf(side));

/** Those of the player whose game it is, or else of both, in the order of the game. */
export function lessons() {
  const [review, side] = [isSilent() ? null : standingReview(), sideOf(view.game.listed)];
  const plies = (side ? [side] : SIDES).flatMap((one) => review?.players[one].lessons ?? []);
  return plies.sort((one, other) => one - other).map((ply) => view.game.reviewed[ply]);
}

/** @param {number} ply */
export const studyMove = (ply) => goTo(mainLine()[ply], { tab: tabForReason() });

/** @param {MoveNode} node */
function mistakeRow(node) {
  const [{ ply }, judgement] = [node, judgementOf(node)];
  const attributes = { class: moveOf(node).by, "data-ply": ply, "data-key": `mistake-${ply}`, "aria-current": node === view.node, onclick: () => studyMove(ply) };
  return html("li", {}, html("button", attributes,
    html("b", { class: must(judgement?.fault).name }, moveLabel(node)), " ", costTag(judgement), " ", html("span", { class: "why" }, reasonOf(node))));
}

function reviewHint() {
  const { game } = view;
  if (game.listed.sparring) return "The review comes when the game is over.";
  if (game.root.children.length === 0) return "A game's review comes here: its course, its mistakes and what to learn from them.";
  return standingReview() && !lacksReview(game) && !isSilent() && mistakes().length === 0 ? "Vivace finds no mistake in this game." : "";
}

export function drawReview() {
  const { game } = view;
  const review = game.root.children.length > 0 && !isSilent() ? standingReview() : null;
  const [chosen, side] = [lessons(), sideOf(game.listed)];
  const others = mistakes().filter((node) => !chosen.includes(node));
  byId("reviewing").hidden = !game.isReviewing;
  if (game.isReviewing && review) setText("progress-words", "Preparing the quiz");
  byId("start-review").hidden = !isLive || game.isReviewing || Boolean(game.listed.sparring) || !lacksReview(game);
  setText("opening", mainLine().findLast(({ position }) => position.opening)?.position.opening ?? game.listed.opening);
  update(byId("players"), review ? [formTable(SIDES.map((one) => [playerButton(one), one, review.players[one]]))] : []);
  setText("review-hint", reviewHint());
  setText("lessons-title", chosen.length === 0 ? "" : side ? `Lessons for ${nameOf(side).replace(/^You$/, "you")}` : "Lessons");
  update(byId("lessons"), chosen.map(mistakeRow));
  setText("others-title", others.length === 0 ? "" : chosen.length > 0 ? "Other mistakes" : "Mistakes");
  update(byId("other-mistakes"), others.map(mistakeRow));
  byId("first-lesson").hidden = Boolean(view.node.parent) || chosen.length === 0;
}

export function connectReview() {
  byId("start-review").onclick = startReview;
  byId("first-lesson").onclick = () => studyMove(lessons()[0].ply);
}
