// All that the browser keeps, out to one file of JSON and in again.

import { fromBase64, toBase64 } from "web/core/packing.js";
import { ask } from "web/engine/ask.js";
import { mergedGame } from "web/store/merging.js";
import { summaryOf } from "web/store/reviews.js";
import { SHELVES, VERSION, askToPersist, kept, loadSolved, packedReview, put, saveSolved, store } from "web/store/storage.js";

const FORMAT = "Vivace backup";
/** So many games still fit in one request. */
const GAMES_AT_ONCE = 100;

/** @typedef {{ [Name in Exclude<Shelf, "reviews">]: Records[Name][] } & { reviews: { id: string, gzip: string }[], solved: string[] }} Backup */
/** @typedef {(value: unknown) => boolean} Shape */

/** @type {(type: string) => Shape} */
const ofType = (type) => (value) => typeof value === type;
const [text, number, flag] = ["string", "number", "boolean"].map(ofType);
/** @type {(...values: unknown[]) => Shape} */
const oneOf = (...values) => (value) => values.includes(value);
/** @type {(shape: Shape) => Shape} */
const maybe = (shape) => (value) => value === undefined || value === null || shape(value);
/** @type {(shape: Shape) => Shape} */
const listOf = (shape) => (value) => Array.isArray(value) && value.every(shape);
/** @type {(fields: Record<string, Shape>) => Shape} */
const having = (fields) => (value) => value instanceof Object && Object.entries(fields).every(([name, shape]) => shape(Reflect.get(value, name)));
const side = oneOf("white", "black");
/** @param {Shape} shape */
const bySide = (shape) => having({ white: shape, black: shape });
/** @type {Shape} */
const time = (value) => typeof value === "number" && !Number.isNaN(new Date(value).getTime());

/** What an item of each of a backup's lists must be. Vivace itself checks the rest of a game's tree. @type {Record<keyof Backup, Shape>} */
const SHAPES = {
  games: having({
    id: text, title: text, details: text, result: text, opening: text, source: text, players: bySide(text), side: maybe(side),
    added: having({ 0: time, 1: number }),
    tree: having({ nodes: listOf(having({ parent: number, uci: text })) }),
    sparring: maybe(having({ side, elo: number, hasCoach: flag, from: number, seed: number })),
  }),
  reviews: having({ id: text, gzip: (value) => typeof value === "string" && value.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(value) }),
  summaries: having({
    id: text, moves: listOf(text), opening: text, accuracy: bySide(maybe(number)),
    mistakes: listOf(having({ ply: number, by: side, label: text, verdict: text, reason: text, habit: maybe(having({ name: text, words: text })), card: maybe(text) })),
  }),
  answers: having({ id: text, card: text, time, outcome: oneOf("right", "wrong", "dropped") }),
  accounts: having({ id: text, site: oneOf("lichess", "chess.com"), name: text, oldest: time, newest: time, isWhole: flag }),
  preferences: having({ id: text, value: (value) => [text, number, flag].some((shape) => shape(value)) }),
  solved: text,
};

export async function writeBackup() {
  const packed = await Promise.all([...kept.summaries.keys()].map(packedReview));
  /** @type {Backup} */
  const backup = {
    games: [...kept.games.values()].map((game) => ({ ...game, stamp: undefined })),
    summaries: [...kept.summaries.values()],
    answers: [...kept.answers.values()],
    accounts: [...kept.accounts.values()],
    preferences: [...kept.preferences.values()],
    solved: [...(loadSolved() ?? [])],
    reviews: await Promise.all(packed.flatMap((one) => one ?? []).map(async ({ id, gzip }) => ({ id, gzip: await toBase64(new Blob([gzip])) }))),
  };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
}

/** Checks all of it, so that a damaged file changes nothing. @type {(file: Blob) => Promise<Backup>} */
async function readBackup(file) {
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.format !== FORMAT || !Number.isInteger(backup.version)) throw new Error("it is not a backup of Vivace's, or it is cut off");
  if (backup.version > VERSION) throw new Error("it is from a later version of Vivace, so open it with that");
  for (const [name, shape] of Object.entries(SHAPES)) if (!listOf(shape)(backup[name])) throw new Error(`its list “${name}” is damaged`);
  const trees = /** @type {Backup} */ (backup).games.map(({ tree }) => tree);
  for (let first = 0; first < trees.length; first += GAMES_AT_ONCE) await ask("write", trees.slice(first, first + GAMES_AT_ONCE));
  return backup;
}

/** Adds a backup to what is here, which loses nothing by it, and returns the number of its games. @param {Blob} file */
export async function restoreBackup(file) {
  const backup = await readBackup(file);
  const games = backup.games.map((theirs) => {
    const ours = kept.games.get(theirs.id);
    return ours ? mergedGame(ours, theirs) : theirs;
  });
  const unreviewed = new Set(games.filter((game) => !summaryOf(game)).map(({ id }) => id));
  /** @type {(shelf: "answers" | "accounts" | "preferences") => Change[]} */
  const missing = (shelf) => backup[shelf].filter(({ id }) => !kept[shelf].has(id)).map((record) => put(shelf, record));
  saveSolved(new Set([...(loadSolved() ?? []), ...backup.solved]));
  askToPersist();
  await store([
    ...games.map((game) => put("games", game)),
    ...backup.summaries.filter(({ id }) => unreviewed.has(id)).map((summary) => put("summaries", summary)),
    ...backup.reviews.filter(({ id }) => unreviewed.has(id)).map(({ id, gzip }) => put("reviews", { id, gzip: fromBase64(gzip) })),
    ...missing("answers"), ...missing("accounts"), ...missing("preferences"),
  ]);
  return games.length;
}

export function deleteEverything() {
  saveSolved(new Set());
  // Each review has a summary, and is not itself in memory.
  return store(SHELVES.flatMap((shelf) => [...kept[shelf === "reviews" ? "summaries" : shelf].keys()].map((id) => ({ shelf, id }))));
}
