//! A position for people: the criteria, the assessment, and each piece's worth on a board.

use super::*;

impl fmt::Display for Assessment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.explanation.breakdown)?;
        if self.explanation.pieces.is_empty() {
            return Ok(());
        }
        writeln!(f, "\n")?;
        if self.differences.is_empty() {
            writeln!(f, "There is no clear difference between the sides.")?;
        }
        self.differences.iter().try_for_each(|difference| writeln!(f, "{}", difference.text))?;
        self.worst_pieces.iter().try_for_each(|piece| writeln!(f, "{}", piece.text))?;
        writeln!(f, "\nWhat each piece is worth to its side, in cp (White's are capitals):")?;
        for rank in Rank::ALL.into_iter().rev() {
            let cells =
                File::ALL.map(|file| format!("{:>7}", self.cell(Square::from_coords(file, rank))));
            writeln!(f, "{rank}{}", cells.concat())?;
        }
        write!(f, " {}", File::ALL.map(|file| format!("{:>7}", file.char())).concat())
    }
}

impl Assessment {
    fn cell(&self, square: Square) -> String {
        let piece = self.explanation.pieces.iter().find(|piece| piece.square == square);
        let cell = |on: &Worth| format!("{}{}", on.role.of(on.side).char(), on.cp.round() as i32);
        piece.map_or(".".to_owned(), cell)
    }
}
