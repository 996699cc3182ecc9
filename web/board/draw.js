// Draws a board: the pieces, the last move, arrows, lit squares, and the pieces' activity with a heat map.

import { heat } from "web/activity/heat.js";
import { must, svg } from "web/core/dom.js";
import { fileOf, rankOf, squareName } from "web/core/squares.js";

/** @typedef {import("web/core/dom.js").Attributes} Attributes */
/** @typedef {import("web/core/dom.js").Child} Child */
/**
 * @typedef {object} Scene
 * @property {Pieces} pieces
 * @property {boolean} flipped
 * @property {Square[]} [moved]
 * @property {Square} [check]
 * @property {Square[]} [lit]
 * @property {Arrow[]} [arrows] One whose two squares are the same is a ring.
 * @property {Mark} [mark] On the square that the last move went to.
 * @property {{ square: Square, targets: Square[], at?: Point | null }} [lifted] A piece that is being moved.
 * @property {{ square: Square, side: Side, text: string }[]} [figures] Under the pieces.
 * @property {ActivePiece} [heated] The piece whose heat map is shown.
 */

/** The top left of a square, on a board of 800 by 800. @type {(square: Square, flipped: boolean) => Point} */
export function cornerOf(square, flipped) {
  const seen = flipped ? 63 - square : square;
  return { x: fileOf(seen) * 100, y: (7 - rankOf(seen)) * 100 };
}

/** Where a pointer is, in those units. @type {(board: Element, event: MouseEvent) => Point} */
export function pointOn(board, { clientX, clientY }) {
  const box = board.getBoundingClientRect();
  return { x: (800 * (clientX - box.left)) / box.width, y: (800 * (clientY - box.top)) / box.height };
}

/** Null beside the board. @type {(point: Point, flipped: boolean) => Square | null} */
export function squareAt({ x, y }, flipped) {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= 800) return null;
  const seen = Math.floor(x / 100) + 8 * (7 - Math.floor(y / 100));
  return flipped ? 63 - seen : seen;
}

