//! What a search's score rests on, for a GUI and for lichess's chat.

use std::fmt;

use super::{
    Variation,
    contrast::clarity,
    plot::{Plot, draw_in},
};
use crate::{
    explain::facts::{Explanation, Fact},
    fitness::{Fitness, MAX_SCORE},
    search::mate_in_moves,
};

/// What is listed adds up to within this many centipawns of the score.
const TOLERANCE: i32 = 50;
/// The part of it that the rounding of the criteria may take.
const ROUNDING: i32 = 7;
/// A criterion worth fewer centipawns than this decides nothing.
const NOTABLE: i32 = 5;
const MOST_CRITERIA: usize = 3;

/// The reason for a score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    ground: Ground,
    /// What the line wins or loses by force, or else the largest fact where it comes to rest.
    remark: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Ground {
    /// The book, the tablebases, the end of the game, or a known ending.
    Named(String),
    /// Those of a quiet position of the line, largest first, for the side that searched.
    Criteria { shares: Vec<(&'static str, i32)>, score: i32 },
    /// No quiet position of the line has a static score near the search's.
    Tactics,
}

impl Account {
    /// A score that comes from outside the search.
    pub fn named(source: &str) -> Account {
        Account { ground: Ground::Named(source.to_owned()), remark: None }
    }

    /// The account of a searched line.
    pub fn of(line: &Variation, fitness: &Fitness) -> Account {
        let plot = Plot::of(line, usize::from(line.score < 0));
        let remark = plot.map(|plot| format!("{} {}", plot.moves[0].san, plot.deed()));
        if mate_in_moves(line.score).is_some() {
            return Account { remark, ..Account::named("checkmate") };
        }
        if line.score.abs() > MAX_SCORE {
            return Account::named("tablebases");
        }
        if let Some((_, how)) = draw_in(line) {
            return Account::named(&how);
        }
        let rest = line
            .resting_place(0..=line.moves.len(), fitness)
            .filter(|&(_, error)| error <= TOLERANCE - ROUNDING);
        let Some((length, _)) = rest else { return Account { ground: Ground::Tactics, remark } };
        let position = line.positions()[length];
        let seen = Explanation::of(fitness, &position);
        if let Some(ending) = seen.breakdown.criteria.iter().find_map(|row| row.ending) {
            return Account { remark, ..Account::named(ending) };
        }
        let sign = line.mover().fold_wb(1, -1);
        let shares =
            seen.breakdown.criteria.iter().map(|row| (row.name, sign * row.cp.round() as i32));
        let mut shares: Vec<_> = shares.collect();
        shares.sort_by_key(|(_, cp)| -cp.abs());

        let weight = |fact: &&Fact| (fact.cp.abs() * clarity(fact, &position)) as i32;
        let fact =
            seen.facts.iter().max_by_key(weight).map(|fact| match &line.played()[..length] {
                [] => fact.text.clone(),
                moves => format!("after {}: {}", super::numbered(moves), fact.text),
            });
        Account { ground: Ground::Criteria { shares, score: line.score }, remark: remark.or(fact) }
    }

    /// The ground alone, in at most so many characters.
    pub fn brief(&self, longest: usize) -> String {
        let texts = (1..=MOST_CRITERIA).rev().map(|count| self.ground.text(count, TOLERANCE));
        texts
            .into_iter()
            .find(|text| text.len() <= longest)
            .unwrap_or_else(|| Ground::Tactics.text(0, 0))
    }
}

impl Ground {
    /// Names so many criteria, and the sum of the others where they would miss the score by more
    /// than `tolerance`.
    fn text(&self, count: usize, tolerance: i32) -> String {
        let (shares, score) = match self {
            Ground::Named(name) => return name.clone(),
            Ground::Tactics => return "the score rests on tactics".to_owned(),
            Ground::Criteria { shares, score } => (shares, score),
        };
        let mut listed: Vec<_> =
            shares.iter().copied().take(count).filter(|(_, cp)| cp.abs() >= NOTABLE).collect();
        let sum = |shares: &[(&str, i32)]| shares.iter().map(|(_, cp)| cp).sum::<i32>();
        let others = sum(shares) - sum(&listed);
        if (score - sum(&listed)).abs() > tolerance && others != 0 {
            listed.push(("other", others));
        }
        let words: Vec<_> =
            listed.iter().map(|(name, cp)| format!("{} {cp:+}", name.replace('_', " "))).collect();
        if words.is_empty() { "a level position".to_owned() } else { words.join(", ") }
    }
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.ground.text(MOST_CRITERIA, NOTABLE))?;
        self.remark.iter().try_for_each(|remark| write!(f, "; {remark}"))
    }
}
