// The page's own types, which several of its modules share. This file is for tsc, and is not part of the page.

/** A game in the list. This is also what is stored of it. */
interface ListedGame extends Entry {
  /** The heading that it is listed under, such as the name of its file. */
  source: string;
  /** When it was first listed, and its place among the games that came with it. */
  added: [time: number, place: number];
  /** Set while it is being played against Vivace. */
  sparring?: Sparring;
  /** New each time that it is stored, so a tab can tell when it has overwritten another's work. */
  stamp?: string;
}

interface Sparring {
  /** The player's. */
  side: Side;
  elo: number;
  hasCoach: boolean;
  /** The ply at which play began. */
  from: number;
  seed: number;
}

/** A game that has been opened. */
interface Game {
  listed: ListedGame;
  root: MoveNode;
  /** Rises with every change to the moves, their notes or their marks. */
  revision: number;
  review: Review | null;
  /** The main line as it was when it was reviewed. */
  reviewed: MoveNode[];
  /** Whether a review is wanted, and has not come whole. */
  isReviewing: boolean;
}

/** A position of an open game, with the move that led to it and all that has been learnt of both. */
interface MoveNode {
  parent: MoveNode | null;
  /** The first goes on with the line, and the others start variations. */
  children: MoveNode[];
  ply: number;
  position: Position;
  notes: Notes;
  step?: Step;
  /** Whether a fuller search is still to replace the step. */
  isDraft?: boolean;
  candidates?: { moves: Candidate[]; isDraft: boolean };
  outlook?: Outlook;
}

/** Moves that Vivace names, which are no part of the game. */
interface Line {
  /** Such as `better` or `idea-0`. */
  key: string;
  name: string;
  /** The colour of its arrows. */
  kind: "refutation" | "better" | "idea";
  origin: MoveNode;
  positions: LinePosition[];
}

type Page = "board" | "games" | "practice" | "progress";
type Tab = "move" | "review" | "position" | "activity";
type Pieces = (Piece | null)[];

interface Point {
  x: number;
  y: number;
}

interface Arrow {
  kind: string;
  squares: Square[];
  /** Its place in a line, from 1. */
  order?: number;
}

interface Notice {
  text: string;
  undo?: () => void;
}
