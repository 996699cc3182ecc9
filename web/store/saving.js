// Games go out: as PGN, or as a report page, which is this page with the answers that it has had.

import { byId, html } from "web/core/dom.js";
import { change, onChange, tell, view } from "web/core/state.js";
import { flatTree, flatten, isOnMainLine } from "web/core/tree.js";
import { standingReview } from "web/core/verdicts.js";
import { lacksReview, startReview } from "web/engine/analysis.js";
import { ask, tellFailure } from "web/engine/ask.js";
import { games, sideOf } from "web/store/library.js";

/** @type {(title: string, ending: string, type: string, text: string) => void} */
export function download(title, ending, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  const name = title.match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 80) ?? "game";
  html("a", { href, download: `${name}.${ending}` }).click();
  // The browser reads it a little later.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(title: string, trees: Tree[]) => Promise<void>} */
const savePgn = async (title, trees) => download(title, "pgn", "application/x-chess-pgn", await ask("write", trees));

/** @param {Game} game */
async function saveReport(game) {
  const nodes = flatten(game.root);
  const { title, details, result, opening, players } = game.listed;
  const review = standingReview(game);
  /** @type {ReportedGame} */
  const reported = {
    id: "1", title, details, result, opening, players, review,
    side: sideOf(game.listed) ?? null,
    tree: flatTree(game),
    positions: nodes.map(({ position }) => position),
    judged: nodes.flatMap((node, index) => (node.step && !node.isDraft && !(review && isOnMainLine(node)) ? [[index, node.step]] : [])),
  };
  /** @type {ReportContents} */
  const contents = { kind: "report", games: [reported], failures: [], profile: null, quiz: false };
  const { before, after } = await ask("reportFrame", {});
  // Without a "<", no name or comment can end the script element.
  download(title, "html", "text/html", before + JSON.stringify(contents).replaceAll("<", "\\u003c") + after);
}

const PATIENCE = "The page will be saved as soon as the review is done.";
/** The game whose report waits for its review. @type {Game | null} */
let awaited = null;

function saveReportOnceReviewed() {
  if (!awaited || awaited.isReviewing) return;
  saveReport(awaited).catch(tellFailure);
  awaited = null;
  if (view.notice?.text === PATIENCE) change({ notice: null });
}

export function connectSaving() {
  onChange(saveReportOnceReviewed);
  byId("save-pgn").onclick = () => savePgn(view.game.listed.title, [flatTree(view.game)]).catch(tellFailure);
  byId("save-all").onclick = () => savePgn("Vivace games", games().map(({ tree }) => tree)).catch(tellFailure);
  byId("save-report").onclick = () => {
    if (lacksReview(view.game)) startReview();
    awaited = view.game;
    if (awaited.isReviewing) tell(PATIENCE);
    else saveReportOnceReviewed();
  };
}
