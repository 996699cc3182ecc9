//! Ends the searches of a question whose answer is no longer wanted.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::search::Signals;

/// Shared by whoever asks and whoever searches. Once it is cancelled, every search returns as soon
/// as it has a move, so the work runs out quickly and its result is worthless.
#[derive(Clone, Default)]
pub struct Cancellation(Arc<Mutex<Searches>>);

#[derive(Default)]
struct Searches {
    are_cancelled: bool,
    running: Vec<Weak<Signals>>,
}

impl Cancellation {
    /// Stops the searches that are running, and all later ones.
    pub fn cancel(&self) {
        let mut searches = self.searches();
        searches.are_cancelled = true;
        searches.running.iter().filter_map(Weak::upgrade).for_each(|signals| signals.stop());
    }

    /// Whether [`Cancellation::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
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
