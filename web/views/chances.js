// The course of the game: White's expected share of the point, which is also what the verdicts go by.

import { byId, setText, svg } from "web/core/dom.js";
import { isSilent, mainLine, markOf, stepOf } from "web/core/verdicts.js";
import { frame } from "web/views/chart.js";

/** Where room is short, the marks that come first here keep their symbols. */
const BY_WEIGHT = ["blunder", "brilliant", "mistake", "good", "inaccuracy"];
/** The room that a symbol takes, in pixels. */
const SYMBOL = { width: 17, height: 19 };

/** White's chances at each ply by the search, as far as it has been. Between, they stay as they were. */
export function searchedChances() {
  const known = mainLine().map((node) => stepOf(node)?.score.chances);
  if (known.filter((chances) => chances !== undefined).length < known.length / 2) return null;
  let last = 0.5;
  return known.map((chances) => (last = chances ?? last));
}

/** A dot for each marked move, and its symbol above or below it wherever that overprints no other. @type {(chart: ReturnType<typeof frame>, levels: number[]) => Element[]} */
function marks(chart, levels) {
  const marked = mainLine().flatMap((node) => {
    const mark = markOf(node);
    return mark ? [{ ...mark, x: chart.x(node.ply), y: chart.y(levels[node.ply]) }] : [];
  }).sort((one, other) => BY_WEIGHT.indexOf(one.name) - BY_WEIGHT.indexOf(other.name));
  /** @type {Point[]} */
  const taken = [];
  /** @param {Point} place */
  const isFree = ({ x, y }) => y > chart.y(1) + 6 && y < chart.y(0) - 6
    && taken.every((other) => Math.abs(other.x - x) >= SYMBOL.width || Math.abs(other.y - y) >= SYMBOL.height);
  const symbols = marked.flatMap(({ name, glyph, x, y }) => {
    const place = [-1, 1, -2, 2].map((rows) => ({ x: Math.min(x, chart.width - 8), y: y + rows * SYMBOL.height - 4 * Math.sign(rows) })).find(isFree);
    if (!place) return [];
    taken.push(place);
    return svg("text", { class: `glyph ${name}`, x: place.x, y: place.y + 5 }, glyph);
  });
  return [...marked.map(({ name, x, y }) => svg("circle", { class: `marker ${name}`, cx: x, cy: y, r: 3.5 })).reverse(), ...symbols];
}

export function drawChances() {
  const line = mainLine();
  byId("score-card").hidden = line.length === 1 || isSilent();
  if (byId("score-card").hidden) return;
  const [chart, searched] = [frame(byId("score-chart"), [2, 2, 18, 2]), searchedChances()];
  const levels = searched ?? line.map(({ position }) => position.chances);
  byId("score-chart").classList.toggle("unsearched", !searched);
  setText("chart-caption", searched ? "" : "As each position stands, without a search");
  byId("score-chart").replaceChildren(
    chart.ground(levels.map(() => 1), "black-share"),
    chart.ground(levels, "white-share"),
    chart.rule(0.5, ""),
    ...chart.moveNumbers(),
    chart.cursor(),
    ...marks(chart, levels),
  );
}
