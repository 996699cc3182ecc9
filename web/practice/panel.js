// The page that starts a round of cards, and the strip that stands over each card.

import { byId, html, must, setText, update } from "web/core/dom.js";
import { goToPage } from "web/core/navigation.js";
import { change, onChange, tell, view } from "web/core/state.js";
import { placeOf } from "web/core/tree.js";
import { counted } from "web/core/words.js";
import { tellFailure } from "web/engine/ask.js";
import { dayText, midnight, myReviewedGames, myUnreviewedGames, occasionOf } from "web/home/mine.js";
import { INTERVALS, cards, forgetAnswers, isKnown, isLearning, isNew, todaysCards } from "web/practice/cards.js";
import { ROUND_SIZE, deal, dropCard, keepScore, round, startRound } from "web/practice/round.js";
import { answerOf } from "web/quiz/quiz.js";
import { isSolved } from "web/quiz/secrets.js";
import { startGame } from "web/sparring/game.js";
import { DEFAULT_ELO } from "web/sparring/panel.js";
import { preferences } from "web/store/library.js";
import { kept } from "web/store/storage.js";

/** @typedef {import("web/practice/cards.js").Card} Card */

/** @param {number} due */
const whenText = (due) => (due <= Date.now() ? "today" : due === midnight(Date.now(), 1) ? "tomorrow" : `on ${dayText(due)}`);

/** With the day's cards done, a player may go on to more new ones. @param {Card[]} all */
const nextCards = (all) => [todaysCards(all), all.filter(isNew)].find(({ length }) => length > 0) ?? [];

/** The heading, and the sentence under it. @type {(all: Card[]) => [string, string]} */
function standing(all) {
  const [due, waiting] = [todaysCards(all).length, all.filter((card) => isLearning(card) && !isNew(card))];
  if (due > 0) return [`${counted(due, "card")} for today`, "Each is a position where you went wrong. Find the better move."];
  if (all.length > 0) return ["You are done for today", waiting.length > 0 ? `Your next card comes back ${whenText(waiting[0].due)}.` : ""];
  if (myUnreviewedGames().length > 0) return ["No cards yet", "They come as Vivace reviews your games."];
  return ["No cards yet", myReviewedGames().length > 0 ? "No mistake in your games has one clear answer." : "Each mistake in your games that has a clear answer becomes a card."];
}

function roundResult() {
  const [right, wrong] = ["right", "wrong"].map((outcome) => round.outcomes.filter((one) => one === outcome).length);
  return right + wrong === 0 ? "" : `You found ${right} of ${right + wrong} at the first try.`;
}

export function drawPractice() {
  const all = cards();
  const [[title, words], next] = [standing(all), Math.min(nextCards(all).length, ROUND_SIZE)];
  setText("practice-title", title);
  setText("practice-words", words);
  setText("round-result", all.length > 0 ? roundResult() : "");
  byId("practise").hidden = next === 0;
  setText("practise", todaysCards(all).length > 0 ? `Practise ${counted(next, "card")}` : `Learn ${counted(next, "more card")}`);
  byId("to-games").hidden = all.length > 0 || myUnreviewedGames().length > 0;
  byId("deck").hidden = all.length === 0;
  const piles = { New: all.filter(isNew), Learning: all.filter((card) => isLearning(card) && !isNew(card)), Known: all.filter(isKnown) };
  update(byId("deck-counts"), Object.entries(piles).map(([name, { length }]) => html("div", {}, html("dt", {}, name), html("dd", {}, length))));
  setText("deck-rule", `A card that you find without a hint comes back after ${new Intl.ListFormat("en-GB").format(INTERVALS.map(String))} days, and is then known. One that you miss starts again.`);
  byId("forget-answers").hidden = kept.answers.size === 0;
}

/** What the answer has done to the card on the board. */
function fate() {
  const card = cards().find(({ key }) => key === round.cards[round.place].key);
  return !card ? "" : isKnown(card) ? "You know this one now." : isLearning(card) ? `It comes back ${whenText(card.due)}.` : "";
}

export function drawCard() {
  document.body.classList.toggle("practising", view.card !== null);
  byId("card").hidden = !view.card;
  if (!view.card) return;
  const isAnswered = isSolved(view.card);
  setText("card-number", `${round.place + 1} of ${round.cards.length}`);
  setText("card-origin", isAnswered ? fate() : `Your game ${occasionOf(view.game.listed)}`);
  byId("card-buttons").hidden = !isAnswered;
  setText("next-card", round.place + 1 < round.cards.length ? "Next card" : "Finish");
}

/** After the player's own sound move, or else after Vivace's. */
function playOn() {
  const card = must(view.card);
  const answer = (view.node === card && view.tried) || answerOf(card);
  return startGame({ side: answer.by, elo: preferences.elo ?? DEFAULT_ELO, hasCoach: preferences.hasCoach ?? true }, placeOf(must(card.parent), answer.uci));
}

function startAgain() {
  const putBack = forgetAnswers();
  round.outcomes = [];
  tell("Every card is new again.", () => {
    putBack();
    change({ notice: null });
  });
}

export function connectPractice() {
  onChange(keepScore);
  byId("practise").onclick = () => startRound(nextCards(cards())).catch(tellFailure);
  byId("next-card").onclick = () => deal(round.place + 1).catch(tellFailure);
  byId("drop-card").onclick = () => dropCard().catch(tellFailure);
  byId("play-card").onclick = () => playOn().catch(tellFailure);
  byId("card-game").onclick = () => goToPage("board");
  byId("forget-answers").onclick = startAgain;
}
