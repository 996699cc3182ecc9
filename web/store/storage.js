// All that the page keeps in the browser; stored.d.ts has its form. What a release has stored must open in every later
// one, so a change of form raises the version, and adds a step to `upgrade` and to the reading of a backup.

import { mergedGame } from "web/store/merging.js";
import { setAlarm } from "web/views/messages.js";

const DATABASE = "vivace";
export const VERSION = 1;
/** The quiz's progress, in local storage: the keys of the solved questions, as a JSON array. */
const SOLVED = `vivace-solved ${location.pathname}`;

/** Every record, whether or not the browser has taken it. Reviews are large, so they stay only until it has. @type {{ [Name in Shelf]: Map<string, Records[Name]> }} */
export const kept = { games: new Map(), reviews: new Map(), summaries: new Map(), answers: new Map(), accounts: new Map(), preferences: new Map() };
export const SHELVES = /** @type {Shelf[]} */ (Object.keys(kept));

/** @type {(database: IDBDatabase, fromVersion: number) => void} */
function upgrade(database, fromVersion) {
  if (fromVersion < 1) for (const shelf of ["games", "reviews", "summaries", "answers", "accounts", "preferences"]) database.createObjectStore(shelf, { keyPath: "id" });
}

/** @type {IDBDatabase | undefined} */
let database;
/** Why there is no database. @type {unknown} */
let refusal;
const otherTabs = new BroadcastChannel(DATABASE);
/** The last change to each record that the browser has not taken, and whether it has refused it. @type {Map<string, { change: Change, isRefused: boolean }>} */
const unstored = new Map();
let onChangedElsewhere = () => {};

/** @param {Change} change */
const keyOf = ({ shelf, id }) => `${shelf} ${id}`;
/** @type {<Name extends Shelf>(shelf: Name, record: Records[Name]) => Change} */
export const put = (shelf, record) => /** @type {Change} */ ({ shelf, id: record.id, record });
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).reduce((text, part) => text + part.toString(36), "");

