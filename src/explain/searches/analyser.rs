//! Lends a search to each thread that judges moves.

use crossbeam_channel::{Receiver, Sender, unbounded};

use super::*;

const NODES_PER_MEGABYTE: u64 = 100_000;

/// The size of a search.
#[derive(Clone, Copy)]
pub enum Effort {
    /// To see whether a move is obvious.
    Glance,
    /// To test an idea.
    Probe,
    /// For the first look at a position.
    Look,
    /// For the second look, before a move is marked.
    Deep,
}

impl Effort {
    fn nodes(self, of_a_look: u64) -> u64 {
        match self {
            Effort::Glance => 100,
            Effort::Probe => of_a_look.div_ceil(10),
            Effort::Look => of_a_look,
            Effort::Deep => of_a_look.saturating_mul(3),
        }
    }
}

/// The searches behind explanations, one for each thread of the present pool.
pub struct Analyser {
    nodes: u64,
    cancellation: Cancellation,
    spare: (Sender<Box<Prober>>, Receiver<Box<Prober>>),
}

impl Analyser {
    /// It spends `nodes` on a first look at each position.
    pub fn new(fitness: Arc<Fitness>, nodes: u64) -> io::Result<Analyser> {
        let megabytes = (Effort::Deep.nodes(nodes) / NODES_PER_MEGABYTE).clamp(1, 64) as usize;
        let spare = unbounded();
        for _ in 0..rayon::current_num_threads() {
            spare.0.try_send(Box::new(Prober::new(megabytes, Arc::clone(&fitness))?)).ok();
        }
        Ok(Analyser { nodes, cancellation: Cancellation::default(), spare })
    }

    /// The same analyser, whose searches end when they are cancelled.
    #[must_use]
    pub fn until(self, cancellation: &Cancellation) -> Analyser {
        for mut prober in Vec::from_iter(self.spare.1.try_iter()) {
            prober.cancellation = cancellation.clone();
            self.spare.0.send(prober).ok();
        }
        Analyser { cancellation: cancellation.clone(), ..self }
    }

    /// The nodes of a first look.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// `work` must not ask for another search, or it could wait for ever.
    pub(in crate::explain) fn with<T>(&self, effort: Effort, work: impl FnOnce(&Prober) -> T) -> T {
        self.cancellation.check();
        let mut prober = self.spare.1.recv().expect("the analyser holds the sender");
        let result = work(prober.start_run(effort.nodes(self.nodes)));
        self.spare.0.send(prober).ok();
        result
    }

    pub(in crate::explain) fn best(&self, effort: Effort, game: &Game) -> Variation {
        self.with(effort, |prober| prober.best(game))
    }
}
