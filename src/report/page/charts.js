// Charts across a game. They are drawn in pixels, so that their text is the same size on a phone.

/**
 * Maps plies and heights (0 at the bottom, 1 at the top) onto a chart, and lets it be scrubbed.
 * @param {SVGSVGElement} element @param {number[]} margins
 */
function frame(element, [top, right, bottom, left]) {
  const { width, height } = element.getBoundingClientRect();
  // On paper the chart is scaled, not drawn again.
  element.setAttribute("viewBox", `0 0 ${width} ${height}`);
  const last = Math.max(view.steps.length - 1, 1);
  /** @param {number} ply */
  const x = (ply) => left + ((width - left - right) * ply) / last;
  /** @param {number} level */
  const y = (level) => top + (height - top - bottom) * (1 - level);
  /** @param {PointerEvent} event */
  const seek = (event) => {
    const offset = event.clientX - element.getBoundingClientRect().left - left;
    goTo(Math.round((offset / (width - left - right)) * last));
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

  /** @param {number[]} levels */
  const points = (levels) => levels.map((level, ply) => `${x(ply).toFixed(1)},${y(level).toFixed(1)}`).join(" ");
  return {
    x,
    y,
    /** @type {(levels: number[], kind: string) => Element} */
    line: (levels, kind) => svg("polyline", { class: `line ${kind}`, points: points(levels) }),
    /** @type {(levels: number[], kind: string) => Element} */
    dot: (levels, kind) => svg("circle", { class: `dot ${kind}`, cx: x(view.ply), cy: y(levels[view.ply]), r: 5 }),
    cursor: () => svg("line", { class: "cursor", x1: x(view.ply), x2: x(view.ply), y1: y(1), y2: y(0) }),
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
      return view.steps.flatMap(({ move }, ply) => (move?.by === "white" && move.number % stride === 0
        ? svg("text", { x: x(ply), y: height - 5, "text-anchor": "middle" }, move.number)
        : []));
    },
  };
}

const MARGINS = [12, 8, 22, 28];

function drawActivityChart() {
  const element = byId("activity-chart");
  const chart = frame(element, MARGINS);
  const highest = Math.max(...view.activity.map(({ white, black }) => Math.max(white.activity, black.activity)));
  const unit = report.counts ? 20 : 0.2;
  const units = Math.max(3, Math.ceil(highest / unit));
  /** @param {Side} side */
  const levels = (side) => view.activity.map((sides) => sides[side].activity / unit / units);
  element.replaceChildren(
    ...Array.from({ length: units + 1 }, (_, rule) => chart.rule(rule / units, activityText(rule * unit, 1))),
    ...chart.moveNumbers(),
    chart.cursor(),
    ...SIDES.map((side) => chart.line(levels(side), side)),
    ...SIDES.map((side) => chart.dot(levels(side), side)),
  );
}

/** White's expected share of the point, which is also what the verdicts go by. */
function drawScoreChart() {
  const element = byId("score-chart");
  const chart = frame(element, [12, 8, 22, 36]);
  const standing = view.steps.map((step) => step.chances);
  const searched = view.steps[0].search && view.steps.map((step) => must(step.search).chances);
  const levels = searched ?? standing;
  // Praise stands on the other side of the line, or a ? and the next move's ! would read as one mark.
  /** @type {(judgement: Judgement, kind: string, ply: number, isBelow: boolean) => Element} */
  const glyph = ({ glyph: text }, kind, ply, isBelow) =>
    svg("text", { class: `glyph ${kind}`, x: chart.x(ply), y: Math.max(12, chart.y(levels[ply]) + (isBelow ? 16 : -7)) }, text);
  const glyphs = view.steps.flatMap(({ mark, praise }, ply) => {
    if (mark) return glyph(mark, "", ply, levels[ply] > 0.5);
    return praise ? glyph(praise, "praise", ply, levels[ply] <= 0.5) : [];
  });
  element.replaceChildren(
    ...[0, 25, 50, 75, 100].map((percent) => chart.rule(percent / 100, `${percent}%`)),
    ...chart.moveNumbers(),
    ...chart.areas(standing),
    chart.cursor(),
    ...(searched ? [chart.line(searched, "")] : []),
    ...glyphs,
    chart.dot(levels, ""),
  );
}

/** A row for each criterion that counts anywhere in the game. */
function buildCriteria() {
  const rows = report.criteria.flatMap((name, index) => (view.steps.some((step) => step.shares[index] !== 0)
    ? html("tr", { "data-index": index },
      html("th", { scope: "row" }, capitalised(name)),
      html("td", { class: "trend" }, svg("svg", { class: "chart", "aria-hidden": true })),
      html("td", { class: "share" }, html("span")),
      html("td"))
    : []));
  byId("criteria").tBodies[0].replaceChildren(...rows);
}

/** @param {Position} shown */
function drawCriteria(shown) {
  // Fits any share in its row: 80 centipawns reach halfway to the edge.
  /** @param {number} centipawns */
  const level = (centipawns) => 0.5 + (0.5 * centipawns) / (Math.abs(centipawns) + 80);
  for (const row of byId("criteria").tBodies[0].rows) {
    const [, trend, share, figure] = row.cells;
    const [index, small, bar] = [Number(row.dataset.index), must(trend.querySelector("svg")), must(share.querySelector("span"))];
    const shares = view.steps.map((step) => step.shares[index]);
    const now = shown.shares[index];
    if (view.steps.length > 1) {
      const chart = frame(small, [0, 1, 0, 1]);
      small.replaceChildren(...chart.areas(shares.map(level)), chart.cursor());
    }
    bar.className = `bar ${now > 0 ? "white" : "black"}`;
    bar.style.width = `${100 * Math.abs(level(now) - 0.5)}%`;
    bar.style.marginLeft = `${100 * Math.min(level(now), 0.5)}%`;
    figure.textContent = pawns(now);
  }
}
