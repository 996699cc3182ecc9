//! The rules and the starting position that a game's tags ask for.

use shakmaty::CastlingMode;

use super::failure::Cause;
use crate::{
    notation::{PositionError, Start, header::Header},
    position::Game,
};

/// Whether the `Variant` tag names Chess960. Any other variant than standard chess is an error.
pub(super) fn is_chess960(header: &Header) -> Result<bool, Cause> {
    let variant = header.get("Variant");
    let name = variant.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    match name.as_str() {
        "" | "standard" | "normal" | "chess" | "classical" | "fromposition" | "thematic" => {
            Ok(false)
        }
        _ if name.contains("odds") || name.contains("handicap") => Ok(false),
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "frc"
        | "dfrc" | "freestyle" | "wildfr" => Ok(true),
        _ => Err(Cause::Variant(variant.to_owned())),
    }
}

pub(super) fn start(header: &Header) -> Result<Game, Cause> {
    let mode = is_chess960(header)?.then_some(CastlingMode::Chess960);
    match header.get("FEN") {
        "" if mode.is_some() => Err(Cause::Chess960WithoutFen),
        "" => Ok(Game::default()),
        fen if !fen.contains(['/', '%']) && fen != "startpos" => {
            Err(PositionError::Unreadable(format!("\"{fen}\" has no board")).into())
        }
        fen => Ok(Start::read(fen, mode)?.game),
    }
}
