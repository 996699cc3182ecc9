//! What a line achieves for one side: a mate, material, or a draw; and by which tactics.

use super::{
    Variation,
    gain::Gain,
    motifs::{self, Motif, Tactic, Words},
};
use crate::{
    notation::Played,
    recognise::{self, Outcome},
    search::mate_in_plies,
};

/// What there is at the end of a plot.
#[derive(Clone, Debug)]
pub(super) enum Prize {
    /// In so many moves.
    Mate(usize),
    Material(Gain),
}

pub(super) struct Plot {
    pub prize: Prize,
    /// From the winner's first move to where the point is made.
    pub moves: Vec<Played>,
    tactics: Vec<Tactic>,
}

impl Plot {
    /// What the side whose first move has the index `first` wins by force, if anything.
    pub fn of(line: &Variation, first: usize) -> Option<Plot> {
        let positions = line.positions();
        let mates = mate_in_plies(line.score).is_some()
            && positions[line.moves.len()].is_checkmate()
            && line.moves.len().saturating_sub(first) % 2 == 1;
        let (length, prize) = if mates {
            (line.moves.len(), Prize::Mate((line.moves.len() - first).div_ceil(2)))
        } else {
            Gain::of(line, first).map(|gain| (gain.length, Prize::Material(gain)))?
        };
        let tactics = motifs::find(&positions[..=length], &line.moves[..length], first);
        Some(Plot { prize, moves: line.played()[first..length].to_vec(), tactics })
    }

    /// In pawns. A mate is worth more than any pieces.
    pub fn points(&self) -> i32 {
        match &self.prize {
            Prize::Mate(_) => 1000,
            Prize::Material(gain) => gain.points,
        }
    }

    pub fn motifs(&self) -> Vec<Motif> {
        let mut motifs: Vec<Motif> = self.tactics.iter().map(|tactic| tactic.motif).collect();
        motifs.sort();
        motifs.dedup();
        motifs
    }

    /// "a back-rank mate in two", if that is the prize.
    pub fn mate(&self) -> Option<String> {
        const NUMBERS: [&str; 9] =
            ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let Prize::Mate(moves) = self.prize else { return None };
        let kind = if self.motifs().contains(&Motif::BackRankMate) { "back-rank " } else { "" };
        let number = NUMBERS.get(moves - 1).map_or_else(|| moves.to_string(), ToString::to_string);
        Some(format!("a {kind}mate in {number}"))
    }

    /// What the first move does: "forks king and rook, and wins a rook".
    pub fn deed(&self) -> String {
        let gain = match &self.prize {
            Prize::Mate(1) => return "is checkmate".to_owned(),
            Prize::Mate(_) => return format!("forces {}", self.mate().unwrap_or_default()),
            Prize::Material(gain) => gain,
        };
        let told = self.tactics.iter().filter(|tactic| tactic.words != Words::None);
        match told
            .min_by_key(|tactic| (tactic.at, tactic.motif))
            .map(|tactic| (tactic.at, &tactic.words))
        {
            Some((0, Words::Act(act))) => format!("{act}, and {gain}"),
            Some((at, Words::Act(act))) => format!("{gain}, as {} then {act}", self.moves[at].san),
            Some((0, Words::State(state))) => format!("{gain}, as {state}"),
            Some((at, Words::State(state))) => {
                format!("{gain}, as at {} {state}", self.moves[at].san)
            }
            _ => gain.to_string(),
        }
    }
}

/// The moves that a drawn line takes to end the game or repeat itself, and how it does.
pub(super) fn draw_in(line: &Variation) -> Option<(usize, String)> {
    let mut game = line.start.clone();
    let mut moves = (1..).zip(&line.moves).filter(|_| line.score == 0);
    moves.find_map(|(length, &mv)| {
        game.play(mv);
        let repeats = game.earlier_keys().contains(&game.position().key());
        match recognise::outcome(game.position()) {
            Some(Outcome::FiftyMoves) => Some((length, "the fifty-move rule".to_owned())),
            Some(outcome) => Some((length, outcome.to_string())),
            None => repeats.then(|| (length, "repetition".to_owned())),
        }
    })
}
