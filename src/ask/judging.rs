//! The verdict on one move, and the review of a game.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;

use super::{Asker, Place, describer};
use crate::{
    explain::Comments,
    notation::record::Record,
    page::{
        review::{ShownReview, Step},
        score::Score,
    },
};

// The nodes of a first look at a position.
/// For a draft, which must come at once.
pub(super) const DRAFT_NODES: u64 = 5_000;
/// For a question about one position.
pub(super) const FULL_NODES: u64 = 100_000;
/// For each position of a game, as in a report.
pub(super) const REVIEW_NODES: u64 = 50_000;

/// A move is judged as a game of one move, so it is said of it what a review would say.
pub(super) fn judge(place: &Place, asker: &Asker) -> Result<Step> {
    let (before, last) = place.before_last_move()?;
    let moves = Vec::from_iter(last.map(|played| played.mv));
    let step = |nodes| -> Result<Step> {
        let review = asker.analyser(nodes)?.review_game(&before, &moves, "*", Comments::All, || ());
        let judgement = last.and_then(|_| describer().judgement(&review, 0));
        Ok(Step::new(Score::of(&review.lines[moves.len()]), judgement))
    };
    asker.tell_draft(&step(DRAFT_NODES)?)?;
    step(FULL_NODES)
}

pub(super) fn review(record: &Record, asker: &Asker) -> Result<ShownReview> {
    let analyser = asker.analyser(REVIEW_NODES)?;
    let done = AtomicUsize::new(0);
    let on_position =
        || asker.tell_progress(done.fetch_add(1, Relaxed) + 1, record.main_line.len());
    let (moves, result) = (record.moves(), record.header.get("Result"));
    let review = analyser.review_game(record.start(), &moves, result, Comments::All, on_position);
    asker.tell_draft(&describer().review(record, &review, None))?;
    Ok(describer().review(record, &review, Some(&analyser)))
}
