//! What each square in a piece's reach is worth to it in one position, and to which pieces it owes that.

use shakmaty::{Color, Role, Square};

use crate::{
    fitness::{
        Fitness,
        params::axes::Piece,
        terms::{AttackMaps, pieces::post},
    },
    position::Position,
};

/// A piece is not named for changing a square's worth by fewer centipawns than this.
const NOTABLE: f64 = 0.5;

/// The squares that one piece can go to without being lost.
pub struct HeatMap {
    /// Where the piece stands.
    pub square: Square,
    /// The most valuable first.
    pub targets: Vec<Target>,
}

/// One square of a [`HeatMap`].
pub struct Target {
    /// Which it is.
    pub square: Square,
    /// What the piece gains by being able to go there, and the bonus of the post.
    pub cp: f64,
    /// The kind of post that it would be for the piece, and the bonus for standing there. The tuner
    /// leaves that to a named term, so the square's value lacks it.
    pub post: Option<(&'static str, f64)>,
    /// The other piece that adds most to that by standing where it does, and how much.
    pub raised_by: Option<(Square, f64)>,
    /// The one that takes most away, and how much, as a number below 0.
    pub lowered_by: Option<(Square, f64)>,
}

impl HeatMap {
    /// The maps of a side's knights, bishops, rooks and queens, in the order of their squares.
    pub fn of_each_piece(fitness: &Fitness, position: &Position, side: Color) -> Vec<HeatMap> {
        let attacks = AttackMaps::new(position, |_| {});
        let valuation = fitness.valuation(&attacks, side);
        let target = |role: Role, from: Square, square: Square| {
            let causes = position.occupied().without(from).into_iter();
            let mut causes: Vec<_> =
                causes.map(|cause| (cause, valuation.owed_to(role, square, cause))).collect();
            causes.sort_by(|a, b| a.1.total_cmp(&b.1));
            let post = post(&attacks, side, role, square);
            let post = post.map(|(name, term)| (name, fitness.tapered(term, position)));
            Target {
                square,
                cp: valuation.worth(role, square) + post.map_or(0.0, |(_, cp)| cp),
                post,
                raised_by: causes.last().copied().filter(|cause| cause.1 >= NOTABLE),
                lowered_by: causes.first().copied().filter(|cause| cause.1 <= -NOTABLE),
            }
        };
        let pieces = valuation.earnings().pieces.into_iter();
        let mut maps: Vec<_> = pieces
            .filter(|piece| Piece::of(piece.role).is_some())
            .map(|piece| {
                let targets =
                    piece.usable.into_iter().map(|to| target(piece.role, piece.square, to));
                let mut targets: Vec<_> = targets.collect();
                targets.sort_by(|a, b| b.cp.total_cmp(&a.cp));
                HeatMap { square: piece.square, targets }
            })
            .collect();
        maps.sort_by_key(|map| map.square);
        maps
    }
}
