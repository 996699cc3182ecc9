// The pages beside the board: which one is shown, and the ways between them.

import { byId, setText } from "web/core/dom.js";
import { goToPage } from "web/core/navigation.js";
import { view } from "web/core/state.js";
import { connectData } from "web/home/data.js";
import { connectGames, drawGames } from "web/home/games.js";
import { drawProgressPage } from "web/home/progress.js";
import { connectSources, drawSources } from "web/home/sources.js";
import { todaysCards } from "web/practice/cards.js";
import { connectPractice, drawCard, drawPractice } from "web/practice/panel.js";

/** @type {Record<Exclude<Page, "board">, (() => void)[]>} */
const DRAWERS = { games: [drawSources, drawGames], practice: [drawPractice], progress: [drawProgressPage] };
export const PAGES = /** @type {(keyof typeof DRAWERS)[]} */ (Object.keys(DRAWERS));

/** A card is practised on the board. */
export const isBoardShown = () => view.page === "board" || view.card !== null;

export function drawPages() {
  document.body.classList.toggle("at-home", view.page !== "board");
  byId("board-view").hidden = !isBoardShown();
  byId("home-view").hidden = isBoardShown();
  for (const page of PAGES) {
    byId(`${page}-link`).setAttribute("aria-current", page === view.page ? "page" : "false");
    byId(`${page}-page`).hidden = page !== view.page;
  }
  setText("cards-due", String(todaysCards().length || ""));
  drawCard();
  if (view.page === "board" || view.card) return;
  document.title = "My games · Vivace";
  for (const draw of DRAWERS[view.page]) draw();
}

export function connectPages() {
  for (const page of PAGES) byId(`${page}-link`).onclick = () => goToPage(page);
  for (const id of ["my-games", "welcome-games", "to-games"]) byId(id).onclick = () => goToPage("games");
  byId("to-board").onclick = () => goToPage("board");
  connectSources();
  connectGames();
  connectPractice();
  connectData();
}
