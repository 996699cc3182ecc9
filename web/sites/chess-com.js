// chess.com: a player's games, which it publishes month by month as JSON.

import { unreadable, wholeText } from "web/sites/request.js";

/** @typedef {import("web/sites/request.js").SiteGame} SiteGame */

const ORIGIN = "https://api.chess.com";
const PLAIN_CHESS = ["chess", "chess960"];

/** The list that an answer about a player's games has under a key. @type {(name: string, path: string, key: string, signal: AbortSignal) => Promise<unknown[]>} */
async function listAt(name, path, key, signal) {
  const address = `${ORIGIN}/pub/player/${encodeURIComponent(name.toLowerCase())}/games/${path}`;
  const refusals = { 404: `There is no player “${name}” on chess.com.`, 410: `The games of “${name}” are no longer on chess.com.` };
  const answer = await new Response(await wholeText("chess.com", address, refusals, signal)).json().catch(() => null);
  if (!Array.isArray(answer?.[key])) throw unreadable("chess.com");
  return answer[key];
}

/** Such as `2024/07`, the oldest first. The site gives whole addresses, but only this much of one is trusted. @type {(name: string, signal: AbortSignal) => Promise<string[]>} */
const monthsOf = async (name, signal) => (await listAt(name, "archives", "archives", signal)).flatMap((address) => String(address).match(/\d{4}\/\d\d$/) ?? []).sort();

/** @param {number} time */
const monthAt = (time) => new Date(time).toISOString().slice(0, 7).replace("-", "/");

/** The oldest first. @type {(name: string, month: string, signal: AbortSignal) => Promise<SiteGame[]>} */
async function gamesOf(name, month, signal) {
  const games = (await listAt(name, month, "games", signal)).map((game) => {
    const { url, end_time: seconds, pgn = "", rules } = Object(game);
    const id = String(url).match(/\w+\/(?:game\/)?\d+$/)?.[0].replaceAll("/", "-");
    if (!id || !Number.isInteger(seconds)) throw unreadable("chess.com");
    return { id: `chess.com-${id}`, time: 1000 * seconds, pgn: String(pgn), isVariant: !PLAIN_CHESS.includes(rules) };
  });
  return games.sort((one, other) => one.time - other.time);
}

/** @type {import("web/sites/request.js").Site} */
export const chessCom = {
  async* gamesAfter(name, time, signal) {
    for (const month of (await monthsOf(name, signal)).filter((one) => one >= monthAt(time))) {
      yield (await gamesOf(name, month, signal)).filter((game) => game.time > time);
    }
  },

  async* gamesBefore(name, time, count, signal) {
    let wanted = count;
    for (const month of (await monthsOf(name, signal)).filter((one) => time === Infinity || one <= monthAt(time)).reverse()) {
      const games = (await gamesOf(name, month, signal)).filter((game) => game.time < time).reverse().slice(0, wanted);
      yield games;
      if ((wanted -= games.length) === 0) return;
    }
  },
};
