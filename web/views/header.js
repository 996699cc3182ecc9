// The head of the page: the game's name, the list of games, and the menu that acts on them.

import { isLive } from "web/core/contents.js";
import { byId, html, must, setText, update } from "web/core/dom.js";
import { STARTING_FEN } from "web/core/squares.js";
import { view } from "web/core/state.js";
import { counted } from "web/core/words.js";
import { tellFailure } from "web/engine/ask.js";
import { failures, gameById, games, isOwnId, newAnalysis, removeGames, visit } from "web/store/library.js";

/** @param {ListedGame} game */
function optionFor({ id, title, result, details, added }) {
  // Games that were begun on the board have nothing else to tell them apart.
  const time = isOwnId(id) ? new Date(added[0]).toLocaleTimeString([], { timeStyle: "short" }) : "";
  const text = isLive ? [title, details, time].filter(Boolean).join(" · ") : `${id}. ${title}${result && ` (${result})`}`;
  return html("option", { value: id }, text);
}

/** What the list was last drawn from. It can have thousands of games. */
let drawnList = "";

function drawList() {
  const { listed } = view.game;
  const all = [...(gameById(listed.id) ? [] : [listed]), ...games()];
  const signature = `${all.length} ${all[0].id} ${listed.result}`;
  if (signature !== drawnList) {
    const groups = [...Map.groupBy(all, ({ source }) => source)];
    update(byId("games"), isLive ? groups.map(([label, group]) => html("optgroup", { label }, ...group.map(optionFor))) : all.map(optionFor));
    drawnList = signature;
  }
  byId("games").value = listed.id;
  byId("games-picker").hidden = all.length === 1;
  byId("save-all").hidden = all.length === 1;
  const siblings = all.filter(({ source }) => source === listed.source);
  byId("delete-source").hidden = siblings.length === 1;
  setText("delete-source", `Delete all ${siblings.length} under “${listed.source}”`);
}

export function drawHeader() {
  const { title, details } = view.game.listed;
  document.title = `${title} · Vivace`;
  setText("title", title);
  setText("details", details);
  drawList();
  byId("failures").hidden = failures.length === 0;
  setText("failure-count", `${counted(failures.length, "game")} could not be read`);
  update(byId("failure-list"), failures.slice(0, 1000).map((failure) => html("li", {}, failure)));
}

/** @param {ListedGame[]} unwanted */
async function deleteGames(unwanted) {
  const [shown, next] = [view.game.listed, games().find((game) => !unwanted.includes(game)) ?? (await newAnalysis(STARTING_FEN))];
  const putBack = removeGames(unwanted);
  const undo = () => {
    putBack();
    visit(shown).catch(tellFailure);
  };
  await visit(next, undefined, { notice: { text: `${counted(unwanted.length, "game")} deleted.`, undo } });
}

export function connectHeader() {
  byId("games").onchange = () => visit(must(gameById(byId("games").value))).catch(tellFailure);
  byId("menu").onclick = () => byId("menu").hidePopover();
  byId("new").onclick = () => newAnalysis(STARTING_FEN).then((game) => visit(game, 0, { tab: "move" })).catch(tellFailure);
  byId("delete-game").onclick = () => deleteGames([view.game.listed]).catch(tellFailure);
  byId("delete-source").onclick = () => deleteGames(games().filter(({ source }) => source === view.game.listed.source)).catch(tellFailure);
  byId("help").onclick = () => byId("help-dialog").showModal();
}
