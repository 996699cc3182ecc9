// What the browser keeps, which is also what a backup holds. store/storage.js has its version. This file is for tsc,
// and is not part of the page.

/** The kinds of record, each on a shelf of its own. */
interface Records {
  games: ListedGame;
  reviews: PackedReview;
  summaries: Summary;
  answers: Answer;
  accounts: Account;
  preferences: { id: string; value: string | number | boolean };
}

type Shelf = keyof Records;
/** A record to keep, or without one the id of a record to delete. */
type Change = { [Name in Shelf]: { shelf: Name; id: string; record?: Records[Name] } }[Shelf];

/** A game's review as gzipped JSON, under the game's id. It is read only when the game is opened. */
interface PackedReview {
  id: string;
  gzip: ArrayBuffer;
}

/** As much of a review as the list, the practice and the progress need, under the game's id. */
interface Summary {
  id: string;
  /** The `uci` of each move that was reviewed. */
  moves: string[];
  opening: string;
  accuracy: Record<Side, number | null>;
  mistakes: Mistake[];
}

interface Mistake {
  ply: number;
  by: Side;
  /** Such as `3… Nf6??`. */
  label: string;
  verdict: string;
  reason: string;
  habit: Habit | null;
  /** The position before it, if it has a clear answer. That names its card, whatever game it is in. */
  card: string | null;
}

/** One try at a card. Answers are never changed, so those of two tabs or two devices simply add up. */
interface Answer {
  id: string;
  card: string;
  time: number;
  outcome: "right" | "wrong" | "dropped";
}

/** A player at a site. */
interface Account {
  /** The site, and the name in lower case. */
  id: string;
  site: "lichess" | "chess.com";
  name: string;
  /** Every game from the one time to the other has come. */
  oldest: number;
  newest: number;
  /** Whether the site has no older game. */
  isWhole: boolean;
}
