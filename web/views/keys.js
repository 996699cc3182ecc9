// The keys, and the buttons under the board that do the same.

import { isLive } from "web/core/contents.js";
import { byId, isForField } from "web/core/dom.js";
import { goTo, nearestMistake, stepBy, switchVariation } from "web/core/navigation.js";
import { change, view } from "web/core/state.js";
import { endOf } from "web/core/tree.js";
import { isGuessing } from "web/quiz/secrets.js";
import { toggleQuestion } from "web/views/advice.js";
import { showNoteDialog } from "web/views/notes.js";
import { studyMove } from "web/views/review.js";
import { tabForReason } from "web/views/tabs.js";

/** @param {1 | -1} direction */
function goToMistake(direction) {
  const mistake = nearestMistake(direction);
  if (mistake) studyMove(mistake.ply);
}

function startTyping() {
  change({ tab: view.tab === "activity" ? "move" : tabForReason() });
  byId(isGuessing() ? "guess-text" : "move-text").focus();
}

/** @type {[key: string, action: () => void, button?: string][]} */
const ACTIONS = [
  ["home", () => goTo(view.game.root), "first"],
  ["arrowleft", () => stepBy(-1), "previous"],
  ["arrowright", () => stepBy(1), "next"],
  ["end", () => goTo(endOf(view.node)), "last"],
  ["arrowup", () => switchVariation(-1)],
  ["arrowdown", () => switchVariation(1)],
  ["f", () => change({ flipped: !view.flipped }), "flip"],
  ["p", () => goToMistake(-1), "previous-mistake"],
  ["n", () => goToMistake(1), "next-mistake"],
  ["escape", () => goTo(view.node, { chosenSquare: null }), "back"],
  ["m", startTyping],
];

/** @type {typeof ACTIONS} */
const LIVE_ACTIONS = [["b", () => toggleQuestion("candidates")], ["x", () => toggleQuestion("threat")], ["l", () => toggleQuestion("plan")], ["c", showNoteDialog]];

/** An empty field for a move leaves the stepping keys to the board. Up and down are its only where there is a variation. @param {KeyboardEvent} event */
function isForBoard(event) {
  const { target, key } = event;
  if (byId("board-view").hidden) return false;
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open], :popover-open")) return false;
  if (key === "ArrowUp" || key === "ArrowDown") return !isForField(event) && target !== byId("games") && (view.node.parent?.children.length ?? 0) > 1;
  const isEmptyMove = target instanceof HTMLInputElement && target.id.endsWith("-text") && target.value === "";
  return !isForField(event) || key === "Escape" || (isEmptyMove && key.length > 1);
}

export function connectKeys() {
  const actions = [...ACTIONS, ...(isLive ? LIVE_ACTIONS : [])];
  for (const [, action, button] of actions) if (button) byId(button).onclick = action;
  document.onkeydown = (event) => {
    const [, action] = actions.find(([key]) => key === event.key.toLowerCase()) ?? [];
    if (!action || !isForBoard(event)) return;
    event.preventDefault();
    if (event.key === "Escape" && isForField(event)) byId("play").focus();
    action();
  };
}
