// What Vivace gives the page, and what the page may ask of it. serde writes these from the types in the
// Rust files that are named below. This file is for tsc, and is not part of the page.

type Side = "white" | "black";
type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";
/** From a1 = 0 to h8 = 63. */
type Square = number;
/** The plies of the quiz's questions that something would answer. */
type Questions = number[];

// src/ask/mod.rs

/** Each request by its name: what it takes, and its answer. A draft has the type of the answer. */
interface Requests {
  read: [{ text: string } | { base64: string }, Collection];
  write: [Tree[], string];
  entry: [Tree, Entry];
  positions: [Tree, Position[]];
  position: [Place, Position];
  legal: [Place, LegalMove[]];
  judge: [Place, Step];
  review: [Tree, Review];
  candidates: [Place, Candidate[]];
  outlook: [Place, Outlook];
  hint: [Place, Hint];
  spar: [{ place: Place; elo: number; seed: number }, string];
  reportFrame: [Record<string, never>, { before: string; after: string }];
}

/** A position with its past: a FEN, and the `uci` of each move since. */
interface Place {
  start: string;
  moves: string[];
}

interface Progress {
  done: number;
  total: number;
}

type Reply<Answer> = { progress: Progress } | { draft: Answer } | { answer: Answer } | { error: string };

// src/ask/advice.rs

interface Candidate {
  score: Score;
  fault: Mark | null;
  reason: string;
  line: LinePosition[];
}

interface Claim {
  text: string;
  line: LinePosition[];
}

type Outlook = Record<"threat" | "plan", Claim | null>;

interface Hint {
  text: string | null;
  best: LegalMove;
}

// src/page/mod.rs

interface Settings {
  /** Null for a model of activity that has no sliders. */
  formula: Formula | null;
  measure: string;
  counts: boolean;
  weights: string[];
  criteria: string[];
  glyphs: Record<number, string | undefined>;
  nodes: number;
}

interface Formula {
  p: number;
  king_bonus: { on: number; beside: number; behind: number };
  min_moves: number;
  /** The far rank first. */
  square_values: number[][];
  with_king: boolean;
}

// src/server/mod.rs and src/report/page.rs

type Contents = BoardContents | ReportContents;

interface BoardContents {
  kind: "board";
  file: (Collection & { name: string }) | null;
  /** From scripts/pack-web.js. The module and the licences are gzipped, in base64. */
  program?: { module: string; licences: string; source: string | null };
}

interface ReportContents {
  kind: "report";
  games: ReportedGame[];
  failures: string[];
  profile: Profile | null;
  quiz: boolean;
}

interface ReportedGame extends Entry {
  /** One for each node of the tree. */
  positions: Position[];
  review: Review | null;
  /** In a report that the board has saved: the moves of variations that were judged, by node. */
  judged?: [node: number, step: Step][];
}

// src/report/profile.rs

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
  move: string;
  reason: string;
}

// src/page/collection.rs and tree.rs

interface Collection {
  games: Entry[];
  failures: string[];
}

interface Entry {
  id: string;
  title: string;
  details: string;
  result: string;
  opening: string;
  players: Record<Side, string>;
  /** The side of the player whose game it is. */
  side: Side | null;
  tree: Tree;
}

interface Tree {
  tags: [name: string, value: string][];
  start: string;
  /** The start comes first, and each move after its parent. The first child goes on with a line. */
  nodes: (Notes & { parent: number; uci: string })[];
}

interface Notes {
  glyphs?: number[];
  /** The comment before the first move of a variation. */
  introduction?: string;
  comment?: string;
  /** Such as `[%clk 0:05:00]`. */
  commands?: string[];
}

// src/page/moves.rs

interface Move {
  san: string;
  uci: string;
  number: number;
  by: Side;
  /** The first two take an arrow. A pass has none. */
  squares: Square[];
}

interface LegalMove extends Move {
  role: Role;
  from: Square;
  /** In castling, where the king ends, and where the rook starts. */
  to: Square;
  rook?: Square;
  promotion?: Role;
  /** The position after it. */
  fen: string;
}

// src/page/position.rs

interface Position {
  fen: string;
  /** Null at the start of a game. */
  move: Move | null;
  check?: Square;
  opening?: string;
  /** The static score, and White's chances by it. */
  score: number;
  chances: number;
  /** In the order of the settings' criteria. */
  shares: number[];
  ending?: string;
  outcome?: { cause: string; result: string };
  facts: Fact[];
  /** Absent for the published formula, which the page works out itself. */
  activity?: Activity;
}

interface LinePosition extends Position {
  move: Move;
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
  /** The published formula: each square's value, from activity/formula.js. */
  values?: number[];
}

// src/page/review.rs and score.rs

interface Review {
  story: string | null;
  players: Record<Side, Form & { lessons: number[] }>;
  /** The start, and one more for each move of the main line. */
  steps: Step[];
}

interface Step {
  score: Score;
  judgement?: Judgement;
  factsWaitFor?: Questions;
  commentWaitsFor?: Questions;
}

interface Score {
  figure: string;
  standing: string;
  chances: number;
  best: Move | null;
}

// src/page/commentary.rs

interface Judgement {
  before: Score;
  fault?: Mark & { cost: string; habit: Habit | null };
  praise?: Mark;
  reason: string;
  ideas: Idea[];
  refutation: LinePosition[];
  /** From the position before the move. */
  better: LinePosition[];
  question?: Question;
  waitsFor?: Questions;
}

interface Mark {
  name: string;
  glyph: string;
}

interface Habit {
  name: string;
  /** Such as `overlooks threats`. */
  words: string;
}

interface Idea {
  theme: string;
  text: string;
  helps: boolean;
  isOfBetterMove: boolean;
  squares: Square[];
  arrow: Square[];
  /** From the position before the move. */
  line: LinePosition[];
}

// src/page/questions.rs

interface Question {
  hint: string | null;
  choices: Choice[];
  /** Whether so few moves are sound that there is something to find. */
  isClear: boolean;
}

interface Choice extends LegalMove {
  /** Absent for a sound move. */
  objection?: Objection;
}

interface Objection {
  verdict: string;
  score: string;
  reason: string;
  reply: Move | null;
  waitsFor?: Questions;
  /** What is said in place of the reason while it waits. */
  meanwhile?: string;
}
