// Which questions have been solved, and so what may be shown. questions.rs says what waits for which.

/** The mistakes whose answer has been found or asked for. A browser that stores nothing forgets them on a reload. */
const solved = {
  storageKey: `vivace-solved ${location.pathname}`,
  keys: /** @type {Set<string>} */ (new Set()),
  /** The position and the move, which stay the same when the report is made again. @param {number} ply */
  keyOf: (ply) => `${view.steps[ply - 1].fen} ${moveAt(ply).san}`,
  /** @type {(ply: number) => boolean} */
  has: (ply) => solved.keys.has(solved.keyOf(ply)),
  load() {
    try {
      const stored = localStorage.getItem(solved.storageKey);
      if (stored) solved.keys = new Set(JSON.parse(stored));
    } catch {
      // The keys in memory serve.
    }
  },
  /** @param {number[]} plies @param {boolean} isSolved */
  set(plies, isSolved) {
    // Another tab may have solved some since.
    solved.load();
    for (const key of plies.map(solved.keyOf)) solved.keys[isSolved ? "add" : "delete"](key);
    try {
      localStorage.setItem(solved.storageKey, JSON.stringify([...solved.keys]));
    } catch {
      // They last until a reload.
    }
  },
};

/** @param {number} ply */
const isHidden = (ply) => Boolean(view.quiz && markAt(ply) && !solved.has(ply));
const isGuessing = () => isHidden(view.ply);
/** Whether any of the questions at these plies is open. @param {Questions} [plies] */
const waits = (plies = []) => plies.some(isHidden);
/** @param {number} ply */
const isCommentaryWithheld = (ply) => waits(must(commentaryAt(ply)).waitsFor);
const areFactsWithheld = () => waits(view.steps[view.ply].factsWaitFor);
