//! Every term of a position with its centipawns: what breakdowns and facts are made from.

use shakmaty::{Color, Role};

use crate::{
    fitness::{
        params::{
            GRAIN, Layout, MAX_SCORE, Score, Term,
            axes::{NonKing, Piece},
            tables::{PIECE_VALUE, TABLES, USUAL_PROSPECTS},
        },
        terms::{
            About, Scorer, Sink,
            activity::{self, PieceSquares},
            blend::{Blend, Blends},
            describe,
        },
    },
    position::{Position, geometry::count, role_index},
};

/// Room for the terms of a full board. A vector that grows makes the threads of a report wait for
/// each other in the allocator.
const USUAL_ITEMS: usize = 512;

/// One term that a position has.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    /// Whose it is.
    pub side: Color,
    /// Which it is.
    pub term: Term,
    /// The term's table.
    pub table: &'static Layout,
    /// How many of it there are.
    pub count: i32,
    /// Where it is.
    pub about: About,
    /// From White's side.
    pub cp: f64,
    /// From White's side too.
    score: Score,
}

/// All the terms of a position.
pub struct Trace {
    /// The search's score, from White's side.
    pub score: i32,
    /// They add up to the score within 1.
    pub items: Vec<Item>,
    /// The value of each role from pawn to queen.
    piece_values: [Score; 5],
    blend: Blend,
    /// Below 1 where the sum passes the greatest score.
    within_limit: f64,
}

impl Trace {
    pub(in crate::fitness) fn new(scorer: &Scorer, position: &Position) -> Trace {
        let items = Vec::with_capacity(USUAL_ITEMS);
        let mut recorder = Recorder { scorer, items, table: &TABLES[0] };
        let maps = describe(position, &mut recorder);
        let sides = [Color::Black, Color::White]
            .map(|side| (side, scorer.valuation(&maps, side).earnings()));
        let earned = sides[1].1.sum.wrapping_sub(sides[0].1.sum);
        let total =
            recorder.items.iter().fold(activity::to_score(earned), |sum, item| sum + item.score);

        let blend = Blends::new(position.material(), &scorer.weighted).of(position, total);
        let within_limit =
            (f64::from(MAX_SCORE) / blend.exact_centipawns(total.into()).abs()).min(1.0);
        let score = blend.centipawns(total).clamp(-MAX_SCORE, MAX_SCORE);
        let piece_values =
            std::array::from_fn(|role| scorer.weighted[PIECE_VALUE.at(NonKing(role))]);
        let mut trace = Trace { score, items: Vec::new(), piece_values, blend, within_limit };
        recorder.items.iter_mut().for_each(|item| item.cp = trace.centipawns(item.score.into()));
        trace.items = recorder.items;
        for (side, earnings) in sides {
            for piece in &earnings.pieces {
                trace.add_squares(scorer, side, piece, activity::kept_by_rounding(earned));
            }
        }
        trace
    }

    /// Adds what a piece earns of the squares' values, under the terms that take off the usual.
    fn add_squares(&mut self, scorer: &Scorer, side: Color, piece: &PieceSquares, kept: f64) {
        let percent = scorer.shares.percents[role_index(piece.role)];
        let sign = f64::from(side.fold_wb(1, -1));
        let worth =
            |earned: f64| self.centipawns([sign * earned * kept * f64::from(percent * GRAIN); 2]);
        let item = |term: Term, cp: f64| Item {
            side,
            term,
            table: term.table(),
            count: count(piece.usable),
            about: piece.square.into(),
            cp,
            score: Score::ZERO,
        };
        let mut reached =
            item(activity::usual(piece.role), worth(piece.of_reached + piece.of_prospects));
        reached.about.others.extend(piece.best);
        if let Some(term) = Piece::of(piece.role).map(|kind| USUAL_PROSPECTS.at(kind)) {
            let usual = self.centipawns(scorer.weighted[term].for_white(side).into());
            let prospects = item(term, worth(piece.of_prospects) + usual);
            reached.cp -= prospects.cp;
            self.items.push(prospects);
        }
        self.items.push(reached);
    }

    /// The centipawns that a piece of usual activity is worth in this position. A king has none.
    pub fn piece_value(&self, role: Role) -> f64 {
        self.piece_values
            .get(NonKing::of(role).0)
            .map_or(0.0, |&value| self.centipawns(value.into()))
    }

    /// What a middlegame and an endgame score come to in this position.
    fn centipawns(&self, score: [f64; 2]) -> f64 {
        self.blend.exact_centipawns(score) * self.within_limit
    }
}

/// The sink that keeps everything. Its items have no centipawns yet.
struct Recorder<'a> {
    scorer: &'a Scorer,
    items: Vec<Item>,
    /// That of the last term. Terms come in runs, and finding a table is a search.
    table: &'static Layout,
}

impl Sink for Recorder<'_> {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32, about: About) {
        if count != 0 {
            if !self.table.indices().contains(&term.index()) {
                self.table = term.table();
            }
            let score = (self.scorer.weighted[term] * count).for_white(side);
            self.items.push(Item { side, term, table: self.table, count, about, cp: 0.0, score });
        }
    }
}
