// The board in the page, with the players' names, the bar beside it and the buttons under it.

import { activityFigures, heatedPiece } from "web/activity/pieces.js";
import { boardElements, cornerOf } from "web/board/draw.js";
import { knownMoves, movingSide } from "web/board/moving.js";
import { overlay } from "web/board/overlay.js";
import { gesture } from "web/board/pointer.js";
import { byId, setIdle, setText } from "web/core/dom.js";
import { isOffGame, nearestMistake, shownPosition, trail } from "web/core/navigation.js";
import { followPiece, opponent, readPieces, sideToMove, squareName } from "web/core/squares.js";
import { view } from "web/core/state.js";
import { markOf, mistakes, moveLabel, stepOf } from "web/core/verdicts.js";
import { capitalised, numbered } from "web/core/words.js";
import { isGuessing } from "web/quiz/secrets.js";

const SLIDE_MS = 140;
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What was drawn last, and the pieces that are sliding from there. */
let drawn = { fen: "", wasDragged: false, since: 0, slides: /** @type {[from: Square, to: Square][]} */ ([]) };

/** The pieces that one move, or its taking back, has shifted. A longer jump shows no way. @type {(before: Pieces, after: Pieces) => [Square, Square][]} */
function shifts(before, after) {
  const changed = [...before.keys()].filter((square) => before[square]?.role !== after[square]?.role || before[square]?.side !== after[square]?.side);
  return changed.length > 4 ? [] : changed.flatMap((from) => {
    const to = before[from] && followPiece(from, before, after);
    return to === null ? [] : [/** @type {[Square, Square]} */ ([from, to])];
  });
}

/** The board is drawn anew whenever an answer comes, so a slide goes on from where it had got to. @param {string} fen */
function slidePieces(fen) {
  if (fen !== drawn.fen) {
    const isStill = drawn.wasDragged || !drawn.fen || prefersStillness.matches;
    drawn = { fen, wasDragged: false, since: performance.now(), slides: isStill ? [] : shifts(readPieces(drawn.fen), readPieces(fen)) };
  }
  drawn.wasDragged = view.lifted !== null && (drawn.wasDragged || gesture.at !== null);
  const elapsed = performance.now() - drawn.since;
  for (const [from, to] of elapsed < SLIDE_MS ? drawn.slides : []) {
    const [start, end] = [from, to].map((square) => cornerOf(square, view.flipped));
    const transform = [`translate(${start.x - end.x}px, ${start.y - end.y}px)`, "none"];
    byId("board").querySelector(`[data-piece=${squareName(to)}]`)?.animate({ transform }, { duration: SLIDE_MS, delay: -elapsed, easing: "ease-out" });
  }
}

export function drawBoard() {
  const [position, { tried, flipped, lifted, node }, heated] = [shownPosition(), view, heatedPiece()];
  const chosen = view.tab === "activity" && !isGuessing() ? view.chosenSquare : null;
  const { lit, arrows } = chosen === null ? overlay() : { lit: [chosen], arrows: [] };
  const targets = (knownMoves() ?? []).filter(({ from }) => from === lifted).map(({ to }) => to);
  const { fen } = tried ?? position;
  byId("board").replaceChildren(...boardElements({
    pieces: readPieces(fen),
    flipped,
    moved: (tried ?? position.move)?.squares,
    check: tried ? undefined : position.check,
    mark: position === node.position && !tried && view.tab !== "activity" ? markOf(node) : undefined,
    lifted: lifted === null ? undefined : { square: lifted, targets: heated ? [] : [...new Set(targets)], at: gesture.at },
    lit,
    arrows: [...arrows, ...gesture.sketch],
    figures: activityFigures(),
    heated,
  }));
  byId("board").classList.toggle("movable", movingSide() !== null);
  slidePieces(fen);
}

/** The score of the position on the board. A line keeps the one that it starts from. */
function shownScore() {
  const { line, node } = view;
  return line && line.origin !== node ? stepOf(node)?.judgement?.before : stepOf(node)?.score;
}

/** It stands at the end of the side that leads, so it needs no sign. @param {Score} score */
function barFigure({ figure }) {
  const size = Math.abs(Number(figure));
  return Number.isNaN(size) ? figure.replace("-", "") : size.toFixed(size < 9.95 ? 1 : 0);
}

function drawBar() {
  const [bar, score] = [byId("bar"), isGuessing() ? stepOf(view.node)?.judgement?.before : shownScore()];
  // Without a score the bar stays where it was, since one may be about to come.
  if (score) bar.style.setProperty("--chances", String(score.chances));
  bar.className = [score ? "" : "unknown", view.flipped ? "flipped" : "", score && score.chances < 0.5 ? "black-leads" : ""].join(" ");
  bar.setAttribute("aria-label", score?.standing ?? "No score");
  setText("bar-figure", score ? barFigure(score) : "");
}

function moveCaption() {
  const [position, { tried, node }] = [shownPosition(), view];
  if (tried) return numbered(tried);
  if (!position.move || isGuessing()) return capitalised(position.outcome?.cause ?? `${sideToMove(position)} to move`);
  return position === node.position ? moveLabel(node) : numbered(position.move);
}

export function drawSurround() {
  const { line, node, flipped, game } = view;
  const near = flipped ? "black" : "white";
  for (const [id, side] of /** @type {const} */ ([["near-player", near], ["far-player", opponent(near)]])) {
    setText(id, game.listed.players[side] || capitalised(side));
    byId(id).className = `player ${side}`;
  }
  setText("board-opening", trail().findLast(({ opening }) => opening)?.opening?.replace(/^\w\d\d /, "") ?? "");
  drawBar();
  setText("move", moveCaption());
  byId("play").classList.toggle("off-game", isOffGame());
  byId("play").classList.toggle("has-mistakes", mistakes().length > 0);
  for (const id of ["first", "previous"]) setIdle(id, !node.parent && !line);
  setIdle("next", line ? line.index === line.positions.length : node.children.length === 0);
  setIdle("last", node.children.length === 0);
  setIdle("previous-mistake", !nearestMistake(-1));
  setIdle("next-mistake", !nearestMistake(1));
}
