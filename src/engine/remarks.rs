//! The `Explain` option: the idea of each line, and what its score rests on.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{Event, think::Reporter};
use crate::{
    explain::{Remark, Remarker, Variation},
    search::Line,
};

/// Further lines go unexplained after this long, once a move is awaited. Each takes a few small searches.
const MOST_DELAY: Duration = Duration::from_millis(5);

impl Reporter<'_> {
    /// In analysis, each line is explained as it is shown.
    pub fn remark_on_progress(&self, lines: &[Line]) {
        if self.settings.explain && !self.search.is_timed {
            self.explain(lines);
        }
    }

    /// In a game, only the final lines are. The chat reply comes last, where lichess-bot looks for it.
    pub fn remark_on_result(&self, lines: &[Line]) {
        let first = (self.settings.explain && self.search.is_timed).then(|| self.explain(lines));
        if let Some(remark) = first.flatten().filter(|_| !self.settings.mute_chat) {
            self.tell(Event::ChatReply(&remark));
        }
    }

    /// Returns the remark on the first line.
    fn explain(&self, lines: &[Line]) -> Option<Remark> {
        let job = &self.search.job;
        let mut remarker = self.remarker.borrow_mut();
        if remarker.as_ref().is_none_or(|remarker| !remarker.is_for(&job.fitness)) {
            *remarker = Remarker::new(Arc::clone(&job.fitness)).ok();
        }
        let tablebases = (self.search.root_hits > 0).then_some("tablebases");
        let source = self.search.from_book.then_some("opening book").or(tablebases);
        let (started, mut first) = (Instant::now(), None);
        for line in lines.iter().take(self.settings.multi_pv) {
            let is_awaited = self.search.is_timed || job.signals.is_stopped();
            if first.is_some() && is_awaited && started.elapsed() > MOST_DELAY {
                break;
            }
            let Line { moves, score, .. } = self.search.without_contempt(line);
            let line = Variation { start: job.game.clone(), moves, score };
            let remark = remarker.as_mut()?.remark(&line, source);
            self.tell(Event::Remark(&remark));
            first.get_or_insert(remark);
        }
        first
    }
}
