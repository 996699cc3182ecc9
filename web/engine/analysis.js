// Keeps Vivace at work on what the reader is looking at: the move, the question put to the position, and the game.

import { shownQuestion } from "web/core/lines.js";
import { change, view } from "web/core/state.js";
import { endOf, flatTree, lineFrom, placeOf } from "web/core/tree.js";
import { adoptReview, isSilent, standingReview } from "web/core/verdicts.js";
import { Inquiry, ask } from "web/engine/ask.js";
import { keepReview } from "web/store/reviews.js";
import { drawProgress } from "web/views/messages.js";

const [judging, advising, looking, reviewing] = Array.from({ length: 4 }, () => new Inquiry());

export function keepAnalysing() {
  const { game, node } = view;
  const asked = shownQuestion();
  judging.follow(!isSilent() && (!node.step || node.isDraft) ? node : null, judge);
  advising.follow(asked === "candidates" && (node.candidates?.isDraft ?? true) ? node : null, findCandidates);
  looking.follow(asked && asked !== "candidates" && !node.outlook ? node : null, findOutlook);
  reviewing.follow(game.isReviewing ? game : null, review);
}

/** @type {(node: MoveNode, signal: AbortSignal) => Promise<void>} */
export async function judge(node, signal) {
  const { game } = view;
  /** @type {(step: Step, isDraft: boolean) => void} */
  const adopt = (step, isDraft) => {
    Object.assign(node, { step, isDraft });
    if (!isDraft) game.revision++;
    // The ideas of the step before may have been others.
    change(view.lit?.startsWith("idea") ? { lit: null } : {});
  };
  adopt(await ask("judge", placeOf(node), { signal, onDraft: (draft) => adopt(draft, true) }), false);
}

/** @type {(node: MoveNode, signal: AbortSignal) => Promise<void>} */
async function findCandidates(node, signal) {
  /** @type {(moves: Candidate[], isDraft: boolean) => void} */
  const adopt = (moves, isDraft) => {
    node.candidates = { moves, isDraft };
    change();
  };
  adopt(await ask("candidates", placeOf(node), { signal, onDraft: (draft) => adopt(draft, true) }), false);
}

/** @type {(node: MoveNode, signal: AbortSignal) => Promise<void>} */
async function findOutlook(node, signal) {
  node.outlook = await ask("outlook", placeOf(node), { signal });
  change();
}

/** @type {(game: Game, signal: AbortSignal) => Promise<void>} */
async function review(game, signal) {
  const line = lineFrom(game.root);
  /** @param {Review} found */
  const adopt = (found) => {
    adoptReview(game, line, found);
    change();
  };
  drawProgress({ done: 0, total: line.length });
  try {
    const found = await ask("review", flatTree(game), { signal, onProgress: drawProgress, onDraft: adopt });
    adoptReview(game, line, found);
    await keepReview(game.listed.id, line.map(({ position }) => position), found);
  } finally {
    // A review that was cancelled starts again when its game is next opened.
    game.isReviewing = signal.aborted;
    if (!signal.aborted) change();
  }
}

/** Whether the main line has moves that no review has seen. @param {Game} game */
export const lacksReview = (game) => game.root.children.length > 0 && !(standingReview(game) && game.reviewed.at(-1) === endOf(game.root));

export function startReview() {
  view.game.isReviewing = true;
  change();
}
