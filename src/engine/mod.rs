//! The engine behind the protocol: threads, options, book, tablebases and limited strength.
//!
//! [`Engine`] is a handle that queues orders for a thread of its own, the conductor. That carries
//! them out in turn, and tells a listener what happens as [`Event`]s, not as text.

mod bench;
mod book;
mod conductor;
mod count;
mod event;
mod memory;
mod openings;
mod options;
pub mod sparring;
mod styles;
mod tablebases;
mod think;
mod thread_pool;
mod ticket;

use std::{io, sync::Arc, time::Duration};

use crossbeam_channel::{Sender, bounded};

pub use bench::{BENCH_DEPTH, Bench, bench};
pub use event::{Event, Notice};
pub use openings::{OpeningsError, random_openings};
pub use options::{Kind, LOG_OPTION, OPTIONS, OptionError, Settings};

use crate::{
    position::{Game, Move, Position},
    search::Limits,
};
use conductor::{Conductor, Order};
use options::Rebuild;
use ticket::{Span, Ticket};

/// How long work that may never end gets to finish, once no more commands will come.
const LAST_CHANCE: Duration = Duration::from_secs(2);

/// A search to be made.
#[derive(Debug, Default)]
pub struct Request {
    /// The game, or `None` if the client's position could not be used: the answer is then no move.
    pub game: Option<Game>,
    /// When to stop. The engine fills in the move overhead.
    pub limits: Limits,
    /// The legal moves to choose from, or none for all.
    pub moves: Vec<Move>,
    /// Answer only after [`Engine::stop`].
    pub infinite: bool,
    /// Answer only after [`Engine::stop`] or [`Engine::ponderhit`].
    pub ponder: bool,
}

/// A chess engine on its own threads.
pub struct Engine {
    settings: Settings,
    orders: Sender<Order>,
    /// The searches and counts that may still be running or waiting, oldest first.
    tickets: Vec<Arc<Ticket>>,
}

impl Engine {
    /// Starts the conductor, on whose thread `listener` gets each event and the options in force.
    pub fn start(listener: impl Fn(Event, &Settings) + Send + 'static) -> io::Result<Engine> {
        let settings = Settings::initial();
        let orders = Conductor::spawn(settings.clone(), Box::new(listener))?;
        Ok(Engine { settings, orders, tickets: Vec::new() })
    }

    /// The options, as last set.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Sets an option for the searches requested from now on.
    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let outcome = self.settings.set(name, value);
        // A value that is refused may still have been replaced by the nearest.
        let rebuild = outcome.as_ref().map_or(Rebuild::Nothing, |&rebuild| rebuild);
        self.order(Order::Configure(Box::new(self.settings.clone()), rebuild));
        outcome.map(drop)
    }

    /// Forgets what earlier searches learnt.
    pub fn new_game(&self) {
        self.order(Order::Forget);
    }

    /// Queues a search, which ends in exactly one [`Event::BestMove`].
    pub fn go(&mut self, request: Request) {
        let ticket = self.issue(Span::of(&request), request.ponder);
        self.order(Order::Search(Box::new(request), ticket));
    }

    /// Queues a count of the move sequences of `depth` half-moves.
    pub fn perft(&mut self, position: Position, depth: u32) {
        let ticket = self.issue(Span::Count, false);
        self.order(Order::Count(Box::new(position), depth, ticket));
    }

    /// Ends every search and count requested so far. Each search still answers.
    pub fn stop(&mut self) {
        self.tickets.drain(..).for_each(|ticket| ticket.stop());
    }

    /// Says that the expected move was played, which puts a pondering search on the clock.
    pub fn ponderhit(&self) {
        self.tickets.iter().for_each(|ticket| ticket.ponderhit());
    }

    /// Returns when every order is carried out, or at once if a search is in the way.
    pub fn wait_until_ready(&mut self) {
        if !self.is_busy() {
            let (done, wait) = bounded(0);
            self.order(Order::Acknowledge(done));
            let _hung_up = wait.recv();
        }
    }

    /// Lets the work that has a limit finish, and stops the rest.
    pub fn finish(mut self) {
        self.stop_where(Ticket::is_endless);
        self.wind_up(|span| span == Span::UntilMate);
    }

    /// Stops every search. A count may finish if it is quick, since scripts send `quit` behind it.
    pub fn quit(mut self) {
        self.stop_where(|ticket| ticket.span != Span::Count);
        self.wind_up(|_| true);
    }

    fn wind_up(&mut self, may_never_end: impl Fn(Span) -> bool) {
        for ticket in self.tickets.drain(..) {
            ticket.wait_for_answer(may_never_end(ticket.span).then_some(LAST_CHANCE));
            ticket.stop();
        }
        self.wait_until_ready();
    }

    fn issue(&mut self, span: Span, ponder: bool) -> Arc<Ticket> {
        // New work would wait for ever behind an endless search.
        self.stop_where(Ticket::is_endless);
        let ticket = Arc::new(Ticket::new(span, ponder, self.is_busy()));
        self.tickets.push(Arc::clone(&ticket));
        ticket
    }

    fn stop_where(&mut self, must_stop: impl Fn(&Ticket) -> bool) {
        self.tickets.extract_if(.., |ticket| must_stop(ticket)).for_each(|ticket| ticket.stop());
    }

    fn is_busy(&mut self) -> bool {
        self.tickets.retain(|ticket| !ticket.is_answered());
        !self.tickets.is_empty()
    }

    fn order(&self, order: Order) {
        self.orders.send(order).expect("the conductor outlives its handle");
    }
}
