//! What one side wins in a line, a mate or material, and by which tactics.

use super::*;

/// What there is at the end of a forced line.
#[derive(Clone, Debug, PartialEq)]
pub enum Win {
    /// In so many moves.
    Mate(usize),
    Material(Gain),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ForcedLine {
    pub win: Win,
    /// From the winner's first move to where the point is made.
    pub moves: Vec<Played>,
    pub tactics: Vec<Tactic>,
    /// The index of the winner's move that first wins a piece. A tactic from there on is not the cause.
    decided_at: usize,
}

impl ForcedLine {
    /// What the side whose first move has the index `first` wins in this line, if anything.
    pub fn of(line: &Variation, first: usize) -> Option<ForcedLine> {
        ForcedLine::to(line, first, Extent::First)
    }

    pub fn to(line: &Variation, first: usize, extent: Extent) -> Option<ForcedLine> {
        let positions = line.positions();
        let ends_in_mate = mate_in_plies(line.score).is_some() && positions.last()?.is_checkmate();
        let mates = ends_in_mate && line.moves.len().saturating_sub(first) % 2 == 1;
        // What a side takes on its way to being mated is not won.
        if ends_in_mate && !mates {
            return None;
        }
        let (length, win) = if mates {
            (line.moves.len(), Win::Mate((line.moves.len() - first).div_ceil(2)))
        } else {
            Gain::of(line, first, extent).map(|gain| (gain.length, Win::Material(gain)))?
        };

        let wins_a_piece = |&at: &usize| {
            let takes_back = at > 0 && line.moves[at].recaptures(line.moves[at - 1]);
            !takes_back && positions[at].see_at_least(line.moves[at], 100 * PIECE)
        };
        let decided_at = (first..length).step_by(2).find(wins_a_piece).unwrap_or(length) - first;
        let mut tactics = motifs::find(line, first..length);
        tactics.retain(|&Tactic { at, detail, .. }| match (&win, detail) {
            (Win::Mate(_), _) => true,
            // A piece that sells itself for its full price was not trapped to any purpose.
            (Win::Material(gain), Detail::Traps(_)) if gain.points == 1 => false,
            (Win::Material(gain), Detail::Undefended(piece)) => *gain.pieces.get(piece.role) > 0,
            (Win::Material(gain), Detail::None) => !gain.promotions.is_empty(),
            (_, Detail::UsesPin(_)) => at <= decided_at,
            _ => at == 0 || at < decided_at,
        });
        Some(ForcedLine { win, moves: line.played()[first..length].to_vec(), tactics, decided_at })
    }

    /// In pawns. A mate is worth more than any material.
    pub fn points(&self) -> i32 {
        self.gain().map_or(1000, |gain| gain.points)
    }

    /// None for a mate.
    pub fn gain(&self) -> Option<&Gain> {
        match &self.win {
            Win::Mate(_) => None,
            Win::Material(gain) => Some(gain),
        }
    }

    pub fn plain_moves(&self) -> Vec<Move> {
        self.moves.iter().map(|played| played.mv).collect()
    }

    pub fn is_mate(&self) -> bool {
        self.gain().is_none()
    }

    /// A mere pawn is won only by captures or a tactic. Else it is one turn of a long line.
    pub fn is_direct(&self) -> bool {
        self.points() > 1 || !self.tactics.is_empty() || self.moves.iter().all(is_forcing)
    }

    /// Whether it only takes back what the exchange in progress has cost.
    pub fn is_regain(&self) -> bool {
        self.gain().is_some_and(|gain| gain.is_regained)
    }

    /// The earliest tactic that is worth naming.
    pub fn main_tactic(&self) -> Option<Tactic> {
        let is_cause = |tactic: &&Tactic| match tactic.detail {
            Detail::None => false,
            Detail::Undefended(_) => self.gain().is_some_and(|gain| {
                !gain.is_regained && gain.pieces.iter().all(|&count| count >= 0)
            }),
            _ => true,
        };
        self.tactics.iter().filter(is_cause).min_by_key(|tactic| (tactic.at, tactic.motif)).copied()
    }

    /// The later move that wins the piece, or else the last capture that is no recapture.
    pub fn sequel(&self) -> Option<Played> {
        let is_fresh = |two: &&[Played]| two[1].mv.is_noisy() && !two[1].mv.recaptures(two[0].mv);
        let last = self.moves[1..].chunks_exact(2).rfind(is_fresh).map(|two| &two[1]);
        self.moves.get(self.decided_at).filter(|_| self.decided_at > 0).or(last).copied()
    }

    pub fn has(&self, motif: Motif) -> bool {
        self.tactics.iter().any(|tactic| tactic.motif == motif)
    }
}
