//! What a player sees on a board without calculating.

mod board;
mod differences;
mod feature;
mod route;
mod skirmish;
mod worst_piece;

pub use board::*;
pub use differences::{Difference, differences};
pub use feature::{Feature, Found, features};
pub use route::post;
use shakmaty::{Bitboard, Color, File, Piece, Role, Square, attacks};
pub use skirmish::wins_material;
pub use worst_piece::{Trouble, WorstPiece};

pub use crate::fitness::terms::passed_pawns::{outruns_king, passed as passed_pawns};
use crate::{
    fitness::{Fitness, terms::king_safety, terms::pawns},
    notation::Played,
    position::{Move, Position, geometry::*},
};
