// A game's review in storage: the whole of it for the board, and a summary for everything else.

import { gzipped, unzipped } from "web/core/packing.js";
import { moveNumber } from "web/core/words.js";
import { kept, packedReview, put, store } from "web/store/storage.js";

/** The indices of a flat tree's main line. @param {Tree} tree */
export function mainIndices({ nodes }) {
  const line = [0];
  for (let index = 1; index < nodes.length; index++) if (nodes[index].parent === line.at(-1)) line.push(index);
  return line;
}

/** The summary of a game's review, unless a move that it judged has left the main line. @param {ListedGame} game */
export function summaryOf({ id, tree }) {
  const [summary, line] = [kept.summaries.get(id), mainIndices(tree)];
  return summary?.moves.every((uci, index) => tree.nodes[line[index + 1]]?.uci === uci) ? summary : undefined;
}

/** Null if there is none that can be read, and the game is then reviewed again. @type {(game: ListedGame) => Promise<Review | null>} */
export async function storedReview(game) {
  const summary = summaryOf(game);
  if (!summary) return null;
  try {
    const packed = await packedReview(game.id);
    /** @type {Review | undefined} */
    const review = packed && (await unzipped(packed.gzip).json());
    return review?.steps.length === summary.moves.length + 1 ? review : null;
  } catch {
    return null;
  }
}

/** @type {(id: string, line: Position[], review: Review) => Summary} */
function summarise(id, line, { players, steps }) {
  const mistakes = steps.flatMap(({ judgement }, ply) => {
    const { move } = line[ply];
    if (!judgement?.fault || !move) return [];
    const { fault, reason, question } = judgement;
    // The last two fields of a FEN only count moves.
    const card = question?.isClear ? line[ply - 1].fen.split(" ").slice(0, 4).join(" ") : null;
    return [{ ply, by: move.by, label: `${moveNumber(move)} ${move.san}${fault.glyph}`, verdict: fault.name, reason, habit: fault.habit, card }];
  });
  return {
    id,
    moves: line.flatMap(({ move }) => move?.uci ?? []),
    opening: line.findLast(({ opening }) => opening)?.opening ?? "",
    accuracy: { white: players.white.accuracy, black: players.black.accuracy },
    mistakes,
  };
}

/** Keeps the review of a game's main line, unless the game has been deleted meanwhile. @type {(id: string, line: Position[], review: Review) => Promise<void>} */
export async function keepReview(id, line, review) {
  const gzip = await gzipped(JSON.stringify(review));
  const game = kept.games.get(id);
  if (!game) return;
  // A game of the file that the board was started with may not be stored yet.
  await store([...(game.stamp ? [] : [put("games", game)]), put("reviews", { id, gzip }), put("summaries", summarise(id, line, review))]);
}
