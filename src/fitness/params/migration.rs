//! Reads the tables of a `weights.bin` from before there were effects.
//!
//! Those tables gave each pair of pieces a weight, and each square a fixed value. A square's value
//! grows almost in proportion to a small effect, so a pair's weight becomes the effect of one piece on
//! the square that the other stands on. An effect has no phases, and takes the mean of the two.
//! The attack on a king was a sum of dangers that a curve bent, and the curve becomes its tangent.

use std::collections::HashMap;

use shakmaty::{Color, Role, Square};

use super::{
    axes::{Army, Axis, HalfSquare, Piece, Use, Whose, from_king, seen_from},
    effects::{BASE, Effects, KING_PLACES, PIECE_ROWS, SQUARE_SHIFT},
    tables::*,
    term::Layout,
    weight_file::GRAIN,
};

/// The headings of the records that no table takes any more.
pub const RETIRED: [&str; 13] = [
    "BASE_DANGER 2",
    "USUAL_DANGER 1",
    "ACTIVITY 8",
    "TARGET 128",
    "TARGET_BY_KING 160",
    "PLACEMENT 192",
    "PLACEMENT_BY_MATERIAL 1920",
    "PAWN_AND_PAWN 4096",
    "KING_AND_PAWN 4096",
    "KING_AND_KING 2048",
    "PIECE_AND_KING 16384",
    "PIECE_AND_PAWN 16384",
    "PIECE_AND_PIECE 40960",
];

/// The old headings of tables of danger, and their new ones.
const RENAMED: [(&str, &str); 5] = [
    ("SHELTER_DANGER 14\n", "SHELTER_BY_KING 14\n"),
    ("STORM_DANGER 7\n", "STORM 7\n"),
    ("PAWN_DANGER 4096\n", "PAWN_BY_KING 4096\n"),
    ("PINNED_DANGER 1\n", "PINNED_TO_KING 1\n"),
    ("FLIGHT_DANGER 4\n", "FLIGHT 4\n"),
];

/// The heading that a record has today.
pub fn renamed(heading: &str) -> &str {
    RENAMED.iter().find(|names| names.0 == heading).map_or(heading, |names| names.1)
}

/// The tables that held dangers.
pub fn dangers() -> [&'static Layout; 12] {
    [
        SHELTER_BY_KING.layout(),
        STORM.layout(),
        PAWN_BY_KING.layout(),
        ZONE_ATTACK.layout(),
        FLANK_ATTACKED.layout(),
        FLANK_ATTACKED_TWICE.layout(),
        FLANK_DEFENDED.layout(),
        PINNED_TO_KING.layout(),
        FLIGHT.layout(),
        FLIGHT_FROM_CHECK.layout(),
        CHECK.layout(),
        ZONE_SQUARE.layout(),
    ]
}

/// What one more of danger was worth to a king under a mild attack, in centipawns.
const PER_DANGER: f32 = -0.2;

/// The value that every square starts from, in centipawns. It leaves room on both sides.
const USUAL_VALUE: f32 = 128.0;
/// Where the old curve of activity is replaced by its tangent.
const USUAL_ACTIVITY_LEVEL: f32 = 0.35;

/// The retired records of a file, by their names.
#[derive(Default)]
pub struct Retired(pub HashMap<String, Vec<[i16; 2]>>);

impl Retired {
    /// Sets the shares, the placement and the attack on the king in `terms`, and returns the effects that go with them.
    pub fn migrate(&self, terms: &mut [[i16; 2]]) -> Effects {
        let grains = |number: f32| (number * GRAIN as f32).round() as i16;
        for table in dangers() {
            for weight in terms[table.indices()].as_flattened_mut() {
                *weight = (f32::from(*weight) * PER_DANGER).round() as i16;
            }
        }
        for army in [Army::WithoutQueen, Army::WithQueen] {
            let (base, usual) = (self.at("BASE_DANGER", army.index()), self.at("USUAL_DANGER", 0));
            terms[USUAL_ATTACK.at(army).index()] =
                [0, 1].map(|phase| grains(usual[phase] + base[phase] * PER_DANGER));
        }
        if let Some(placement) = self.0.get("PLACEMENT") {
            let (pawn, pieces, king) = (&placement[..32], &placement[32..160], &placement[160..]);
            terms[PLACEMENT.layout().indices()].copy_from_slice(&[pawn, king].concat());
            terms[STANDING.layout().indices()].copy_from_slice(pieces);
        }
        terms[SHARE.layout().indices()].fill([0; 2]);
        terms[PROSPECT.layout().indices()].fill([0; 2]);
        terms[USUAL_PAWN_SQUARES.first()] = [grains(-USUAL_VALUE); 2];
        terms[USUAL_KING_SQUARES.first()] = [grains(-USUAL_VALUE); 2];
        for (role, square) in placed() {
            terms[SHARE.at((role, Use::StandsOn, square)).index()] = [grains(100.0); 2];
        }
        for (piece, phase) in Piece::ALL.into_iter().flat_map(|piece| [(piece, 0), (piece, 1)]) {
            let [linear, squared] =
                [0, 1].map(|power| self.at("ACTIVITY", 2 * piece as usize + power)[phase]);
            let slope = (linear / (2.0 * USUAL_ACTIVITY_LEVEL) + squared)
                / [8.0, 13.0, 14.0, 27.0][piece as usize];
            let usual = &mut terms[USUAL_ACTIVITY.at(piece).index()][phase];
            *usual =
                usual.saturating_add(grains(linear * USUAL_ACTIVITY_LEVEL / 2.0 - USUAL_VALUE));
            for square in Square::ALL {
                let worth = slope * self.fixed_value(piece, square, phase).powi(2);
                terms[SHARE.at((piece.role(), Use::CanGoTo, square)).index()][phase] =
                    grains(100.0 * worth.max(0.0) / USUAL_VALUE);
            }
        }
        self.effects()
    }

