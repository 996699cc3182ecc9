// Reviews the player's games in the background, the newest first.

import { byId, setText } from "web/core/dom.js";
import { change, view } from "web/core/state.js";
import { counted } from "web/core/words.js";
import { ask, tellFailure } from "web/engine/ask.js";
import { REVIEWS_AT_ONCE } from "web/engine/workers.js";
import { myUnreviewedGames } from "web/home/mine.js";
import { keepReview, mainIndices } from "web/store/reviews.js";

/** A phone's battery pays for each review, so more than this takes another press. */
const BATCH = 20;

/** The ids of the games in the batch. @type {Set<string>} */
let batch = new Set();
/** The reviews that are running, each with the part of it that is done. @type {Map<string, { controller: AbortController, part: number }>} */
const running = new Map();

const waiting = () => (batch.size === 0 ? [] : myUnreviewedGames().filter(({ id }) => batch.has(id)));

/** @param {ListedGame} game */
export const isBeingReviewed = ({ id }) => running.has(id) || (view.game.isReviewing && view.game.listed.id === id);

export function startBatch() {
  batch = new Set(myUnreviewedGames().slice(0, BATCH).map(({ id }) => id));
  change();
}

/** The open game is left to the board, which shows its review as it comes. */
export function keepReviewing() {
  const left = waiting();
  const open = view.game.isReviewing ? [view.game.listed.id] : [];
  const wanted = left.filter(({ id }) => !open.includes(id));
  if (left.length === 0) batch.clear();
  for (const [id, { controller }] of running) if (!wanted.some((game) => game.id === id)) controller.abort();
  const next = wanted.find(({ id }) => !running.has(id));
  if (next && running.size + open.length < REVIEWS_AT_ONCE) review(next);
}

/** @param {ListedGame} game */
async function review({ id, tree }) {
  const work = { controller: new AbortController(), part: 0 };
  /** The first look at each position is about half of the work. @param {Progress} progress */
  const onProgress = ({ done, total }) => {
    work.part = done / total / 2;
    drawBacklog();
  };
  running.set(id, work);
  change();
  try {
    const [positions, found] = await Promise.all([ask("positions", tree), ask("review", tree, { signal: work.controller.signal, onProgress })]);
    await keepReview(id, mainIndices(tree).map((index) => positions[index]), found);
  } catch (error) {
    if (!work.controller.signal.aborted) batch.delete(id);
    tellFailure(error);
  }
  running.delete(id);
  change();
}

export function drawBacklog() {
  const [left, unreviewed] = [waiting().length, myUnreviewedGames().length];
  const done = [...running.values()].reduce((sum, { part }) => sum + part, batch.size - left);
  byId("backlog").hidden = unreviewed === 0;
  Object.assign(byId("backlog-progress"), { hidden: left === 0, max: batch.size || 1, value: done });
  setText("backlog-status", left > 0 ? `Reviewing your games: ${left} to go` : `${counted(unreviewed, "game")} of yours to review`);
  setText("backlog-toggle", left > 0 ? "Pause" : unreviewed > BATCH ? `Review ${BATCH}` : "Review");
}

export function toggleBatch() {
  if (waiting().length === 0) return startBatch();
  batch.clear();
  change();
}
