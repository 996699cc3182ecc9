//! What a search is asked to do.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use crate::{
    fitness::Fitness,
    position::{Game, Move, Position},
    util::clock::Instant,
};

/// One search, shared by all its threads.
#[derive(Clone)]
pub struct Job {
    /// The position, with its past.
    pub game: Game,
    /// When to stop.
    pub limits: Limits,
    /// The legal moves to choose from. Empty means all.
    pub root_moves: Vec<RootMove>,
    /// How many of the best moves get an exact score and a line.
    pub multi_pv: usize,
    /// The evaluation.
    pub fitness: Arc<Fitness>,
    /// Tables to look positions up in.
    pub tablebase: Option<Arc<dyn Tablebase>>,
    /// The centipawns by which the side to move at the root prefers playing on to a draw.
    pub contempt: i32,
    /// The stop flag and the counters that the threads share.
    pub signals: Arc<Signals>,
}

impl Job {
    /// A search for the one best move, whose time starts now.
    pub fn new(game: Game, limits: Limits, fitness: Arc<Fitness>) -> Job {
        let signals = Arc::new(Signals::new(false));
        Job {
            game,
            limits,
            root_moves: Vec::new(),
            multi_pv: 1,
            fitness,
            tablebase: None,
            contempt: 0,
            signals,
        }
    }
}

/// Which part a thread plays in Lazy SMP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadKind {
    /// The main thread checks the limits and reports progress.
    Main,
    /// A helper thread fills the shared transposition table until it is told to stop.
    Helper,
}

/// When to stop. The first limit reached wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The last iteration.
    pub depth: Option<u32>,
    /// The most nodes, of all threads together.
    pub nodes: Option<u64>,
    /// No iteration starts after this many nodes.
    pub soft_nodes: Option<u64>,
    /// Stop at a mate in at most this many moves.
    pub mate: Option<u32>,
    /// The time for this move.
    pub movetime: Option<Duration>,
    /// The clock of the side to move.
    pub clock: Option<Clock>,
    /// The time that each move loses outside the search.
    pub overhead: Duration,
}

impl Limits {
    /// Sets the last iteration, unless an earlier one is set.
    pub fn tighten_depth(&mut self, most: u32) {
        self.depth = Some(self.depth.unwrap_or(most).min(most));
    }

    /// The same for the nodes.
    pub fn tighten_nodes(&mut self, most: u64) {
        self.nodes = Some(self.nodes.unwrap_or(most).min(most));
    }
}

/// One side's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// The time left.
    pub remaining: Duration,
    /// The time credited after each move.
    pub increment: Duration,
    /// The moves until more time is added. 0 counts as none.
    pub moves_to_go: Option<u32>,
}

/// A move that may be chosen, with what the tablebases say of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RootMove {
    /// The move.
    pub mv: Move,
    /// A move of higher rank always comes first. The search orders those of equal rank.
    pub rank: i32,
    /// Reported in place of the search's score, unless that is a mate.
    pub known_score: Option<i32>,
}

impl From<Move> for RootMove {
    fn from(mv: Move) -> RootMove {
        RootMove { mv, rank: 0, known_score: None }
    }
}

/// A result with best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wdl {
    /// Won within the fifty-move rule.
    Win,
    /// Drawn, perhaps only by the fifty-move rule.
    Draw,
    /// Lost within the fifty-move rule.
    Loss,
}

/// Endgame tables, as the search needs them.
pub trait Tablebase: Send + Sync {
    /// The most pieces in a position that is worth looking up.
    fn max_pieces(&self) -> usize;

    /// The result of a position just after a capture or pawn move, without castling rights, if it
    /// is worth looking up with `depth` plies left to search.
    fn probe(&self, position: &Position, depth: i32) -> Option<Wdl>;
}

/// What the threads of one search, and whoever started it, tell each other.
#[derive(Debug)]
pub struct Signals {
    started: Instant,
    stopped: AtomicBool,
    pondering: AtomicBool,
    pub(super) nodes: AtomicU64,
    pub(super) tablebase_hits: AtomicU64,
}

impl Signals {
    /// Starts the search's time. While `pondering`, time limits wait for [`Signals::ponderhit`].
    pub fn new(pondering: bool) -> Signals {
        Signals {
            started: Instant::now(),
            stopped: AtomicBool::new(false),
            pondering: AtomicBool::new(pondering),
            nodes: AtomicU64::new(0),
            tablebase_hits: AtomicU64::new(0),
        }
    }

    /// Ends the search on every thread. The search itself never calls this.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// Whether [`Signals::stop`] has been called.
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// Puts the time limits in force. The time spent pondering counts toward them.
    pub fn ponderhit(&self) {
        self.pondering.store(false, Relaxed);
    }

    /// Whether the search is still on the opponent's time.
    pub fn is_pondering(&self) -> bool {
        self.pondering.load(Relaxed)
    }

    /// The time since the search started.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The moves made so far, by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The positions found in the tablebases so far, by all threads.
    pub fn tablebase_hits(&self) -> u64 {
        self.tablebase_hits.load(Relaxed)
    }
}
