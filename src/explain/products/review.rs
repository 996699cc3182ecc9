//! Judges every move of a game.

use super::{story::*, *};

const MOST_LESSONS: usize = 3;

/// Which moves get a commentary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub enum Comments {
    /// The moves that are marked as bad or good
    #[default]
    Marked,
    /// Every move
    All,
}

/// What is made of one move.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// The move.
    pub played: Played,
    /// The share of a point that it gives away.
    pub loss: f64,
    /// The same in centipawns.
    pub cp_loss: i32,
    /// Its part in the player's accuracy.
    pub accuracy: MoveAccuracy,
    /// Set where it is a fault.
    pub verdict: Option<Verdict>,
    /// Set where it is a feat.
    pub praise: Option<Praise>,
    /// Set with either, and for any move if all were asked for.
    pub commentary: Option<Commentary>,
}

impl Judgement {
    /// The verdict on a bad move, with its reason.
    pub fn fault(&self) -> Option<(Verdict, &Commentary)> {
        self.verdict.zip(self.commentary.as_ref())
    }
}

/// A game's lines and judgements.
pub struct Review {
    /// The best line in each position.
    pub lines: Vec<Variation>,
    /// One for each move.
    pub judgements: Vec<Judgement>,
}

impl Review {
    /// A few sentences on the opening, the turning points and the end. A game of a few moves has none.
    pub fn outline(&self, circumstances: Circumstances) -> Option<String> {
        Story::of(self, circumstances).map(|story| story::story(&story))
    }

    /// The outline, and then each player's lessons.
    pub fn story(&self, circumstances: Circumstances) -> Option<String> {
        let of = |side| Vec::from_iter(self.lessons(side).iter().map(|&at| &self.judgements[at]));
        let outline = Story::of(self, circumstances)?;
        let lessons = Color::ALL.map(|side| story::lessons(&of(side), &outline));
        commentary::spaced(
            [story::story(&outline)].into_iter().chain(lessons.into_iter().flatten()),
        )
    }

    /// The indices of a side's three mistakes that matter most, in the order of the game. A chance
    /// that is missed again and again is one lesson.
    pub fn lessons(&self, side: Color) -> Vec<usize> {
        let (judged, better) = (&self.judgements, |at: usize| self.lines[at].moves.first());
        let is_fault = |&at: &usize| judged[at].played.by == side && judged[at].fault().is_some();
        let mut faults = Vec::from_iter((0..judged.len()).filter(is_fault));
        faults.sort_by(|&one, &other| judged[other].loss.total_cmp(&judged[one].loss));
        let mut lessons: Vec<usize> = Vec::new();
        for at in faults {
            let is_new =
                lessons.iter().all(|&old| old.abs_diff(at) > 4 || better(old) != better(at));
            lessons.extend((is_new && lessons.len() < MOST_LESSONS).then_some(at));
        }
        lessons.sort();
        lessons
    }
}

impl Analyser {
    /// Searches each position, and calls `on_position` for it. No move is marked before the
    /// positions on both sides of it have been searched again, deeper. `result` is as in the
    /// `Result` tag, and tells whether a draw was claimed at the end.
    pub fn review_game(
        &self,
        start: &Game,
        moves: &[Move],
        result: &str,
        comments: Comments,
        on_position: impl Fn() + Sync,
    ) -> Review {
        let searched = SearchedGame::new(self, start, moves, result, on_position);
        let lines: Vec<Variation> = (0..=moves.len()).map(|ply| searched.line(ply)).collect();
        let sign = start.position().turn().fold_wb(1, -1);
        let scores: Vec<i32> = lines.iter().map(|line| sign * line.white_score()).collect();
        let plies = (0..moves.len()).into_par_iter();
        let praised: Vec<_> =
            plies.map(|ply| Praise::of(&searched.comparison(ply), self)).collect();

        let judge = |(ply, accuracy): (usize, _)| {
            let comparison = searched.comparison(ply);
            // The later moves of a combination share the praise of its first.
            let earlier = ply.checked_sub(2).and_then(|earlier| praised[earlier]);
            let (verdict, praise) =
                (comparison.verdict(), praised[ply].filter(|&praise| earlier < Some(praise)));
            let is_wanted = comments == Comments::All || verdict.is_some() || praise.is_some();
            let reasoning = is_wanted.then(|| self.reason(&comparison)).flatten();
            Judgement {
                played: Played::new(&comparison.best.start, moves[ply]),
                loss: comparison.loss(),
                cp_loss: comparison.cp_loss(),
                accuracy,
                verdict,
                praise,
                commentary: reasoning.map(|found| Commentary::of(&found, Subject::Any)),
            }
        };
        let judgements = of_each_move(&scores).into_par_iter().enumerate().map(judge).collect();
        Review { lines, judgements }
    }
}
