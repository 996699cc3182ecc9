// What the quiz keeps out of sight until its answers have been found, and which ones have.

/** So many plies from a mistake, the same moves and plans are still in the air. */
const SAME_THEME = 4;
/** So many plies from a mistake, a comment or a fact may be about it without naming the answer. */
const SAME_POSITION = 2;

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
const hiddenNear = (ply, reach) => view.mistakes.filter((other) => Math.abs(other - ply) <= reach && isHidden(other));
const answerAt = (ply) => commentaryAt(ply).better[0].move;

/** Whether a text has the best move of one of these mistakes. "The pawn on d4" is not the move d4. */
function namesAnswer(text, mistakes) {
  return mistakes.some((ply) => new RegExp(`(?<!\\bon )\\b${answerAt(ply).san.replace(/[+#]/, "")}\\b`).test(text));
}

/** Whether Vivace's words and lines for a move would answer an open question. Its refutation answers the next move's. */
function isCommentaryWithheld(ply) {
  const { reason, ideas, refutation, better } = commentaryAt(ply);
  const text = [reason, ...ideas.map((idea) => idea.text), ...[...refutation, ...better.slice(1)].map(({ move }) => move.san)];
  return isHidden(ply) || isHidden(ply + 1) || namesAnswer(text.join(" "), hiddenNear(ply, SAME_THEME));
}

/** The same for what is wrong with a guess. */
function isFaultWithheld({ san, fault }) {
  const leadsToNext = san === view.steps[view.ply].move.san && isHidden(view.ply + 1);
  const others = hiddenNear(view.ply, SAME_THEME).filter((ply) => ply !== view.ply);
  return leadsToNext || namesAnswer(`${fault.reason} ${fault.reply?.san}`, others);
}

const areFactsWithheld = () => hiddenNear(view.ply, SAME_POSITION).length > 0;
const isStoryWithheld = () => view.mistakes.some(isHidden);
const isCommentWithheld = () => areFactsWithheld() || namesAnswer(view.steps[view.ply].comment, view.mistakes.filter(isHidden));

const WITHHELD = "The reason waits, since it would give another answer away.";

/** A mistake's reason, or what stands in its place. */
function reasonAt(ply) {
  if (isHidden(ply)) return "Find a better move.";
  return isCommentaryWithheld(ply) ? WITHHELD : commentaryAt(ply).reason;
}

/** The moves of a line of the present commentary that may be shown. An answer that has been found always may. */
function shownLine(kind) {
  const commentary = commentaryAt(view.ply);
  if (!commentary || isGuessing()) return [];
  return isCommentaryWithheld(view.ply) ? commentary[kind].slice(0, Number(kind === "better")) : commentary[kind];
}
