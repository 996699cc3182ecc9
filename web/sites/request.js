// A request to a chess site, and plain words for each way in which it can fail.

/** Both sites ask for this much quiet after they have refused a request as one too many. */
const QUIET_MS = 60_000;
/** A site that sends nothing for so long is taken to be gone. */
const PATIENCE_MS = 30_000;

/** @typedef {Account["site"]} SiteName */
/**
 * A game as a site gives it. One of a variant may have no PGN.
 * @typedef {{ id: string, time: number, pgn: string, isVariant: boolean }} SiteGame
 */
/**
 * A player's games come in batches, each further from the given time than the last. So whenever they stop, no gap is left.
 * @typedef {object} Site
 * @property {(name: string, time: number, signal: AbortSignal) => AsyncGenerator<SiteGame[]>} gamesAfter
 * @property {(name: string, time: number, count: number, signal: AbortSignal) => AsyncGenerator<SiteGame[]>} gamesBefore
 */

/** When each site may be asked again. @type {Partial<Record<SiteName, number>>} */
const quietUntil = {};

/**
 * The text of a response, piece by piece. `refusals` has the words for the statuses that mean something in this request.
 * @type {(site: SiteName, address: string, refusals: Record<number, string | undefined>, signal: AbortSignal) => AsyncGenerator<string>}
 */
export async function* streamText(site, address, refusals, signal) {
  const tooMany = () => new Error(`There have been too many requests to ${site}. Wait a minute, and try again.`);
  if (Date.now() < (quietUntil[site] ?? 0)) throw tooMany();
  const patience = new AbortController();
  /** @type {<T>(waiting: Promise<T>) => Promise<T>} */
  const unlessLost = (waiting) => {
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    return waiting.finally(() => clearTimeout(timer)).catch(() => {
      signal.throwIfAborted();
      throw new Error(`Vivace cannot reach ${site}. Check your connection, and try again.`);
    });
  };

  const response = await unlessLost(fetch(address, { signal: AbortSignal.any([signal, patience.signal]), credentials: "omit", referrerPolicy: "no-referrer" }));
  if (response.status === 429) {
    quietUntil[site] = Date.now() + QUIET_MS;
    throw tooMany();
  }
  if (!response.ok || !response.body) throw new Error(refusals[response.status] ?? `Something is wrong at ${site} (error ${response.status}). Try again later.`);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let piece; !(piece = await unlessLost(reader.read())).done;) yield piece.value;
}

/** @param {Parameters<typeof streamText>} request */
export async function wholeText(...request) {
  let text = "";
  for await (const piece of streamText(...request)) text += piece;
  return text;
}

/** @param {SiteName} site */
export const unreadable = (site) => new Error(`Vivace cannot read what ${site} has sent. Try again later.`);
