//! The engine behind the protocol: threads, options, book, tablebases and limited strength.
//!
//! [`Engine`] queues messages for the main search thread, which handles them in order. That thread
//! reports to a listener with [`Event`]s, so nothing in this folder knows the text of UCI.

mod bench;
mod book;
mod chances;
mod event;
mod main_thread;
mod memory;
mod openings;
mod options;
mod perft;
mod prepare;
mod remarks;
mod request;
mod search_handle;
mod shown_score;
pub mod sparring;
mod styles;
mod tablebases;
mod think;
mod thread_pool;

use std::{io, sync::Arc, time::Duration};

use crossbeam_channel::{Sender, bounded};

pub use bench::{BENCH_DEPTH, Bench, bench};
pub use chances::Chances;
pub use event::{Event, Notice};
pub use openings::{OpeningsError, random_openings};
pub use options::{Kind, LOG_OPTION, OPTIONS, OptionError, Settings};
pub use request::Request;

use crate::position::Position;
use main_thread::{MainThread, Message};
use request::StopCondition;
use search_handle::SearchHandle;

/// How long work that may never end gets to finish, once no more commands will come.
const GRACE_PERIOD: Duration = Duration::from_secs(2);

/// A chess engine on its own threads.
pub struct Engine {
    settings: Settings,
    messages: Sender<Message>,
    /// The searches and perfts that may still be running or waiting, oldest first.
    handles: Vec<Arc<SearchHandle>>,
}

impl Engine {
    /// Starts the main search thread, which calls `listener` with each event and the options in force.
    pub fn start(listener: impl Fn(Event, &Settings) + Send + 'static) -> io::Result<Engine> {
        let settings = Settings::initial();
        let messages = MainThread::spawn(settings.clone(), Box::new(listener))?;
        Ok(Engine { settings, messages, handles: Vec::new() })
    }

    /// The options, as last set.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Sets an option for the searches requested from now on. A notice says that it was clamped.
    pub fn set_option(&mut self, name: &str, value: &str) -> Result<Option<Notice>, OptionError> {
        let (rebuild, notice) = self.settings.set(name, value)?;
        self.send(Message::Configure(Box::new(self.settings.clone()), rebuild));
        Ok(notice)
    }

    /// Ends the old game's searches, each of which still answers, and forgets what they learnt.
    pub fn new_game(&mut self) {
        self.stop_where(|handle| handle.until != StopCondition::Perft);
        self.send(Message::Forget);
    }

    /// Queues a search, which ends in exactly one [`Event::BestMove`].
    pub fn go(&mut self, request: Request) {
        let handle = self.new_handle(StopCondition::of(&request), request.ponder);
        self.send(Message::Search(Box::new(request), handle));
    }

    /// Queues a perft of `depth` plies.
    pub fn perft(&mut self, position: Position, depth: u32) {
        let handle = self.new_handle(StopCondition::Perft, false);
        self.send(Message::Perft(Box::new(position), depth, handle));
    }

    /// Ends every search and perft requested so far. Each search still answers.
    pub fn stop(&mut self) {
        self.handles.drain(..).for_each(|handle| handle.stop());
    }

    /// Says that the expected move was played, which puts a pondering search on the clock.
    pub fn ponderhit(&self) {
        self.handles.iter().for_each(|handle| handle.ponderhit());
    }

    /// Returns when every message is handled, or at once if a search is in the way.
    pub fn wait_until_ready(&mut self) {
        if !self.is_busy() {
            let (done, wait) = bounded(0);
            self.send(Message::Acknowledge(done));
            let _hung_up = wait.recv();
        }
    }

    /// Lets the work that has a limit finish, and stops the rest.
    pub fn finish(mut self) {
        self.stop_where(SearchHandle::is_endless);
        self.shut_down(|until| until == StopCondition::UntilMate);
    }

    /// Stops every search. A perft may finish if it is quick, since scripts send `quit` behind it.
    pub fn quit(mut self) {
        self.stop_where(|handle| handle.until != StopCondition::Perft);
        self.shut_down(|_| true);
    }

    fn shut_down(&mut self, may_never_end: impl Fn(StopCondition) -> bool) {
        for handle in self.handles.drain(..) {
            handle.wait_for_answer(may_never_end(handle.until).then_some(GRACE_PERIOD));
            handle.stop();
        }
        self.wait_until_ready();
    }

    fn new_handle(&mut self, until: StopCondition, ponder: bool) -> Arc<SearchHandle> {
        // New work would wait for ever behind an endless search.
        self.stop_where(SearchHandle::is_endless);
        let handle = Arc::new(SearchHandle::new(until, ponder, self.is_busy()));
        self.handles.push(Arc::clone(&handle));
        handle
    }

    fn stop_where(&mut self, must_stop: impl Fn(&SearchHandle) -> bool) {
        self.handles.extract_if(.., |handle| must_stop(handle)).for_each(|handle| handle.stop());
    }

    fn is_busy(&mut self) -> bool {
        self.handles.retain(|handle| !handle.is_answered());
        !self.handles.is_empty()
    }

    fn send(&self, message: Message) {
        self.messages.send(message).expect("the main thread outlives the engine");
    }
}
