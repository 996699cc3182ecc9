// Finds a move in a list of the legal ones, by its squares or its spelling.

import { must } from "web/core/dom.js";
import { ROLES, fileOf, squareName, squareNumber } from "web/core/squares.js";

/** @param {LegalMove} move */
const isCastling = (move) => move.rook !== undefined;

/**
 * In Chess960 a king's step and its castling can end on the same square, and then the step is meant.
 * @type {(moves: LegalMove[], from: Square | null, to: Square) => LegalMove[]}
 */
export function movesBetween(moves, from, to) {
  const found = moves.filter((move) => move.from === from && [move.to, move.rook].includes(to));
  return found.length > 1 ? found.filter((move) => !isCastling(move)) : found;
}

/**
 * The last of each is what the figurine of ChessBase's fonts becomes when it is copied.
 * @type {Record<string, string>}
 */
const FIGURINES = { K: "♔♚¢", Q: "♕♛£", R: "♖♜¦", B: "♗♝¥", N: "♘♞¤", "": "♙♟" };

/** A typed move without its number, figurines, dashes, capture signs, checks and symbols. @param {string} text */
function plainSpelling(text) {
  /** @param {string} sign */
  const letter = (sign) => Object.keys(FIGURINES).find((key) => FIGURINES[key].includes(sign)) ?? sign;
  return [...text.trim().replace(/^[1-9]\d*|\$\d+$|e\.?p\.?(?=\W*$)/g, "")].map(letter).join("")
    .replace(/[^\p{L}\d]|x/giu, "")
    .replace(/(?<=[2-7O0]|^[A-Z].+[18])N$/, "");
}

/**
 * The moves that a text names, or null if it is no move. It takes what src/notation/words.rs takes,
 * and a browser test holds the two together. A promotion that names no piece names all four.
 * @type {(moves: LegalMove[], text: string) => LegalMove[] | null}
 */
export function movesSpelled(moves, text) {
  const plain = plainSpelling(text);
  if (/^[0oО]{2,3}$/i.test(plain)) {
    return moves.filter((move) => isCastling(move) && must(move.rook) > move.from === (plain.length === 2));
  }
  // A small b is a file before it is a bishop, and a capital one the other way round.
  const readings = [/^([kqrn]?)([a-h]?)([1-8]?)([a-h][1-8])([qrbn]?)$/i, /^(b)([a-h]?)([1-8]?)([a-h][1-8])()$/i];
  const parts = readings.map((reading) => plain.toLowerCase().match(reading));
  if (!parts[0] && !parts[1]) return null;
  const isBishop = /^B(?![1-8][A-H][1-8])/.test(plain);
  const found = (isBishop ? [parts[1] ?? parts[0]] : parts).filter((match) => match !== null).map((match) => movesFitting(moves, match));
  return found.find((fitting) => fitting.length > 0) ?? [];
}

/** @type {(moves: LegalMove[], match: string[]) => LegalMove[]} */
function movesFitting(moves, [, letter, file, rank, target, promotion]) {
  const to = squareNumber(target);
  /** @param {LegalMove} move */
  const fits = (move) => move.role === ROLES[letter || "p"] && move.to === to && !isCastling(move)
    && squareName(move.from).includes(file) && squareName(move.from).includes(rank)
    && Boolean(letter || file || fileOf(move.from) === fileOf(to));
  const found = !letter && file && rank ? movesBetween(moves, squareNumber(file + rank), to) : moves.filter(fits);
  return found.filter((move) => !promotion || move.promotion === ROLES[promotion]);
}
