//! The piece that a player would most want to improve.

use super::{Trouble::*, *};

/// Why a piece is badly placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Undeveloped,
    BehindOwnPawns,
    OnTheRim,
    ShutInByKing,
    NoOpenFile,
    FewSquares(usize),
}

pub struct WorstPiece {
    pub side: Color,
    pub piece: Placed,
    pub trouble: Trouble,
    /// The way to a better square, if there is one.
    pub route: Vec<Square>,
}

impl WorstPiece {
    /// Of the pieces with something wrong, the one whose activity is furthest below the usual for
    /// its kind. `activity` gives that in centipawns. None if no piece is passive.
    pub fn of(
        fitness: &Fitness,
        position: &Position,
        side: Color,
        activity: impl Fn(Square) -> f64,
    ) -> Option<WorstPiece> {
        let troubled = position.non_pawn_pieces(side).into_iter().filter_map(|square| {
            let trouble = trouble(position, side, square)?;
            let is_passive = trouble == Undeveloped || activity(square) < 0.0;
            is_passive.then(|| (Placed::on(position, square), trouble))
        });
        // A player develops first, and improves a minor piece before a heavy one.
        let turn = |&(piece, trouble): &(Placed, Trouble)| {
            let is_out = trouble != Undeveloped;
            (is_out, piece.role.max(Role::Bishop), activity(piece.square) as i32)
        };
        let (piece, trouble) = troubled.min_by_key(turn)?;
        let route = route::to_better_square(fitness, position, piece.square);
        Some(WorstPiece { side, piece, trouble, route })
    }
}

fn trouble(position: &Position, side: Color, square: Square) -> Option<Trouble> {
    let (role, king, free) =
        (position.role_on(square), position.king(side), free_squares(position, square).count());
    let is_at_home = relative_rank(side, square) == 0;
    let is_outside_king = is_at_home
        && king.rank() == square.rank()
        && Sector::of(king) == Sector::of(square)
        && (square.file() < king.file()) == (Sector::of(king) == Sector::Queenside);
    let has_open_file = OpenFile::of(position, side, square.file()).is_some();
    require(!supported_outposts(position, side).contains(square))?;
    require(role != Role::Rook || !has_open_file && relative_rank(side, square) != 6)?;
    Some(match role {
        _ if needs_developing(position, square) => Undeveloped,
        Role::Bishop if is_bad_bishop(position, square) => BehindOwnPawns,
        Role::Knight if Bitboard::SIDES.contains(square) => OnTheRim,
        Role::Rook if is_outside_king && Sector::of(king) != Sector::Centre => ShutInByKing,
        Role::Rook if is_at_home => NoOpenFile,
        _ => (free <= if role == Role::Knight { 2 } else { 3 }).then_some(FewSquares(free))?,
    })
}
