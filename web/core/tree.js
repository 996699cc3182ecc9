// A game's tree of moves: walking it, changing it, and its flat form for Vivace and for storage.

import { must } from "web/core/dom.js";

/** @type {(parent: MoveNode | null, position: Position, notes?: Notes) => MoveNode} */
function addNode(parent, position, notes = {}) {
  const node = { parent, children: [], ply: parent ? parent.ply + 1 : 0, position, notes };
  parent?.children.push(node);
  return node;
}

/** The nodes of a flat tree, in its order. @type {(tree: Tree, positions: Position[]) => MoveNode[]} */
export function grow(tree, positions) {
  /** @type {MoveNode[]} */
  const nodes = [];
  tree.nodes.forEach(({ parent, glyphs, introduction, comment, commands }, index) => {
    nodes.push(addNode(nodes[parent] ?? null, positions[index], { glyphs, introduction, comment, commands }));
  });
  return nodes;
}

/** A node and all that follow it: its own line first, and then the variations on that. @type {(first: MoveNode) => MoveNode[]} */
export function flatten(first) {
  const line = lineFrom(first);
  return [...line, ...line.flatMap(({ children }) => children.slice(1).flatMap(flatten))];
}

/** @type {(game: Game) => Tree} */
export function flatTree({ listed, root }) {
  const indices = new Map(flatten(root).map((node, index) => [node, index]));
  const nodes = [...indices.keys()].map(({ parent, position, notes }) =>
    ({ parent: parent ? must(indices.get(parent)) : 0, uci: position.move?.uci ?? "", ...notes }));
  return { ...listed.tree, nodes };
}

/** A node, and the first child of each in turn. @param {MoveNode} first */
export function lineFrom(first) {
  const line = [];
  for (let node = first; node; node = node.children[0]) line.push(node);
  return line;
}

/** @param {MoveNode} node */
export const endOf = (node) => must(lineFrom(node).at(-1));

/** The nodes from the start to this one. @param {MoveNode} last */
export function pathTo(last) {
  const path = [last];
  for (let node = last.parent; node; node = node.parent) path.push(node);
  return path.reverse();
}

/** @param {MoveNode} node */
const startsVariation = (node) => node.parent !== null && node.parent.children[0] !== node;
/** The first move of the innermost variation that a node is in. @param {MoveNode} node */
export const branchOf = (node) => pathTo(node).findLast(startsVariation);
/** @param {MoveNode} node */
export const isOnMainLine = (node) => !branchOf(node);
/** The move that led to a node after the first. @param {MoveNode} node */
export const moveOf = (node) => must(node.position.move);
/** @type {(node: MoveNode, uci: string) => MoveNode | undefined} */
export const childBy = (node, uci) => node.children.find((child) => moveOf(child).uci === uci);

/** A node's position with its past, after some more moves if they are given. @type {(node: MoveNode, ...more: string[]) => Place} */
export function placeOf(node, ...more) {
  const [root, ...path] = pathTo(node);
  return { start: root.position.fen, moves: [...path.map((step) => moveOf(step).uci), ...more] };
}

/** The node for a move, which is added unless it is there. @type {(parent: MoveNode, position: Position) => MoveNode} */
export const extend = (parent, position) => childBy(parent, must(position.move).uci) ?? addNode(parent, position);

/** Removes a move and all that follow it, and returns a way to put them back. @param {MoveNode} node */
export function cut(node) {
  const { children } = must(node.parent);
  const place = children.indexOf(node);
  children.splice(place, 1);
  return () => void children.splice(place, 0, node);
}

/** Swaps the innermost variation that a node is in with the line that it branches from. @param {MoveNode} node */
export function promote(node) {
  const first = branchOf(node);
  if (!first) return;
  cut(first);
  must(first.parent).children.unshift(first);
}
