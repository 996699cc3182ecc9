//! An explanation for people: the criteria, the largest facts, and each man's worth on a board.

use std::fmt;

use shakmaty::{File, Rank, Square};

use super::Explanation;

const FACTS_SHOWN: usize = 8;

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.breakdown)?;
        if self.men.is_empty() {
            return Ok(());
        }
        writeln!(f, "\n\nThe largest facts, in cp from White's side:")?;
        for fact in self.facts.iter().take(FACTS_SHOWN) {
            writeln!(f, "{:>+7.1}  {}", fact.cp, fact.text)?;
        }
        writeln!(f, "\nWhat each man is worth to his side, in cp (White's are capitals):")?;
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
        match self.men.iter().find(|man| man.square == square) {
            Some(man) => format!("{}{}", man.role.of(man.side).char(), man.cp.round() as i32),
            None => ".".to_owned(),
        }
    }
}
