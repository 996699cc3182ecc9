// The moves as a book prints them, with their comments and variations.

import { isLive } from "web/core/contents.js";
import { byId, html, must } from "web/core/dom.js";
import { goTo } from "web/core/navigation.js";
import { view } from "web/core/state.js";
import { isOnMainLine, lineFrom, moveOf } from "web/core/tree.js";
import { isSilent, markOf, moveText } from "web/core/verdicts.js";
import { moveNumber } from "web/core/words.js";
import { isAnyOpen } from "web/quiz/secrets.js";
import { showNoteDialog } from "web/views/notes.js";

/** @type {Map<MoveNode, HTMLElement>} */
const buttons = new Map();
/** What the list was last built from. @type {unknown[]} */
let builtFrom = [];
/** @type {HTMLElement | undefined} */
let current;

/** @type {(node: MoveNode, isNumbered: boolean, isMain: boolean) => Element} */
function moveButton(node, isNumbered, isMain) {
  /** @param {MouseEvent} event */
  const edit = (event) => {
    event.preventDefault();
    goTo(node);
    showNoteDialog();
  };
  const attributes = { class: markOf(node)?.name, "data-ply": isMain ? node.ply : undefined, tabindex: -1, onclick: () => goTo(node), oncontextmenu: isLive ? edit : undefined };
  buttons.set(node, html("button", attributes, moveText(node)));
  return html("span", { class: "move" }, ...(isNumbered ? [html("span", {}, moveNumber(moveOf(node)))] : []), must(buttons.get(node)));
}

/** @param {string | undefined} text */
const remark = (text) => (text ? [html("span", { class: "remark" }, text)] : []);

/** @type {(first: MoveNode, isMain: boolean, hasNotes: boolean) => Element[]} */
function lineElements(first, isMain, hasNotes) {
  let followsMove = false;
  return lineFrom(first).flatMap((node) => {
    const { introduction, comment } = hasNotes ? node.notes : {};
    const others = hasNotes && node.parent?.children[0] === node ? node.parent.children.slice(1) : [];
    const move = node.parent ? [moveButton(node, moveOf(node).by === "white" || !followsMove || Boolean(introduction), isMain)] : [];
    const after = [...remark(comment), ...others.map((other) => html("div", { class: "variation" }, ...lineElements(other, false, true)))];
    followsMove = move.length > 0 && after.length === 0;
    return [...remark(introduction), ...move, ...after];
  });
}

export function drawMoves() {
  const [list, { game, node }] = [byId("moves"), view];
  // A note anywhere may give an answer of the quiz away.
  const hasNotes = !(isAnyOpen() || (view.quiz && isSilent())) || !isOnMainLine(node);
  const [sources, hadFocus] = [[game, game.revision, hasNotes, isSilent(), view.coached], list.contains(document.activeElement)];
  if (sources.some((source, index) => source !== builtFrom[index])) {
    builtFrom = sources;
    buttons.clear();
    list.replaceChildren();
    for (const element of lineElements(game.root, true, hasNotes)) list.append(element);
  }
  const isNew = current !== buttons.get(node);
  current?.removeAttribute("aria-current");
  list.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  current = buttons.get(node);
  current?.setAttribute("aria-current", "step");
  (current ?? list.querySelector("button"))?.setAttribute("tabindex", "0");
  if (hadFocus) current?.focus({ preventScroll: true });
  // Not scrollIntoView, which would move the whole panel on a phone.
  const [top, height] = [current?.offsetTop ?? 0, current?.offsetHeight ?? 0];
  if (isNew) list.scrollTop = Math.max(Math.min(list.scrollTop, top - 24), top + height + 24 - list.clientHeight);
}
