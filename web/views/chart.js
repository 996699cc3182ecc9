// The frame of a chart across the main line. It is drawn in pixels, so that its text is the same size on a phone.

import { svg } from "web/core/dom.js";
import { goTo } from "web/core/navigation.js";
import { SIDES } from "web/core/squares.js";
import { view } from "web/core/state.js";
import { branchOf } from "web/core/tree.js";
import { mainLine } from "web/core/verdicts.js";

/** The size of a chart that is out of sight, but may be printed. */
const ON_PAPER = { width: 680, height: 130 };

/** @type {(element: SVGSVGElement, plyAt: (offset: number) => number) => void} */
function connectScrubbing(element, plyAt) {
  /** @param {PointerEvent} event */
  const seek = (event) => {
    const line = mainLine();
    goTo(line[Math.max(0, Math.min(plyAt(event.clientX - element.getBoundingClientRect().left), line.length - 1))]);
  };
  // A finger may only be scrolling past, so its touch counts once it moves sideways or lifts.
  element.onpointerdown = (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    if (event.pointerType !== "touch") seek(event);
  };
  // A press that began elsewhere is not meant for the chart.
  /** @param {PointerEvent} event */
  const isHeld = (event) => element.hasPointerCapture(event.pointerId);
  element.onpointermove = (event) => isHeld(event) && Math.abs(event.movementX) > Math.abs(event.movementY) && seek(event);
  element.onpointerup = (event) => isHeld(event) && event.pointerType === "touch" && seek(event);
}

/**
 * Maps plies and levels (0 at the bottom, 1 at the top) onto a chart, and lets it be scrubbed.
 * @param {SVGSVGElement} element @param {number[]} margins
 */
export function frame(element, [top, right, bottom, left]) {
  const box = element.getBoundingClientRect();
  const { width, height } = box.width > 0 ? box : ON_PAPER;
  element.setAttribute("viewBox", `0 0 ${width} ${height}`);
  const line = mainLine();
  const last = Math.max(line.length - 1, 1);
  // In a variation, the chart points at where that left the game.
  let onLine = view.node;
  for (let branch = branchOf(onLine); branch?.parent; branch = branchOf(onLine)) onLine = branch.parent;
  /** @param {number} ply */
  const x = (ply) => left + ((width - left - right) * ply) / last;
  /** @param {number} level */
  const y = (level) => top + (height - top - bottom) * (1 - level);
  /** @param {number[]} levels */
  const points = (levels) => levels.map((level, ply) => `${x(ply).toFixed(1)},${y(level).toFixed(1)}`).join(" ");
  connectScrubbing(element, (offset) => Math.round(((offset - left) / (width - left - right)) * last));
  return {
    x,
    y,
    width,
    /** @type {(levels: number[], kind: string) => Element} */
    line: (levels, kind) => svg("polyline", { class: `line ${kind}`, points: points(levels) }),
    /** All that lies under the levels. @type {(levels: number[], kind: string) => Element} */
    ground: (levels, kind) => svg("polygon", { class: kind, points: `${x(0)},${y(0)} ${points(levels)} ${x(last)},${y(0)}` }),
    /** @type {(levels: number[], kind: string) => Element} */
    dot: (levels, kind) => svg("circle", { class: `dot ${kind}`, cx: x(onLine.ply), cy: y(levels[onLine.ply]), r: 5 }),
    cursor: () => svg("line", { class: "cursor", x1: x(onLine.ply), x2: x(onLine.ply), y1: y(1), y2: y(0) }),
    /** @type {(level: number, label: string) => Element} */
    rule: (level, label) => svg("g", {},
      svg("line", { class: "grid", x1: x(0), x2: x(last), y1: y(level), y2: y(level) }),
      svg("text", { x: left - 6, y: y(level) + 4, "text-anchor": "end" }, label)),
    /** A nested <svg> clips the one shape to each side's half. @param {number[]} levels */
    areas: (levels) => SIDES.map((side, half) => {
      const [from, size] = [y(1 - half / 2), y(0.5) - y(1)];
      return svg("svg", { y: from, width, height: size, viewBox: `0 ${from} ${width} ${size}` },
        svg("polygon", { class: `area ${side}`, points: `${x(0)},${y(0.5)} ${points(levels)} ${x(last)},${y(0.5)}` }));
    }),
    moveNumbers: () => {
      const stride = [1, 2, 5, 10, 20, 50, 100, 500].find((moves) => x(2 * moves) - x(0) > 34) ?? 2000;
      return line.flatMap(({ position: { move } }, ply) => (move?.by === "white" && move.number % stride === 0
        ? svg("text", { x: x(ply), y: height - 4, "text-anchor": x(ply) > width - 10 ? "end" : "middle" }, move.number)
        : []));
    },
  };
}
