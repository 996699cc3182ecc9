//! Polyglot books: sixteen-byte entries sorted by key, searched on disk so that size costs nothing.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

use shakmaty::{CastlingMode, Role, Square, uci::UciMove};

use crate::position::{Game, MAX_MOVES, Move};

const ENTRY_BYTES: u64 = 16;
/// How many entries, spread over the file, must be in order for it to pass as a book.
const SAMPLED_ENTRIES: u64 = 256;

/// Why a file cannot serve as a book.
#[derive(Debug, thiserror::Error)]
pub enum BookError {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The path names a folder, a pipe or a device.
    #[error("it is not a file")]
    NotAFile,
    /// The file has no bytes.
    #[error("it is empty")]
    Empty,
    /// The size does not fit the format.
    #[error("it is cut short or not a Polyglot book: {0} bytes are not whole entries of 16")]
    PartialEntry(u64),
    /// The contents do not fit the format.
    #[error("it is not a Polyglot book: its entries are not sorted")]
    Unsorted,
}

/// An open book.
pub struct Polyglot {
    file: File,
    entries: u64,
}

struct BookEntry {
    key: u64,
    packed_move: u16,
    weight: u16,
}

impl Polyglot {
    /// Opens a book and checks that it is one.
    pub fn open(path: &Path) -> Result<Polyglot, BookError> {
        // Asked before opening, which would wait for ever on a pipe.
        let metadata = path.metadata()?;
        match metadata.len() {
            _ if !metadata.is_file() => return Err(BookError::NotAFile),
            0 => return Err(BookError::Empty),
            bytes if bytes % ENTRY_BYTES != 0 => return Err(BookError::PartialEntry(bytes)),
            _ => {}
        }
        let book = Polyglot { file: File::open(path)?, entries: metadata.len() / ENTRY_BYTES };
        let samples = book.entries.min(SAMPLED_ENTRIES);
        let keys = (0..samples).map(|sample| Ok(book.entry(sample * book.entries / samples)?.key));
        if !keys.collect::<io::Result<Vec<u64>>>()?.is_sorted() {
            return Err(BookError::Unsorted);
        }
        Ok(book)
    }

    /// The book's legal moves in a position, with their weights.
    pub fn moves(&self, game: &Game) -> Result<Vec<(Move, u32)>, BookError> {
        let (legal, key) = (game.position().legal_moves(), game.polyglot_key());
        let mut found = Vec::new();
        for index in (self.first_index_of(key)?..self.entries).take(MAX_MOVES) {
            let entry = self.entry(index)?;
            if entry.key != key {
                break;
            }
            // The format castles king-takes-rook, but some books step the king.
            let named = |mode| legal.iter().find(|mv| Some(mv.to_uci(mode)) == entry.to_uci());
            let mv = named(CastlingMode::Chess960).or_else(|| named(CastlingMode::Standard));
            found.extend(mv.map(|&mv| (mv, entry.weight.into())));
        }
        Ok(found)
    }

    fn first_index_of(&self, key: u64) -> io::Result<u64> {
        let (mut low, mut high) = (0, self.entries);
        while low < high {
            let middle = low.midpoint(high);
            if self.entry(middle)?.key < key {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Ok(low)
    }

    fn entry(&self, index: u64) -> io::Result<BookEntry> {
        let mut bytes = [0; ENTRY_BYTES as usize];
        (&self.file).seek(SeekFrom::Start(index * ENTRY_BYTES))?;
        (&self.file).read_exact(&mut bytes)?;
        let bits = u128::from_be_bytes(bytes);
        Ok(BookEntry {
            key: (bits >> 64) as u64,
            packed_move: (bits >> 48) as u16,
            weight: (bits >> 32) as u16,
        })
    }
}

impl BookEntry {
    fn to_uci(&self) -> Option<UciMove> {
        const PROMOTIONS: [Option<Role>; 5] =
            [None, Some(Role::Knight), Some(Role::Bishop), Some(Role::Rook), Some(Role::Queen)];
        let square = |shift: u32| Square::new(u32::from(self.packed_move >> shift & 63));
        let promotion = *PROMOTIONS.get(usize::from(self.packed_move >> 12))?;
        Some(UciMove::Normal { from: square(6), to: square(0), promotion })
    }
}

#[cfg(test)]
mod tests {
    use Square::*;

    use super::*;
    use crate::position::testing::position;

    fn entry(key: u64, from: Square, to: Square, promotion: u128, weight: u128) -> [u8; 16] {
        let packed_move = promotion << 12 | (from as u128) << 6 | to as u128;
        (u128::from(key) << 64 | packed_move << 48 | weight << 32).to_be_bytes()
    }

    fn open(bytes: &[u8]) -> Result<Polyglot, BookError> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        Polyglot::open(file.path())
    }

    #[test]
    fn castling_and_promotions_are_read_and_illegal_moves_dropped() {
        let position = position("4k3/P7/8/8/8/8/8/R3K2R w KQ -");
        let key = position.key();
        let entries = [
            entry(key - 1, E1, E2, 0, 9),
            entry(key, E1, H1, 0, 1),
            entry(key, E1, C1, 0, 2),
            entry(key, A7, A8, 1, 3),
            entry(key, A7, A8, 7, 4),
            entry(key, E1, E5, 0, 5),
            entry(key + 1, E1, D1, 0, 9),
        ];
        let knight = Move::new(A7, A8, false).promoting(Role::Knight);
        assert_eq!(
            open(entries.as_flattened()).unwrap().moves(&position.into()).unwrap(),
            [(Move::castle(E1, H1), 1), (Move::castle(E1, A1), 2), (knight, 3)]
        );
    }

    #[test]
    fn a_pinned_pawn_beside_the_one_that_moved_counts_in_the_key() {
        let book = open(&entry(0xA4C9_0D35_4B02_B449, D2, D4, 0, 1)).unwrap();
        let board = "rnb1kbnr/ppp1qppp/8/3pP3/5p2/5N2/PPPP2PP/RNBQKB1R w KQkq";
        for (text, moves) in
            [("e4 e5 f4 exf4 e5 Qe7 Nf3 d5", 1), (&format!("{board} d6"), 1), (board, 0)]
        {
            assert_eq!(
                book.moves(&Game::read(text, None).unwrap()).unwrap().len(),
                moves,
                "{text}"
            );
        }
    }

    #[test]
    fn other_files_are_refused_with_the_cause() {
        let backwards = [entry(2, E2, E4, 0, 1), entry(1, E2, E4, 0, 1)];
        assert!(matches!(open(backwards.as_flattened()), Err(BookError::Unsorted)));
        assert!(matches!(open(&[0; 20]), Err(BookError::PartialEntry(20))));
        assert!(matches!(open(&[]), Err(BookError::Empty)));
        assert!(matches!(Polyglot::open(Path::new(".")), Err(BookError::NotAFile)));
    }
}
