// The view in the address, so that a link, a reload or Back comes to it again. Only what differs from
// a fresh page follows the game and the ply.

function address() {
  /** @type {[string, string | number][]} */
  const parts = [["game", view.game.number], ["ply", view.ply], ...formula.changes()];
  if (view.line) parts.push([view.line.kind, view.line.index]);
  if (view.chosenSquare !== null) parts.push(["piece", squareName(view.chosenSquare)]);
  if (view.lit) parts.push(["lit", view.lit]);
  if (view.flipped) parts.push(["flip", 1]);
  if (view.quiz !== report.quiz) parts.push(["quiz", Number(view.quiz)]);
  return `#${new URLSearchParams(parts.map(([name, value]) => [name, String(value)]))}`;
}

let addressTimer = 0;

function rememberAddress() {
  // Browsers limit how often the address may change.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address()), 200);
}

/**
 * Opens a game as a new entry of the browser's history, so that Back undoes it.
 * @type {(game: Game, ply: number) => void}
 */
function visitGame(game, ply) {
  history.replaceState(null, "", address());
  openGame(game, ply);
  history.pushState(null, "", address());
}

function openAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const unusable = formula.restore(parts);
  const faults = [];
  const game = report.games.find(({ number }) => number === Number(parts.get("game"))) ?? report.games[0];
  const isOtherGame = parts.has("game") && game.number !== Number(parts.get("game"));
  if (isOtherGame) faults.push(`This page has no game ${parts.get("game")}, so it shows game ${game.number}.`);

  const asked = isOtherGame ? 0 : Number(parts.get("ply"));
  const ply = Math.max(0, Math.min(Math.trunc(asked) || 0, game.steps.length - 1));
  if (ply !== asked) faults.push(`This game has no ply ${parts.get("ply")}.`);

  Object.assign(view, { flipped: parts.get("flip") === "1", quiz: parts.has("quiz") ? parts.get("quiz") === "1" : report.quiz });
  openGame(game, ply);
  /** @type {Record<string, (text: string) => boolean>} */
  const openers = { refutation: (text) => openLine(text, "refutation"), better: (text) => openLine(text, "better"), piece: openPiece, lit: openLit };
  for (const [name, open] of Object.entries(openers)) {
    const text = parts.get(name);
    if (text !== null && !open(text)) unusable.push(name);
  }
  byId("notice").textContent = [...unusable.map((name) => `The link's value for “${name}” cannot be used.`), ...faults].join(" ");
}

/**
 * A link into a line shows it even in the quiz, so the questions that it answers count as solved.
 * @type {(text: string, kind: LineKind) => boolean}
 */
function openLine(text, kind) {
  const [index, moves] = [Number(text), commentaryAt(view.ply)?.[kind] ?? []];
  if (!Number.isInteger(index) || index < 0 || index > moves.length || moves.length === 0) return false;
  if (isGuessing()) solved.set([view.ply], true);
  if (shownLine(kind).length < Math.max(index, 1)) solved.set(must(commentaryAt(view.ply)).waitsFor, true);
  goToLine(kind, index);
  return true;
}

/** @param {string} name */
function openPiece(name) {
  const piece = /^[a-h][1-8]$/.test(name) && readBoard(shownStep().fen)[squareNumber(name)];
  if (!piece || (isGuessing() && piece.side !== guesser())) return false;
  change({ chosenSquare: squareNumber(name) });
  return true;
}

/** @param {string} lit */
function openLit(lit) {
  /** @type {(kind: string, items: unknown[]) => boolean} */
  const isThere = (kind, items) => items.some((_, index) => lit === `${kind}-${index}`);
  if (!isThere("idea", shownIdeas()) && !isThere("fact", shownFacts())) return false;
  change({ lit, chosenSquare: null });
  return true;
}
