//! The `Explain` option: what the score of a line rests on.

use super::{Event, think::Reporter};
use crate::{
    explain::{Account, Variation},
    notation::Played,
    search::Line,
};

impl Reporter<'_> {
    /// In analysis, each line is explained as it is shown.
    pub fn remark_on_progress(&self, lines: &[Line]) {
        if self.settings.explain && !self.search.is_timed {
            self.explain(lines);
        }
    }

    /// In a game, only the final lines are. The chat reply comes last, where lichess-bot looks for it.
    pub fn remark_on_result(&self, lines: &[Line]) {
        if let Some(line) = lines.first().filter(|_| self.settings.explain && self.search.is_timed)
        {
            self.explain(lines);
            if !self.settings.mute_chat {
                self.tell(Event::ChatReply(&self.account(line)));
            }
        }
    }

    fn explain(&self, lines: &[Line]) {
        for line in lines.iter().take(self.settings.multi_pv) {
            let first = line.moves.first().map(|&mv| Played::new(&self.search.job.game, mv));
            self.tell(Event::Account(first, &self.account(line)));
        }
    }

    fn account(&self, line: &Line) -> Account {
        if self.search.from_book {
            return Account::named("opening book");
        } else if self.search.root_hits > 0 {
            return Account::named("tablebases");
        }
        let (job, Line { moves, score, .. }) =
            (&self.search.job, self.search.without_contempt(line));
        Account::of(&Variation { start: job.game.clone(), moves, score }, &job.fitness)
    }
}
