// The dialog that starts a game against Vivace, and the card that stands beside one.

import { movingSide } from "web/board/moving.js";
import { byId, onSubmit, setIdle, setText } from "web/core/dom.js";
import { goTo, shownPlace, shownPosition } from "web/core/navigation.js";
import { STARTING_FEN, sideToMove } from "web/core/squares.js";
import { tell, view } from "web/core/state.js";
import { endOf } from "web/core/tree.js";
import { capitalised } from "web/core/words.js";
import { tellFailure } from "web/engine/ask.js";
import { lastOwnMove, playOnAnyway, resign, setCoach, startGame, takeBack } from "web/sparring/game.js";
import { hintText } from "web/sparring/hints.js";
import { prefer, preferences } from "web/store/library.js";

export const DEFAULT_ELO = 1200;
/** Each kind of player, by the rating below which it holds. @type {[number, string][]} */
const LEVELS = [[900, "a beginner"], [1300, "a casual player"], [1800, "a club player"], [2200, "a strong club player"], [Infinity, "a master"]];

function drawLevel() {
  const elo = byId("play-elo").valueAsNumber;
  byId("play-level").value = `${elo}, like ${LEVELS.find(([below]) => elo < below)?.[1]}`;
}

/** @type {(name: string, value: string) => HTMLInputElement | null} */
const option = (name, value) => byId("play-form").querySelector(`[name=${name}][value=${value}]`);

export function showPlayDialog() {
  const position = shownPosition();
  const canGoOn = !position.outcome && position.fen !== STARTING_FEN;
  byId("play-from").hidden = !canGoOn;
  option("from", canGoOn ? "here" : "start")?.click();
  option("side", canGoOn ? sideToMove(position) : view.flipped ? "black" : "white")?.click();
  byId("play-elo").value = String(preferences.elo ?? DEFAULT_ELO);
  byId("play-coach").checked = preferences.hasCoach ?? true;
  drawLevel();
  byId("play-dialog").showModal();
}

async function start() {
  const terms = { elo: byId("play-elo").valueAsNumber, hasCoach: byId("play-coach").checked };
  byId("play-dialog").close();
  prefer(terms);
  const place = option("from", "here")?.checked ? shownPlace() : { start: STARTING_FEN, moves: [] };
  await startGame({ ...terms, side: option("side", "black")?.checked ? "black" : "white" }, place);
}

/** @param {Sparring} sparring */
function status({ side }) {
  const end = endOf(view.game.root);
  if (view.coached) return "Wait! Your coach would not play that.";
  if (view.node !== end) return "You are looking back. Go to the last move to play on.";
  return sideToMove(end.position) === side && !end.position.outcome ? `Your move, with ${capitalised(side)}.` : "Vivace is thinking…";
}

export function drawSparring() {
  const { sparring } = view.game.listed;
  byId("sparring").hidden = !sparring;
  byId("sparring").classList.toggle("stopped", view.coached !== null);
  document.body.classList.toggle("playing", Boolean(sparring));
  if (!sparring) return;
  setText("sparring-status", status(sparring));
  setText("sparring-hints", hintText());
  byId("coach").checked = sparring.hasCoach;
  setIdle("sparring-hint", !movingSide());
  setIdle("take-back", !lastOwnMove());
}

export function connectSparring() {
  byId("spar").onclick = showPlayDialog;
  byId("play-elo").oninput = drawLevel;
  onSubmit(byId("play-form"), () => start().catch(tellFailure));
  byId("sparring-hint").onclick = () => (movingSide() ? goTo(view.node, { hints: view.hints + 1 }) : tell("A hint is for when it is your move."));
  byId("take-back").onclick = takeBack;
  byId("play-anyway").onclick = playOnAnyway;
  byId("resign").onclick = () => resign().catch(tellFailure);
  byId("coach").onchange = () => setCoach(byId("coach").checked);
}
