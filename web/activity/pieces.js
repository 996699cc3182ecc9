// Each piece's activity: its figure on the board, its bar, its heat map, and both sides' across the game.

import { formula } from "web/activity/controls.js";
import { sideActivity } from "web/activity/formula.js";
import { settings } from "web/core/contents.js";
import { byId, html, must, setText, update } from "web/core/dom.js";
import { shownPosition } from "web/core/navigation.js";
import { SIDES, readPieces, roleLetter, squareName } from "web/core/squares.js";
import { change, view } from "web/core/state.js";
import { mainLine } from "web/core/verdicts.js";
import { capitalised, counted } from "web/core/words.js";
import { isGuessing } from "web/quiz/secrets.js";
import { frame } from "web/views/chart.js";

/** With the changes to the formula that each was measured by. @type {WeakMap<Position, [string, Activity]>} */
const measured = new WeakMap();

/** @type {(position: Position, changes?: string) => Activity} */
function activityOf(position, changes = String(formula.changes())) {
  if (position.activity) return position.activity;
  if (measured.get(position)?.[0] !== changes) {
    const [white, black] = SIDES.map((side) => sideActivity(readPieces(position.fen), side, must(formula.values)));
    measured.set(position, [changes, { white, black }]);
  }
  return must(measured.get(position))[1];
}

/** Counts are whole numbers, and the other measures lie between 0 and 1. @type {(activity: number, decimals: number) => string} */
const activityText = (activity, decimals) => activity.toFixed(settings.counts ? 0 : decimals);
/** @param {ActivePiece} piece */
const pieceName = ({ role, square }) => roleLetter(role).toUpperCase() + squareName(square);

/** The board has figures only while their tab is open. */
function piecesOnBoard() {
  if (view.tab !== "activity" || isGuessing() || view.tried) return [];
  return SIDES.flatMap((side) => activityOf(shownPosition())[side].pieces);
}

export const heatedPiece = () => piecesOnBoard().find(({ square }) => square === view.chosenSquare);

export function activityFigures() {
  const heated = heatedPiece();
  return (heated ? [heated] : piecesOnBoard()).map(({ square, side, activity }) => ({ square, side, text: activityText(activity, 2) }));
}

/** @param {Activity} sides */
function chosenText(sides) {
  const [piece, chosen] = [view.chosenSquare === null ? null : readPieces(shownPosition().fen)[view.chosenSquare], heatedPiece()];
  const caption = settings.formula ? "" : `Activity is shown ${settings.measure}.`;
  if (caption && !SIDES.some((side) => sides[side].pieces.some(({ cp }) => cp))) return caption;
  if (!piece || isGuessing()) return `${caption} Choose a piece to see the squares that make up its activity.`.trim();
  if (!chosen && piece.role === "pawn") return "Pawns have no activity.";
  if (!chosen) return settings.formula ? "Turn on “Count the kings” to score the king." : "Kings have no activity.";
  if (chosen.cp) {
    const figures = chosen.cp.length ? " The figures are the centipawns that each is worth in this position." : "";
    return `${pieceName(chosen)} can go to ${counted(chosen.cp.length, "square")}.${figures} ${chosen.causes ?? ""}`.trim();
  }
  const count = new Set(chosen.squares).size;
  const battery = count < must(chosen.squares).length ? " Squares inside its battery count twice." : "";
  return `${pieceName(chosen)} reaches ${counted(count, "square")} and scores ${chosen.activity.toFixed(3)}.${battery}`;
}

/** @type {(piece: ActivePiece, tallest: number) => Element} */
function pieceBar(piece, tallest) {
  const { square, activity } = piece;
  return html("button", {
    "data-square": squareName(square),
    "data-key": squareName(square),
    "aria-pressed": square === view.chosenSquare,
    onclick: () => isGuessing() || change({ lit: null, chosenSquare: square === view.chosenSquare ? null : square }),
  },
  html("span", {}, pieceName(piece)),
  html("span", { class: "bar", style: `height: ${(56 * activity) / tallest}px` }),
  html("span", {}, activityText(activity, 3)));
}

function drawChart() {
  const [element, changes] = [byId("activity-chart"), String(formula.changes())];
  const [chart, activities] = [frame(element, [12, 8, 22, 28]), mainLine().map(({ position }) => activityOf(position, changes))];
  const highest = Math.max(...activities.map(({ white, black }) => Math.max(white.activity, black.activity)));
  const unit = settings.counts ? 20 : 0.2;
  const units = Math.max(3, Math.ceil(highest / unit));
  /** @param {Side} side */
  const levels = (side) => activities.map((sides) => sides[side].activity / unit / units);
  element.replaceChildren(
    ...Array.from({ length: units + 1 }, (_, rule) => chart.rule(rule / units, activityText(rule * unit, 1))),
    ...chart.moveNumbers(),
    chart.cursor(),
    ...SIDES.map((side) => chart.line(levels(side), side)),
    ...SIDES.map((side) => chart.dot(levels(side), side)),
  );
}

export function drawActivity() {
  const sides = activityOf(shownPosition());
  const tallest = Math.max(1, ...SIDES.flatMap((side) => sides[side].pieces.map(({ activity }) => activity)));
  update(byId("pieces"), SIDES.map((side) => {
    setText(`${side}-activity`, activityText(sides[side].activity, 3));
    const ranked = sides[side].pieces.toSorted((one, other) => other.activity - one.activity);
    return html("div", { class: side }, html("b", {}, `${capitalised(side)}'s pieces`), ...ranked.map((piece) => pieceBar(piece, tallest)));
  }));
  setText("chosen", chosenText(sides));
  byId("play").classList.toggle("changed", formula.changes().length > 0);
  byId("changed").hidden = formula.changes().length === 0;
  drawChart();
}
