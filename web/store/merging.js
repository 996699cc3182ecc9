// Two versions of one game, from two tabs or from a backup, as one that has all the moves and notes of both.

/** @type {(ours?: string, theirs?: string) => string | undefined} */
function mergedText(ours = "", theirs = "") {
  if (ours.includes(theirs)) return ours || undefined;
  return theirs.includes(ours) ? theirs : `${ours}\n${theirs}`;
}

/** @type {<T>(ours?: T[], theirs?: T[]) => T[] | undefined} */
const union = (ours, theirs) => (ours && theirs ? [...new Set([...ours, ...theirs])] : (ours ?? theirs));

/** Our main line stays the main line. @type {(ours: Tree, theirs: Tree) => Tree} */
function mergedTree(ours, theirs) {
  const nodes = [...ours.nodes];
  const indices = new Map(nodes.map(({ parent, uci }, index) => [`${parent} ${uci}`, index]));
  /** Where each of their nodes is among ours. @type {number[]} */
  const places = [];
  for (const their of theirs.nodes) {
    const parent = places[their.parent] ?? 0;
    const place = indices.get(`${parent} ${their.uci}`) ?? nodes.length;
    const our = nodes[place] ?? {};
    nodes[place] = {
      parent,
      uci: their.uci,
      glyphs: union(our.glyphs, their.glyphs),
      introduction: mergedText(our.introduction, their.introduction),
      comment: mergedText(our.comment, their.comment),
      commands: union(our.commands, their.commands),
    };
    places.push(place);
  }
  return { ...ours, nodes };
}

/** A game that only one of them has seen to its end is over. @type {(ours: ListedGame, theirs: ListedGame) => ListedGame} */
export function mergedGame(ours, theirs) {
  const [first, second] = ours.sparring && !theirs.sparring ? [theirs, ours] : [ours, theirs];
  return { ...first, side: first.side ?? second.side, stamp: ours.stamp, tree: mergedTree(first.tree, second.tree) };
}
