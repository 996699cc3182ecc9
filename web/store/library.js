// The list of games: opening one, adding some, and keeping each change.

import { contents, report } from "web/core/contents.js";
import { SIDES, STARTING_FEN } from "web/core/squares.js";
import { UNTOUCHED, atPage, change, view } from "web/core/state.js";
import { childBy, flatTree, grow, lineFrom, placeOf } from "web/core/tree.js";
import { adoptReview } from "web/core/verdicts.js";
import { ask, tellFailure } from "web/engine/ask.js";
import { storedReview } from "web/store/reviews.js";
import { askToPersist, kept, newId, openStorage, packedReview, put, store } from "web/store/storage.js";

/** @typedef {import("web/core/state.js").View} View */
/** @typedef {{ name?: string, elo?: number, hasCoach?: boolean, lastBackup?: number }} Preferences */

/** How the id starts of a game that was begun on the board. It is stored only once something is in it. */
const OWN_ID = "own-";

const listed = kept.games;
/** With what has been learnt of them. @type {WeakMap<ListedGame, Game>} */
const opened = new WeakMap();
/** Each is a record of its own, so two tabs can change different ones. @type {Preferences} */
export const preferences = new Proxy({}, { get: (_, name) => kept.preferences.get(String(name))?.value });
/** Why some games of the last file could not be read. */
export let failures = report?.failures ?? [];

/** The newest first, and those of one file in its order. */
export const games = () => [...listed.values()].sort(({ added: a }, { added: b }) => b[0] - a[0] || a[1] - b[1]);
/** @param {string} id */
export const gameById = (id) => listed.get(id);
/** @param {string} id */
export const isOwnId = (id) => id.startsWith(OWN_ID);

/** The side of the player whose game it is. @param {ListedGame} game */
export const sideOf = ({ side, players }) => side ?? SIDES.find((one) => players[one] === preferences.name);

/** A game that is listed already stays as it is, with the notes that it has gained. @type {(entries: Entry[], source: string) => ListedGame[]} */
function list(entries, source) {
  const time = Date.now();
  return entries.map((entry, place) => {
    const game = listed.get(entry.id) ?? { source, added: [time, place], ...entry };
    listed.set(game.id, game);
    return game;
  });
}

export async function openLibrary() {
  if (contents.kind === "report") return void list(contents.games, "");
  await openStorage(catchUp);
  // The file itself keeps its games, until one gains something.
  if (contents.file) list(contents.file.games, contents.file.name);
  failures = contents.file?.failures ?? [];
  document.addEventListener("visibilitychange", catchUp);
}

/** Shows what another tab or a backup has made of the list, and of the open game. */
export async function catchUp() {
  if (document.hidden || !view.game.listed) return;
  const latest = listed.get(view.game.listed.id);
  if (!latest || latest === view.game.listed) return change();
  await load(latest).then((game) => {
    if (game.listed !== listed.get(view.game.listed.id)) return;
    const node = placeOf(view.node).moves.reduce((parent, uci) => childBy(parent, uci) ?? parent, game.root);
    show(game, { node, flipped: view.flipped, tab: view.tab, page: view.page });
  }, tellFailure);
}

/** The game for an address that names none, or one that was never stored. @param {string | null} id */
export async function firstGame(id) {
  const first = contents.kind === "report" ? contents.games[0] : contents.file?.games[0];
  const isBlank = !report && id !== null && isOwnId(id);
  return (!isBlank && first && listed.get(first.id)) || newAnalysis(STARTING_FEN);
}

/** @type {(tree: Tree, source: string) => Promise<ListedGame>} */
export async function newGame(tree, source) {
  return { ...(await ask("entry", tree)), id: OWN_ID + newId(), source, added: [Date.now(), 0] };
}

/** Today, as in a `Date` tag. */
export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join(".");
}

/** @param {string} start */
export async function newAnalysis(start) {
  const game = await newGame({ tags: [["Date", today()]], start, nodes: [{ parent: 0, uci: "" }] }, "Your own boards");
  return { ...game, title: start === STARTING_FEN ? "Your board" : "Your position" };
}

