//! Training data in 32 bytes a position, which is half the size of text and needs no parsing.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    num::NonZeroU32,
};

use anyhow::{Context, ensure};
use shakmaty::{CastlingMode, Color, Setup};

use super::line::TrainingLine;
use crate::position::{Game, PackedBoard, Position};

/// The bytes of a position.
pub(super) const SIZE: usize = 32;
/// What a file starts with. It has the size of a position, and the format's version.
pub const HEADER: &[u8; SIZE] = b"Vivace packed positions 1      \n";

/// The result is kept above the ply, in half points.
const PLY_BITS: u32 = 14;

/// A board, and then two little-endian 16-bit numbers: the ply with the result, and the score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PackedLine(pub [u8; SIZE]);

impl From<&TrainingLine> for PackedLine {
    fn from(TrainingLine { game, score, result }: &TrainingLine) -> PackedLine {
        let moves = (u64::from(game.move_number()) - 1).min((1 << (PLY_BITS - 1)) - 1) as u16;
        let ply = 2 * moves + u16::from(game.position().turn().is_black());
        let mut bytes = [0; SIZE];
        bytes[..28].copy_from_slice(&PackedBoard::from(game.position()).0);
        bytes[28..30].copy_from_slice(&(ply | ((2.0 * result) as u16) << PLY_BITS).to_le_bytes());
        bytes[30..].copy_from_slice(&(score.round() as i16).to_le_bytes());
        PackedLine(bytes)
    }
}

impl PackedLine {
    #[inline(always)]
    pub fn board(&self) -> PackedBoard {
        PackedBoard(*self.0.first_chunk().expect("a line starts with a board"))
    }

    /// The plies since the game began.
    #[inline(always)]
    pub fn ply(&self) -> u16 {
        u16::from_le_bytes([self.0[28], self.0[29]]) % (1 << PLY_BITS)
    }

    /// White's points.
    pub fn result(&self) -> f32 {
        f32::from(u16::from_le_bytes([self.0[28], self.0[29]]) >> PLY_BITS) / 2.0
    }

    /// Centipawns, from White's side.
    pub fn score(&self) -> f32 {
        i16::from_le_bytes([self.0[30], self.0[31]]).into()
    }

    #[inline(always)]
    pub fn position(&self) -> anyhow::Result<Position> {
        let position = self.board().unpack(Color::from_white(self.ply().is_multiple_of(2)));
        position.filter(|_| self.result() <= 1.0).context("a packed position is damaged")
    }

    pub fn unpack(&self) -> anyhow::Result<TrainingLine> {
        let fullmoves = NonZeroU32::MIN.saturating_add((self.ply() / 2).into());
        let setup = Setup { fullmoves, ..self.position()?.to_setup() };
        let game = Game::from_setup(setup, CastlingMode::Chess960)?;
        Ok(TrainingLine { game, score: self.score().into(), result: self.result().into() })
    }
}

/// Reads as much as a header takes. Returns those bytes if they are none, and so belong to text.
pub(super) fn skip_header(reader: impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut start = Vec::new();
    reader.take(SIZE as u64).read_to_end(&mut start)?;
    Ok((start != HEADER).then_some(start))
}

/// Whether `file` starts with the header. It is left at its first position, or else at its start.
pub(super) fn is_packed(file: &mut File) -> io::Result<bool> {
    file.rewind()?;
    let is_text = skip_header(&*file)?.is_some();
    if is_text {
        file.rewind()?;
    }
    Ok(!is_text)
}

/// The positions in so many bytes.
pub(super) fn positions_in(bytes: u64) -> anyhow::Result<u64> {
    ensure!(bytes.is_multiple_of(SIZE as u64), "its last position is cut short");
    Ok(bytes / SIZE as u64)
}

/// The positions in a packed file.
pub(super) fn count(file: &File) -> anyhow::Result<u64> {
    Ok(positions_in(file.metadata()?.len())? - 1)
}

/// `length` positions of a packed file, after its `first`.
pub(super) fn read(mut file: &File, first: u64, length: usize) -> io::Result<Vec<PackedLine>> {
    let mut lines = vec![[0; SIZE]; length];
    file.seek(SeekFrom::Start((first + 1) * SIZE as u64))?;
    file.read_exact(lines.as_flattened_mut())?;
    Ok(lines.into_iter().map(PackedLine).collect())
}
