// The player's own games, and the little that the pages say of a game.

import { opponent } from "web/core/squares.js";
import { capitalised } from "web/core/words.js";
import { games, sideOf } from "web/store/library.js";
import { summaryOf } from "web/store/reviews.js";

/** @typedef {{ game: ListedGame, accuracy: number | null, mistakes: Mistake[] }} ReviewedGame */

/** @type {(game: ListedGame, name: string) => string} */
export const tagOf = ({ tree }, name) => tree.tags.find(([one]) => one === name)?.[1] ?? "";

/** When it was played, or if its tags do not say, when it was listed. @param {ListedGame} game */
export function timeOf(game) {
  /** @param {string} name */
  const day = (name) => tagOf(game, name).match(/^\d{4}\.\d\d\.\d\d$/)?.[0].replaceAll(".", "-");
  const exact = day("UTCDate") && Date.parse(`${day("UTCDate")}T${tagOf(game, "UTCTime")}Z`);
  return exact || (day("Date") && Date.parse(`${day("Date")}T12:00`)) || game.added[0];
}

const [DAY, DAY_AND_YEAR] = [undefined, /** @type {const} */ ("numeric")].map((year) => new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year }));

/** @param {number} time */
export const dayText = (time) => (new Date(time).getFullYear() === new Date().getFullYear() ? DAY : DAY_AND_YEAR).format(time);

/** The midnight that begins a day so many after that of a time. @type {(time: number, days?: number) => number} */
export function midnight(time, days = 0) {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days).getTime();
}

/** Empty unless the game is the player's. @param {ListedGame} game */
export function opponentOf(game) {
  const side = sideOf(game);
  return side ? game.players[opponent(side)] || capitalised(opponent(side)) : "";
}

/** Such as `against Bob, 3 Dec`. @param {ListedGame} game */
export const occasionOf = (game) => `against ${opponentOf(game)}, ${dayText(timeOf(game))}`;

/** The player's part in a game, once it has been reviewed. @type {(game: ListedGame) => ReviewedGame | undefined} */
export function partIn(game) {
  const [side, summary] = [sideOf(game), summaryOf(game)];
  return side && summary && { game, accuracy: summary.accuracy[side], mistakes: summary.mistakes.filter(({ by }) => by === side) };
}

/** The newest first. */
export const myReviewedGames = () => games().flatMap((game) => partIn(game) ?? []);

/** The newest first. */
export const myUnreviewedGames = () => games().filter((game) => sideOf(game) && !game.sparring && game.tree.nodes.length > 1 && !summaryOf(game));
