//! A point, with its squares and its claim to be told.

use shakmaty::Square;

use super::point::{Point, Theme};
use crate::notation::Played;

const MOST_SQUARES: usize = 4;

// How much a point says about a move, from an aside to the reason that it was played.
pub const FAINT: i32 = 15;
pub const SLIGHT: i32 = 30;
pub const FAIR: i32 = 45;
pub const CLEAR: i32 = 60;
pub const STRONG: i32 = 75;
pub const URGENT: i32 = 90;
/// Sets a point above or below the others of its rank.
pub const SHADE: i32 = 7;

/// Whose move a point is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The move itself.
    Own,
    /// The opponent's answer, which the best move would have ruled out.
    Allowed(Played),
    /// The opponent's answer, which is possible in any case.
    Reply(Played),
    /// The move that should have been played.
    Better(Played),
}

impl Source {
    /// None for the move itself.
    pub fn played(self) -> Option<Played> {
        match self {
            Source::Own => None,
            Source::Allowed(played) | Source::Reply(played) | Source::Better(played) => {
                Some(played)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Idea {
    pub(in crate::explain) point: Point,
    /// A second point of another move, which is told in the same breath.
    pub(in crate::explain) also: Option<Point>,
    pub source: Source,
    /// The main one first.
    pub squares: Vec<Square>,
    pub weight: i32,
}

impl Idea {
    /// Its one or two points, in the order in which they are told.
    pub(in crate::explain) fn points(&self) -> impl Iterator<Item = &Point> {
        [&self.point].into_iter().chain(&self.also)
    }

    /// Whether it is more than an aside.
    pub fn is_clear(&self) -> bool {
        self.weight >= CLEAR - SHADE
    }

    /// Whether it speaks for the move.
    pub fn helps(&self) -> bool {
        self.source == Source::Own && self.point.helps()
    }

    /// The later move of its line that it tells of.
    pub fn sequel(&self) -> Option<Played> {
        self.points().find_map(|point| match point {
            Point::Then(next, _) | Point::OnlyThen(next) => Some(*next),
            _ => None,
        })
    }

    /// Whether any of its words are on this theme, those about a later move included.
    pub fn tells_of(&self, theme: Theme) -> bool {
        self.points().any(|point| match point {
            Point::Then(_, later) => later.theme() == theme,
            _ => point.theme() == theme,
        })
    }

    /// Whether it is worth telling after another one.
    pub(super) fn adds_to(&self, told: &Idea) -> bool {
        use Theme::*;
        let themes = [self, told].map(|idea| idea.point.theme());
        let [is_about_mover, was_about_mover] = [self, told].map(|idea| {
            matches!(
                idea.point,
                Point::Activates(_) | Point::BecomesPassive(_) | Point::Centralises(_)
            )
        });
        let is_capture =
            |idea: &Idea| matches!(idea.point, Point::Captures(_) | Point::TakesChecker(_));
        match themes {
            _ if self.source != told.source => true,
            _ if is_capture(self) && is_capture(told) => false,
            _ if themes[0] == themes[1] || is_about_mover && was_about_mover => false,
            [Trade, Sacrifice] | [Material, Sacrifice | Defence] => false,
            [Trade, Recapture] if matches!(self.point, Point::Captures(_)) => false,
            [Pressure, _] | [Threat, Pin] | [Centre, Defence]
                if self.squares[0] == told.squares[0] =>
            {
                false
            }
            _ if self.helps() != told.helps() => true,
            // These already say that the piece stands better, or worse.
            [_, OpenLine | SeventhRank | Outpost | Development] if is_about_mover => false,
            // Nearly every move rules something out or makes something possible.
            [Prevention | Plan | Pressure | Activity, _] => 3 * self.weight >= 2 * told.weight,
            _ => true,
        }
    }
}

impl Point {
    pub(super) fn idea(self, weight: i32, about: impl IntoIterator<Item = Square>) -> Idea {
        let mut squares = Vec::new();
        for square in about {
            if !squares.contains(&square) && squares.len() < MOST_SQUARES {
                squares.push(square);
            }
        }
        Idea { point: self, also: None, source: Source::Own, squares, weight }
    }
}
