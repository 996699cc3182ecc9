//! The few moves that deserve `!` or `!!`.

use super::*;
use crate::notation::glyphs;

// Shares of a point.
/// A move that loses more is not praised.
const NEGLIGIBLE: f64 = 0.02;
/// With less than this a game is going to be lost, and with more than the next, won.
const HOLDS: f64 = 0.38;
const WINS: f64 = 0.68;
/// With this much in hand, a sacrifice is showing off.
const WON_ANYWAY: f64 = 0.92;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Praise {
    /// The one move that keeps the result, and not an obvious one.
    Good,
    /// A sound sacrifice.
    Brilliant,
}

impl Praise {
    /// Its name in tables.
    pub fn name(self) -> &'static str {
        ["good", "brilliant"][self as usize]
    }

    /// `!` or `!!`.
    pub fn glyph(self) -> &'static str {
        glyphs::VERDICTS[usize::from(self.glyph_number()) - 1]
    }

    /// The glyph's number in PGN.
    pub fn glyph_number(self) -> u8 {
        [1, 3][self as usize]
    }

    /// The cheap tests come first, since nearly every move fails one of them.
    pub(super) fn of(comparison: &Comparison, analyser: &Analyser) -> Option<Praise> {
        let line = &comparison.played;
        let is_sound = comparison.loss() <= NEGLIGIBLE && comparison.verdict().is_none();
        if !is_sound || line.expected() < HOLDS || is_routine(line) {
            return None;
        }
        let (game, mv) = (&line.start, line.moves[0]);
        let (gives_piece, may_be_only_move) = analyser.with(Effort::Probe, |prober| {
            let gives_piece = claims::gives_piece(line, prober);
            let stands_out = |second: Variation| {
                line.expected() - second.expected() >= Verdict::Mistake.least_loss()
            };
            (gives_piece, comparison.is_best() && prober.without(game, mv).is_some_and(stands_out))
        });
        let is_obvious = || analyser.best(Effort::Glance, game).moves.first() == Some(&mv);
        if !gives_piece && (!may_be_only_move || is_obvious()) {
            return None;
        }
        let second = analyser.with(Effort::Look, |prober| prober.without(game, mv))?.expected();
        let checked = analyser.with(Effort::Look, |prober| prober.through(game, mv));
        let kept = line.expected().max(checked.expected());
        let changes_result = second < HOLDS || second < WINS && kept >= WINS;
        let mates = mate_in_moves(line.score).is_some();
        if gives_piece && kept > second + NEGLIGIBLE && (second < WON_ANYWAY || mates) {
            Some(Praise::Brilliant)
        } else {
            let is_far_ahead = line.expected() - second >= Verdict::Blunder.least_loss();
            (may_be_only_move && changes_result && is_far_ahead).then_some(Praise::Good)
        }
    }
}

/// Moves that anybody sees: taking what hangs, taking back, promoting, mating, and fleeing.
fn is_routine(line: &Variation) -> bool {
    let (position, mv) = (line.start.position(), line.moves[0]);
    let is_safe = || position.see_at_least(mv, 0);
    !mv.is_some()
        || position.after(mv).is_checkmate()
        || mv.is_noisy() && position.see_at_least(mv, 1)
        || line.start.avenged_by(line.mover(), mv).is_some() && is_safe()
        || (position.in_check() || position.is_en_prise(mv.from())) && is_safe()
}
