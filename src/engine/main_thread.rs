//! The main search thread, which owns the tables and the helper threads, and handles messages in order.

use std::{cell::RefCell, io, sync::Arc};

use crossbeam_channel::{Sender, unbounded};

use super::{
    Event, Notice, Request, Settings,
    book::{Book, BookError},
    memory,
    options::Rebuild,
    perft::stoppable_perft,
    search_handle::SearchHandle,
    sparring::ELO_RANGE,
    tablebases::Tablebases,
    thread_pool::ThreadPool,
};
use crate::{
    explain::Remarker,
    fitness::Fitness,
    position::Position,
    search::{Signals, TranspositionTable, searching_thread},
};

pub type Listener = Box<dyn Fn(Event, &Settings) + Send>;

pub enum Message {
    Configure(Box<Settings>, Rebuild),
    Forget,
    Search(Box<Request>, Arc<SearchHandle>),
    Perft(Box<Position>, u32, Arc<SearchHandle>),
    /// Hang up on this channel, to show that all earlier messages are handled.
    Acknowledge(Sender<()>),
}

/// What stored scores depend on, besides the weights.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ScoreContext {
    /// Entries from a full-strength search would make a weak level play too well.
    pub is_sparring: bool,
    pub whites_contempt: i32,
    pub fifty_move_rule: bool,
}

pub struct MainThread {
    pub settings: Settings,
    pub listener: Listener,
    pub pool: ThreadPool,
    pub table: Arc<TranspositionTable>,
    table_megabytes: usize,
    /// Whether there is anything to forget. Clearing a large table takes seconds.
    has_searched: bool,
    context: ScoreContext,
    pub fitness: Arc<Fitness>,
    /// `None` while the user's file cannot be used.
    pub book: Option<Book>,
    pub tablebases: Tablebases,
    /// Made when `Explain` first needs it.
    pub remarker: RefCell<Option<Remarker>>,
}

impl MainThread {
    /// Starts the thread, which ends when the sender is dropped.
    pub fn spawn(settings: Settings, listener: Listener) -> io::Result<Sender<Message>> {
        // The real table is made on the new thread, so that the handshake does not wait for it.
        let table = Arc::new(TranspositionTable::new(1).map_err(io::Error::other)?);
        let (sender, messages) = unbounded();
        searching_thread("search").spawn(move || {
            let mut main_thread = MainThread {
                fitness: Arc::new(Fitness::new(settings.weighting())),
                settings,
                listener,
                pool: ThreadPool::default(),
                table,
                table_megabytes: 1,
                has_searched: false,
                context: ScoreContext::default(),
                remarker: RefCell::default(),
                book: Some(Book::BuiltIn),
                tablebases: Tablebases::default(),
            };
            main_thread.resize_table();
            messages.iter().for_each(|message| main_thread.execute(message));
        })?;
        Ok(sender)
    }

    pub fn tell(&self, event: Event) {
        (self.listener)(event, &self.settings);
    }

    fn execute(&mut self, message: Message) {
        match message {
            Message::Configure(settings, rebuild) => self.configure(*settings, rebuild),
            Message::Forget => self.forget(),
            Message::Search(request, handle) => self.think(*request, &handle),
            Message::Perft(position, depth, handle) => {
                let total = self.divide(&position, depth, &handle.begin());
                handle.wait_to_answer();
                self.tell(Event::Total(total));
            }
            Message::Acknowledge(channel) => drop(channel),
        }
    }

    fn configure(&mut self, settings: Settings, rebuild: Rebuild) {
        let old = std::mem::replace(&mut self.settings, settings);
        if old.weighting() != self.settings.weighting() {
            self.fitness = Arc::new(Fitness::new(self.settings.weighting()));
            self.forget();
        }
        let elo = self.settings.sparring_elo();
        if let Some(wanted) = elo.filter(|&elo| old.sparring_elo() != Some(elo)) {
            let taken = wanted.clamp(ELO_RANGE.0, ELO_RANGE.1);
            if taken != wanted {
                self.tell(Event::Notice(Notice::NearestRating { wanted, taken }));
            }
        }
        match rebuild {
            Rebuild::Nothing => {}
            Rebuild::Forget => self.forget(),
            Rebuild::Table => self.resize_table(),
            Rebuild::Threads => self.resize_pool(),
            Rebuild::Book => match Book::open(&self.settings.book_file) {
                Ok(book) => self.book = Some(book),
                Err(cause) => self.give_up_book(cause),
            },
            Rebuild::Tablebases => {
                let tell = |notice| self.tell(Event::Notice(Notice::Tablebases(notice)));
                self.tablebases = Tablebases::open(&self.settings.syzygy_folders, tell);
            }
        }
    }

    /// Notes that a search is about to store scores, and forgets those from another context.
    pub fn set_score_context(&mut self, context: ScoreContext) {
        if std::mem::replace(&mut self.context, context) != context {
            self.forget();
        }
        self.has_searched = true;
    }

    fn forget(&mut self) {
        if std::mem::take(&mut self.has_searched) {
            self.pool.clear();
            self.table.clear();
        }
    }

    fn resize_table(&mut self) {
        let (wanted, old) = (self.settings.hash_megabytes, self.table_megabytes);
        if wanted == old {
            return;
        }
        let room = memory::room_for_table(memory::free_megabytes(), old);
        if wanted <= room {
            // The old table goes first only if the new one needs its place.
            if wanted < old || wanted + old > room {
                self.replace_table(1);
            }
            if self.replace_table(wanted) {
                return;
            }
            self.replace_table(old);
        }
        self.tell(Event::Notice(Notice::NoMemory { wanted, kept: self.table_megabytes }));
    }

    /// Whether the table now has this size.
    fn replace_table(&mut self, megabytes: usize) -> bool {
        if megabytes != self.table_megabytes
            && let Ok(table) = TranspositionTable::new(megabytes)
        {
            (self.table, self.table_megabytes) = (Arc::new(table), megabytes);
        }
        megabytes == self.table_megabytes
    }

    fn resize_pool(&mut self) {
        let wanted = self.settings.threads;
        if let Err(cause) = self.pool.resize(wanted) {
            let running = self.pool.size();
            self.tell(Event::Notice(Notice::NoThread { wanted, running, cause }));
        }
    }

    pub fn give_up_book(&mut self, cause: BookError) {
        self.book = None;
        let path = self.settings.book_file.clone();
        self.tell(Event::Notice(Notice::UnusableBook { path, cause }));
    }

    fn divide(&self, position: &Position, depth: u32, signals: &Signals) -> Option<u64> {
        let Some(depth_left) = depth.checked_sub(1) else { return Some(1) };
        let subtotal = |&mv| {
            let subtotal = stoppable_perft(&position.after(mv), depth_left, signals)?;
            self.tell(Event::Subtotal(mv, subtotal));
            Some(subtotal)
        };
        position.legal_moves().iter().map(subtotal).sum()
    }
}
