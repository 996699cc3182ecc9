// What the reader is looking at. Every change goes through `change`, after which the page is drawn again.

import { sentenceOf } from "web/core/words.js";

/** What the reader has done since coming to the present move. */
export const UNTOUCHED = {
  /** A line of Vivace's, and how many of its moves are on the board. */
  line: /** @type {(Line & { index: number }) | null} */ (null),
  /** The key of the fact or idea that has been picked. */
  lit: /** @type {string | null} */ (null),
  /** The piece that has been picked up to be moved. */
  lifted: /** @type {Square | null} */ (null),
  /** A move that is on the board, but not in the tree: a guess in the quiz, or one that Vivace has yet to confirm. */
  tried: /** @type {Choice | null} */ (null),
  /** The moves that wait for the choice of a promotion's piece. */
  promotions: /** @type {LegalMove[]} */ ([]),
  /** What the quiz says of a guess. */
  feedback: "",
  notice: /** @type {Notice | null} */ (null),
};

/** The game and the node are set by the first change. */
export const view = {
  game: /** @type {Game} */ ({}),
  node: /** @type {MoveNode} */ ({}),
  page: /** @type {Page} */ ("board"),
  /** In practice, the mistake that is on the board. */
  card: /** @type {MoveNode | null} */ (null),
  tab: /** @type {Tab} */ ("move"),
  flipped: false,
  quiz: false,
  /** How many hints have been asked for at this move. */
  hints: 0,
  /** The question that is put to each position in turn. */
  asked: /** @type {"candidates" | "threat" | "plan" | null} */ (null),
  /** The piece whose activity is shown as a heat map. */
  chosenSquare: /** @type {Square | null} */ (null),
  /** In a game against Vivace, the blunder at which the coach has stepped in. */
  coached: /** @type {MoveNode | null} */ (null),
  ...UNTOUCHED,
};

/** @typedef {typeof view} View */

/** The changes that lead to a page. They put away any card, and the quiz that it is asked by. @param {Page} page */
export const atPage = (page) => ({ page, card: null, quiz: view.quiz && !view.card });

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onChange = (listener) => void listeners.push(listener);

/** @param {Partial<View>} [changes] */
export function change(changes = {}) {
  Object.assign(view, changes);
  for (const listener of listeners) listener();
}

/** Says something until the reader moves on. @type {(text: string, undo?: () => void) => void} */
export const tell = (text, undo) => change({ notice: { text, undo } });

/** @param {unknown} error */
export const tellError = (error) => change({ tried: null, notice: { text: sentenceOf(error) } });
