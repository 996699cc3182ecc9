// The legal moves before a mistake: finding one by its squares or its spelling, and playing it.

/** @typedef {Choice & { from: Square, to: Square, role: Role, promotion?: Role, rook?: Square }} Guess */

/**
 * Castling goes `to` the king's last square, and has the square of its `rook`.
 * @type {(choice: Choice, board: Board) => Guess}
 */
function readChoice(choice, board) {
  const [from, target] = [choice.uci.slice(0, 2), choice.uci.slice(2, 4)].map(squareNumber);
  const move = { ...choice, from, to: target, role: must(board[from]).role, promotion: ROLES[choice.uci[4]] };
  return choice.san.startsWith("O") ? { ...move, to: 8 * rankOf(from) + (target > from ? 6 : 2), rook: target } : move;
}

/** @param {Guess} choice */
const isCastling = (choice) => choice.rook !== undefined;

/**
 * In Chess960 a king's step and its castling can end on the same square, and then the step is meant.
 * @type {(choices: Guess[], from: Square | null, to: Square) => Guess[]}
 */
function choicesBetween(choices, from, to) {
  const found = choices.filter((choice) => choice.from === from && [choice.to, choice.rook].includes(to));
  return found.length > 1 ? found.filter((choice) => !isCastling(choice)) : found;
}

/** @type {(board: Board, choice: Guess) => Board} */
function boardAfter(board, choice) {
  const { from, to, rook, role, promotion } = choice;
  const [after, { side }] = [[...board], must(board[from])];
  after[from] = null;
  if (role === "pawn" && !board[to]) after[8 * rankOf(from) + fileOf(to)] = null;
  if (rook !== undefined) {
    after[rook] = null;
    after[rook > from ? to - 1 : to + 1] = board[rook];
  }
  after[to] = { role: promotion ?? role, side };
  return after;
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
 * The choices that a text names, or null if it is no move. It takes what notation/words.rs takes,
 * and a browser test holds the two together. A promotion that names no piece names all four.
 * @type {(choices: Guess[], text: string) => Guess[] | null}
 */
function choicesSpelled(choices, text) {
  const plain = plainSpelling(text);
  if (/^[0oО]{2,3}$/i.test(plain)) {
    return choices.filter((choice) => isCastling(choice) && must(choice.rook) > choice.from === (plain.length === 2));
  }
  // A small b is a file before it is a bishop, and a capital one the other way round.
  const readings = [/^([kqrn]?)([a-h]?)([1-8]?)([a-h][1-8])([qrbn]?)$/i, /^(b)([a-h]?)([1-8]?)([a-h][1-8])()$/i];
  const parts = readings.map((reading) => plain.toLowerCase().match(reading));
  if (!parts[0] && !parts[1]) return null;
  const isBishop = /^B(?![1-8][A-H][1-8])/.test(plain);
  const found = (isBishop ? [parts[1] ?? parts[0]] : parts).filter((match) => match !== null).map((match) => choicesFitting(choices, match));
  return found.find((fitting) => fitting.length > 0) ?? [];
}

/** @type {(choices: Guess[], match: string[]) => Guess[]} */
function choicesFitting(choices, [, letter, file, rank, target, promotion]) {
  const to = squareNumber(target);
  /** @param {Guess} choice */
  const fits = (choice) => choice.role === ROLES[letter || "p"] && choice.to === to && !isCastling(choice)
    && squareName(choice.from).includes(file) && squareName(choice.from).includes(rank)
    && Boolean(letter || file || fileOf(choice.from) === fileOf(to));
  const found = !letter && file && rank ? choicesBetween(choices, squareNumber(file + rank), to) : choices.filter(fits);
  return found.filter((choice) => !promotion || choice.promotion === ROLES[promotion]);
}
