//! What a move does: the ideas that a coach would name.
//!
//! A [`scene`] gathers what is known of the move, each small function in [`detect`] proposes one
//! [`point`] with its evidence, and [`choose`] keeps the few that matter, with those of [`others`].
//! None of them writes English.

mod choose;
mod detect;
mod idea;
mod leaf;
mod others;
mod point;
mod scene;

pub(super) use choose::choose;
pub(super) use detect::{is_real_offer, sacrifice};
pub(super) use idea::{Idea, Source};
pub(super) use leaf::{Edge, Leaf};
pub use point::Theme;
pub(super) use point::{Motive, Point, Purpose};
pub(super) use scene::Scene;
