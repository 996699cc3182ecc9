//! Whether the material that a line shows is really won.

use shakmaty::Role;

use super::{
    lines::{ForcedLine, Gain, Variation},
    prober::Prober,
};

/// Another defence is about as good if its score is within this many centipawns.
const ABOUT_AS_GOOD: i32 = 45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Certainty {
    /// The loser has no way to keep it that is about as good.
    Forced,
    /// The loser may have one.
    Conceded,
    /// The loser could simply take back where the line ends.
    Illusory,
}

/// A gain, with the line that it was read from.
struct Claim<'a> {
    gain: &'a Gain,
    line: &'a Variation,
    /// The index of the winner's first move.
    first: usize,
    losers_score: i32,
    prober: &'a Prober,
}

impl ForcedLine {
    /// `line` is what this was read from, and `first` the index there of the winner's first move.
    pub(super) fn certainty(&self, line: &Variation, first: usize, prober: &Prober) -> Certainty {
        let Some(gain) = self.gain() else { return Certainty::Forced };
        let losers_score = if first == 0 { -line.score } else { line.score };
        let claim = Claim { gain, line, first, losers_score, prober };
        let mut losers_turns = (first + 1..gain.length).step_by(2);
        if claim.can_be_taken_back() {
            Certainty::Illusory
        } else if self.is_slow()
            || losers_turns.any(|ply| claim.is_chosen(ply) || claim.has_way_out(ply))
        {
            Certainty::Conceded
        } else {
            Certainty::Forced
        }
    }

    pub(super) fn is_forced(&self, line: &Variation, first: usize, prober: &Prober) -> bool {
        !self.is_slow() && self.certainty(line, first, prober) == Certainty::Forced
    }

    /// A slow gain with no tactic behind it leaves the loser more choices than small searches can test.
    fn is_slow(&self) -> bool {
        let opens_quietly = !self.moves[0].mv.is_noisy() && self.moves[0].san.suffix.is_none();
        !self.is_mate() && opens_quietly && self.tactics.is_empty() && self.moves.len() > 3
    }
}

impl Claim<'_> {
    fn can_be_taken_back(&self) -> bool {
        let (moves, length) = (&self.line.moves, self.gain.length);
        let game = self.line.start.after(&moves[..length]);
        let (position, square) = (game.position(), moves[length - 1].to());
        let mut recaptures = position.legal_moves();
        recaptures
            .retain(|mv| mv.is_capture() && mv.to() == square && position.see_at_least(*mv, 1));
        let is_losers_turn = (length - self.first) % 2 == 1;
        is_losers_turn
            && (self.prober.among(&game, &recaptures))
                .is_some_and(|taken| taken.score >= self.losers_score - 2 * ABOUT_AS_GOOD)
    }

    /// A side has chosen to give up a piece if it is none the worse for it, or if the piece was in no danger.
    fn is_chosen(&self, ply: usize) -> bool {
        let (position, mv) = (self.line.positions()[ply], self.line.moves[ply]);
        let was_safe = !mv.is_capture()
            && position.mover(mv) != Role::Pawn
            && !position.is_en_prise(mv.from());
        (self.losers_score > -ABOUT_AS_GOOD || was_safe)
            && !position.in_check()
            && !position.see_at_least(mv, 0)
            && self.line.moves.get(ply + 1).is_some_and(|next| next.to() == mv.to())
    }

    /// Whether another move of the loser's is about as good, and keeps half of the material.
    fn has_way_out(&self, ply: usize) -> bool {
        let Claim { gain, line, first, .. } = *self;
        let game = line.start.after(&line.moves[..ply]);
        self.prober.without(&game, line.moves[ply]).is_some_and(|other| {
            let moves = [&line.moves[..ply], &other.moves[..]].concat();
            let kept = Variation { moves, ..line.clone() };
            // A much better score only shows that this small search has missed the point.
            (other.score - self.losers_score).abs() <= ABOUT_AS_GOOD
                && other.moves.len() > gain.length - ply
                && ForcedLine::of(&kept, first).is_none_or(|less| 2 * less.points() <= gain.points)
                && 2 * kept.gain_when_quiet(line.mover() ^ (first == 1)) <= gain.points
        })
    }
}
