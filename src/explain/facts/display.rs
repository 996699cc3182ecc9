//! An explanation for people: the criteria, the largest facts, and each piece's worth on a board.

use std::fmt;

use shakmaty::{File, Rank, Square};

use super::Explanation;

const FACTS_SHOWN: usize = 8;

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.breakdown)?;
        if self.pieces.is_empty() {
            return Ok(());
        }
        writeln!(f, "\n\nThe largest facts, in cp from White's side:")?;
        for fact in self.facts.iter().take(FACTS_SHOWN) {
            writeln!(f, "{:>+7.1}  {}", fact.cp, fact.text)?;
        }
        writeln!(f, "\nWhat each piece is worth to its side, in cp (White's are capitals):")?;
        for rank in Rank::ALL.into_iter().rev() {
            let cells =
                File::ALL.map(|file| format!("{:>7}", self.cell(Square::from_coords(file, rank))));
            writeln!(f, "{rank}{}", cells.concat())?;
        }
        write!(f, " {}", File::ALL.map(|file| format!("{:>7}", file.char())).concat())
    }
}

impl Explanation {
    fn cell(&self, square: Square) -> String {
        match self.pieces.iter().find(|piece| piece.square == square) {
            Some(piece) => {
                format!("{}{}", piece.role.of(piece.side).char(), piece.cp.round() as i32)
            }
            None => ".".to_owned(),
        }
    }
}
