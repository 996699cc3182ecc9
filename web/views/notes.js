// The dialog about one move: its comment and its mark, and promoting or deleting it. Each change is kept at once.

import { settings } from "web/core/contents.js";
import { byId, html, must, setText } from "web/core/dom.js";
import { goTo } from "web/core/navigation.js";
import { change, view } from "web/core/state.js";
import { cut, flatten, isOnMainLine, promote } from "web/core/tree.js";
import { isVerdictGlyph, moveLabel } from "web/core/verdicts.js";
import { counted } from "web/core/words.js";
import { save } from "web/store/library.js";

/** @type {[glyph: number, name: string][]} */
const MARKS = [[3, "Brilliant"], [1, "Good"], [5, "Interesting"], [6, "Dubious"], [2, "Mistake"], [4, "Blunder"]];

/** The move that the dialog was opened on. Vivace may reply to it meanwhile. @type {MoveNode} */
let node;

function drawDialog() {
  setText("note-title", node.parent ? moveLabel(node) : "Before the first move");
  byId("note-marks").hidden = !node.parent;
  byId("promote").hidden = isOnMainLine(node);
  byId("delete-move").hidden = !node.parent || Boolean(view.game.listed.sparring);
  MARKS.forEach(([glyph], index) => byId("note-marks").children[index].setAttribute("aria-pressed", String(node.notes.glyphs?.includes(glyph) ?? false)));
}

function keep() {
  save();
  change();
  drawDialog();
}

export function showNoteDialog() {
  ({ node } = view);
  byId("note-text").value = node.notes.comment ?? "";
  drawDialog();
  byId("note-dialog").showModal();
}

/** @param {number} glyph */
function toggleMark(glyph) {
  const glyphs = node.notes.glyphs ?? [];
  node.notes.glyphs = [...(glyphs.includes(glyph) ? [] : [glyph]), ...glyphs.filter((other) => !isVerdictGlyph(other))];
  keep();
}

function deleteMove() {
  const [deleted, count, putBack] = [node, flatten(node).length, cut(node)];
  const undo = () => {
    putBack();
    save();
    goTo(deleted);
  };
  save();
  goTo(must(node.parent), { notice: { text: `${counted(count, "move")} deleted.`, undo } });
}

export function connectNotes() {
  byId("note").onclick = showNoteDialog;
  byId("note-marks").append(...MARKS.map(([glyph, title]) =>
    html("button", { type: "button", title, "aria-label": title, onclick: () => toggleMark(glyph) }, must(settings.glyphs[glyph]))));
  byId("note-text").oninput = () => {
    node.notes.comment = byId("note-text").value.trim();
    keep();
  };
  byId("promote").onclick = () => {
    promote(node);
    keep();
  };
  byId("delete-move").onclick = deleteMove;
}
