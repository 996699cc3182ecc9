//! Pictures for articles: a game's activity chart, or a position's board.

mod board;
mod chart;
mod picture;

use maud::html;

use crate::{fitness::activity::Measure, notation::record::Record, page::html::PIECES};
use picture::{INK, Picture};

/// One picture for each game, from the top down.
pub fn draw(records: &[Record], measure: &Measure) -> String {
    let is_position = |record: &Record| record.main_line.len() == 1;
    let picture = |record| {
        if is_position(record) {
            board::draw(record, measure)
        } else {
            chart::draw(record, measure)
        }
    };
    let pictures: Vec<Picture> = records.iter().map(picture).collect();
    let width = pictures.iter().map(|picture| picture.width).max().unwrap_or_default();
    let top = |index| pictures[..index].iter().map(|picture| picture.height).sum::<usize>();
    let height = top(pictures.len());
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
            width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } role="img"
            font-family="Helvetica, Arial, sans-serif" font-size="13" fill=(INK) {
            title { "Piece activity" }
            @if records.iter().any(is_position) { defs { (PIECES) } }
            rect width=(width) height=(height) fill="#fff" {}
            @for (index, picture) in pictures.iter().enumerate() {
                g transform={ "translate(0 " (top(index)) ")" } { (picture.body) }
            }
        }
    };
    svg.into_string() + "\n"
}
