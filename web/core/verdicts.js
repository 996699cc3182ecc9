// What Vivace has said of a node, as far as the reader may see it.

import { settings } from "web/core/contents.js";
import { view } from "web/core/state.js";
import { lineFrom, moveOf } from "web/core/tree.js";
import { moveNumber } from "web/core/words.js";

/** Nothing is given away in a game against Vivace, nor in a quiz whose questions have yet to come. */
export const isSilent = () => Boolean(view.game.listed.sparring) || (view.quiz && view.game.isReviewing);

/** @param {MoveNode} node */
export const stepOf = (node) => (isSilent() && node !== view.coached ? undefined : node.step);
/** @param {MoveNode} node */
export const judgementOf = (node) => stepOf(node)?.judgement;
/** A verdict or praise. A draft's may still change, so it marks no move. @param {MoveNode} node */
export const markOf = (node) => (node.isDraft ? undefined : (judgementOf(node)?.fault ?? judgementOf(node)?.praise));
/** @param {MoveNode} node */
export const isMistake = (node) => !node.isDraft && Boolean(judgementOf(node)?.fault);

export const mainLine = () => lineFrom(view.game.root);
export const mistakes = () => (isSilent() ? [] : mainLine().filter(isMistake));

/** The review, unless a move that it judged has left the main line. */
export function standingReview({ review, reviewed } = view.game) {
  return reviewed.every((node, ply) => ply === 0 || reviewed[ply - 1].children[0] === node) ? review : null;
}

/** Gives each move of a line its part of a review. @type {(game: Game, line: MoveNode[], review: Review) => void} */
export function adoptReview(game, line, review) {
  line.forEach((node, ply) => Object.assign(node, { step: review.steps[ply], isDraft: false }));
  Object.assign(game, { review, reviewed: line, revision: game.revision + 1 });
}

/** The glyphs from `$1` to `$6` say how good a move is. @param {number} glyph */
export const isVerdictGlyph = (glyph) => glyph >= 1 && glyph <= 6;

/** A move with its symbols. Vivace's stands before the file's, unless they are the same. @param {MoveNode} node */
export function moveText(node) {
  const glyphs = node.notes.glyphs ?? [];
  const own = glyphs.filter(isVerdictGlyph).slice(-1).map((glyph) => settings.glyphs[glyph]);
  const [first = "", ...others] = new Set([markOf(node)?.glyph, ...own].filter(Boolean));
  const symbols = glyphs.filter((glyph) => !isVerdictGlyph(glyph)).map((glyph) => settings.glyphs[glyph] ?? `$${glyph}`);
  return [moveOf(node).san + first, ...others.map((other) => `(${other})`), ...symbols].join(" ");
}

/** @param {MoveNode} node */
export const moveLabel = (node) => `${moveNumber(moveOf(node))} ${moveText(node)}`;
