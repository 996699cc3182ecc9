// What a pupil came for: the opening, both players' accuracy, the mistakes, and one player's summary.

/** @typedef {[name: string, side: Side | "", form: Form]} FormRow */

/** @param {FormRow[]} rows */
function formTable(rows) {
  const heads = [["", ""], ["Accuracy", ""], ["?!", "Inaccuracies"], ["?", "Mistakes"], ["??", "Blunders"]];
  /** @param {FormRow} row */
  const row = ([name, side, { accuracy, inaccuracies, mistakes, blunders }]) => html("tr", { class: side },
    html("th", { scope: "row" }, name),
    ...[accuracy === null ? "–" : `${Math.round(accuracy)}%`, inaccuracies, mistakes, blunders].map((cell) => html("td", {}, cell)));
  return html("table", { class: "form" },
    html("thead", {}, html("tr", {}, ...heads.map(([text, title]) => html("th", { title }, text)))),
    html("tbody", {}, ...rows.map(row)));
}

/** The share of a point that a move gives away. @param {number} loss */
const lossFigure = (loss) => html("span", { class: "loss", title: "The chances that it gives away" }, `−${Math.round(100 * loss)}%`);

function buildReview() {
  const { opening, players } = view.game;
  const isReviewed = Boolean(players.white.form) && view.steps.length > 1;
  byId("opening").textContent = opening;
  byId("review").hidden = !isReviewed && !opening;
  byId("players").replaceChildren(isReviewed ? formTable(SIDES.map((side) => [players[side].name, side, must(players[side].form)])) : "");
  byId("mistake-tools").hidden = view.mistakes.length === 0;
  byId("no-mistakes").hidden = !isReviewed || view.mistakes.length > 0;
  byId("mistakes").replaceChildren(...view.mistakes.map((ply) => html("li", {},
    html("button", { "data-ply": ply, tabindex: -1, onclick: () => goTo(ply) },
      html("b", { class: must(markAt(ply)).name }, moveLabel(view.steps[ply])), " ", lossFigure(must(markAt(ply)).loss), " ", html("span")))));
}

function drawMistakes() {
  setIdle("previous-mistake", nearestMistake(-1) < 0);
  setIdle("next-mistake", nearestMistake(1) < 0);
  for (const button of byId("mistakes").querySelectorAll("button")) must(button.lastChild).textContent = reasonAt(Number(button.dataset.ply));
  markCurrent(byId("mistakes"));
}

/** The summary of one player over all the games. */
function buildProfile() {
  if (!report.profile) return;
  const { player, games, overall, phases, motifs, ideas, costliest } = report.profile;
  /** @type {FormRow[]} */
  const rows = Object.entries({ ...phases, overall }).map(([name, form]) => [capitalised(name), "", form]);
  /** @type {(title: string, counts: Tally[]) => Element} */
  const tally = (title, counts) => html("p", { class: "spoiler" },
    counts.length ? `${title}: ${counts.map(({ name, count }) => `${name} (${count})`).join(", ")}.` : "");
  /** @type {(game: number, ply: number) => void} */
  const visit = (game, ply) => {
    visitGame(must(report.games.find(({ number }) => number === game)), ply);
    must(document.querySelector("main")).scrollIntoView();
  };
  /** @param {CostlyMove} move */
  const link = ({ game, ply, move, loss, reason }) => html("li", {}, html("button", { onclick: () => visit(game, ply) },
    html("b", {}, `Game ${game}, ${move}`), " ", lossFigure(loss), " ", html("span", { class: "spoiler" }, reason)));
  byId("profile").hidden = false;
  byId("profile").append(
    html("h2", {}, `${player}, in ${counted(games, "game")}`),
    formTable(rows),
    tally("Falls for", motifs),
    tally("Goes wrong in", ideas),
    html("ol", { class: "rows", "aria-label": "The costliest moves" }, ...costliest.map(link)));
}

function drawProfile() {
  for (const spoiler of byId("profile").querySelectorAll(".spoiler")) spoiler.toggleAttribute("hidden", view.quiz);
}
