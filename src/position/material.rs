//! The count of each kind of piece, packed into one exact key.

use shakmaty::{Color, Piece, Role, Square};

/// How many pawns, knights, light and dark bishops, rooks and queens each side has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Material(u64);

const COUNT_BITS: u32 = 5;
const KINDS: u32 = 6;
/// Dark bishops take the place of the king, which is not counted.
const DARK_BISHOP: u32 = Role::King as u32 - 1;

impl Material {
    #[inline(always)]
    fn shift(color: Color, kind: u32) -> u32 {
        (color as u32 * KINDS + kind) * COUNT_BITS
    }

    #[inline(always)]
    fn unit(piece: Piece, square: Square) -> u64 {
        let dark_bishop = piece.role == Role::Bishop && square.is_dark();
        let kind = if dark_bishop { DARK_BISHOP } else { piece.role as u32 - 1 };
        u64::from(piece.role != Role::King) << Material::shift(piece.color, kind)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, piece: Piece, square: Square) {
        self.0 += Material::unit(piece, square);
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, piece: Piece, square: Square) {
        self.0 -= Material::unit(piece, square);
    }

    #[inline(always)]
    fn of_kind(self, color: Color, kind: u32) -> i32 {
        (self.0 >> Material::shift(color, kind)) as i32 & ((1 << COUNT_BITS) - 1)
    }

    /// A number that differs whenever a count does. Its top four bits are 0.
    #[inline(always)]
    pub fn key(self) -> u64 {
        self.0
    }

    /// How many pieces of a role a side has.
    #[inline(always)]
    pub fn count(self, color: Color, role: Role) -> i32 {
        match role {
            Role::King => 1,
            Role::Bishop => self.light_bishops(color) + self.dark_bishops(color),
            _ => self.of_kind(color, role as u32 - 1),
        }
    }

    /// How many bishops a side has on light squares.
    #[inline(always)]
    pub fn light_bishops(self, color: Color) -> i32 {
        self.of_kind(color, Role::Bishop as u32 - 1)
    }

    /// How many bishops a side has on dark squares.
    #[inline(always)]
    pub fn dark_bishops(self, color: Color) -> i32 {
        self.of_kind(color, DARK_BISHOP)
    }

    /// How many knights and bishops a side has.
    #[inline(always)]
    pub fn minors(self, color: Color) -> i32 {
        self.count(color, Role::Knight) + self.count(color, Role::Bishop)
    }

    /// A side's pieces in pawns, by the traditional 3, 3, 5 and 9.
    #[inline(always)]
    pub fn piece_points(self, color: Color) -> i32 {
        3 * self.minors(color)
            + 5 * self.count(color, Role::Rook)
            + 9 * self.count(color, Role::Queen)
    }

    /// The same with its pawns.
    pub fn points(self, color: Color) -> i32 {
        self.piece_points(color) + self.count(color, Role::Pawn)
    }

    /// How many more [`Material::points`] a side has than the other.
    pub fn lead(self, color: Color) -> i32 {
        self.points(color) - self.points(!color)
    }

    /// How many more pieces of a role a side has than the other.
    pub fn surplus(self, color: Color, role: Role) -> i32 {
        self.count(color, role) - self.count(!color, role)
    }

    /// Whether each side has one bishop, and they run on different colours.
    pub fn has_opposite_bishops(self) -> bool {
        Color::ALL.iter().all(|&color| self.count(color, Role::Bishop) == 1)
            && self.light_bishops(Color::White) != self.light_bishops(Color::Black)
    }
}
