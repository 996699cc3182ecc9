//! A game that has been found but not played, and the choice of the language to play it in.

use std::cmp::Reverse;

use super::{
    failure::{Cause, Failure},
    movetext::{Fault, Movetext, Token},
    reading::{Case, Reading, Replay},
    variant,
};
use crate::{
    notation::{header::Header, language::Language, record::Record},
    position::Game,
};

/// A game's tags and tokens. Playing them is most of the work of reading, and can be left out or
/// done on another thread.
pub struct GameText {
    pub header: Header,
    /// The line on which it starts.
    pub(super) line: usize,
    pub(super) moves: Movetext,
}

impl GameText {
    /// A measure of its memory and of the work that it takes, in positions.
    pub fn size(&self) -> usize {
        const BYTES_PER_POSITION: usize = 256;
        let token = |token: &Token| match token {
            Token::Move(..) => BYTES_PER_POSITION,
            Token::Comment(text) => size_of::<Token>() + text.len(),
            _ => size_of::<Token>(),
        };
        let tags = self.header.tags.iter().map(|(name, value)| name.len() + value.len());
        1 + tags.chain(self.moves.tokens.iter().map(token)).sum::<usize>() / BYTES_PER_POSITION
    }

    pub fn play(self) -> Result<Record, Box<Failure>> {
        let GameText { header, line, moves } = self;
        match play(&header, moves) {
            Ok(mut record) => {
                record.header = header;
                Ok(record)
            }
            Err((at_move, cause)) => Err(Box::new(Failure { header, line, at_move, cause })),
        }
    }
}

fn play(header: &Header, moves: Movetext) -> Result<Record, (String, Cause)> {
    let of_whole_game = |cause| (String::new(), cause);
    let start = variant::start(header).map_err(of_whole_game)?;
    let (replay, rival) = best_replay(&start, &moves.tokens);
    let Replay { reading, record, end, fault, .. } = replay;
    match (fault.map(|cause| Fault { cause, is_at_move: true }).or(moves.fault), rival) {
        (Some(Fault { cause, is_at_move: true }), _) => {
            let side = end.position().turn().fold_wb("White", "Black");
            Err((format!(", move {} of {side}", end.move_number()), cause))
        }
        (Some(Fault { cause, .. }), _) => Err(of_whole_game(cause)),
        (None, Some(rival)) => {
            Err(of_whole_game(Cause::TwoReadings(reading.to_string(), rival.to_string())))
        }
        (None, None) => Ok(record),
    }
}

/// The reading that plays the most of the game, and any that is as good and gives another game.
/// English wins a tie, and letters that are taken as written win against those that are not.
fn best_replay(start: &Game, tokens: &[Token]) -> (Replay, Option<Reading>) {
    let merit = |replay: &Replay| (replay.record.main_line.len(), Reverse(replay.unplayed));
    let words = tokens.iter().filter_map(|token| match token {
        Token::Move(word, _) => Some(&**word),
        _ => None,
    });
    let (mut best, mut rival) = (Reading::ENGLISH.replay(start, tokens), None);
    for cases in [&[Case::AsWritten][..], &[Case::AsWrittenFirst, Case::OtherFirst]] {
        if best.fault.is_none() && best.unplayed == 0 {
            break;
        }
        let to_beat = merit(&best);
        for language in [Language::English].into_iter().chain(Language::foreign(words.clone())) {
            for &case in cases {
                let replay = Reading { language, case }.replay(start, tokens);
                if merit(&replay) > merit(&best) {
                    (best, rival) = (replay, None);
                } else if merit(&replay) == merit(&best)
                    && merit(&replay) > to_beat
                    && replay.record != best.record
                {
                    rival.get_or_insert(replay.reading);
                }
            }
        }
    }
    (best, rival)
}