    /// From 0 to 1, with the enemy king castled.
    fn fixed_value(&self, piece: Piece, square: Square, phase: usize) -> f32 {
        let (ranks, files) = from_king(Color::Black, Square::B8, square);
        let own = self.at("TARGET", 32 * piece as usize + HalfSquare::of(Color::White, square).0);
        let bonus =
            self.at("TARGET_BY_KING", (8 * piece as usize + ranks.index()) * 5 + files.index());
        ((own[phase] + bonus[phase]) / 100.0).clamp(0.0, 1.0)
    }

    fn effects(&self) -> Effects {
        let base = (USUAL_VALUE * (1 << SQUARE_SHIFT) as f32).sqrt();
        let effect = |centipawns: f32| (centipawns * base / (2.0 * USUAL_VALUE)).round() as i16;
        let lane = |square: Square| square.flip_diagonal().to_usize();
        Effects::new(|rows| {
            for (role, square) in placed() {
                let mut alone = 0.0;
                for whose in [Whose::Own, Whose::Enemy] {
                    for (other, there) in placed() {
                        let by_material = self.by_material((role, square), whose, other);
                        let worth = by_material + self.pair((role, square), whose, (other, there));
                        let row = (6 * whose as usize + other.index()) * 64 + lane(there);
                        if there != square {
                            rows[row].0[role.index()][lane(square)] = effect(worth);
                        } else {
                            alone -= by_material * if other == Role::Pawn { 5.0 } else { 1.0 };
                        }
                    }
                }
                rows[BASE].0[role.index()][lane(square)] =
                    (base as i16).saturating_add(effect(alone));
            }
            (1..KING_PLACES).for_each(|place| rows.copy_within(..PIECE_ROWS, place * PIECE_ROWS));
        })
    }

    /// What each piece of another role added to a square's worth, past the usual five pawns or one piece.
    fn by_material(&self, (role, square): (Role, Square), whose: Whose, other: Role) -> f32 {
        let kinds = (2 * role.index() + whose as usize) * 5 + other.index();
        let place = 32 * kinds + HalfSquare::of(Color::White, square).0;
        if other == Role::King { 0.0 } else { self.mean("PLACEMENT_BY_MATERIAL", place) }
    }

    /// A pair counted for the more mobile of its pieces, or for both if they were alike.
    fn pair(
        &self,
        (role, square): (Role, Square),
        whose: Whose,
        (other, there): (Role, Square),
    ) -> f32 {
        let with = |kinds: usize| 2 * kinds + whose as usize;
        let piece = role.index().wrapping_sub(1);
        let (table, block) = match (role, other) {
            (Role::Pawn, Role::Pawn) => ("PAWN_AND_PAWN", with(0)),
            (Role::King, Role::Pawn) => ("KING_AND_PAWN", with(0)),
            (Role::King, Role::King) => ("KING_AND_KING", 0),
            (Role::Pawn | Role::King, _) => return 0.0,
            (_, Role::Pawn) => ("PIECE_AND_PAWN", with(piece)),
            (_, Role::King) => ("PIECE_AND_KING", with(piece)),
            _ if other > role => return 0.0,
            _ => ("PIECE_AND_PIECE", with(piece * (piece + 1) / 2 + other.index() - 1)),
        };
        let here = HalfSquare::of(Color::White, square).0;
        self.mean(table, (32 * block + here) * 64 + seen_from(Color::White, square, there).index())
    }

    /// A file may lack a table, which then said nothing.
    fn at(&self, table: &str, place: usize) -> [f32; 2] {
        let weights = self.0.get(table).map_or([0; 2], |weights| weights[place]);
        weights.map(|weight| f32::from(weight) / GRAIN as f32)
    }

    fn mean(&self, table: &str, place: usize) -> f32 {
        self.at(table, place).iter().sum::<f32>() / 2.0
    }
}

fn placed() -> impl Iterator<Item = (Role, Square)> {
    Role::ALL.into_iter().flat_map(|role| Square::ALL.map(|square| (role, square)))
}
