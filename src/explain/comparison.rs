//! The move that was played against the best one: a verdict, and the reason for it.

use serde::Serialize;

use super::{
    Analyser, Motif, Variation,
    contrast::Rest,
    expected_score,
    gain::PIECE,
    plot::{Plot, Prize, draw_in},
};
use crate::{
    explain::{facts::Fact, phrases::side_name},
    notation::Played,
    search::mate_in_moves,
};

/// A mate of at most this many moves should be seen, even in a decided game.
const SHORT_MATE: i32 = 3;
/// A piece is given up for nothing if the score falls by this many centipawns with it.
const FOR_NOTHING: i32 = 200;
/// A move that only allows a trade must lose this many centipawns for the trade to be looked into.
const FALSE_TRADE: i32 = 150;
/// A second fact is told if it weighs this much of the first.
const SECOND_FACT: f64 = 0.5;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Verdict {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    /// From the mildest.
    pub const ALL: [Verdict; 3] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];

    /// The share of a point that a move must lose to earn it.
    pub(super) fn least_loss(self) -> f64 {
        [0.06, 0.11, 0.18][self as usize]
    }

    /// Its name in tables and comments.
    pub fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// `?!`, `?` or `??`.
    pub fn glyph(self) -> &'static str {
        crate::notation::glyphs::VERDICTS[usize::from(self.glyph_number()) - 1]
    }

    /// The glyph's number in PGN.
    pub fn glyph_number(self) -> u8 {
        [6, 2, 4][self as usize]
    }
}

/// Why a move was worse than the best.
#[derive(Clone, Debug)]
pub struct Critique {
    /// One or two sentences.
    pub reason: String,
    /// The opponent's answer, up to where the point is made.
    pub refutation: Vec<Played>,
    /// The same for the move that should have been played.
    pub better_line: Vec<Played>,
    /// The tactics in the refutation.
    pub motifs: Vec<Motif>,
}

/// Two lines from one position.
pub(super) struct Comparison<'a> {
    pub best: &'a Variation,
    pub played: Variation,
}

