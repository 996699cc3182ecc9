// lichess.org: a player's games, one game, or a study, all as PGN.

import { streamText, unreadable, wholeText } from "web/sites/request.js";

/** @typedef {import("web/sites/request.js").SiteGame} SiteGame */

const ORIGIN = "https://lichess.org";
const DETAILS = "clocks=true&evals=false";
/** What follows each game of a player's. */
const SEPARATOR = "\n\n\n";
const PLAIN_CHESS = ["", "Standard", "From Position", "Chess960"];
/** Pages whose names have the eight letters of a game's. */
const NOT_GAMES = ["analysis", "training", "practice", "streamer"];

/** @type {(pgn: string) => SiteGame} */
function siteGame(pgn) {
  /** @param {string} name */
  const tag = (name) => pgn.match(new RegExp(`^\\[${name} "(.*)"\\]`, "m"))?.[1] ?? "";
  const [id, time] = [tag("Site").match(/\/(\w{8})$/)?.[1], Date.parse(`${tag("UTCDate").replaceAll(".", "-")}T${tag("UTCTime")}Z`)];
  if (!id || Number.isNaN(time)) throw unreadable("lichess");
  return { id: `lichess-${id}`, time, pgn, isVariant: !PLAIN_CHESS.includes(tag("Variant")) };
}

/** lichess sends about twenty games a second, so each is passed on as it comes. @type {(name: string, query: string, signal: AbortSignal) => AsyncGenerator<SiteGame[]>} */
async function* playersGames(name, query, signal) {
  const address = `${ORIGIN}/api/games/user/${encodeURIComponent(name)}?${query}&${DETAILS}`;
  let unfinished = "";
  for await (const piece of streamText("lichess", address, { 404: `There is no player “${name}” on lichess.` }, signal)) {
    const texts = (unfinished + piece).split(SEPARATOR);
    unfinished = texts.pop() ?? "";
    yield texts.filter((text) => text.trim()).map(siteGame);
  }
  if (unfinished.trim()) yield [siteGame(unfinished)];
}

/** A game's tags give its time to the second, and a query takes milliseconds. @type {import("web/sites/request.js").Site} */
export const lichess = {
  gamesAfter: (name, time, signal) => playersGames(name, `since=${time + 1000}&sort=dateAsc`, signal),
  gamesBefore: (name, time, count, signal) => playersGames(name, `max=${count}${time < Infinity ? `&until=${time - 1}` : ""}`, signal),
};

/** The id of the game that a link's path leads to. A player's own link has four more letters. @param {string} path */
export function gameOfPath(path) {
  const id = path.match(/^\/([a-z\d]{8})(?:[a-z\d]{4})?(?:\/(?:white|black))?\/?$/i)?.[1];
  return id && !NOT_GAMES.includes(id) ? id : undefined;
}

/** The study, or its one chapter, that a link's path leads to. @param {string} path */
export const studyOfPath = (path) => path.match(/^\/study\/([a-z\d]{8}(?:\/[a-z\d]{8})?)\/?$/i)?.[1];

/** @type {(id: string, signal: AbortSignal) => Promise<string>} */
export const fetchGame = (id, signal) => wholeText("lichess", `${ORIGIN}/game/export/${id}?${DETAILS}`, { 404: "There is no such game on lichess." }, signal);

/** @type {(path: string, signal: AbortSignal) => Promise<string>} */
export function fetchStudy(path, signal) {
  const locked = "That study is private. Its owner can make it unlisted, or export it as PGN for you to open.";
  return wholeText("lichess", `${ORIGIN}/api/study/${path}.pgn`, { 401: locked, 403: locked, 404: "There is no such study on lichess." }, signal);
}
