// The dialog in which a position is set up. Whether it is legal is for Vivace to say.

import { boardElements, pointOn, squareAt } from "web/board/draw.js";
import { byId, html, onSubmit, pieceIcon, setText } from "web/core/dom.js";
import { shownPosition } from "web/core/navigation.js";
import { ROLES, SIDES, STARTING_FEN, readPieces, writePieces } from "web/core/squares.js";
import { view } from "web/core/state.js";
import { capitalised, sentenceOf } from "web/core/words.js";
import { ask } from "web/engine/ask.js";
import { load, newAnalysis, save, show } from "web/store/library.js";

/** @type {Pieces} */
let pieces = [];
/** The piece that a press puts on a square. @type {Piece | null} */
let brush = null;
/** @type {{ square: Square, targets: Square[], at: Point } | undefined} */
let lifted;

const inputs = () => [...byId("setup-form").querySelectorAll("input")];
const draw = () => byId("setup-board").replaceChildren(...boardElements({ pieces, flipped: view.flipped, lifted }));

/** Sets the board and the switches from the field, as far as that can be read. */
function readField() {
  const [board = "", turn = "w", rights = ""] = byId("setup-fen").value.trim().split(/\s+/);
  if (readPieces(board).length === 64) pieces = readPieces(board);
  for (const input of inputs()) {
    if (input.name === "turn") input.checked = input.value === turn;
    if (input.name === "castling") input.checked = rights.includes(input.value);
  }
  setText("setup-fault", "");
  draw();
}

/** @param {string} fen */
function setField(fen) {
  byId("setup-fen").value = fen;
  readField();
}

function writeField() {
  const form = new FormData(byId("setup-form"));
  setField(`${writePieces(pieces)} ${form.get("turn") ?? "w"} ${form.getAll("castling").join("") || "-"} - 0 1`);
}

/** @param {Piece | null} piece */
function takeBrush(piece) {
  brush = piece;
  for (const button of byId("setup-pieces").children) {
    button.setAttribute("aria-pressed", String(button.getAttribute("aria-label") === (piece && `${capitalised(piece.side)} ${piece.role}`)));
  }
}

function connectBoard() {
  const board = byId("setup-board");
  let pressed = /** @type {Square | null} */ (null);
  board.onpointerdown = (event) => {
    board.setPointerCapture(event.pointerId);
    pressed = squareAt(pointOn(board, event), view.flipped);
  };
  board.onpointermove = (event) => {
    if (pressed === null) return;
    lifted = { square: pressed, targets: [], at: pointOn(board, event) };
    draw();
  };
  board.onpointerup = (event) => {
    if (pressed === null) return;
    const [target, piece] = [squareAt(pointOn(board, event), view.flipped), pieces[pressed]];
    const isSame = piece?.role === brush?.role && piece?.side === brush?.side;
    pieces[pressed] = target === pressed && !isSame ? brush : null;
    if (target !== null && target !== pressed && piece) pieces[target] = piece;
    [pressed, lifted] = [null, undefined];
    writeField();
  };
  board.onpointercancel = () => {
    [pressed, lifted] = [null, undefined];
    draw();
  };
}

async function finish() {
  try {
    const { games: [{ tree }] } = await ask("read", { text: byId("setup-fen").value });
    const game = await load(await newAnalysis(tree.start));
    save(game);
    byId("setup-dialog").close();
    show(game, { tab: "move" });
  } catch (error) {
    setText("setup-fault", sentenceOf(error));
  }
}

export function showSetupDialog() {
  takeBrush(null);
  setField(shownPosition().fen);
  byId("setup-dialog").showModal();
}

export function connectSetup() {
  const palette = SIDES.flatMap((side) => Object.values(ROLES).flatMap((role) => (role ? [{ side, role }] : [])));
  byId("setup-pieces").append(...palette.map((piece) => html("button", {
    type: "button",
    "aria-label": `${capitalised(piece.side)} ${piece.role}`,
    onclick: () => takeBrush(brush === piece ? null : piece),
  }, pieceIcon(piece))));
  connectBoard();
  for (const input of inputs()) input.oninput = input.id === "setup-fen" ? readField : writeField;
  byId("setup").onclick = showSetupDialog;
  byId("setup-start").onclick = () => setField(STARTING_FEN);
  byId("setup-clear").onclick = () => setField("4k3/8/8/8/8/8/8/4K3 w - - 0 1");
  onSubmit(byId("setup-form"), finish);
}
