// The player's mistakes as cards, and when each is due. A card is not stored: it follows from the reviews and the answers.

import { midnight, myReviewedGames } from "web/home/mine.js";
import { kept, newId, put, store } from "web/store/storage.js";

/** The days until a card comes back after each right answer in a row. After one more it is known. */
export const INTERVALS = [1, 3, 7, 21];
/** More new cards than this would bury the player under the ones that come back. */
const NEW_A_DAY = 10;
const GRAVITY = ["blunder", "mistake", "inaccuracy"];

/**
 * @typedef {object} Card
 * @property {string} key
 * @property {ListedGame} game
 * @property {Mistake} mistake
 * @property {number} streak Right answers in a row.
 * @property {number} due Infinity once it is known or dropped.
 * @property {number} [firstSeen]
 */

/** A right answer before a card is due proves nothing new. @type {(card: Card, answer: Answer) => Card} */
function afterAnswer(card, { time, outcome }) {
  const seen = { ...card, firstSeen: card.firstSeen ?? time };
  if (outcome !== "right") return { ...seen, streak: 0, due: outcome === "wrong" ? time : Infinity };
  if (time < card.due) return seen;
  return { ...seen, streak: card.streak + 1, due: card.streak < INTERVALS.length ? midnight(time, INTERVALS[card.streak]) : Infinity };
}

/** The longest due first, and then the new ones, the gravest first. A position of several games has the card of the newest. */
export function cards() {
  const answers = Map.groupBy([...kept.answers.values()].sort((one, other) => one.time - other.time), ({ card }) => card);
  /** @type {Map<string, Card>} */
  const found = new Map();
  for (const { game, mistakes } of myReviewedGames()) {
    for (const mistake of mistakes) {
      const key = mistake.card;
      if (key && !found.has(key)) found.set(key, (answers.get(key) ?? []).reduce(afterAnswer, { key, game, mistake, streak: 0, due: 0 }));
    }
  }
  /** @param {Card} card */
  const gravity = ({ mistake }) => GRAVITY.indexOf(mistake.verdict);
  return [...found.values()].sort((one, other) => Number(isNew(one)) - Number(isNew(other)) || one.due - other.due || gravity(one) - gravity(other));
}

/** @param {Card} card */
export const isNew = ({ firstSeen }) => firstSeen === undefined;
/** @param {Card} card */
export const isKnown = ({ streak }) => streak > INTERVALS.length;
/** Whether it is neither known nor dropped. @param {Card} card */
export const isLearning = ({ due }) => due < Infinity;

/** Those that have come back, and the day's new ones. */
export function todaysCards(all = cards()) {
  const [now, today] = [Date.now(), midnight(Date.now())];
  const begun = all.filter(({ firstSeen = 0 }) => firstSeen >= today).length;
  return [...all.filter((card) => !isNew(card) && card.due <= now), ...all.filter(isNew).slice(0, Math.max(NEW_A_DAY - begun, 0))];
}

/** Returns a way to take the answer back. @type {(card: Card, outcome: Answer["outcome"]) => () => void} */
export function recordAnswer({ key }, outcome) {
  const id = newId();
  store([put("answers", { id, card: key, time: Date.now(), outcome })]);
  return () => store([{ shelf: "answers", id }]);
}

/** Returns a way to put them back. */
export function forgetAnswers() {
  const answers = [...kept.answers.values()];
  store(answers.map(({ id }) => ({ shelf: "answers", id })));
  return () => store(answers.map((answer) => put("answers", answer)));
}
