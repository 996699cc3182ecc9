//! The habits behind a player's mistakes, over all games and by opening.

use std::{cmp::Reverse, collections::BTreeMap, fmt};

use serde::{Serialize, Serializer};

use crate::explain::Habit;

/// With fewer seconds than this left, a player is short of time.
const SHORT_OF_TIME: f64 = 60.0;
/// The text names so many habits and openings. JSON has them all.
const MOST_TOLD: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Habits {
    overall: Tally,
    by_opening: BTreeMap<String, Tally>,
}

#[derive(Clone, Debug, Default)]
struct Tally {
    games: usize,
    marks: usize,
    /// How often each habit shows, and how often of those with little time left.
    habits: BTreeMap<Habit, (usize, usize)>,
}

#[derive(Serialize)]
struct HabitRow {
    #[serde(flatten)]
    habit: Habit,
    count: usize,
    short_of_time: usize,
}

#[derive(Serialize)]
struct OpeningRow<'a> {
    opening: &'a str,
    games: usize,
    marks: usize,
    habits: Vec<HabitRow>,
}

impl Tally {
    /// The most frequent first.
    fn rows(&self) -> Vec<HabitRow> {
        let row = |(&habit, &(count, short_of_time))| HabitRow { habit, count, short_of_time };
        let mut rows = Vec::from_iter(self.habits.iter().map(row));
        rows.sort_by_key(|row| Reverse(row.count));
        rows
    }
}

impl Habits {
    fn tallies(&mut self, opening: &str) -> [&mut Tally; 2] {
        [&mut self.overall, self.by_opening.entry(opening.to_owned()).or_default()]
    }

    pub fn add_game(&mut self, opening: &str) {
        self.tallies(opening).into_iter().for_each(|tally| tally.games += 1);
    }

    /// A marked move, with the seconds that its player had left.
    pub fn add(&mut self, opening: &str, habit: Option<Habit>, clock: Option<f64>) {
        for tally in self.tallies(opening) {
            tally.marks += 1;
            if let Some((count, short)) = habit.map(|habit| tally.habits.entry(habit).or_default())
            {
                *count += 1;
                *short += usize::from(clock.is_some_and(|seconds| seconds < SHORT_OF_TIME));
            }
        }
    }

    /// The named openings, the most played first.
    fn openings(&self) -> Vec<OpeningRow<'_>> {
        let named = self.by_opening.iter().filter(|(opening, _)| !opening.is_empty());
        let mut rows = Vec::from_iter(named.map(|(opening, tally)| OpeningRow {
            opening,
            games: tally.games,
            marks: tally.marks,
            habits: tally.rows(),
        }));
        rows.sort_by_key(|row| Reverse((row.games, row.marks)));
        rows
    }
}

impl Serialize for Habits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            habits: Vec<HabitRow>,
            openings: Vec<OpeningRow<'a>>,
        }
        Fields { habits: self.overall.rows(), openings: self.openings() }.serialize(serializer)
    }
}

/// "leaves pieces undefended: 7 times, 5 with under a minute left".
impl fmt::Display for HabitRow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.count {
            1 => write!(f, "{}: once", self.habit.words)?,
            count => write!(f, "{}: {count} times", self.habit.words)?,
        }
        match self.short_of_time {
            0 => Ok(()),
            1 if self.count == 1 => write!(f, ", with under a minute left"),
            short => write!(f, ", {short} with under a minute left"),
        }
    }
}

impl fmt::Display for Habits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (place, row) in self.overall.rows().iter().take(MOST_TOLD).enumerate() {
            write!(f, "{}\n  {row}", if place == 0 { "\n\nHabits to work on:" } else { "" })?;
        }
        let with_habit = self.openings().into_iter().filter(|row| !row.habits.is_empty());
        for (place, OpeningRow { opening, games, habits, .. }) in
            with_habit.take(MOST_TOLD).enumerate()
        {
            let (title, plural) = (
                if place == 0 { "\n\nBy opening:" } else { "" },
                if games == 1 { "" } else { "s" },
            );
            write!(f, "{title}\n  {opening}, {games} game{plural}: {}", habits[0])?;
        }
        Ok(())
    }
}
