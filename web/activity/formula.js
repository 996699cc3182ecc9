// The published activity, so that the sliders act at once, even in a report. It follows
// src/fitness/activity/published, and a browser test holds the two together.

import { must } from "web/core/dom.js";
import { fileOf, rankOf } from "web/core/squares.js";

/** @typedef {[files: number, ranks: number]} Direction */

/** @type {Direction[]} */
const STRAIGHT = [[1, 0], [-1, 0], [0, 1], [0, -1]];
/** @type {Direction[]} */
const DIAGONAL = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
/** @type {Partial<Record<Role, Direction[]>>} */
const SLIDES = { bishop: DIAGONAL, rook: STRAIGHT, queen: [...STRAIGHT, ...DIAGONAL] };
/** @type {Partial<Record<Role, Direction[]>>} */
const STEPS = {
  king: SLIDES.queen,
  knight: [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]],
};

/** @type {(square: Square, direction: Direction) => Square | null} */
function step(square, [files, ranks]) {
  const [file, rank] = [fileOf(square) + files, rankOf(square) + ranks];
  return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? rank * 8 + file : null;
}

/**
 * The squares in one direction, up to and with the first piece.
 * @type {(board: Pieces, square: Square, direction: Direction) => Square[]}
 */
function ray(board, square, direction) {
  const next = step(square, direction);
  if (next === null) return [];
  return board[next] ? [next] : [next, ...ray(board, next, direction)];
}

/**
 * A piece's targets. Those between the two pieces of a battery come twice.
 * @type {(board: Pieces, square: Square) => Square[]}
 */
function targets(board, square) {
  const { role, side } = must(board[square]);
  /** @param {Direction} direction */
  const alongLine = (direction) => {
    const seen = ray(board, square, direction);
    const end = seen.at(-1);
    if (end === undefined) return [];
    const partner = board[end];
    const isBattery = partner?.side === side && SLIDES[partner.role]?.includes(direction);
    return isBattery ? [...seen, ...seen, ...ray(board, end, direction)] : seen;
  };
  const attacked = STEPS[role]?.map((jump) => step(square, jump)) ?? must(SLIDES[role]).flatMap(alongLine);
  return attacked.filter((target) => target !== null).filter((target) => board[target]?.side !== side);
}

/** @type {(parameters: Formula, side: Side, square: Square, enemyKing: Square) => number} */
function squareValue(parameters, side, square, enemyKing) {
  /** @param {Square} at */
  const ownRank = (at) => (side === "white" ? rankOf(at) : 7 - rankOf(at));
  const ranksPast = ownRank(square) - ownRank(enemyKing);
  const distance = Math.max(Math.abs(ranksPast), Math.abs(fileOf(square) - fileOf(enemyKing)));
  const { on, beside, behind } = parameters.king_bonus;
  const bonus = [on, ranksPast > 0 ? behind : beside][distance] ?? 0;
  return Math.min(1, parameters.square_values[7 - ownRank(square)][fileOf(square)] + bonus);
}

/** @type {(values: number[], p: number, atLeast: number) => number} */
function mean(values, p, atLeast) {
  const sum = values.reduce((total, value) => total + value ** p, 0);
  return (sum / Math.max(values.length, atLeast, 1)) ** (1 / p);
}

/**
 * A side's activity, with each of its pieces and their targets.
 * @type {(board: Pieces, side: Side, parameters: Formula) => SideActivity}
 */
export function sideActivity(board, side, parameters) {
  const enemyKing = board.findIndex((piece) => piece?.role === "king" && piece.side !== side);
  const pieces = board.flatMap((piece, square) => {
    if (piece?.side !== side || piece.role === "pawn") return [];
    if (piece.role === "king" && !parameters.with_king) return [];
    const squares = targets(board, square);
    const values = squares.map((target) => squareValue(parameters, side, target, enemyKing));
    const activity = mean(values, parameters.p, STEPS[piece.role] ? parameters.min_moves : 0);
    return { ...piece, square, squares, values, activity };
  });
  return { activity: mean(pieces.map((piece) => piece.activity), parameters.p, 0), pieces };
}
