// The reader's own arrows and rings. They are kept in a move's comment as `[%cal Ge2e4]` and `[%csl Rd4]`,
// as lichess and ChessBase keep them.

import { squareName, squareNumber } from "web/core/squares.js";

const COMMAND = /^\[%(cal|csl)\s(.*)\]$/s;
const SHAPE = /^([GRYB])([a-h][1-8])([a-h][1-8])?$/;

/** The shapes in a command, such as `Ge2e4`, or none if it is another command. @param {string} command */
const shapesIn = (command) => command.match(COMMAND)?.[2].split(/[\s,]+/).filter(Boolean) ?? [];

/** @type {(node: MoveNode) => Arrow[]} */
export function drawingsOf({ notes }) {
  const shapes = (notes.commands ?? []).flatMap(shapesIn).map((shape) => shape.match(SHAPE)).filter((match) => match !== null);
  return shapes.map(([, colour, from, to = from]) => ({ kind: `drawn-${colour}`, squares: [from, to].map(squareNumber) }));
}

/** Draws an arrow, or a ring if the squares are one. The same again rubs it out. @type {(node: MoveNode, colour: string, from: Square, to: Square) => void} */
export function toggleDrawing({ notes }, colour, from, to) {
  const [name, squares] = from === to ? ["csl", squareName(from)] : ["cal", squareName(from) + squareName(to)];
  const commands = notes.commands ?? [];
  /** @param {string} command */
  const isOfKind = (command) => command.match(COMMAND)?.[1] === name;
  const before = commands.filter(isOfKind).flatMap(shapesIn);
  const shapes = before.filter((shape) => shape.slice(1) !== squares);
  if (!before.includes(colour + squares)) shapes.push(colour + squares);
  notes.commands = [...commands.filter((command) => !isOfKind(command)), ...(shapes.length > 0 ? [`[%${name} ${shapes.join(",")}]`] : [])];
}
