//! A game's story in three or four sentences.

use shakmaty::Color;

use super::findings::draw;
use crate::explain::{
    phrases::side_name,
    story::{End, Moment, Standing, Story},
};

pub fn story(story: &Story) -> String {
    let mut sentences = vec![opening(story)];
    let mut known = story.opening.1;
    for (place, &(moment, after)) in story.turning_points.iter().enumerate() {
        let is_news = std::mem::replace(&mut known, after) != after || moment.praise.is_none();
        sentences.push(turning_point(place, &moment, is_news.then_some(after)));
    }
    if story.turning_points.is_empty() {
        sentences.push("No single move turns the game.".to_owned());
    }
    sentences.push(end(story));
    sentences.join(" ")
}

fn opening(story: &Story) -> String {
    let (last, after) = story.opening;
    let when = last.map_or("at the start".to_owned(), |last| format!("after {}", last.label()));
    match story.circumstances.opening {
        "" => format!("A{} {}.", &when[1..], standing(after)),
        name => format!("The opening is the {name}, and {when} {}.", standing(after)),
    }
}

fn turning_point(place: usize, moment: &Moment, after: Option<Standing>) -> String {
    let glyph = moment
        .verdict
        .map(|verdict| verdict.glyph())
        .or(moment.praise.map(|praise| praise.glyph()));
    let mv = moment.played.label() + glyph.unwrap_or_default();
    let which =
        if moment.gist.is_empty() { String::new() } else { format!(", which {}", moment.gist) };
    let lead = match (moment.praise, place) {
        (Some(_), _) => format!("{} finds", side_name(moment.played.by)),
        (None, 0) => "The game turns at".to_owned(),
        (None, _) => "Later comes".to_owned(),
    };
    let then = after.map_or_else(String::new, |after| format!(", and then {}", standing(after)));
    format!("{lead} {mv}{which}{then}.")
}

fn end(story: &Story) -> String {
    let on_time = if story.circumstances.is_on_time { " on time" } else { "" };
    let last = match story.end {
        End::Mate(played) => {
            return format!("{} mates with {}.", side_name(played.by), played.label());
        }
        End::Drawn(how) => return format!("The game is drawn by {}.", draw(how)),
        End::Stopped(last) => last,
    };
    let winner = match story.circumstances.result {
        "1-0" => Color::White,
        "0-1" => Color::Black,
        "1/2-1/2" => return format!("The game is drawn in a position where {}.", standing(last)),
        _ => return format!("In the last position {}.", standing(last)),
    };
    match last == Standing::Winning(winner) {
        true => {
            format!("{} goes on to win{on_time}.", side_name(winner))
        }
        false => format!(
            "{} wins{on_time}, though in the last position {}.",
            side_name(winner),
            short_of_win(last, winner)
        ),
    }
}

fn short_of_win(last: Standing, winner: Color) -> String {
    match last {
        Standing::SlightlyBetter(side) | Standing::Better(side) if side == winner => {
            "the advantage is not yet decisive".to_owned()
        }
        _ => standing(last),
    }
}

fn standing(standing: Standing) -> String {
    match standing {
        Standing::Level => "the chances are level".to_owned(),
        Standing::SlightlyBetter(side) => format!("{} is slightly better", side_name(side)),
        Standing::Better(side) => format!("{} is clearly better", side_name(side)),
        Standing::Winning(side) => format!("{} is winning", side_name(side)),
    }
}
