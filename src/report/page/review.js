// What a pupil came for: the opening, both players' accuracy, the mistakes, and the reason for each.

function formTable(rows) {
  const heads = [["", ""], ["Accuracy", ""], ["?!", "Inaccuracies"], ["?", "Mistakes"], ["??", "Blunders"]];
  const row = ([name, side, { accuracy, inaccuracies, mistakes, blunders }]) => html("tr", { class: side },
    html("th", { scope: "row" }, name),
    ...[accuracy === null ? "–" : `${Math.round(accuracy)}%`, inaccuracies, mistakes, blunders].map((cell) => html("td", {}, cell)));
  return html("table", { class: "form" },
    html("thead", {}, html("tr", {}, ...heads.map(([text, title]) => html("th", { title }, text)))),
    html("tbody", {}, ...rows.map(row)));
}

function buildReview() {
  const { opening, players } = view.game;
  const isReviewed = Boolean(players.white.form) && view.steps.length > 1;
  const marked = view.steps.flatMap((step, ply) => (step.mark ? ply : []));
  byId("opening").textContent = opening;
  byId("review").hidden = !isReviewed && !opening;
  byId("players").replaceChildren(isReviewed ? formTable(SIDES.map((side) => [players[side].name, side, players[side].form])) : "");
  byId("mistake-tools").hidden = marked.length === 0;
  byId("no-mistakes").hidden = !isReviewed || marked.length > 0;
  byId("mistakes").replaceChildren(...marked.map((ply) => html("li", {},
    html("button", { "data-ply": ply, tabindex: -1, onclick: () => goTo(ply) },
      html("b", { class: markAt(ply).name }, moveLabel(view.steps[ply])), " ", html("span")))));
  byId("sheet").replaceChildren(...marked.map(printedMistake));
}

/** A mistake on paper: the position before it, the reason and both lines. */
function printedMistake(ply) {
  const [before, step] = [view.steps[ply - 1], view.steps[ply]];
  const diagram = svg("svg", { class: "board", viewBox: "0 0 800 800" });
  const moves = [["played", step.move], ["better", step.mark.better[0]?.move]].filter(([, move]) => move?.squares.length);
  const arrows = moves.map(([kind, { squares }]) => ({ kind, squares }));
  drawBoard(diagram, { step: before, arrows, flipped: step.move.by === "black" });
  const line = (name, steps) => html("p", {}, steps.length ? `${name}: ${steps.map(lineLabel).join(" ")}` : "");
  return html("figure", {}, diagram, html("figcaption", {},
    html("b", {}, verdictText(ply)), html("p", {}, step.mark.reason),
    line("Refutation", step.mark.refutation), line("Better", step.mark.better)));
}

function drawMistakes() {
  byId("quiz").checked = view.quiz;
  setIdle("previous-mistake", nearestMistake(-1) < 0);
  setIdle("next-mistake", nearestMistake(1) < 0);
  for (const button of byId("mistakes").querySelectorAll("button")) {
    const ply = Number(button.dataset.ply);
    button.lastChild.textContent = isHidden(ply) ? "Find a better move." : markAt(ply).reason;
  }
  markCurrent(byId("mistakes"));
}

const lineLabel = ({ move }, index) => (index === 0 || move.by === "white" ? `${moveNumber(move)} ${move.san}` : move.san);

function verdictText(ply) {
  const [before, after] = [ply - 1, ply].map((at) => view.steps[at].search.words.replace("-", "−"));
  return `${moveLabel(view.steps[ply])} ${capitalised(markAt(ply).name)}: from ${before} to ${after}.`;
}

function lineButtons(kind, name) {
  const button = (index, text) => html("button", {
    "data-key": `${kind}-${index}`,
    "aria-current": view.line?.kind === kind && view.line.index === index,
    onclick: () => goToLine(kind, index),
  }, text);
  const moves = markAt(view.ply)[kind].map((step, index) => button(index + 1, lineLabel(step, index)));
  return moves.length ? [button(0, name), ...moves] : [];
}

function drawVerdict() {
  const step = view.steps[view.ply];
  const isTold = step.mark && !isGuessing();
  const best = step.search?.best;
  let advice = "";
  if (isGuessing()) advice = `${moveLabel(step)} was played. Find a better move for ${capitalised(step.move.by)}.`;
  else if (step.mark) advice = verdictText(view.ply);
  else if (step.outcome) advice = `The game is over: ${step.outcome}.`;
  else if (arrows(step).length) advice = `Vivace would play ${best.san}.`;
  byId("advice").textContent = advice;
  byId("advice").className = step.mark?.name ?? "";
  byId("reason").textContent = isTold ? step.mark.reason : "";
  byId("refutation").replaceChildren(...(isTold ? lineButtons("refutation", "Refutation") : []));
  byId("better").replaceChildren(...(isTold ? lineButtons("better", "Better") : []));
  byId("guess").hidden = !isGuessing();
  byId("comment").textContent = step.comment;
  byId("verdict").classList.toggle("empty", !advice && !step.comment);
  if (drawVerdict.step !== step) byId("feedback").textContent = byId("guess-text").value = "";
  if (drawVerdict.step !== step) byId("verdict").scrollTop = byId("story").scrollTop = 0;
  drawVerdict.step = step;
}

/** The summary of one player over all the games. */
function buildProfile() {
  if (!report.profile) return;
  const { player, games, overall, phases, motifs, costliest } = report.profile;
  const rows = [...Object.entries(phases), ["overall", overall]].map(([name, form]) => [capitalised(name), "", form]);
  const link = ({ game, ply, move, reason }) => html("li", {},
    html("button", { onclick: () => openGame(report.games.find(({ number }) => number === game), ply) },
      html("b", {}, `Game ${game}, ${move}`), ` ${reason}`));
  byId("profile").hidden = false;
  byId("profile").append(
    html("h2", {}, `${player}, in ${counted(games, "game")}`),
    formTable(rows),
    html("p", {}, motifs.length ? `Falls for: ${motifs.map(({ name, count }) => `${name} (${count})`).join(", ")}.` : ""),
    html("ol", { class: "rows", "aria-label": "The costliest moves" }, ...costliest.map(link)));
}
