// What makes up the score: each criterion's share, across the game and in the position on the board.

import { settings } from "web/core/contents.js";
import { byId, html, must, setText, svg } from "web/core/dom.js";
import { shownPosition } from "web/core/navigation.js";
import { view } from "web/core/state.js";
import { mainLine, stepOf } from "web/core/verdicts.js";
import { capitalised, pawns, withMinus } from "web/core/words.js";
import { searchedChances } from "web/views/chances.js";
import { frame } from "web/views/chart.js";

/** Fits any share in its row: 80 centipawns reach halfway to the edge. @param {number} centipawns */
const level = (centipawns) => 0.5 + (0.5 * centipawns) / (Math.abs(centipawns) + 80);

export function buildCriteria() {
  byId("criteria").tBodies[0].append(...settings.criteria.map((name) => html("tr", {},
    html("th", { scope: "row" }, capitalised(name)),
    html("td", { class: "trend" }, svg("svg", { class: "chart", "aria-hidden": true })),
    html("td", { class: "share" }, html("span")),
    html("td"))));
}

/** A criterion has its row if it counts anywhere in the game, or here. @type {(shown: Position, positions: Position[]) => void} */
function drawRows(shown, positions) {
  [...byId("criteria").tBodies[0].rows].forEach((row, index) => {
    const [shares, now] = [positions.map((position) => position.shares[index]), shown.shares[index]];
    row.hidden = now === 0 && shares.every((share) => share === 0);
    if (row.hidden) return;
    const [small, bar] = [must(row.querySelector("svg")), must(row.querySelector("span"))];
    const chart = frame(small, [0, 1, 0, 1]);
    small.replaceChildren(...chart.areas(shares.map(level)), chart.cursor());
    bar.className = `bar ${now > 0 ? "white" : "black"}`;
    bar.style.width = `${100 * Math.abs(level(now) - 0.5)}%`;
    bar.style.marginLeft = `${100 * Math.min(level(now), 0.5)}%`;
    row.cells[3].textContent = pawns(now);
  });
}

/** The chances by the score as it stands, beside those by the search. @param {Position[]} positions */
function drawChart(positions) {
  const [chart, standing, searched] = [frame(byId("criteria-chart"), [12, 8, 22, 36]), positions.map(({ chances }) => chances), searchedChances()];
  byId("criteria-chart").replaceChildren(
    ...[0, 25, 50, 75, 100].map((percent) => chart.rule(percent / 100, `${percent}%`)),
    ...chart.moveNumbers(),
    ...chart.areas(standing),
    chart.cursor(),
    ...(searched ? [chart.line(searched, "")] : []),
    chart.dot(searched ?? standing, ""),
  );
}

/** @param {Position} position */
function note({ ending, outcome }) {
  const search = settings.nodes ? ` The search looks at ${settings.nodes.toLocaleString("en")} positions for each move, and again at more before it marks one.` : "";
  if (outcome) return `The game is over: ${outcome.cause}.${search}`;
  if (ending) return `The engine knows this ending: ${ending}.${search}`;
  return `The criteria add up to the score as it stands, before any capture or threat is carried out. Plus is good for White.${search}`;
}

export function drawCriteria() {
  const [shown, positions] = [shownPosition(), mainLine().map(({ position }) => position)];
  const searched = shown === view.node.position ? stepOf(view.node)?.score : undefined;
  setText("score", shown.outcome?.cause === "checkmate" ? "mate" : pawns(shown.score));
  byId("searched").hidden = !searched;
  setText("search-score", withMinus(searched?.figure ?? ""));
  setText("score-note", note(shown));
  setText("weights", settings.weights.length ? `Weights changed: ${settings.weights.join(", ")}.` : "");
  drawChart(positions);
  drawRows(shown, positions);
}
