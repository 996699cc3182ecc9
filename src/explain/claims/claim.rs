//! A point, with its squares, the line that proves it, and the evidence that it matters.

use super::*;

/// Whose move makes a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The move that is judged.
    Own,
    /// The opponent's answer to it, or a later move of the opponent's.
    Reply,
    /// The move that should have been played, or a later one in its line.
    Better,
}

/// How much the searches make of a point that is true of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// The other line has it too, so it does not tell the two apart.
    Shared,
    Faint,
    Slight,
    Plain,
    /// The line goes on to use it.
    Used,
    /// A replay without the move shows that it makes this reply work, at a cost in centipawns.
    Causes(Played, i32),
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub point: Point,
    pub source: Source,
    /// The move that makes the point, and its index in `line`.
    pub played: Played,
    pub ply: usize,
    /// From the position before the move that is judged. A pass in it is a free move for the other side.
    pub line: Vec<Move>,
    /// Four at most, the main one first.
    pub squares: Vec<Square>,
    pub evidence: Evidence,
    /// That of the searched line, for the side that makes the point.
    pub score: i32,
}

impl Claim {
    /// Whether it speaks for the move that is judged.
    pub fn helps(&self) -> bool {
        self.source == Source::Own && self.point.helps()
    }

    /// Whether it says how the move makes the opponent's answer work.
    pub fn is_cause(&self) -> bool {
        self.blow().is_some()
    }

    /// For a cause, the opponent's move that it makes work.
    pub fn blow(&self) -> Option<Played> {
        if let Evidence::Causes(blow, _) = self.evidence { Some(blow) } else { None }
    }

    /// The mate or material that it tells of, whether or not that is forced.
    pub fn gain(&self) -> Option<&ForcedLine> {
        if let Point::Wins(line) | Point::Nets(line) = &self.point { Some(line) } else { None }
    }

    pub fn is_name(&self) -> bool {
        matches!(self.point, Point::Opening(_))
    }

    pub fn is_outcome(&self) -> bool {
        self.gain().is_some() || matches!(self.point, Point::Draws(_))
    }

    /// Every move that its words may name, other than the one that is judged.
    pub fn named_moves(&self) -> Vec<Played> {
        let other = (self.source != Source::Own).then_some(self.played);
        other.into_iter().chain(self.point.named_moves()).chain(self.blow()).collect()
    }

    pub fn with(self, evidence: Evidence) -> Claim {
        Claim { evidence, ..self }
    }

    pub fn used_if(self, is_used: bool) -> Claim {
        if is_used { self.with(Evidence::Used) } else { self }
    }

    pub fn slight_if(self, is_slight: bool) -> Claim {
        if is_slight { self.with(Evidence::Slight) } else { self }
    }

    pub fn faint_if(self, is_faint: bool) -> Claim {
        if is_faint { self.with(Evidence::Faint) } else { self }
    }

    /// The same claim, proved by what the side that is not to move would do after a pass.
    pub fn after_pass(self, moves: impl IntoIterator<Item = Move>) -> Claim {
        self.proved_by([Move::NONE].into_iter().chain(moves))
    }

    /// The same claim with these moves in the place of its own move and what follows it.
    pub fn proved_by(mut self, moves: impl IntoIterator<Item = Move>) -> Claim {
        self.line.truncate(self.ply);
        self.line.extend(moves);
        self
    }
}
