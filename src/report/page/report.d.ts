// The data that the Rust files beside this one give the page. It is for tsc, and is not embedded.

type Side = "white" | "black";
type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";
/** From a1 = 0 to h8 = 63. */
type Square = number;
/** The plies of the questions that something would answer. */
type Questions = number[];

// mod.rs

interface PageReport {
  /** Null for a model that has no sliders. */
  parameters: Formula | null;
  measure: string;
  counts: boolean;
  weights: string[];
  profile: Profile | null;
  criteria: string[];
  nodes: number;
  games: Game[];
  failures: string[];
  quiz: boolean;
}

interface Formula {
  p: number;
  king_bonus: { on: number; beside: number; behind: number };
  min_moves: number;
  /** The far rank first. */
  square_values: number[][];
  with_king: boolean;
}

// ../profile.rs

interface Profile {
  player: string;
  games: number;
  overall: Form;
  phases: Record<string, Form>;
  motifs: Tally[];
  ideas: Tally[];
  costliest: CostlyMove[];
}

interface Form {
  moves: number;
  accuracy: number | null;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
}

interface Tally {
  name: string;
  count: number;
}

interface CostlyMove {
  game: number;
  ply: number;
  fen: string;
  move: string;
  loss: number;
  reason: string;
}

// game.rs

interface Game {
  number: number;
  title: string;
  details: string;
  result: string;
  opening: string;
  story: string | null;
  steps: Step[];
  players: Record<Side, { name: string; form: Form | null }>;
}

/** A position of the game itself. The optional fields need a search. */
interface Step extends Position {
  glyph: string;
  comment: string;
  search?: { words: string; chances: number; best: Move | null };
  factsWaitFor?: Questions;
  commentWaitsFor?: Questions;
  commentary?: Commentary;
  praise?: Judgement;
  mark?: Mark;
}

/** A position of the game or of a line. */
type AnyStep = Position & Partial<Step>;

// position.rs

interface Position {
  fen: string;
  /** Null at the start of a game. */
  move: Move | null;
  score: number;
  chances: number;
  /** In the order of the report's criteria. */
  shares: number[];
  ending: string | null;
  outcome: string | null;
  facts: Fact[];
  /** Null for the published formula, which the page works out itself. */
  activity: Activity | null;
}

interface Move {
  san: string;
  number: number;
  by: Side;
  /** The first two take an arrow. A null move has none. */
  squares: Square[];
}

interface Fact {
  side: Side;
  helps: boolean;
  text: string;
  squares: Square[];
  route?: Square[];
}

type Activity = Record<Side, SideActivity>;

interface SideActivity {
  activity: number;
  pieces: ActivePiece[];
}

interface Piece {
  role: Role;
  side: Side;
}

interface ActivePiece extends Piece {
  square: Square;
  activity: number;
  /** Absent for a count. The engine's model has the best first. */
  squares?: Square[];
  /** The engine's model: each square's centipawns, and a sentence on what makes them. */
  cp?: number[];
  causes?: string | null;
  /** The published formula: each square's value, from activity.js. */
  values?: number[];
}

// commentary.rs

interface Commentary {
  reason: string;
  ideas: Idea[];
  refutation: LineStep[];
  better: LineStep[];
  waitsFor: Questions;
}

interface LineStep extends Position {
  move: Move;
}

interface Idea {
  theme: string;
  text: string;
  helps: boolean;
  isOfBetterMove: boolean;
  squares: Square[];
  move: Pick<Move, "squares"> | null;
}

interface Judgement {
  name: string;
  glyph: string;
}

interface Mark extends Judgement {
  loss: number;
  hint: string | null;
  isInCheck: boolean;
  choices: Choice[];
}

interface Choice {
  san: string;
  uci: string;
  /** Absent for a sound move. */
  fault?: Fault;
}

interface Fault {
  name: string;
  score: string;
  reason: string;
  reply: Pick<Move, "san" | "squares"> | null;
  waitsFor?: Questions;
  /** What is said in place of the reason while it waits. */
  meanwhile?: string;
}
