// Starts the page, and draws it again after each change. docs/dev/page.md says how its parts fit.

import { buildCriteria, drawCriteria } from "web/activity/criteria.js";
import { drawActivity } from "web/activity/pieces.js";
import { drawBoard, drawSurround } from "web/board/board.js";
import { connectTyping, drawPromotions } from "web/board/moving.js";
import { connectPointer } from "web/board/pointer.js";
import { connectSetup, showSetupDialog } from "web/board/setup.js";
import { openAddress, rememberAddress } from "web/core/address.js";
import { isLive } from "web/core/contents.js";
import { byId, keepingFocus } from "web/core/dom.js";
import { change, onChange, view } from "web/core/state.js";
import { keepAnalysing } from "web/engine/analysis.js";
import { connectPages, drawPages, isBoardShown } from "web/home/pages.js";
import { connectQuiz, drawQuiz } from "web/quiz/quiz.js";
import { keepPlaying } from "web/sparring/game.js";
import { keepHinting } from "web/sparring/hints.js";
import { connectSparring, drawSparring, showPlayDialog } from "web/sparring/panel.js";
import { openLibrary } from "web/store/library.js";
import { connectOpening, showOpenDialog } from "web/store/opening.js";
import { connectSaving } from "web/store/saving.js";
import { connectAdvice, drawAdvice } from "web/views/advice.js";
import { drawChances } from "web/views/chances.js";
import { drawFacts } from "web/views/facts.js";
import { connectHeader, drawHeader } from "web/views/header.js";
import { connectKeys } from "web/views/keys.js";
import { drawNotice } from "web/views/messages.js";
import { drawMoves } from "web/views/moves.js";
import { connectNotes } from "web/views/notes.js";
import { buildSheet } from "web/views/paper.js";
import { buildProfile, drawProfile } from "web/views/profile.js";
import { connectReview, drawReview } from "web/views/review.js";
import { connectTabs, drawTabs } from "web/views/tabs.js";
import { connectVerdict, drawVerdict } from "web/views/verdict.js";

function draw() {
  document.body.classList.toggle("still", view.game.root.children.length === 0);
  drawHeader();
  drawNotice();
  if (isLive) drawPages();
  if (!isBoardShown()) return;
  drawTabs();
  drawBoard();
  drawSurround();
  drawPromotions();
  drawSparring();
  drawVerdict();
  drawQuiz();
  drawAdvice();
  drawMoves();
  drawReview();
  drawChances();
  drawProfile();
  drawFacts();
  if (view.tab === "activity") {
    drawActivity();
    drawCriteria();
  }
}

/** What only a page with Vivace behind it can do. */
function connectEngine() {
  connectOpening();
  connectSaving();
  connectSetup();
  connectNotes();
  connectAdvice();
  connectSparring();
  connectPages();
  byId("welcome-open").onclick = showOpenDialog;
  byId("welcome-setup").onclick = showSetupDialog;
  byId("welcome-play").onclick = showPlayDialog;
  for (const button of document.querySelectorAll("dialog .cancel")) button.addEventListener("click", () => button.closest("dialog")?.close());
  [keepAnalysing, keepPlaying, keepHinting].forEach(onChange);
}

async function start() {
  document.body.classList.add(isLive ? "live" : "report");
  onChange(() => keepingFocus(draw));
  onChange(rememberAddress);
  await openLibrary();
  buildCriteria();
  buildProfile();
  if (isLive) connectEngine();
  await openAddress();

  connectHeader();
  connectTabs();
  connectKeys();
  connectPointer(drawBoard);
  connectTyping();
  connectVerdict();
  connectReview();
  connectQuiz();
  window.onpopstate = openAddress;
  window.onresize = () => change();
  window.onbeforeprint = buildSheet;
  document.body.classList.add("ready");
}

start();
