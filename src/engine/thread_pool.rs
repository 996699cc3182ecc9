//! The thread pool, for Lazy SMP: every thread searches the same position, and they share only the hash table.
//!
//! The main thread searches too. The helper threads sleep between moves, and keep their histories.

use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread::{self, JoinHandle},
};

use crossbeam_channel::{Sender, unbounded};

use super::memory;
use crate::search::{
    Job, Progress, SearchResult, Searcher, ThreadKind, TranspositionTable, searching_thread,
};

/// What must be free before another helper starts: its histories and caches, with room to spare.
const HELPER_MEGABYTES: usize = 64;

/// With many more threads than cores, the main thread waits so long for its turn that it misses the clock.
const THREADS_PER_CORE: usize = 8;
/// Clients' default settings are granted on any machine.
const THREADS_ALWAYS_GRANTED: usize = 16;

type Work = Box<dyn FnOnce(&mut Searcher) + Send>;

struct Helper {
    work_queue: Sender<Work>,
    thread: JoinHandle<()>,
}

#[derive(Default)]
pub struct ThreadPool {
    main: Searcher,
    helpers: Vec<Helper>,
}

impl ThreadPool {
    pub fn size(&self) -> usize {
        1 + self.helpers.len()
    }

    /// Starts or ends helpers. After an error, those that did start stay.
    pub fn resize(&mut self, threads: usize) -> io::Result<()> {
        for Helper { work_queue, thread } in self.helpers.drain(self.size().min(threads) - 1..) {
            drop(work_queue);
            let _already_reported = thread.join();
        }
        let cores = thread::available_parallelism().map_or(usize::MAX, usize::from);
        while self.size() < threads {
            if self.size() >= cores.saturating_mul(THREADS_PER_CORE).max(THREADS_ALWAYS_GRANTED) {
                return Err(io::Error::other(format!("more would lose time on {cores} cores")));
            }
            self.helpers.push(Helper::spawn()?);
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        let cleared = self.delegate(Searcher::clear);
        self.main.clear();
        cleared.for_each(drop);
    }

    /// The results of the main thread and, unless it works `alone`, of the helpers after it.
    /// `None` if the main thread's search panicked.
    pub fn search(
        &mut self,
        job: &Job,
        table: &Arc<TranspositionTable>,
        alone: bool,
        report: &mut dyn FnMut(Progress),
    ) -> Option<Vec<SearchResult>> {
        table.new_search();
        let helped = (!alone && self.size() > 1).then(|| {
            let (job, table) = (Arc::new(job.clone()), Arc::clone(table));
            self.delegate(move |searcher| {
                searcher.search(&job, &table, ThreadKind::Helper, &mut |_| {})
            })
        });
        // A bug must cost one move's quality, not the game.
        let main = catch_panic(|| self.main.search(job, table, ThreadKind::Main, report));
        job.signals.stop();
        let helped: Vec<SearchResult> = helped.into_iter().flatten().collect();
        Some([main?].into_iter().chain(helped).collect())
    }

    /// Gives every helper the same work. The iterator waits for their results.
    fn delegate<T, W>(&self, work: W) -> impl Iterator<Item = T> + use<T, W>
    where
        T: Send + 'static,
        W: Fn(&mut Searcher) -> T + Clone + Send + 'static,
    {
        let (sender, results) = unbounded();
        for helper in &self.helpers {
            let (work, sender) = (work.clone(), sender.clone());
            let work = move |searcher: &mut Searcher| drop(sender.send(work(searcher)));
            let _helper_is_gone = helper.work_queue.send(Box::new(work));
        }
        results.into_iter()
    }
}

impl Helper {
    /// Returns when the helper has its memory, so that the next one sees what is left.
    fn spawn() -> io::Result<Helper> {
        if memory::free_megabytes() < HELPER_MEGABYTES {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        let (work_queue, queue) = unbounded::<Work>();
        let (ready, wait) = unbounded::<()>();
        let thread = searching_thread("helper").spawn(move || {
            let mut searcher = Searcher::default();
            drop(ready);
            for work in queue {
                catch_panic(|| work(&mut searcher));
            }
        })?;
        let _hung_up = wait.recv();
        Ok(Helper { work_queue, thread })
    }
}

/// `None` after a panic. A searcher holds only move-ordering and correction data, so it stays usable.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        position::{Game, Position},
        search::{Limits, Tablebase, Wdl},
    };

    struct Faulty;

    impl Tablebase for Faulty {
        fn max_pieces(&self) -> usize {
            panic!("a planted bug")
        }

        fn probe(&self, _: &Position, _: i32) -> Option<Wdl> {
            None
        }
    }

    #[test]
    fn the_pool_outlives_a_panic_and_changes_size() {
        let work = || {
            let (mut pool, table) =
                (ThreadPool::default(), Arc::new(TranspositionTable::new(1).unwrap()));
            let limits = Limits { depth: Some(4), ..Limits::default() };
            let job = || Job::new(Game::default(), limits, Arc::default());
            pool.resize(3).unwrap();
            let faulty = Job { tablebase: Some(Arc::new(Faulty)), ..job() };
            assert_eq!(pool.search(&faulty, &table, false, &mut |_| {}), None);
            for threads in [3, 4, 2, 1] {
                pool.resize(threads).unwrap();
                assert_eq!(pool.search(&job(), &table, false, &mut |_| {}).unwrap().len(), threads);
            }
        };
        searching_thread("test").spawn(work).unwrap().join().unwrap();
    }
}
