// Squares, and the pieces on them. Squares are numbered from a1 = 0 to h8 = 63.

/** @type {Side[]} */
export const SIDES = ["white", "black"];
/** @type {Record<string, Role | undefined>} */
export const ROLES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };
export const STARTING_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/** @param {Square} square */
export const fileOf = (square) => square % 8;
/** @param {Square} square */
export const rankOf = (square) => Math.floor(square / 8);
/** @param {Square} square */
export const squareName = (square) => "abcdefgh"[fileOf(square)] + (rankOf(square) + 1);
/** @type {(name: string) => Square} */
export const squareNumber = ([file, rank]) => "abcdefgh".indexOf(file) + 8 * (Number(rank) - 1);
/** @type {(side: Side) => Side} */
export const opponent = (side) => (side === "white" ? "black" : "white");
/** @type {(position: { fen: string }) => Side} */
export const sideToMove = ({ fen }) => (fen.includes(" w ") ? "white" : "black");
/** @param {Role} role */
export const roleLetter = (role) => (role === "knight" ? "n" : role[0]);

/** The pieces of a FEN by square, with null where there is none. @type {(fen: string) => Pieces} */
export function readPieces(fen) {
  const ranks = fen.split(" ")[0].split("/").reverse().join("");
  return [...ranks.replace(/\d/g, (count) => ".".repeat(Number(count)))].map((letter) => {
    const role = ROLES[letter.toLowerCase()];
    return role ? { role, side: letter < "a" ? "white" : "black" } : null;
  });
}

/** The first field of a FEN. @param {Pieces} pieces */
export function writePieces(pieces) {
  const letters = pieces.map((piece) => (piece ? roleLetter(piece.role)[piece.side === "white" ? "toUpperCase" : "toLowerCase"]() : "."));
  const ranks = Array.from({ length: 8 }, (_, rank) => letters.slice(8 * rank, 8 * rank + 8).join(""));
  return ranks.reverse().join("/").replace(/\.+/g, (empty) => String(empty.length));
}

/**
 * Where a piece stands one move later or earlier. Null if it is gone.
 * @type {(square: Square, before: Pieces, after: Pieces) => Square | null}
 */
export function followPiece(square, before, after) {
  /** @param {Piece | null} piece */
  const isIt = (piece) => piece !== null && piece.role === before[square]?.role && piece.side === before[square].side;
  if (isIt(after[square])) return square;
  const arrival = after.findIndex((piece, other) => isIt(piece) && !isIt(before[other]));
  return arrival < 0 ? null : arrival;
}
