//! The page that shows games: its model, which serde writes and `web/model.d.ts` describes, and its
//! HTML. A report fills the model beforehand, and the live board fills it through [`crate::ask`].
//!
//! | Module | Job |
//! |---|---|
//! | [`html`] | The one file, with the scripts and styles of `web/` in it |
//! | [`collection`], [`tree`] | The games of a file; a game as a tree of moves, and back |
//! | [`review`], [`questions`] | What is made of a whole game; what the quiz must hold back |
//! | [`commentary`], [`score`] | What is said of one move; who stands better |
//! | [`position`], [`moves`] | What is shown of a position; a move, and the legal ones |

pub mod collection;
pub mod commentary;
pub mod html;
pub mod moves;
pub mod position;
pub mod questions;
pub mod review;
pub mod score;
pub mod tree;

use std::collections::BTreeMap;

use serde::Serialize;
use shakmaty::Color;

use crate::{
    fitness::{
        Criterion, Fitness, Weighting,
        activity::{Measure, published::Parameters},
    },
    notation::glyphs,
};

/// How positions are measured for a page.
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    pub fitness: &'a Fitness,
    pub measure: &'a Measure,
}

/// What holds for every game of a page.
#[derive(Serialize)]
pub struct Settings<'a> {
    /// None for a model of activity that has no sliders.
    formula: Option<&'a Parameters>,
    measure: &'static str,
    counts: bool,
    weights: Vec<String>,
    criteria: Vec<&'static str>,
    /// The symbol of each glyph that has one, such as `!?` for 5.
    glyphs: BTreeMap<u8, String>,
    /// Of a first look at a position. 0 without a search.
    nodes: u64,
}

impl<'a> Describer<'a> {
    pub fn settings(self, nodes: u64) -> Settings<'a> {
        let changed_weight = |criterion: Criterion| {
            let percent = self.fitness.weighting().percent(criterion);
            (percent != Weighting::DEFAULT_PERCENT)
                .then(|| format!("{} {percent}%", criterion.title()))
        };
        let symbols = (0..=u8::MAX).map(|glyph| (glyph, glyphs::symbol(glyph)));
        Settings {
            formula: match self.measure {
                Measure::Published(formula) => Some(formula),
                _ => None,
            },
            measure: self.measure.caption(),
            counts: matches!(self.measure, Measure::Count),
            weights: Criterion::ALL.into_iter().filter_map(changed_weight).collect(),
            criteria: position::share_names().collect(),
            glyphs: symbols.filter(|(_, symbol)| !symbol.starts_with('$')).collect(),
            nodes,
        }
    }
}

/// A side, as the page spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    White,
    Black,
}

impl From<Color> for Side {
    fn from(color: Color) -> Side {
        color.fold_wb(Side::White, Side::Black)
    }
}

/// Something of each side's.
#[derive(Serialize)]
pub struct BySide<T> {
    white: T,
    black: T,
}

impl<T> BySide<T> {
    fn of(each: impl Fn(Color) -> T) -> BySide<T> {
        BySide { white: each(Color::White), black: each(Color::Black) }
    }
}
