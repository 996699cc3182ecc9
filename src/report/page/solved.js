// Which questions have been solved, and so what may be shown. questions.rs says what waits for which.

/** The mistakes whose answer has been found or asked for. A browser that stores nothing forgets them on a reload. */
const solved = {
  storageKey: `vivace-solved ${location.pathname}`,
  keys: new Set(),
  /** The position and the move, which stay the same when the report is made again. */
  keyOf: (ply) => `${view.steps[ply - 1].fen} ${view.steps[ply].move.san}`,
  has: (ply) => solved.keys.has(solved.keyOf(ply)),
  load() {
    try {
      const stored = localStorage.getItem(solved.storageKey);
      if (stored) solved.keys = new Set(JSON.parse(stored));
    } catch {}
  },
  set(plies, isSolved) {
    // Another tab may have solved some since.
    solved.load();
    for (const key of plies.map(solved.keyOf)) solved.keys[isSolved ? "add" : "delete"](key);
    try {
      localStorage.setItem(solved.storageKey, JSON.stringify([...solved.keys]));
    } catch {}
  },
};

const isHidden = (ply) => Boolean(view.quiz && markAt(ply) && !solved.has(ply));
const isGuessing = () => isHidden(view.ply);
/** Whether any of the questions at these plies is open. */
const waits = (plies = []) => plies.some(isHidden);
const isCommentaryWithheld = (ply) => waits(commentaryAt(ply).waitsFor);
const areFactsWithheld = () => waits(view.steps[view.ply].factsWaitFor);