impl Comparison<'_> {
    pub fn is_best(&self) -> bool {
        self.best.moves.first().is_none_or(|best| *best == self.played.moves[0])
    }

    /// The share of a point that the move gives away. A pawn matters in a level game, not in a lost one.
    pub fn loss(&self) -> f64 {
        if self.is_best() { 0.0 } else { (self.best.expected() - self.played.expected()).max(0.0) }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let by_chances =
            Verdict::ALL.into_iter().rfind(|verdict| self.loss() >= verdict.least_loss());
        by_chances.max(self.oversight().filter(|_| !self.is_best()))
    }

    /// The verdict for allowing a mate, missing a short one, or giving a piece for nothing. These
    /// count even in a decided game, where little of a point is left to lose.
    fn oversight(&self) -> Option<Verdict> {
        // As on lichess, a mate matters less the more the game is decided without it.
        let by_lead = |lead: i32| match lead {
            ..=700 => Verdict::Blunder,
            701..=999 => Verdict::Mistake,
            _ => Verdict::Inaccuracy,
        };
        let (best, played) = (self.best.score, self.played.score);
        match [best, played].map(mate_in_moves) {
            [Some(1), Some(1)] => None,
            [Some(quick @ 1..=SHORT_MATE), slow] => (quick == 1
                || !slow.is_some_and(|n| (1..=quick + 1).contains(&n)))
            .then(|| by_lead(played)),
            [Some(slow @ ..=0), Some(quick @ ..=0)] => {
                (-quick <= SHORT_MATE && slow < quick - 1).then_some(Verdict::Inaccuracy)
            }
            [_, Some(moves @ ..=0)] => Some(by_lead(-best))
                .filter(|&verdict| verdict > Verdict::Inaccuracy || -moves <= SHORT_MATE),
            [None, None] => (best - played >= FOR_NOTHING && self.plots().2 >= PIECE)
                .then_some(Verdict::Inaccuracy),
            _ => None,
        }
    }

    /// What the move allows, what it misses, and how many pawns lie between the two lines.
    fn plots(&self) -> (Option<Plot>, Option<Plot>, i32) {
        let points = |plot: &Option<Plot>| plot.as_ref().map_or(0, Plot::points);
        let [allowed, missed] = [Plot::of(&self.played, 1), Plot::of(self.best, 0)];
        // What happens in both lines is no reason.
        let [lost_anyway, won_anyway] = [Plot::of(self.best, 1), Plot::of(&self.played, 0)];
        let is_news = |plot: &Plot, anyway: &Option<Plot>| {
            plot.mate().is_some() || plot.points() > points(anyway)
        };
        let swing = points(&allowed) + points(&missed) - points(&lost_anyway) - points(&won_anyway);
        (
            allowed.filter(|plot| is_news(plot, &lost_anyway)),
            missed.filter(|plot| is_news(plot, &won_anyway)),
            swing,
        )
    }

    pub fn critique(&self, analyser: &Analyser) -> Critique {
        let (allowed, missed, _) = self.plots();
        let is_petty = allowed.as_ref().is_none_or(|plot| plot.points() == 1);
        let allowed = (is_petty.then(|| self.false_trade(analyser)).flatten())
            .or_else(|| allowed.map(|plot| (allows(&plot), plot)))
            .or_else(|| self.counterblow());
        let missed = missed.map(|plot| (misses(&plot, Plot::of(&self.played, 0)), plot));
        let best = Rest::of(self.best, 1, analyser.fitness());
        let mut critique = Critique {
            reason: String::new(),
            refutation: self.played.played().into_iter().skip(1).take(1).collect(),
            better_line: missed.as_ref().map_or(&best.moves, |(_, plot)| &plot.moves).clone(),
            motifs: Vec::new(),
        };
        if let Some((_, plot)) = &allowed {
            (critique.refutation, critique.motifs) = (plot.moves.clone(), plot.motifs());
        }
        // A draw is told unless its line is needed to show a prize.
        let is_free = allowed.is_none() && (missed.is_none() || draw_in(&self.played).is_some());
        let draw = is_free.then(|| self.tell_draw(&mut critique)).flatten();
        // The greater prize is told first, and the other only if it is a piece or more.
        let mut told: Vec<_> = allowed.into_iter().chain(missed).collect();
        told.sort_by_key(|(_, plot)| -plot.points());
        told.truncate(1 + usize::from(told.last().is_some_and(|(_, plot)| plot.points() >= PIECE)));
        let sentences = draw.into_iter().chain(told.into_iter().map(|(sentence, _)| sentence));
        critique.reason = sentences.take(2).collect::<Vec<_>>().join(" ");
        if critique.reason.is_empty() {
            let played = Rest::of(&self.played, 2, analyser.fitness());
            critique.refutation = played.moves.iter().copied().skip(1).collect();
            critique.reason = self.tell_facts(&played, &best);
        }
        critique
    }

    /// The move takes something, and a tactic takes as much in return.
    fn counterblow(&self) -> Option<(String, Plot)> {
        let (mv, reply) = self.played.moves.split_first().filter(|(mv, _)| mv.is_capture())?;
        let (start, score) = (self.played.start.after(&[*mv]), -self.played.score);
        let plot = Plot::of(&Variation { start, moves: reply.to_vec(), score }, 0)?;
        let is_recapture = reply[0].to() == mv.to();
        (!is_recapture && !plot.motifs().is_empty())
            .then(|| (format!("In return, {}", allows(&plot)), plot))
    }

    /// The answer is a capture that the search takes back, though that costs about as much as the
    /// piece does. To a player it wins the piece.
    fn false_trade(&self, analyser: &Analyser) -> Option<(String, Plot)> {
        let [mv, capture, recapture, ..] = self.played.moves[..] else { return None };
        let is_trade = capture.is_capture() && recapture.to() == capture.to();
        if !is_trade || self.best.score - self.played.score < FALSE_TRADE {
            return None;
        }
        let game = self.played.start.after(&[mv, capture]);
        let mut others = game.position().legal_moves();
        others.retain(|other| other.to() != capture.to());
        others.first()?;
        let declined = analyser.search(&game, analyser.nodes(), 1, &others).swap_remove(0);
        let moves = [&[mv, capture], &declined.moves[..]].concat();
        let played = Variation { start: self.played.start.clone(), moves, score: declined.score };
        let cost = expected_score(self.played.score, game.position())
            - expected_score(played.score, game.position());
        let plot =
            Plot::of(&played, 1).filter(|plot| plot.moves.len() == 1 && plot.points() > 1)?;
        let taking_back = game.position().san(recapture);
        let sentence =
            format!("{} Taking back with {taking_back} is little better.", allows(&plot));
        (cost < Verdict::Mistake.least_loss()).then_some((sentence, plot))
    }

    /// The draw that the move allows or misses. Its line goes into `critique`.
    fn tell_draw(&self, critique: &mut Critique) -> Option<String> {
        if let Some((length, how)) = draw_in(&self.played) {
            critique.refutation = self.played.played()[1..length].to_vec();
            return Some(format!("It lets {} draw by {how}.", side_name(!self.best.mover())));
        }
        let (length, how) = draw_in(self.best)?;
        critique.better_line = self.best.played()[..length].to_vec();
        Some(format!("It misses {}, which draws by {how}.", critique.better_line[0].san))
    }

    fn tell_facts(&self, played: &Rest, best: &Rest) -> String {
        let mover = self.best.mover();
        let harm = played.advantage(best, !mover);
        let is_news = |(good, _): &(&Fact, f64)| {
            harm.is_none_or(|(harm, _)| (harm.kind, harm.side) != (good.kind, good.side))
        };
        let good = best.advantage(played, mover).filter(is_news);
        let harm = harm.map(|(fact, weight)| (played.consequence(1, fact), weight));
        let good = good.map(|(fact, weight)| (best.recommendation(fact), weight));
        let heaviest = harm.iter().chain(&good).map(|(_, weight)| *weight).fold(0.0, f64::max);
        let told =
            harm.into_iter().chain(good).filter(|(_, weight)| *weight >= SECOND_FACT * heaviest);
        let sentences: Vec<String> = told.map(|(sentence, _)| sentence).collect();
        match best.moves.first() {
            Some(first) if sentences.is_empty() => {
                format!("The search prefers {}, for what lies beyond these lines.", first.san)
            }
            _ => sentences.join(" "),
        }
    }
}

/// A sentence on what the opponent can now do.
fn allows(plot: &Plot) -> String {
    match plot.mate() {
        Some(mate) => format!("It allows {mate}{}", first_move(plot)),
        None => format!("{} {}.", plot.moves[0].san, plot.deed()),
    }
}

/// A sentence on what the mover could have done, against what the move does win.
fn misses(plot: &Plot, instead: Option<Plot>) -> String {
    let it = match instead.map(|plot| plot.prize) {
        Some(Prize::Material(gain)) if plot.mate().is_none() && gain.length == 1 => {
            format!("It {gain}, but")
        }
        _ => "It".to_owned(),
    };
    match plot.mate() {
        Some(mate) => format!("It misses {mate}{}", first_move(plot)),
        None => format!("{it} misses {}, which {}.", plot.moves[0].san, plot.deed()),
    }
}

fn first_move(plot: &Plot) -> String {
    format!(
        "{} {}.",
        if plot.moves.len() == 1 { ":" } else { ", starting with" },
        plot.moves[0].san
    )
}
