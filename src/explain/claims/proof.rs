//! Tests a claim before it is told, by searches that are large enough to refute it.

use super::*;

impl Claim {
    /// `start` is the position before the move that is judged.
    pub fn holds(&self, start: &Game, prober: &Prober) -> bool {
        let (mv, before) = (self.played.mv, start.after(&self.line[..self.ply]));
        // What `tried` would gain on the line for its side after these moves, if it is legal there.
        let gain = |moves: &[Move], tried: &Played| {
            let usual = if tried.by == self.played.by { self.score } else { -self.score };
            Some(prober.test(&before.after(moves), tried.mv)?.score - usual)
        };
        match &self.point {
            Wins(won) => {
                // What is only won back is counted from after the capture.
                let first = if won.is_regain() { 0 } else { self.ply };
                let (earlier, moves) = self.line.split_at(self.ply - first);
                let score = if first == 0 { self.score } else { -self.score };
                let line = Variation { start: start.after(earlier), moves: moves.to_vec(), score };
                is_forced(won, &line, first, prober)
            }
            Threatens(won) => gain(&[mv, Move::NONE], &won.moves[0]) >= Some(2 * ABOUT_AS_GOOD),
            MeetsThreat(threat) => gain(&[Move::NONE], threat) >= Some(LEAST_THREAT),
            Prevents(wish) => gain(&[mv], wish) <= Some(-ABOUT_AS_GOOD),
            Prepares(step, _) => gain(&[mv, Move::NONE], step) >= Some(-ABOUT_AS_GOOD),
            _ => true,
        }
    }
}

/// Whether the loser has no way to keep the material that is about as good. `won` was read from
/// `line`, in which `first` is the index of the winner's first move.
pub fn is_forced(won: &ForcedLine, line: &Variation, first: usize, prober: &Prober) -> bool {
    let Some(gain) = won.gain() else { return true };
    let (moves, positions) = (&line.moves[..first + won.moves.len()], line.positions());
    let (winner, end) = (positions[first].turn(), line.start.after(moves));
    let losers_score = if first == 0 { -line.score } else { line.score };
    let keeps_half = |other: &Variation, ply: usize| {
        let kept = Variation { moves: [&moves[..ply], &other.moves].concat(), ..line.clone() };
        let still_won = ForcedLine::of(&kept, first).map_or(0, |less| less.points());
        let at_the_end = kept.gain_when_quiet(winner) - (gain.gross - gain.points);
        2 * still_won.max(at_the_end) <= gain.points
    };
    let has_way_out = |ply: usize| {
        let other = prober.without(&line.start.after(&moves[..ply]), moves[ply]);
        // A much better score only shows that this small search has missed the point.
        let other = other.filter(|other| (other.score - losers_score).abs() <= ABOUT_AS_GOOD);
        other.is_some_and(|other| other.moves.len() > moves.len() - ply && keeps_half(&other, ply))
    };
    // A side has chosen to give up a piece if it is none the worse for it, or the piece was safe.
    let is_chosen = |ply: usize| {
        let (at, mv) = (&positions[ply], moves[ply]);
        let is_taken = moves.get(ply + 1).is_some_and(|next| next.to() == mv.to());
        let is_given = is_taken && !at.see_at_least(mv, 0) && !at.in_check();
        is_given && (losers_score > -ABOUT_AS_GOOD || !mv.is_capture() && line.gives_away(ply))
    };
    // The loser may simply take back where the line ends, or get a pawn back by force.
    let comes_back = || {
        let mut recaptures = winning_captures(end.position());
        recaptures.retain(|mv| mv.to() == moves[moves.len() - 1].to());
        let retaken = prober.among(&end, &recaptures).map(|taken| taken.score);
        retaken >= Some(losers_score - 2 * ABOUT_AS_GOOD)
            || gain.points == 1 && keeps_half(&prober.closely(|it| it.best(&end)), moves.len())
    };
    // A slow gain with no tactic behind it leaves the loser more choices than small searches can test.
    let opens_quietly = !moves[first].is_noisy() && !positions[first + 1].in_check();
    let longest = match won.tactics.first() {
        Some(tactic) if tactic.at == 0 || !opens_quietly => 9,
        _ if opens_quietly => 3,
        _ => 7,
    };
    let mut turns = (first + 1..moves.len()).step_by(2);
    won.moves.len() <= longest && !comes_back() && !turns.any(|at| is_chosen(at) || has_way_out(at))
}
