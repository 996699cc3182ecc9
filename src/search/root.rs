//! The search of the root, where each move keeps its score, its line and its node count.

use std::{cmp::Reverse, time::Duration};

use super::{
    Job, Limits, Progress, RootMove, ThreadKind, move_picker::MovePicker, node::SearchArgs,
    ordering::QuietOrder, updates::MoveLoop, worker::Worker,
};
use crate::{position::Move, recognise::quickest_mates, util::cpu::Cpu};

/// Only a search this long says which move it is on.
pub(super) const VERBOSE_AFTER: Duration = Duration::from_secs(3);

/// A root move and what the search has found of it.
pub(super) struct RootEntry {
    pub given: RootMove,
    /// The nodes spent on it.
    pub nodes: u64,
    /// Its score when it was last among the best.
    pub score: i32,
    /// Its principal variation at that time.
    pub pv: Vec<Move>,
}

/// The moves that the job lets the search choose from, the highest ranks first.
pub(super) fn entries(job: &Job) -> Vec<RootEntry> {
    // Only a search that must be repeatable, and is on no clock, may wait for the two-minors table.
    let Limits { depth, nodes, movetime, clock, .. } = job.limits;
    let may_wait = (depth.is_some() || nodes.is_some()) && movetime.is_none() && clock.is_none();
    let wanted = job.multi_pv <= 1 && job.root_moves.is_empty();
    let mates = wanted.then(|| quickest_mates(job.game.position(), may_wait));
    let rank = |mv| i32::from(mates.as_ref().is_some_and(|mates| mates.contains(&mv)));
    let given = |mv: Move| match job.root_moves.as_slice() {
        [] => Some(RootMove { rank: rank(mv), ..mv.into() }),
        allowed => allowed.iter().find(|root| root.mv == mv).copied(),
    };
    let entry = |given: RootMove| RootEntry { given, nodes: 0, score: 0, pv: vec![given.mv] };
    let mut entries: Vec<_> =
        job.game.position().legal_moves().into_iter().filter_map(given).map(entry).collect();
    entries.sort_by_key(|entry| Reverse(entry.given.rank));
    entries
}

impl<C: Cpu> Worker<'_, C> {
    /// Searches the moves of the top rank after the first `pv_index`, and brings the best to their
    /// front. The result counts only moves whose search was finished.
    pub fn search_root(
        &mut self,
        entries: &mut [RootEntry],
        pv_index: usize,
        args: SearchArgs,
        report: &mut dyn FnMut(Progress),
    ) -> MoveLoop {
        let position = self.job.game.position();
        let entries = &mut entries[pv_index..];
        let RootMove { mv: first, rank, .. } = entries[0].given;
        let mut entry = self.tt.probe(position.table_key(), 0);
        if self.root_depth > 1 {
            entry.mv = first;
        }
        let mut node = self.prepare_node::<true>(position, args, entry);
        let threats = self.find_threats(&node);
        let context = self.stack.context(0);
        let mut picker = MovePicker::new(self.cpu, self.tt, entry.mv);
        let mut moves = MoveLoop::new(args.alpha);
        let order = QuietOrder { context: &context, threats: Some(&threats) };

        while let Some(mv) = picker.next(position, self.histories, order) {
            let is_this = |entry: &RootEntry| entry.given.mv == mv && entry.given.rank == rank;
            let Some(index) = entries.iter().position(is_this) else { continue };
            let candidate = self.candidate(&node, mv, &mut moves);
            if self.kind == ThreadKind::Main
                && self.root_depth > 8
                && self.job.signals.elapsed() > VERBOSE_AFTER
            {
                let number = pv_index + candidate.number as usize;
                report(Progress::CurrentMove { depth: self.root_depth as u32, mv, number });
            }

            let nodes_before = self.nodes;
            let score = self.search_move::<true>(&node, candidate, 0);
            entries[index].nodes += self.nodes - nodes_before;
            if self.stopped {
                return moves;
            }
            if score > node.args.alpha {
                self.update_pv(0, mv);
                entries[index].score = score;
                // A fail-high cuts the line short, and the older one is still the best guess.
                if score < args.beta || !entries[index].pv.starts_with(&self.pv[0]) {
                    entries[index].pv = self.pv[0].to_vec();
                }
                entries[..=index].rotate_right(1);
            }
            if moves.record(mv, score, &mut node.args).is_break() {
                break;
            }
        }
        // A search of only some of the moves must not be stored as the position's score.
        if pv_index == 0 && self.job.root_moves.is_empty() {
            self.finish_node(&node, &moves);
        }
        moves
    }
}
