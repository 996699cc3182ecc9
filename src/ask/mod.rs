//! The one way in which the page asks Vivace anything: JSON in and JSON out.
//!
//! [`ask`] keeps no state, and uses no file, clock or socket. A request has the start position and
//! the moves, so repetitions are right, and any thread or worker can answer it. `web/model.d.ts`
//! has the same requests and answers as the page sees them.

mod advice;
mod judging;
mod reading;
mod sparring;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::{
    explain::{Analyser, Cancellation},
    fitness::{Fitness, activity::Measure},
    notation::{Played, pgn},
    page::{
        Describer, Settings,
        collection::Entry,
        html::{Backing, Frame},
        moves::{LegalMove, read_start, read_uci},
        tree::Tree,
    },
    position::Game,
};

static FITNESS: LazyLock<Arc<Fitness>> = LazyLock::new(Arc::default);
static MEASURE: LazyLock<Measure> = LazyLock::new(|| Measure::Published(Box::default()));

/// What the page can ask, such as `{"legal": {"start": "…", "moves": ["e2e4"]}}`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    /// The games of pasted text or of a file.
    Read(reading::Source),
    /// The games as PGN.
    Write(Vec<Tree>),
    /// A game's entry in a list, by its tags.
    Entry(Tree),
    /// Each position of a game.
    Positions(Tree),
    /// The position after the last move.
    Position(Place),
    Legal(Place),
    /// Who stands better, and the verdict and the reason for the last move. It has a draft.
    Judge(Place),
    /// A game's main line. It has progress, and a draft that lacks only the quiz's questions.
    Review(Tree),
    /// The best moves, each with its idea. It has a draft.
    Candidates(Place),
    /// What is threatened, and what the plan is.
    Outlook(Place),
    /// What to look at, and the best move.
    Hint(Place),
    /// The move of a sparring level.
    Spar(sparring::Partner),
    /// A report's page without its games.
    ReportFrame {},
}

/// A position with its past.
#[derive(Deserialize)]
struct Place {
    /// A FEN.
    start: String,
    moves: Vec<String>,
}

impl Place {
    fn game(&self) -> Result<Game> {
        let (before, last) = self.before_last_move()?;
        Ok(before.after(last.map(|played| played.mv).as_slice()))
    }

    fn before_last_move(&self) -> Result<(Game, Option<Played>)> {
        let (mut game, mut last) = (read_start(&self.start)?, None::<Played>);
        for name in &self.moves {
            last.iter().for_each(|played| game.play(played.mv));
            last = Some(Played::new(&game, read_uci(&game, name)?));
        }
        Ok((game, last))
    }
}

/// What the page is told. The last reply to a request is an answer or an error.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Reply {
    Progress {
        done: usize,
        total: usize,
    },
    /// An answer from less work, which a better one will replace.
    Draft(Box<RawValue>),
    Answer(Box<RawValue>),
    Error(String),
}

impl Reply {
    fn json(&self) -> String {
        serde_json::to_string(self).expect("every key is text")
    }
}

/// Whoever waits for the answer to a request.
pub struct Asker<'a> {
    /// Hears each reply before the last one.
    pub on_reply: &'a (dyn Fn(String) + Sync),
    pub cancellation: &'a Cancellation,
}

impl Asker<'_> {
    fn analyser(&self, nodes: u64) -> Result<Analyser> {
        Ok(Analyser::new(Arc::clone(&FITNESS), nodes)?.until(self.cancellation))
    }

    fn tell_progress(&self, done: usize, total: usize) {
        (self.on_reply)(Reply::Progress { done, total }.json());
    }

    fn tell_draft(&self, draft: &impl Serialize) -> Result<()> {
        // What a cancelled search has found must reach nobody.
        self.cancellation.check();
        (self.on_reply)(Reply::Draft(to_raw_value(draft)?).json());
        Ok(())
    }
}

/// Answers a request with one line of JSON. It searches on the present rayon pool, whose threads
/// need stacks of [`STACK_BYTES`](crate::search::STACK_BYTES).
pub fn ask(request: &str, asker: &Asker) -> String {
    let request = serde_json::from_str(request).context("cannot read the request");
    let answered = asker.cancellation.attend(|| answer(request?, asker));
    match answered.context("the question was cancelled").flatten() {
        Ok(answer) => Reply::Answer(answer).json(),
        Err(error) => refusal(&format!("{error:#}")),
    }
}

/// The reply that says why a request has no answer.
pub fn refusal(cause: &str) -> String {
    Reply::Error(cause.to_owned()).json()
}

/// The settings of a page that gets its answers here.
pub fn settings() -> Settings<'static> {
    describer().settings(judging::REVIEW_NODES)
}

fn describer() -> Describer<'static> {
    Describer { fitness: &FITNESS, measure: &MEASURE }
}

fn answer(request: Request, asker: &Asker) -> Result<Box<RawValue>> {
    let answer = match request {
        Request::Read(source) => to_raw_value(&source.read()?),
        Request::Write(trees) => {
            let games = trees.iter().map(|tree| Ok(pgn::export(&tree.play()?.record())));
            to_raw_value(&games.collect::<Result<String>>()?)
        }
        Request::Entry(tree) => to_raw_value(&Entry::by_contents(&tree.play()?.record(), None)),
        Request::Positions(tree) => to_raw_value(&tree.play()?.positions(describer())),
        Request::Position(place) => {
            to_raw_value(&describer().position(&place.game()?, place.before_last_move()?.1))
        }
        Request::Legal(place) => {
            let game = place.game()?;
            let legal = game.position().legal_moves().into_iter();
            to_raw_value(&Vec::from_iter(legal.map(|mv| LegalMove::new(&game, mv))))
        }
        Request::Judge(place) => to_raw_value(&judging::judge(&place, asker)?),
        Request::Review(tree) => to_raw_value(&judging::review(&tree.play()?.record(), asker)?),
        Request::Candidates(place) => to_raw_value(&advice::candidates(&place.game()?, asker)?),
        Request::Outlook(place) => to_raw_value(&advice::outlook(&place.game()?, asker)?),
        Request::Hint(place) => to_raw_value(&advice::hint(&place.game()?, asker)?),
        Request::Spar(partner) => to_raw_value(&partner.play()?),
        Request::ReportFrame {} => to_raw_value(&Frame::new(&settings(), Backing::Report)),
    };
    Ok(answer?)
}
