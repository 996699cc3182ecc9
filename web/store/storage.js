// All that the page keeps in the browser. What a release has stored must open in every later one, so a
// change of form raises the version, and adds a step to `upgrade`.

const DATABASE = "vivace";
const VERSION = 1;
/** The quiz's progress, in local storage: the keys of the solved questions, as a JSON array. */
const SOLVED = `vivace-solved ${location.pathname}`;

/** @typedef {{ name?: string, elo?: number, hasCoach?: boolean }} Preferences */
/** @typedef {{ put?: ListedGame[], removed?: string[] }} Changes */

/** @type {(database: IDBDatabase, fromVersion: number) => void} */
function upgrade(database, fromVersion) {
  if (fromVersion < 1) {
    database.createObjectStore("games", { keyPath: "id" });
    database.createObjectStore("preferences");
  }
}

/** @type {IDBDatabase | undefined} */
let database;
const otherTabs = new BroadcastChannel(DATABASE);

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** @returns {Promise<{ games: ListedGame[], preferences: Preferences }>} */
export async function openStorage() {
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = ({ oldVersion }) => upgrade(request.result, oldVersion);
  const opened = (database = await resultOf(request));
  // A later version, in another tab, cannot upgrade what this one holds open.
  opened.onversionchange = () => opened.close();
  const stores = opened.transaction(["games", "preferences"]);
  const [games, preferences] = await Promise.all([
    resultOf(stores.objectStore("games").getAll()),
    resultOf(stores.objectStore("preferences").get("board")),
  ]);
  return { games, preferences: preferences ?? {} };
}

/** Commits at once, so that a reload cannot come between. @type {(name: string, work: (store: IDBObjectStore) => void) => Promise<void>} */
const write = (name, work) => new Promise((resolve, reject) => {
  if (!database) throw new Error("it allows this page no storage");
  const transaction = database.transaction(name, "readwrite");
  transaction.oncomplete = () => resolve();
  transaction.onabort = () => reject(transaction.error);
  work(transaction.objectStore(name));
  transaction.commit();
});

/** @param {Changes} changes */
export async function storeGames(changes) {
  await write("games", (store) => {
    changes.put?.forEach((game) => store.put(game));
    changes.removed?.forEach((id) => store.delete(id));
  });
  otherTabs.postMessage(changes);
}

/** @param {(changes: Changes) => void} listener */
export const onStoredElsewhere = (listener) => void (otherTabs.onmessage = ({ data }) => listener(data));

/** @param {Preferences} preferences */
export const storePreferences = (preferences) => write("preferences", (store) => store.put(preferences, "board"));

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
