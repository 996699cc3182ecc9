//! The tablebases, and positions to look up in them.

use std::{env, path::PathBuf};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use shakmaty::{Board, CastlingMode, Chess, Color, Piece, Position as _, Setup, Square};
use shakmaty_syzygy::{Tablebase, Wdl};

/// Every table of three and four pieces.
pub struct Tables(pub Tablebase<Chess>);

impl Tables {
    pub fn open() -> Tables {
        let shared = env::var_os("VIVACE_SHARED").expect("VIVACE_SHARED names the test files");
        let mut tables = Tablebase::new();
        tables.add_directory(PathBuf::from(shared).join("data/syzygy")).expect("a table folder");
        assert_eq!(tables.max_pieces(), 4);
        Tables(tables)
    }

    /// Who wins with best play, from a halfmove clock of 0.
    pub fn winner(&self, chess: &Chess) -> Option<Color> {
        match self.0.probe_wdl_after_zeroing(chess).unwrap() {
            Wdl::Win => Some(chess.turn()),
            Wdl::Loss => Some(!chess.turn()),
            _ => None,
        }
    }
}

/// The pieces of a name such as `KQvKR`, White's first.
fn pieces(material: &str) -> Vec<Piece> {
    let (white, black) = material.split_once('v').unwrap();
    let letters = format!("{white}{}", black.to_lowercase());
    letters.chars().map(|letter| Piece::from_char(letter).unwrap()).collect()
}

/// The position that `number` encodes, if it is legal: a bit for the turn and six for each piece.
fn decode(pieces: &[Piece], number: u32) -> Option<Chess> {
    let square = |index: usize| Square::new(number >> (1 + 6 * index) & 63);
    let board: Board =
        pieces.iter().enumerate().map(|(index, &piece)| (square(index), piece)).collect();
    if board.occupied().count() < pieces.len() {
        return None;
    }
    let setup = Setup { board, turn: Color::from_white(number & 1 == 1), ..Setup::empty() };
    setup
        .position(CastlingMode::Standard)
        .or_else(shakmaty::PositionError::ignore_impossible_check)
        .ok()
}

/// Every legal position with this material.
pub fn every_position(material: &str) -> impl Iterator<Item = Chess> {
    let pieces = pieces(material);
    (0..2 << (6 * pieces.len())).filter_map(move |number| decode(&pieces, number))
}

/// Random legal positions with this material, the same on every run.
pub fn random_positions(material: &str) -> impl Iterator<Item = Chess> {
    let pieces = pieces(material);
    let mut rng = StdRng::seed_from_u64(1);
    std::iter::repeat_with(move || decode(&pieces, rng.random())).flatten()
}
