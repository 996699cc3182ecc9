//! The handle by which the engine stops, or waits for, one queued search or perft.
//!
//! Each has its own handle, so a `stop` can reach a search that has not begun, and never a later one.

use std::{
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use super::request::StopCondition;
use crate::search::Signals;

pub struct SearchHandle {
    pub until: StopCondition,
    /// Whether it was requested while another was running that nobody had stopped.
    waits_its_turn: bool,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    signals: Arc<Signals>,
    /// Whether the client sent `stop`. The signals are also stopped just to end the helper threads.
    stopped: bool,
    answered: bool,
}

impl SearchHandle {
    pub fn new(until: StopCondition, ponder: bool, waits_its_turn: bool) -> SearchHandle {
        let signals = Arc::new(Signals::new(ponder));
        let state = Mutex::new(State { signals, stopped: false, answered: false });
        SearchHandle { until, waits_its_turn, state, changed: Condvar::new() }
    }

    /// The signals for the work that now begins. Its time runs from the request, as the client's
    /// clock does, unless it was queued on purpose behind other work.
    pub fn begin(&self) -> Arc<Signals> {
        let mut state = self.state();
        if self.waits_its_turn && !state.stopped {
            state.signals = Arc::new(Signals::new(state.signals.is_pondering()));
        }
        Arc::clone(&state.signals)
    }

    pub fn stop(&self) {
        let mut state = self.state();
        state.stopped = true;
        state.signals.stop();
        self.changed.notify_all();
    }

    pub fn ponderhit(&self) {
        self.state().signals.ponderhit();
        self.changed.notify_all();
    }

    /// Whether it cannot be expected to end without another command.
    pub fn is_endless(&self) -> bool {
        matches!(self.until, StopCondition::Unlimited | StopCondition::Infinite)
            || self.state().signals.is_pondering()
    }

    /// Returns when the protocol allows the answer.
    pub fn wait_for_release(&self) {
        let is_held = |state: &mut State| {
            !state.stopped
                && (self.until == StopCondition::Infinite || state.signals.is_pondering())
        };
        drop(self.changed.wait_while(self.state(), is_held));
    }

    /// Returns when the search has taken so long, or the client stops it.
    pub fn sleep_until(&self, time: Duration) {
        let state = self.state();
        let left = time.saturating_sub(state.signals.elapsed());
        drop(self.changed.wait_timeout_while(state, left, |state| !state.stopped));
    }

    /// As [`SearchHandle::wait_for_release`], and counts the answer as given from then on.
    pub fn wait_to_answer(&self) {
        self.wait_for_release();
        self.state().answered = true;
        self.changed.notify_all();
    }

    pub fn is_answered(&self) -> bool {
        self.state().answered
    }

    pub fn wait_for_answer(&self, at_most: Option<Duration>) {
        let patience = at_most.unwrap_or(Duration::MAX);
        drop(self.changed.wait_timeout_while(self.state(), patience, |state| !state.answered));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