/** @param {Change} change */
function apply({ shelf, id, record }) {
  if (record) /** @type {Map<string, unknown>} */ (kept[shelf]).set(id, record);
  else kept[shelf].delete(id);
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** @type {<Name extends Shelf>(shelf: Name, id: string) => Promise<Records[Name] | undefined>} */
const read = async (shelf, id) => database && resultOf(database.transaction(shelf).objectStore(shelf).get(id));
/** @type {<Name extends Shelf>(shelf: Name) => Promise<Records[Name][]>} */
const readAll = async (shelf) => (database ? resultOf(database.transaction(shelf).objectStore(shelf).getAll()) : []);

/** @param {unknown} error */
function raiseAlarm(error) {
  const { name = "", message = "" } = /** @type {Partial<Error>} */ (error ?? {});
  const isFull = name === "QuotaExceededError";
  const remedy = isFull ? "delete some games, or save a backup" : "save a backup";
  setAlarm("storage", `This browser cannot keep your work (${isFull ? "its storage is full" : message || name}), so ${remedy} from the menu before you leave.`);
}

/** The listener hears of each change that this tab has not made itself. @param {() => void} listener */
export async function openStorage(listener) {
  onChangedElsewhere = listener;
  otherTabs.onmessage = ({ data }) => readAgain(data).catch(raiseAlarm);
  try {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = ({ oldVersion }) => upgrade(request.result, oldVersion);
    const opened = (database = await resultOf(request));
    // A later version, in another tab, cannot upgrade what this one holds open.
    opened.onversionchange = () => opened.close();
    const small = SHELVES.filter((shelf) => shelf !== "reviews");
    await Promise.all(small.map(async (shelf) => (await readAll(shelf)).forEach((record) => apply(put(shelf, record)))));
  } catch (error) {
    raiseAlarm((refusal = error));
  }
}

/** Another tab says only what it has changed, since its message may come after a later change. @param {Change[]} changes */
async function readAgain(changes) {
  await Promise.all(changes.map(async (change) => {
    const record = await read(change.shelf, change.id);
    const isKnown = record && "stamp" in record && record.stamp === kept.games.get(change.id)?.stamp;
    if (!isKnown && !unstored.has(keyOf(change))) apply(record ? put(change.shelf, record) : change);
  }));
  onChangedElsewhere();
}

/**
 * Commits at once, so that a reload cannot come between. That leaves no time to look before writing, so it returns
 * the versions of games that it has overwritten without having seen them.
 * @type {(changes: Change[]) => Promise<ListedGame[]>}
 */
const write = (changes) => new Promise((resolve, reject) => {
  if (!database) throw refusal;
  const transaction = database.transaction([...new Set(changes.map(({ shelf }) => shelf))], "readwrite");
  /** @type {{ game: ListedGame, seen?: string, found: IDBRequest<ListedGame | undefined> }[]} */
  const replaced = [];
  transaction.oncomplete = () => resolve(replaced.flatMap(({ seen, found: { result } }) => (result && result.stamp !== seen ? [result] : [])));
  transaction.onabort = () => {
    for (const { game, seen } of replaced) game.stamp = seen;
    reject(transaction.error);
  };
  try {
    for (const { shelf, id, record } of changes) {
      const objects = transaction.objectStore(shelf);
      if (shelf === "games" && record) {
        replaced.push({ game: record, seen: record.stamp, found: objects.get(id) });
        record.stamp = newId();
      }
      if (record) objects.put(record);
      else objects.delete(id);
    }
    transaction.commit();
  } catch (error) {
    reject(error);
    transaction.abort();
  }
});

/** @type {(changes: Change[]) => Promise<boolean>} */
async function tryToWrite(changes) {
  const entries = changes.map((change) => ({ change, isRefused: false }));
  for (const entry of entries) unstored.set(keyOf(entry.change), entry);
  try {
    const overwritten = await write(changes);
    for (const { change } of entries.filter((entry) => unstored.get(keyOf(entry.change)) === entry)) {
      unstored.delete(keyOf(change));
      if (change.shelf === "reviews") kept.reviews.delete(change.id);
    }
    otherTabs.postMessage(changes.filter(({ shelf }) => shelf !== "reviews").map(({ shelf, id }) => ({ shelf, id })));
    if (overwritten.length > 0) rescue(overwritten);
    return true;
  } catch (error) {
    for (const entry of entries) entry.isRefused = true;
    raiseAlarm(error);
    return false;
  }
}

/** Joins what another tab had made of these games to what this one has. @param {ListedGame[]} theirs */
function rescue(theirs) {
  store(theirs.flatMap((their) => {
    const ours = kept.games.get(their.id);
    return ours ? [put("games", mergedGame(ours, their))] : [];
  }));
  onChangedElsewhere();
}

/** They hold in this tab at once. What the browser refuses is offered again after the next change that it takes. @param {Change[]} changes */
export async function store(changes) {
  changes.forEach(apply);
  if (changes.length === 0 || !(await tryToWrite(changes))) return;
  const refused = [...unstored.values()].filter(({ isRefused }) => isRefused).map(({ change }) => change);
  if (refused.length === 0 || (await tryToWrite(refused))) setAlarm("storage", "");
}

/** @param {string} id */
export const packedReview = async (id) => kept.reviews.get(id) ?? read("reviews", id);

/** @type {Promise<boolean> | undefined} */
let persistence;

/** Asks the browser, once, not to clear the storage when it is short of room or has gone unused. */
export const askToPersist = () => void (persistence ??= navigator.storage?.persist().catch(() => false));

/** Null if nothing is stored, or the browser allows no storage. @returns {Set<string> | null} */
export function loadSolved() {
  try {
    const stored = localStorage.getItem(SOLVED);
    return stored ? new Set(JSON.parse(stored)) : null;
  } catch {
    return null;
  }
}

/** @param {Set<string>} keys */
export function saveSolved(keys) {
  try {
    localStorage.setItem(SOLVED, JSON.stringify([...keys]));
  } catch {
    // They last until a reload.
  }
}
