//! Why a square of a heat map is worth what it is.

use super::sentences::piece_on;
use crate::{fitness::activity::Target, position::Position};

/// Names the pieces that raise and lower a square most. None if no piece matters to it.
pub fn causes(target: &Target, position: &Position) -> Option<String> {
    let causes = [("raised", target.raised_by), ("lowered", target.lowered_by)].into_iter();
    let causes: Vec<_> = causes
        .filter_map(|(verb, cause)| {
            Some(format!("{verb} most by {}", piece_on(cause?.0, position)))
        })
        .collect();
    (!causes.is_empty()).then(|| format!("{} is {}.", target.square, causes.join(", and ")))
}