/** A game that awaits its review may have got one in the background since it was last open. @param {ListedGame} entry */
export async function load(entry) {
  const game = opened.get(entry) ?? (await growGame(entry));
  const review = game.isReviewing ? await storedReview(entry) : null;
  if (review) {
    adoptReview(game, lineFrom(game.root).slice(0, review.steps.length), review);
    game.isReviewing = false;
  }
  return game;
}

/** @type {(entry: ListedGame) => Promise<Game>} */
async function growGame(entry) {
  const reported = report?.games.find(({ id }) => id === entry.id);
  const nodes = grow(entry.tree, reported?.positions ?? (await ask("positions", entry.tree)));
  const isReviewing = !reported && !entry.sparring && nodes.length > 1;
  const game = { listed: entry, root: nodes[0], revision: 0, review: null, reviewed: [], isReviewing };
  if (reported?.review) adoptReview(game, lineFrom(game.root), reported.review);
  for (const [index, step] of reported?.judged ?? []) nodes[index].step = step;
  opened.set(entry, game);
  return game;
}

/** @type {(game: Game, changes?: Partial<View>) => void} */
export function show(game, changes) {
  const flipped = sideOf(game.listed) === "black";
  change({ ...UNTOUCHED, game, node: game.root, flipped, hints: 0, chosenSquare: null, coached: null, ...atPage("board"), ...changes });
}

/** The game that was asked for last. @type {ListedGame | undefined} */
let wanted;

/** Opens a game at a ply. One that is being played opens where it stands. @type {(entry: ListedGame, ply?: number, changes?: Partial<View>) => Promise<void>} */
export async function visit(entry, ply = entry.sparring ? Infinity : 0, changes = {}) {
  wanted = entry;
  const game = await load(entry);
  const line = lineFrom(game.root);
  if (wanted === entry) show(game, { node: line[Math.min(ply, line.length - 1)], ...changes });
}

/** Lists and stores the games that were read. Other changes are stored only if they are. @type {(collection: Collection, source: string, others?: Change[]) => ListedGame[]} */
export function addGames(collection, source, others = []) {
  const added = list(collection.games, source);
  failures = collection.failures;
  askToPersist();
  store([...added.filter(({ stamp }) => !stamp).map((game) => put("games", game)), ...others]);
  return added;
}

/** To be called after every change to a game's moves or notes. */
export function save(game = view.game) {
  game.revision++;
  if (report) return;
  game.listed.tree = flatTree(game);
  askToPersist();
  store([put("games", game.listed)]);
}

/** Their reviews go with them, and the answers to the cards that no other game has. Returns a way to put it all back. @param {ListedGame[]} unwanted */
export function removeGames(unwanted) {
  const ids = new Set(unwanted.map(({ id }) => id));
  const summaries = [...kept.summaries.values()];
  const cardsLeft = new Set(summaries.flatMap(({ id, mistakes }) => (ids.has(id) ? [] : mistakes.map(({ card }) => card))));
  const records = [
    ...unwanted.map((game) => put("games", game)),
    ...summaries.filter(({ id }) => ids.has(id)).map((summary) => put("summaries", summary)),
    ...[...kept.answers.values()].filter(({ card }) => !cardsLeft.has(card)).map((answer) => put("answers", answer)),
  ];
  const reviews = Promise.all([...ids].map(packedReview));
  store([...records.map(({ shelf, id }) => ({ shelf, id })), ...[...ids].map((id) => ({ shelf: /** @type {const} */ ("reviews"), id }))]);
  return () => {
    store(records);
    reviews.then((all) => store(all.flatMap((review) => (review ? [put("reviews", review)] : []))));
  };
}

/** @param {Preferences} changes */
export function prefer(changes) {
  const records = Object.entries(changes).map(([id, value]) => ({ id, value }));
  if (report) for (const record of records) kept.preferences.set(record.id, record);
  else store(records.map((record) => put("preferences", record)));
}
