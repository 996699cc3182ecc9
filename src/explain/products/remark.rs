//! What the engine says of its own line, for a GUI and for lichess's chat.

use std::{io, sync::Arc};

use super::*;
use crate::fitness::{Fitness, MAX_SCORE};

/// The size of each search that tests an idea. A few of them must fit between a search and its move.
const PROBE_NODES: u64 = 500;
/// The criteria that are listed add up to within this many centipawns of the score.
const TOLERANCE: i32 = 50;
/// The part of it that their rounding may take.
const ROUNDING: i32 = 7;
/// A criterion worth fewer centipawns than this decides nothing.
const NOTABLE: i32 = 5;
const MOST_CRITERIA: usize = 3;

/// Makes remarks with a small search of its own, so that the engine's play owes nothing to them.
pub struct Remarker(Prober);

/// The idea of a line's first move, and what its score rests on.
#[derive(Clone, Debug)]
pub struct Remark {
    commentary: Option<Commentary>,
    basis: String,
}

impl Remarker {
    /// It must be used on a thread with the stack of a search.
    pub fn new(fitness: Arc<Fitness>) -> io::Result<Remarker> {
        Prober::new(1, fitness).map(Remarker)
    }

    /// Whether it was made for this fitness function.
    pub fn is_for(&self, fitness: &Arc<Fitness>) -> bool {
        Arc::ptr_eq(&self.0.fitness, fitness)
    }

    /// `source` names where the score is from, if that is not the search.
    pub fn remark(&mut self, line: &Variation, source: Option<&str>) -> Remark {
        let prober = self.0.start_run(PROBE_NODES);
        let comparison = Comparison { best: line, played: line.clone() };
        Remark {
            commentary: Reasoning::of(&comparison, Scope::Purpose, prober)
                .map(|found| Commentary::of(&found, Subject::Move)),
            basis: source.map_or_else(|| basis(line, &prober.fitness), str::to_owned),
        }
    }
}

impl Remark {
    /// The main idea in at most so many characters.
    pub fn brief(&self, longest: usize) -> String {
        let ideas = self.commentary.iter().flat_map(|commentary| &commentary.ideas);
        let gist = self.commentary.iter().map(|commentary| commentary.gist.clone());
        let mut texts =
            gist.chain(ideas.flat_map(|idea| [idea.text.clone(), idea.theme.words().to_owned()]));
        let fitting = texts.find(|text| (1..=longest).contains(&text.len()));
        fitting.unwrap_or_else(|| {
            self.basis.split(',').next().unwrap_or_default().chars().take(longest).collect()
        })
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.commentary {
            Some(commentary) => write!(f, "{} ({})", commentary.reason, self.basis),
            None => write!(f, "{}", self.basis),
        }
    }
}

/// The way the game ends, a known ending, or the largest criteria at a quiet position of the line.
fn basis(line: &Variation, fitness: &Fitness) -> String {
    if mate_in_moves(line.score).is_some() {
        return "checkmate".to_owned();
    } else if line.score.abs() > MAX_SCORE {
        return "tablebases".to_owned();
    } else if let Some(drawn) = DrawnLine::of(line) {
        return words::draw(drawn.draw);
    }
    let leaf = line.quiet_leaf(0..=line.moves.len(), fitness);
    let Some((length, _)) = leaf.filter(|&(_, error)| error <= TOLERANCE - ROUNDING) else {
        return "the score rests on tactics".to_owned();
    };
    let criteria = fitness.breakdown(&line.positions()[length]).criteria;
    if let Some(ending) = criteria.iter().find_map(|row| row.ending) {
        return ending.to_owned();
    }
    let sign = line.mover().fold_wb(1, -1);
    let mut shares: Vec<_> =
        criteria.iter().map(|row| (row.name, sign * row.cp.round() as i32)).collect();
    shares.sort_by_key(|(_, cp)| -cp.abs());
    let listed =
        shares.iter().take(MOST_CRITERIA).take_while(|(_, cp)| cp.abs() >= NOTABLE).count();
    let others: i32 = shares.split_off(listed).iter().map(|(_, cp)| cp).sum();
    shares.extend((others != 0).then_some(("other", others)));
    let words: Vec<_> =
        shares.iter().map(|(name, cp)| format!("{} {cp:+}", name.replace('_', " "))).collect();
    if words.is_empty() { "a level position".to_owned() } else { words.join(", ") }
}
