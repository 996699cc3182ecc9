// The list of games: opening one, adding some, and keeping each change.

import { contents, report } from "web/core/contents.js";
import { SIDES, STARTING_FEN } from "web/core/squares.js";
import { UNTOUCHED, change, view } from "web/core/state.js";
import { childBy, flatTree, grow, lineFrom, placeOf } from "web/core/tree.js";
import { adoptReview } from "web/core/verdicts.js";
import { ask, tellFailure } from "web/engine/ask.js";
import { onStoredElsewhere, openStorage, storeGames, storePreferences } from "web/store/storage.js";
import { setAlarm } from "web/views/messages.js";

/** @typedef {import("web/core/state.js").View} View */
/** @typedef {import("web/store/storage.js").Preferences} Preferences */

/** How the id starts of a game that was begun on the board. It is stored only once something is in it. */
const OWN_ID = "own-";

/** @type {Map<string, ListedGame>} */
const listed = new Map();
/** With what has been learnt of them. @type {WeakMap<ListedGame, Game>} */
const opened = new WeakMap();
/** @type {Preferences} */
export const preferences = {};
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
    const game = listed.get(entry.id) ?? { ...entry, source, added: [time, place] };
    listed.set(game.id, game);
    return game;
  });
}

/** @param {Promise<void>} writing */
const keep = (writing) => writing.then(
  () => setAlarm("storage", ""),
  (error) => setAlarm("storage", `This browser cannot keep your work (${error?.message || error?.name}), so save it as PGN before you leave.`),
);

export async function openLibrary() {
  if (contents.kind === "report") return void list(contents.games, "");
  await keep(openStorage().then((stored) => {
    Object.assign(preferences, stored.preferences);
    for (const game of stored.games) listed.set(game.id, game);
  }));
  // The file itself keeps its games, until one gains something.
  if (contents.file) list(contents.file.games, contents.file.name);
  failures = contents.file?.failures ?? [];
  onStoredElsewhere(({ put = [], removed = [] }) => {
    for (const id of removed) listed.delete(id);
    for (const game of put) listed.set(game.id, game);
    catchUp();
  });
  document.addEventListener("visibilitychange", catchUp);
}

/** Shows what another tab has made of the open game, which would otherwise be overwritten. */
function catchUp() {
  const latest = view.game.listed && listed.get(view.game.listed.id);
  if (document.hidden || !latest) return;
  if (latest === view.game.listed) return change();
  load(latest).then((game) => {
    if (game.listed !== listed.get(view.game.listed.id)) return;
    const node = placeOf(view.node).moves.reduce((parent, uci) => childBy(parent, uci) ?? parent, game.root);
    show(game, { node, flipped: view.flipped, tab: view.tab });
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
  const id = OWN_ID + crypto.getRandomValues(new Uint32Array(2)).reduce((text, part) => text + part.toString(36), "");
  return { ...(await ask("entry", tree)), id, source, added: [Date.now(), 0] };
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

/** @type {(game: ListedGame) => Promise<Game>} */
export async function load(entry) {
  const known = opened.get(entry);
  if (known) return known;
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
  change({ ...UNTOUCHED, game, node: game.root, flipped, hints: 0, chosenSquare: null, coached: null, ...changes });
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

/** Lists and stores the games that were read. @type {(collection: Collection, source: string) => ListedGame[]} */
export function addGames(collection, source) {
  const added = list(collection.games, source);
  failures = collection.failures;
  keep(storeGames({ put: added }));
  return added;
}

/** To be called after every change to a game's moves or notes. */
export function save(game = view.game) {
  game.revision++;
  if (report) return;
  game.listed.tree = flatTree(game);
  listed.set(game.listed.id, game.listed);
  keep(storeGames({ put: [game.listed] }));
}

/** Returns a way to put them back. @param {ListedGame[]} unwanted */
export function removeGames(unwanted) {
  for (const { id } of unwanted) listed.delete(id);
  keep(storeGames({ removed: unwanted.map(({ id }) => id) }));
  return () => {
    for (const game of unwanted) listed.set(game.id, game);
    keep(storeGames({ put: unwanted }));
  };
}

/** @param {Preferences} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  if (!report) keep(storePreferences(preferences));
}
