// A game against Vivace: its start, Vivace's moves, the coach, take-backs, and its end, which leads to the review.

import { must } from "web/core/dom.js";
import { goTo } from "web/core/navigation.js";
import { opponent, sideToMove } from "web/core/squares.js";
import { change, view } from "web/core/state.js";
import { cut, endOf, extend, flatTree, moveOf, placeOf } from "web/core/tree.js";
import { judge } from "web/engine/analysis.js";
import { Inquiry, ask } from "web/engine/ask.js";
import { load, newGame, preferences, save, show, today } from "web/store/library.js";

/** The blunders that the player has chosen to keep. @type {WeakSet<MoveNode>} */
const allowed = new WeakSet();
const inquiry = new Inquiry();

/** It is a game of its own, with the moves that led to its first position. @type {(terms: Omit<Sparring, "from" | "seed">, place: Place) => Promise<void>} */
export async function startGame(terms, { start, moves }) {
  const names = [preferences.name ?? "You", `Vivace ${terms.elo}`];
  const [white, black] = terms.side === "white" ? names : names.reverse();
  const nodes = [{ parent: 0, uci: "" }, ...moves.map((uci, parent) => ({ parent, uci }))];
  const entry = await newGame({ tags: [["Event", "Sparring"], ["Date", today()], ["White", white], ["Black", black]], start, nodes }, "Played here");
  const sparring = { ...terms, from: moves.length, seed: Math.floor(Math.random() * 2 ** 32) };
  const game = await load({ ...entry, side: terms.side, sparring });
  save(game);
  show(game, { node: endOf(game.root), tab: "move", asked: null });
}

/** Whether it is a move that the player made in this game. @type {(node: MoveNode, sparring: Sparring) => boolean} */
const isPlayers = (node, { side, from }) => node.ply > from && moveOf(node).by === side;

export function keepPlaying() {
  const { game, coached } = view;
  const [{ sparring }, end] = [game.listed, endOf(game.root)];
  const isVivacesTurn = sparring && !coached && (end.position.outcome || sideToMove(end.position) !== sparring.side);
  inquiry.follow(isVivacesTurn ? end : null, (node, signal) => respondTo(game, node, signal));
}

/** @type {(game: Game, node: MoveNode, signal: AbortSignal) => Promise<void>} */
async function respondTo(game, node, signal) {
  const sparring = must(game.listed.sparring);
  if (sparring.hasCoach && isPlayers(node, sparring) && !allowed.has(node)) {
    await judge(node, signal);
    if (node.step?.judgement?.fault?.name === "blunder") return goTo(node, { coached: node, tab: "move" });
  }
  const { outcome } = node.position;
  if (outcome) return finish(game, outcome.result, `by ${outcome.cause}`);
  const uci = await ask("spar", { place: placeOf(node), elo: sparring.elo, seed: sparring.seed + node.ply }, { signal });
  const reply = extend(node, await ask("position", placeOf(node, uci), { signal }));
  save(game);
  goTo(reply);
}

/** @type {(game: Game, result: string, cause: string) => Promise<void>} */
async function finish(game, result, cause) {
  const [{ side }, tree] = [must(game.listed.sparring), flatTree(game)];
  tree.tags = [...tree.tags, ["Result", result]];
  const { details } = await ask("entry", tree);
  Object.assign(game.listed, { tree, details, result, sparring: undefined });
  game.isReviewing = game.root.children.length > 0;
  save(game);
  const ending = result === "1/2-1/2" ? "The game is drawn" : result === winFor(side) ? "You win" : "Vivace wins";
  if (view.game === game) goTo(endOf(game.root), { coached: null, tab: "review", notice: { text: `${ending} ${cause}.` } });
}

/** @param {Side} side */
const winFor = (side) => (side === "white" ? "1-0" : "0-1");

export const resign = () => finish(view.game, winFor(opponent(must(view.game.listed.sparring).side)), "by resignation");

/** The player's last move, if there is one to take back. */
export function lastOwnMove() {
  const [sparring, end] = [must(view.game.listed.sparring), endOf(view.game.root)];
  return [end, end.parent].find((node) => node && isPlayers(node, sparring));
}

export function takeBack() {
  const node = lastOwnMove();
  if (!node) return;
  cut(node);
  save();
  goTo(must(node.parent), { coached: null });
}

export function playOnAnyway() {
  allowed.add(must(view.coached));
  goTo(must(view.coached), { coached: null });
}

/** @param {boolean} hasCoach */
export function setCoach(hasCoach) {
  must(view.game.listed.sparring).hasCoach = hasCoach;
  save();
  change();
}
