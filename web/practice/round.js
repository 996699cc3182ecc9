// A round of cards. Each is a question of its game's quiz, so the board judges and explains every guess.

import { goToPage } from "web/core/navigation.js";
import { change, view } from "web/core/state.js";
import { recordAnswer } from "web/practice/cards.js";
import { isSolved, setSolved } from "web/quiz/secrets.js";
import { gameById, load, show } from "web/store/library.js";

/** @typedef {import("web/practice/cards.js").Card} Card */

export const ROUND_SIZE = 10;

/** The last round: its cards, the place of the one on the board, and how each has gone. */
export const round = { cards: /** @type {Card[]} */ ([]), place: 0, outcomes: /** @type {(Answer["outcome"] | undefined)[]} */ ([]) };

/** @param {Card[]} cards */
export function startRound(cards) {
  Object.assign(round, { cards: cards.slice(0, ROUND_SIZE), outcomes: [] });
  return deal(0);
}

/** Puts a card on the board, or after the last ends the round. @type {(place: number) => Promise<void>} */
export async function deal(place) {
  const card = round.cards[place];
  if (!card) return goToPage("practice");
  const listed = gameById(card.game.id);
  const game = listed && (await load(listed));
  const node = game?.reviewed[card.mistake.ply];
  // Since the round began, another tab may have changed or deleted the game.
  if (!game || !node?.step?.judgement?.question) return deal(place + 1);
  round.place = place;
  setSolved([node], false);
  show(game, { page: "practice", card: node, node, quiz: true, tab: "move", asked: null });
}

/** Only the first try counts, and only without a hint. */
export function keepScore() {
  const { card, tried, hints, feedback } = view;
  if (!card || round.outcomes[round.place]) return;
  const isHelped = Boolean(tried?.objection) || hints > 0;
  if (!isHelped && !isSolved(card)) return;
  // An answer that was asked for is shown without a word of praise.
  const outcome = !isHelped && feedback ? "right" : "wrong";
  round.outcomes[round.place] = outcome;
  recordAnswer(round.cards[round.place], outcome);
  change();
}

export async function dropCard() {
  const takeBack = recordAnswer(round.cards[round.place], "dropped");
  const undo = () => {
    takeBack();
    change({ notice: null });
  };
  round.outcomes[round.place] = "dropped";
  await deal(round.place + 1);
  change({ notice: { text: "That card will not come again.", undo } });
}
