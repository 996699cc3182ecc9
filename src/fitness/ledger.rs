//! Every term of a position with its centipawns: what breakdowns and facts are made from.

use shakmaty::{Bitboard, Color};

use super::{
    About, Fitness, MAX_SCORE, Reach, Score, Sink, activity,
    blend::Blend,
    describe, king_safety,
    tables::TABLES,
    term::{Layout, Term},
};
use crate::{
    fitness::Criterion,
    position::{
        Position,
        geometry::{relative, relative_set},
    },
    util::cpu::Portable,
};

/// Room for the terms of a full board.
const USUAL_ITEMS: usize = 1024;

/// One term that a position has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub side: Color,
    pub term: Term,
    pub table: &'static Layout,
    pub count: i32,
    pub about: About,
    /// From White's side.
    pub cp: f64,
    /// For White, or else the danger to its side's king.
    score: Score,
}

pub(super) struct Ledger {
    /// The search's score, from White's side.
    pub score: i32,
    /// They add up to the score within 1.
    pub items: Vec<Item>,
    blend: Blend,
    /// Below 1 where the sum passes the greatest score.
    within_limit: f64,
}

impl Ledger {
    pub fn new(fitness: &Fitness, position: &Position) -> Ledger {
        let scores = Vec::with_capacity(USUAL_ITEMS);
        let mut book = Book { fitness, position, scores, dangers: Vec::new(), table: &TABLES[0] };
        describe(position, &mut book);
        let percent = fitness.weighting.percent(Criterion::KingSafety).into();
        let kings = [Color::Black, Color::White].map(|side| {
            let own = book.dangers.iter().filter(|item| item.side == side);
            let danger = own.fold(Score::ZERO, |sum, item| sum + item.score);
            (danger, king_safety::cost(danger, percent).for_white(!side))
        });
        let total = book.scores.iter().fold(kings[0].1 + kings[1].1, |sum, item| sum + item.score);

        let blend = fitness.blends(position.material()).of(position, total);
        let within_limit =
            (f64::from(MAX_SCORE) / blend.exact_centipawns(total.into()).abs()).min(1.0);
        let score = blend.centipawns(total).clamp(-MAX_SCORE, MAX_SCORE);
        let mut ledger = Ledger { score, items: Vec::new(), blend, within_limit };
        book.scores.iter_mut().for_each(|item| item.cp = ledger.centipawns(item.score.into()));
        book.scores.extend(book.dangers.into_iter().map(|item| {
            let (whole, cost) = kings[item.side as usize];
            let share = share_of(cost.into(), item.score.into(), whole.into());
            Item { cp: ledger.centipawns(share), ..item }
        }));
        ledger.items = book.scores;
        ledger
    }

    /// What a middlegame and an endgame score come to in this position.
    pub fn centipawns(&self, score: [f64; 2]) -> f64 {
        self.blend.exact_centipawns(score) * self.within_limit
    }
}

/// King danger is bent by a curve, so its cost is shared among its causes in proportion.
fn share_of(cost: [f64; 2], part: [f64; 2], whole: [f64; 2]) -> [f64; 2] {
    [0, 1].map(
        |phase| if whole[phase] == 0.0 { 0.0 } else { cost[phase] * part[phase] / whole[phase] },
    )
}

/// The sink that keeps everything. Its items have no centipawns yet.
struct Book<'a> {
    fitness: &'a Fitness,
    position: &'a Position,
    scores: Vec<Item>,
    dangers: Vec<Item>,
    /// That of the last term. Terms come in runs, and finding a table is a search.
    table: &'static Layout,
}

impl Book<'_> {
    #[inline(always)]
    fn item(&mut self, side: Color, term: Term, count: i32, about: About, score: Score) -> Item {
        if !self.table.indices().contains(&term.index()) {
            self.table = term.table();
        }
        Item { side, term, table: self.table, count, about, cp: 0.0, score }
    }
}

impl Sink for Book<'_> {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32, about: About) {
        if count != 0 {
            let score = (self.fitness.weight(term) * count).for_white(side);
            let item = self.item(side, term, count, about, score);
            self.scores.push(item);
        }
    }

    fn endanger(&mut self, side: Color, term: Term, count: i32, squares: Bitboard) {
        if count != 0 {
            let about = About::both(self.position.king(side), squares);
            let item = self.item(side, term, count, about, self.fitness.weight(term) * count);
            self.dangers.push(item);
        }
    }

    fn activity(&mut self, side: Color, reach: Reach) {
        let sums = self.fitness.square_values.sums(Portable, reach);
        let score = self.fitness.activity_curves.score_alone(side, reach.piece, sums);
        let [term, _] = activity::weight_terms(reach.piece);
        let count = relative_set(side, reach.targets).count() as i32;
        let item = self.item(side, term, count, relative(side, reach.square).into(), score);
        self.scores.push(item);
    }
}
