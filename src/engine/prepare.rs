//! Turns a request into a search, by the options, the book and the tablebases.

use std::sync::Arc;

use super::{
    Request, Settings,
    main_thread::{MainThread, ScoreContext},
    sparring::Level,
};
use crate::{
    position::{Game, Move},
    search::{Job, Limits, RootMove, Signals},
};

/// A book move is searched this deep, since clients expect a score and a move to ponder on.
const BOOK_SEARCH_DEPTH: u32 = 6;

/// A job, and how it came about.
pub struct PreparedSearch {
    pub job: Job,
    pub from_book: bool,
    pub level: Option<Level>,
    /// The root moves that the tablebases ranked.
    pub root_hits: u64,
    /// Whether it is a move in a game, which is explained only once it is chosen.
    pub is_timed: bool,
    pub ponders: bool,
}

impl MainThread {
    pub fn prepare(
        &mut self,
        game: Game,
        request: &Request,
        signals: Arc<Signals>,
    ) -> PreparedSearch {
        let Settings { multi_pv, analysing, contempt, .. } = self.settings;
        let is_analysis =
            analysing || request.infinite || request.limits.mate.is_some() || multi_pv > 1;
        let elo = self.settings.sparring_elo().filter(|_| !analysing);
        let job = Job {
            root_moves: request.moves.iter().copied().map(RootMove::from).collect(),
            multi_pv,
            limits: Limits { overhead: self.settings.move_overhead, ..request.limits },
            fitness: Arc::clone(&self.fitness),
            tablebase: None,
            contempt: if is_analysis { 0 } else { contempt },
            signals,
            game,
        };
        self.set_score_context(ScoreContext {
            is_sparring: elo.is_some(),
            whites_contempt: job.game.position().turn().fold_wb(job.contempt, -job.contempt),
            fifty_move_rule: self.settings.probing.fifty_move_rule,
        });
        let has_a_time = job.limits.clock.is_some() || job.limits.movetime.is_some();
        let is_timed = has_a_time && !request.infinite && !analysing;
        let ponders = request.ponder;
        let mut search =
            PreparedSearch { job, from_book: false, level: None, root_hits: 0, is_timed, ponders };
        if !is_analysis && let Some(mv) = self.book_move(&search) {
            search.from_book = true;
            search.job.root_moves = vec![mv.into()];
            search.job.limits.tighten_depth(BOOK_SEARCH_DEPTH);
        } else if let Some(elo) = elo {
            search.level = Some(Level::at(elo).in_game(&search.job.game));
        } else {
            self.consult_tablebases(&mut search);
        }
        search
    }

    fn book_move(&mut self, search: &PreparedSearch) -> Option<Move> {
        let is_early = search.job.game.move_number() <= self.settings.book_depth;
        let book = self.book.as_ref().filter(|_| self.settings.own_book && is_early)?;
        let choice = book.choose(&search.job.game, &search.moves(), &mut rand::rng());
        choice.map_err(|cause| self.give_up_book(cause)).ok()?
    }

    fn consult_tablebases(&self, search: &mut PreparedSearch) {
        let Some(tables) = self.tablebases.for_search(self.settings.probing) else { return };
        if let Some(ranking) = tables.rank(&search.job.game, &search.moves()) {
            search.root_hits = ranking.moves.len() as u64;
            search.job.root_moves = ranking.moves;
            // The win is safe, and without probes the search looks for mate, not for any capture.
            if ranking.by_distance {
                return;
            }
        }
        search.job.tablebase = Some(Arc::new(tables));
    }
}

impl PreparedSearch {
    /// The moves that may be played.
    pub fn moves(&self) -> Vec<Move> {
        match self.job.root_moves.as_slice() {
            [] => self.job.game.position().legal_moves().to_vec(),
            given => given.iter().map(|root| root.mv).collect(),
        }
    }
}
