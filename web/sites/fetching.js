// Games from lichess and chess.com, by a player's name or by a link. Only a press or a paste leads here.

import { SIDES } from "web/core/squares.js";
import { change } from "web/core/state.js";
import { counted, sentenceOf } from "web/core/words.js";
import { ask } from "web/engine/ask.js";
import { Unreachable } from "web/engine/transport.js";
import { chessCom } from "web/sites/chess-com.js";
import { fetchGame, fetchStudy, gameOfPath, lichess, studyOfPath } from "web/sites/lichess.js";
import { addGames, games, prefer, preferences } from "web/store/library.js";
import { kept, put, store } from "web/store/storage.js";

/** @typedef {import("web/sites/request.js").SiteGame} SiteGame */
/** @typedef {import("web/sites/request.js").SiteName} SiteName */
/** @typedef {"new" | "older"} Which */

/** How many games a first visit takes, and each step into the past. */
const GAMES_AT_A_TIME = 20;
const SITES = { lichess, "chess.com": chessCom };

/** What is said of the last fetch, and the means to stop one that is running. Both sites take one request at a time. */
export const fetching = { text: "", isFault: false, running: /** @type {AbortController | null} */ (null) };

/** @type {(text: string, isFault?: boolean) => void} */
export function report(text, isFault = false) {
  Object.assign(fetching, { text, isFault });
  change();
}

/** @type {<T>(work: (signal: AbortSignal) => Promise<T>) => Promise<T>} */
async function alone(work) {
  if (fetching.running) throw new Error("Other games are still coming. Try again when they are here.");
  fetching.running = new AbortController();
  try {
    return await work(fetching.running.signal);
  } finally {
    fetching.running = null;
  }
}

/** The heading that an account's games are listed under. @param {Pick<Account, "site" | "name">} account */
export const sourceOf = ({ site, name }) => `${name} on ${site}`;

/** A site's game is known by its address there, so it is listed once however it comes. @type {(game: SiteGame, name: string) => Promise<Entry & Pick<ListedGame, "added">>} */
async function entryOf({ id, time, pgn }, name) {
  const [entry] = (await ask("read", { text: pgn })).games;
  return { ...entry, id, added: [time, 0], side: SIDES.find((side) => entry.players[side].toLowerCase() === name.toLowerCase()) ?? null };
}

/** The account as it is stored. One whose games have all been deleted starts afresh. @type {(site: SiteName, name: string, which: Which) => Account} */
function accountOf(site, name, which) {
  const id = `${site} ${name.toLowerCase()}`;
  const known = kept.accounts.get(id);
  return known && (which === "older" || games().some(({ source }) => source === sourceOf(known))) ? known : { id, site, name, oldest: Infinity, newest: 0, isWhole: false };
}

/** What has come in one fetch. */
class Haul {
  added = 0;
  variants = 0;
  /** @type {string[]} */
  faults = [];

  /** Stores a batch, together with how far the account has got. @type {(account: Account, batch: SiteGame[]) => Promise<Account>} */
  async take(account, batch) {
    const entries = [];
    for (const game of batch.filter(({ isVariant }) => !isVariant)) {
      try {
        entries.push(await entryOf(game, account.name));
      } catch (error) {
        // A game that Vivace cannot read is left out, but if Vivace itself is gone the fetch must not pass it by.
        if (error instanceof Unreachable) throw error;
        this.faults.push(sentenceOf(error));
      }
    }
    this.variants += batch.filter(({ isVariant }) => isVariant).length;
    this.added += entries.filter(({ id }) => !kept.games.has(id)).length;
    const own = entries.find(({ side }) => side);
    if (own?.side && !preferences.name) prefer({ name: own.players[own.side] });
    const times = batch.map(({ time }) => time);
    const further = { ...account, oldest: Math.min(account.oldest, ...times), newest: Math.max(account.newest, ...times) };
    if (batch.length > 0) addGames({ games: entries, failures: [] }, sourceOf(account), [put("accounts", further)]);
    return further;
  }

  get omissions() {
    const variants = this.variants > 0 ? [`Left out: ${counted(this.variants, "game")} of a variant that Vivace does not play.`] : [];
    return [...variants, ...(this.faults.length > 0 ? [`${counted(this.faults.length, "game")} could not be read. ${this.faults[0]}`] : [])];
  }
}

/** Fetches a player's new games, or some older ones, and says how it went. What has come stays, whatever happens. @type {(site: SiteName, name: string, which?: Which) => Promise<void>} */
export async function fetchGames(site, name, which = "new") {
  let account = accountOf(site, name, which);
  const [haul, isFirst] = [new Haul(), account.newest === 0];
  const isForward = which === "new" && !isFirst;
  try {
    await alone(async (signal) => {
      report(`Asking ${site}…`);
      let count = 0;
      const batches = isForward ? SITES[site].gamesAfter(name, account.newest, signal) : SITES[site].gamesBefore(name, account.oldest, GAMES_AT_A_TIME, signal);
      for await (const batch of batches) {
        account = await haul.take(account, batch);
        count += batch.length;
        report(`${counted(haul.added, "game")} so far…`);
      }
      if (!isForward && count < GAMES_AT_A_TIME && account.newest > 0) store([put("accounts", { ...account, isWhole: true })]);
    });
    const noun = isFirst ? "game" : `${which} game`;
    report([haul.added > 0 ? `${counted(haul.added, noun)} from ${site}.` : `${name} has no ${noun}s on ${site}.`, ...haul.omissions].join(" "));
  } catch (error) {
    const isStopped = error instanceof DOMException && error.name === "AbortError";
    const saved = haul.added > 0 ? [`Vivace has kept the ${counted(haul.added, "game")} that had come.`] : [];
    report([isStopped ? "Stopped." : sentenceOf(error), ...saved, ...haul.omissions].join(" "), !isStopped);
  }
}

/** The site and the path of a text that is only a link to one of them. @param {string} text */
export function linkOf(text) {
  const [, host, path = ""] = text.trim().match(/^(?:https?:\/\/)?(?:www\.)?(lichess\.org|chess\.com)(\/[^\s?#]*)?(?:[?#]\S*)?$/i) ?? [];
  return host ? { site: /** @type {SiteName} */ (host.toLowerCase().replace(".org", "")), path } : null;
}

/** The games of a link to a game or a study, and the heading to list them under. @type {(link: { site: SiteName, path: string }) => Promise<[Collection, string]>} */
export const fetchLink = ({ site, path }) => alone(async (signal) => {
  if (site === "chess.com") throw new Error("No game can be had from chess.com by its link. Type your name under “My games”, or paste the game's PGN.");
  const [game, study] = [gameOfPath(path), studyOfPath(path)];
  if (study) return [await ask("read", { text: await fetchStudy(study, signal) }), `Study ${study.slice(0, 8)} on lichess`];
  if (!game) throw new Error("That link leads to no game or study on lichess.");
  const [entry] = (await ask("read", { text: await fetchGame(game, signal) })).games;
  const side = SIDES.find((one) => kept.accounts.has(`lichess ${entry.players[one].toLowerCase()}`)) ?? null;
  return [{ games: [{ ...entry, id: `lichess-${game}`, side }], failures: [] }, "Links to lichess"];
});