/** The elements of a board, from the bottom up. @param {Scene} scene */
export function boardElements(scene) {
  const { pieces, flipped, moved = [], lit = [], arrows = [], figures = [], check, mark, lifted, heated } = scene;
  /** @param {Square} square */
  const corner = (square) => cornerOf(square, flipped);
  /** @type {(square: Square, attributes: Attributes) => Element} */
  const tile = (square, attributes) => svg("rect", { ...corner(square), width: 100, height: 100, ...attributes });
  /** @type {(square: Square, attributes: Attributes, ...children: Child[]) => Element} */
  const at = (square, attributes, ...children) => svg("g", { transform: `translate(${corner(square).x} ${corner(square).y})`, ...attributes }, ...children);
  /** @type {(square: Square, kind: string, r: number, attributes?: Attributes) => Element} */
  const disc = (square, kind, r, attributes) => svg("circle", { class: kind, cx: corner(square).x + 50, cy: corner(square).y + 50, r, ...attributes });
  /** @type {(square: Square, kind: string, text: string) => Element} */
  const badge = (square, kind, text) => at(square, { class: `badge ${kind}` },
    svg("rect", { x: 43 - 6.5 * text.length, y: 72, width: 14 + 13 * text.length, height: 27, rx: 13 }), svg("text", { x: 50, y: 93 }, text));
  /** @param {Square} square */
  const shade = (square) => ((fileOf(square) + rankOf(square)) % 2 ? "light" : "dark");
  /** @type {(square: Square, place?: Point) => Element} */
  const piece = (square, { x, y } = corner(square)) =>
    svg("use", { href: `#${must(pieces[square]).role}`, class: `piece ${must(pieces[square]).side}`, "data-piece": squareName(square), x, y: y - 1 });

  const squares = [...pieces.keys()];
  const coordinates = squares.flatMap((square) => {
    const [{ x, y }, [file, rank], kind] = [corner(square), squareName(square), `coordinate on-${shade(square)}`];
    return [...(x === 0 ? [svg("text", { class: kind, x: 10, y: y + 20 }, rank)] : []), ...(y === 700 ? [svg("text", { class: kind, x: x + 90, y: 793 }, file)] : [])];
  });
  const heatMap = heated ? targetsOf(heated) : [];
  const held = lifted?.at && pieces[lifted.square] ? lifted.square : null;
  return [
    ...squares.map((square) => tile(square, { class: shade(square) })),
    ...(heated?.squares ? [] : [...new Set(moved)].map((square) => tile(square, { class: "moved" }))),
    ...heatMap.map(({ square, fill }) => tile(square, { fill, stroke: "#fff", "data-target": squareName(square) })),
    // A black piece would vanish on the deepest colour.
    ...heatMap.filter(({ square }) => pieces[square]).map(({ square }) => disc(square, "halo", 42)),
    ...(lifted ? [tile(lifted.square, { class: "lifted", "data-lifted": squareName(lifted.square) })] : []),
    ...(check === undefined ? [] : [disc(check, "check", 48)]),
    ...lit.map((square) => at(square, { "data-lit": squareName(square) }, svg("rect", { class: "lit", x: 4, y: 4, width: 92, height: 92, rx: 14 }))),
    ...coordinates,
    ...squares.filter((square) => pieces[square] && square !== held).map((square) => piece(square)),
    ...(lifted?.targets ?? []).map((square) => disc(square, pieces[square] ? "reach taken" : "reach", pieces[square] ? 44 : 15, { "data-reach": squareName(square) })),
    ...(mark && moved.length > 1 ? [at(moved[1], { class: `mark ${mark.name}` }, svg("circle", { cx: 80, cy: 20, r: 19 }), svg("text", { x: 80, y: 28 }, mark.glyph))] : []),
    ...arrows.map((one) => (one.squares[0] === one.squares[1] ? disc(one.squares[0], `ring ${one.kind}`, 44) : arrow(one, corner))),
    ...heatMap.map(({ square, text, ink, isDoubled }) => (pieces[square]
      ? badge(square, "target", text)
      : at(square, { fill: ink }, svg("text", { class: "heat", x: 50, y: 60 }, text), svg("text", { x: 50, y: 86 }, isDoubled ? "×2" : "")))),
    ...figures.map(({ square, side, text }) => badge(square, side, text)),
    ...(lifted?.at && held !== null ? [piece(held, { x: lifted.at.x - 50, y: lifted.at.y - 50 })] : []),
  ];
}

/** Each target's label and colours. Most are worth few centipawns, so the root spreads those over the scale. @param {ActivePiece} piece */
function targetsOf({ squares = [], cp, values }) {
  return [...new Set(squares)].map((square) => {
    const index = squares.indexOf(square);
    const [text, value] = cp ? [String(Math.round(cp[index])), Math.min(1, Math.sqrt(cp[index] / 30))] : [must(values)[index].toFixed(2), must(values)[index]];
    return { square, text, ...heat(value), isDoubled: index !== squares.lastIndexOf(square) };
  });
}

/** @type {(arrow: Arrow, corner: (square: Square) => Point) => Element} */
function arrow({ kind, squares, order }, corner) {
  const [from, to] = squares.map(corner);
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down);
  const shaft = svg("path", {
    d: `M22 -8H${length - 44}v-15l36 23-36 23v-15H22z`,
    transform: `translate(${from.x + 50} ${from.y + 50}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
  });
  const [x, y] = [from.x + 50 + (36 * across) / length, from.y + 50 + (36 * down) / length];
  const number = order ? [svg("circle", { cx: x, cy: y, r: 16 }), svg("text", { x, y: y + 8 }, order)] : [];
  return svg("g", { class: `arrow ${kind}`, "data-move": squares.slice(0, 2).map(squareName).join("") }, shaft, ...number);
}
