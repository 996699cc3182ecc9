// The board: the pieces, their activity, the last move, arrows, lit squares, and a chosen piece's heat map.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ kind: string, squares: Square[] }} Arrow */
/**
 * @typedef {{ board: Board, moved?: Square[], pieces?: ActivePiece[], chosen?: ActivePiece, lit?: Square[],
 *   arrows: Arrow[], flipped: boolean }} Scene
 */

/** @type {(element: Element, scene: Scene) => void} */
function drawBoard(element, { board, moved = [], pieces = [], chosen, lit = [], arrows, flipped }) {
  /** @param {Square} square */
  const corner = (square) => {
    const seen = flipped ? 63 - square : square;
    return { x: fileOf(seen) * 100, y: (7 - rankOf(seen)) * 100 };
  };
  /** @type {(square: Square, attributes: Attributes) => Element} */
  const tile = (square, attributes) => svg("rect", { ...corner(square), width: 100, height: 100, ...attributes });
  /** @type {(square: Square, attributes: Attributes, ...children: Child[]) => Element} */
  const at = (square, attributes, ...children) => {
    const { x, y } = corner(square);
    return svg("g", { transform: `translate(${x} ${y})`, ...attributes }, ...children);
  };
  /** @type {(square: Square, kind: string, text: string) => Element} */
  const badge = (square, kind, text) => {
    const width = 14 + 13 * text.length;
    return at(square, { class: `badge ${kind}` },
      svg("rect", { x: 50 - width / 2, y: 72, width, height: 27, rx: 13 }), svg("text", { x: 50, y: 93 }, text));
  };

  /** @type {Record<"squares" | "marks" | "coordinates" | "pieces" | "figures", Element[]>} */
  const layers = { squares: [], marks: [], coordinates: [], pieces: [], figures: [] };
  board.forEach((piece, square) => {
    const { x, y } = corner(square);
    const [file, rank] = squareName(square);
    layers.squares.push(tile(square, { class: (fileOf(square) + rankOf(square)) % 2 ? "light" : "dark" }));
    if (x === 0) layers.coordinates.push(svg("text", { class: "coordinate", x: 9, y: y + 18 }, rank));
    if (y === 700) layers.coordinates.push(svg("text", { class: "coordinate", x: x + 91, y: 794 }, file));
    if (piece) {
      const attributes = { href: `#${piece.role}`, class: `piece ${piece.side}`, "data-piece": file + rank, x, y: y - 3 };
      layers.pieces.push(svg("use", attributes));
    }
  });

  if (chosen?.squares) {
    for (const square of new Set(chosen.squares)) {
      const { text, fill, ink } = targetLook(chosen, chosen.squares.indexOf(square));
      const isDoubled = chosen.squares.indexOf(square) !== chosen.squares.lastIndexOf(square);
      layers.marks.push(tile(square, { fill, stroke: "#fff", "data-target": squareName(square) }));
      layers.figures.push(board[square]
        ? badge(square, "target", text)
        : at(square, { fill: ink }, svg("text", { class: "heat", x: 50, y: 60 }, text),
          svg("text", { x: 50, y: 86 }, isDoubled ? "×2" : "")));
      // A black piece would vanish on the deepest colour.
      if (board[square]) layers.marks.push(at(square, {}, svg("circle", { class: "halo", cx: 50, cy: 48, r: 42 })));
    }
  } else {
    layers.marks.push(...[...new Set(moved)].map((square) => tile(square, { class: "moved" })));
  }
  for (const square of lit) {
    layers.marks.push(at(square, { "data-lit": squareName(square) }, svg("rect", { class: "chosen", x: 4, y: 4, width: 92, height: 92 })));
  }
  for (const piece of chosen ? [chosen] : pieces) {
    layers.figures.push(badge(piece.square, piece.side, activityText(piece.activity, 2)));
  }
  if (!chosen) layers.pieces.push(...arrows.map(({ kind, squares }) => arrow(kind, squares, corner(squares[0]), corner(squares[1]))));

  element.replaceChildren(...Object.values(layers).flat());
}

/**
 * A target's label and colours. Most are worth few centipawns, so the root spreads those over the scale.
 * @param {ActivePiece} piece @param {number} index
 */
function targetLook({ cp, values }, index) {
  if (cp) return { text: String(Math.round(cp[index])), ...heat(Math.min(1, Math.sqrt(cp[index] / 30))) };
  const value = must(values)[index];
  return { text: value.toFixed(2), ...heat(value) };
}

/** @type {(kind: string, squares: Square[], from: Point, to: Point) => Element} */
function arrow(kind, squares, from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    class: `arrow ${kind}`,
    "data-move": squares.slice(0, 2).map(squareName).join(""),
    d: `M18 -9H${length - 38}v-16l38 25-38 25v-16H18z`,
    transform: `translate(${from.x + 50} ${from.y + 50}) rotate(${angle})`,
  });
}
