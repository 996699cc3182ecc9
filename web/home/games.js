// The list of games, each with its result, its date and how well it was played.

import { byId, html, must, setText, update } from "web/core/dom.js";
import { opponent } from "web/core/squares.js";
import { change, onChange } from "web/core/state.js";
import { capitalised, counted } from "web/core/words.js";
import { tellFailure } from "web/engine/ask.js";
import { drawBacklog, isBeingReviewed, keepReviewing, toggleBatch } from "web/home/backlog.js";
import { closeIfDeleted } from "web/home/data.js";
import { dayText, opponentOf, partIn, tagOf, timeOf } from "web/home/mine.js";
import { fetchAndReview } from "web/home/sources.js";
import { sourceOf } from "web/sites/fetching.js";
import { gameById, games, removeGames, sideOf, visit } from "web/store/library.js";
import { summaryOf } from "web/store/reviews.js";
import { kept } from "web/store/storage.js";

const ROWS_AT_A_TIME = 40;
let rows = ROWS_AT_A_TIME;

/** The source that the list is narrowed to, if any. */
const chosenSource = () => byId("source-filter").value;
const chosenGames = () => games().filter(({ source }) => !chosenSource() || source === chosenSource());

/** The words and the colour. @type {(game: ListedGame) => [string, string]} */
function resultOf(game) {
  const [side, winner] = [sideOf(game), { "1-0": "white", "0-1": "black" }[game.result]];
  if (game.result === "1/2-1/2") return ["Draw", ""];
  if (!side || !winner) return [winner ? game.result.replace("-", "–") : "…", ""];
  return side === winner ? ["Won", "helps"] : ["Lost", "harms"];
}

/** Such as `10+5`, in minutes and seconds. @param {ListedGame} game */
function paceOf(game) {
  const [, seconds, increment = 0] = tagOf(game, "TimeControl").match(/^(\d+)(?:\+(\d+))?$/) ?? [];
  return seconds ? `${Number((Number(seconds) / 60).toFixed(2))}+${increment}` : "";
}

/** @param {ListedGame} game */
function outline(game) {
  const part = partIn(game);
  if (!part) return game.sparring ? ["Play on"] : isBeingReviewed(game) ? ["Reviewing…"] : [];
  const blunders = part.mistakes.filter(({ verdict }) => verdict === "blunder").length;
  return [
    html("span", { class: "accuracy", title: "Your accuracy" }, part.accuracy === null ? "" : `${Math.round(part.accuracy)}%`),
    html("span", {}, blunders > 0 ? counted(blunders, "blunder") : "no blunder"),
  ];
}

/** @param {ListedGame} game */
function gameRow(game) {
  const [{ id, title }, side, [result, colour]] = [game, sideOf(game), resultOf(game)];
  const rating = side ? tagOf(game, `${capitalised(opponent(side))}Elo`).replace("?", "") : "";
  const opening = (summaryOf(game)?.opening || game.opening).replace(/^[A-E]\d\d ?|:.*/g, "");
  const open = () => visit(must(gameById(id)), undefined, { tab: summaryOf(game) ? "review" : "move" }).catch(tellFailure);
  return html("li", { "data-game": id },
    html("button", { class: "game", onclick: open },
      html("span", { class: `result ${colour}` }, result), " ",
      html("b", { class: side && `player ${opponent(side)}` }, opponentOf(game) || title, " ", html("span", { class: "rating" }, rating)), " ",
      html("span", { class: "when" }, [dayText(timeOf(game)), paceOf(game), opening].filter(Boolean).join(" · ")), " ",
      html("span", { class: "outline" }, ...outline(game))),
    html("button", { class: "remove", "aria-label": `Delete ${title}`, title: "Delete this game", onclick: () => deleteGames([must(gameById(id))]) }, "✕"));
}

/** @param {ListedGame[]} unwanted */
function deleteGames(unwanted) {
  const putBack = removeGames(unwanted);
  const undo = () => {
    putBack();
    change({ notice: null });
  };
  closeIfDeleted(unwanted, { text: `${counted(unwanted.length, "game")} deleted.`, undo }).catch(tellFailure);
}

function drawFilter() {
  const [chosen, sources] = [chosenSource(), Map.groupBy(games(), ({ source }) => source)];
  const options = [...sources].map(([source, { length }]) => html("option", { value: source }, `${source} (${length})`));
  update(byId("source-filter"), [html("option", { value: "" }, `All games (${kept.games.size})`), ...options]);
  byId("source-filter").value = sources.has(chosen) ? chosen : "";
  byId("library-tools").hidden = sources.size < 2 && !chosenSource();
  byId("delete-listed").hidden = !chosenSource();
}

/** More rows, or when all are shown, more games from each site that has some. @param {number} count */
function listEnd(count) {
  const showMore = () => {
    rows += ROWS_AT_A_TIME;
    change();
  };
  if (count > rows) return [html("button", { id: "more-rows", onclick: showMore }, "Show more")];
  const accounts = [...kept.accounts.values()].filter((account) => !account.isWhole && [sourceOf(account), ""].includes(chosenSource()));
  return accounts.map(({ site, name }) => html("button", { class: "fetch-older", onclick: () => fetchAndReview(site, name, "older") }, `Get older games of ${sourceOf({ site, name })}`));
}

export function drawGames() {
  drawFilter();
  const chosen = chosenGames();
  byId("library").hidden = chosen.length === 0 && kept.accounts.size === 0;
  setText("delete-listed", `Delete these ${chosen.length}`);
  drawBacklog();
  update(byId("game-rows"), chosen.slice(0, rows).map(gameRow));
  update(byId("list-end"), listEnd(chosen.length));
}

export function connectGames() {
  onChange(keepReviewing);
  byId("backlog-toggle").onclick = toggleBatch;
  byId("source-filter").onchange = () => change();
  byId("delete-listed").onclick = () => deleteGames(chosenGames());
}
