// The move list, and the buttons under the board.

/** The engine's glyph stands beside the file's, unless they are the same. @param {AnyStep} step */
function moveText({ move, glyph, mark, praise }) {
  const [first, ...others] = new Set([(mark ?? praise)?.glyph, glyph].filter(Boolean));
  return must(move).san + (first ?? "") + others.map((other) => ` (${other})`).join("");
}

/** @param {Move} move */
const moveNumber = ({ number, by }) => number + (by === "white" ? "." : "…");
/** @param {AnyStep} step */
const moveLabel = (step) => `${moveNumber(must(step.move))} ${moveText(step)}`;
/** @param {Step} step */
const judgementName = ({ mark, praise }) => (mark ?? praise)?.name ?? "";
/** @param {Position} step */
const sideToMove = (step) => (step.fen.includes(" w ") ? "white" : "black");

function buildMoves() {
  const list = byId("moves");
  list.replaceChildren();
  view.steps.forEach((step, ply) => {
    if (!step.move) return;
    if (step.move.by === "white" || ply === 1) list.append(html("li", {}, html("span", {}, moveNumber(step.move))));
    const attributes = { "data-ply": ply, class: judgementName(step), tabindex: -1, onclick: () => goTo(ply) };
    must(list.lastElementChild).append(html("button", attributes, moveText(step)));
  });
}

/** @param {AnyStep} step */
function drawNavigation(step) {
  const standing = step.outcome ? capitalised(step.outcome) : `${capitalised(sideToMove(step))} to move`;
  if (view.guess) byId("move").value = `${moveNumber(moveAt(view.ply))} ${view.guess.san}`;
  else byId("move").value = step.move && !isGuessing() ? moveLabel(step) : standing;
  byId("play").classList.toggle("off-game", Boolean(view.line || view.guess));
  byId("fen").textContent = step.fen;
  const isLast = view.ply === view.steps.length - 1;
  setIdle("first", view.ply === 0);
  setIdle("previous", view.ply === 0);
  setIdle("next", view.line ? view.line.index === lineSteps(view.line.kind).length - 1 : isLast);
  setIdle("last", isLast);
  markCurrent(byId("moves"));
}

/**
 * Marks a list's button for the present ply, makes it the list's stop for Tab, and scrolls to it.
 * @param {HTMLElement} list
 */
function markCurrent(list) {
  /** @type {HTMLElement | null} */
  const current = list.querySelector(`[data-ply="${view.ply}"]`);
  const stop = current ?? list.querySelector("[data-ply]");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  list.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  current?.setAttribute("aria-current", "step");
  stop?.setAttribute("tabindex", "0");
  if (list.contains(document.activeElement)) current?.focus({ preventScroll: true });
  // Not scrollIntoView, which would move the whole page on a phone.
  if (!current && view.ply > 0) return;
  const [top, height] = [current?.offsetTop ?? 0, current?.offsetHeight ?? 0];
  list.scrollTop = Math.max(Math.min(list.scrollTop, top - 8), top + height + 8 - list.clientHeight);
}
