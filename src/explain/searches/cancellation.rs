//! Ends the searches of a question whose answer is no longer wanted.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use crate::search::Signals;

/// Shared by whoever asks and whoever searches. Once it is cancelled, a running search returns as
/// soon as it has a move, and the next run of searches unwinds the work to [`Cancellation::attend`].
/// So no explanation has to check for it.
#[derive(Clone, Default)]
pub struct Cancellation(Arc<Mutex<Searches>>);

#[derive(Default)]
struct Searches {
    are_cancelled: bool,
    running: Vec<Weak<Signals>>,
}

/// What cancelled work unwinds with.
struct Cancelled;

impl Cancellation {
    /// The result of some work, unless it was cancelled.
    pub fn attend<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        match panic::catch_unwind(AssertUnwindSafe(work)) {
            Ok(result) => (!self.is_cancelled()).then_some(result),
            Err(payload) if payload.is::<Cancelled>() => None,
            Err(payload) => panic::resume_unwind(payload),
        }
    }

    /// Leaves the work, if it is cancelled.
    pub fn check(&self) {
        if self.is_cancelled() {
            panic::resume_unwind(Box::new(Cancelled));
        }
    }

    /// Stops the searches that are running, and all later ones.
    pub fn cancel(&self) {
        let mut searches = self.searches();
        searches.are_cancelled = true;
        searches.running.iter().filter_map(Weak::upgrade).for_each(|signals| signals.stop());
    }

    fn is_cancelled(&self) -> bool {
        self.searches().are_cancelled
    }

    /// Makes it apply to the search that has these signals.
    pub fn watch(&self, signals: &Arc<Signals>) {
        let mut searches = self.searches();
        if searches.are_cancelled {
            signals.stop();
        }
        searches.running.retain(|earlier| earlier.strong_count() > 0);
        searches.running.push(Arc::downgrade(signals));
    }

    fn searches(&self) -> MutexGuard<'_, Searches> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stops_a_running_search_and_a_later_one() {
        let cancellation = Cancellation::default();
        let [running, later] = [(); 2].map(|()| Arc::new(Signals::new(false)));
        cancellation.watch(&running);
        assert!(!running.is_stopped());
        cancellation.cancel();
        cancellation.watch(&later);
        assert!(running.is_stopped() && later.is_stopped());
    }
}
