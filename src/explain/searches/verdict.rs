//! The move that was played against the best one, and the verdict on it.

use serde::Serialize;

use super::*;
use crate::notation::{glyphs, opening::Opening};

/// A mate of at most this many moves should be seen, even in a decided game.
const SHORT_MATE: i32 = 3;
/// A piece is given up for nothing if the score falls by this many centipawns with it.
const FOR_NOTHING: i32 = 200;
/// A named gambit may cost up to this many centipawns without a mark.
const PAWN: i32 = 100;
/// Play is stuck once the fifty-move counter is this high, unless a side leads by a piece's worth.
const STUCK: u16 = 30;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Verdict {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    /// From the mildest.
    pub const ALL: [Verdict; 3] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];

    /// The share of a point that a move must lose to earn it.
    pub fn least_loss(self) -> f64 {
        [0.06, 0.11, 0.18][self as usize]
    }

    /// Its name in tables and comments.
    pub fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// `?!`, `?` or `??`.
    pub fn glyph(self) -> &'static str {
        glyphs::VERDICTS[usize::from(self.glyph_number()) - 1]
    }

    /// The glyph's number in PGN.
    pub fn glyph_number(self) -> u8 {
        [6, 2, 4][self as usize]
    }
}

/// Two lines from one position.
pub struct Comparison<'a> {
    pub best: &'a Variation,
    pub played: Variation,
}

impl Comparison<'_> {
    pub fn is_best(&self) -> bool {
        self.best.moves.first().is_none_or(|best| *best == self.played.moves[0])
    }

    /// The line that starts with the move. The best move's own line has had the fuller search.
    pub fn line(&self) -> &Variation {
        if self.is_best() && !self.best.moves.is_empty() { self.best } else { &self.played }
    }

    /// The share of a point that the move gives away. A pawn matters in a level game, not in a lost one.
    pub fn loss(&self) -> f64 {
        if self.is_best() { 0.0 } else { (self.best.expected() - self.played.expected()).max(0.0) }
    }

    /// The same in centipawns.
    pub fn cp_loss(&self) -> i32 {
        let score = |line: &Variation| line.score.clamp(-DECIDED, DECIDED);
        if self.is_best() { 0 } else { (score(self.best) - score(&self.played)).max(0) }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let by_chances = Verdict::ALL.into_iter().rfind(|one| self.loss() >= one.least_loss());
        let is_excused = || self.cp_loss() < PAWN && self.is_named_gambit() || self.is_shuffling();
        by_chances.filter(|_| !is_excused()).max(self.oversight().filter(|_| !self.is_best()))
    }

    /// For a marked move whose refutation only puts off a capture, that capture if it is about as good.
    pub fn plainest(&self, prober: &Prober) -> Option<Self> {
        let (rest, later) = (self.verdict().and(self.played.onward(1))?, self.played.moves.get(3)?);
        let mut captures = winning_captures(rest.start.position());
        require(!rest.moves[0].is_capture() && mate_in_plies(rest.score).is_none())?;
        captures.retain(|mv| mv.to() == later.to());
        let plain = prober.closely(|it| it.among(&rest.start, &captures))?;
        let moves = [&self.played.moves[..1], &plain.moves].concat();
        let played = Variation { moves, ..self.played.clone() };
        (plain.score >= rest.score - ABOUT_AS_GOOD).then_some(Comparison { played, ..*self })
    }

    /// In a fortress the scores swing from move to move, though neither line gets anywhere.
    fn is_shuffling(&self) -> bool {
        let is_close = self.best.score.abs().max(self.played.score.abs()) < PIECE * PAWN;
        let is_stuck = is_close && self.best.start.position().halfmoves() >= STUCK;
        is_stuck && self.material_swing() == 0 && DrawnLine::forced(&self.played).is_none()
    }

    fn is_named_gambit(&self) -> bool {
        let after = self.played.start.after(&self.played.moves[..1]);
        Opening::of(after.position()).is_some_and(|opening| opening.gambit().is_some())
    }

    /// The verdict for allowing a mate, missing a short one, or giving a piece for nothing. These
    /// count even in a decided game, where little of a point is left to lose.
    fn oversight(&self) -> Option<Verdict> {
        // As on lichess, a mate matters less the more the game is decided without it.
        let by_lead = |lead: i32| match lead {
            ..=700 => Verdict::Blunder,
            701..=999 => Verdict::Mistake,
            _ => Verdict::Inaccuracy,
        };
        let (best, played) = (self.best.score, self.played.score);
        match [best, played].map(mate_in_moves) {
            [Some(1), Some(1)] => None,
            [Some(quick @ 1..=SHORT_MATE), slow] => (quick == 1
                || !slow.is_some_and(|n| (1..=quick + 1).contains(&n)))
            .then(|| by_lead(played)),
            [Some(slow @ ..=0), Some(quick @ ..=0)] => {
                (-quick <= SHORT_MATE && slow < quick - 1).then_some(Verdict::Inaccuracy)
            }
            [_, Some(..=0)] => Some(by_lead(-best)),
            [None, None] => (best - played >= FOR_NOTHING && self.material_swing() >= PIECE)
                .then_some(Verdict::Inaccuracy),
            _ => None,
        }
    }

    /// How many pawns lie between what the two lines win and lose.
    fn material_swing(&self) -> i32 {
        let points = |line, first| ForcedLine::of(line, first).map_or(0, |forced| forced.points());
        let balance = |line| points(line, 0) - points(line, 1);
        balance(self.best) - balance(&self.played)
    }
}
