//! A board with each piece's published activity.

use maud::{Markup, html};
use shakmaty::{ByColor, Color, File, Piece, Rank, Square};

use super::picture::{INK, MUTED, Picture, SIDE_COLORS, shortened};
use crate::{
    explain::phrases::{role_name, side_name},
    fitness::activity::{Measure, published::PieceActivity},
    notation::record::Record,
};

const SQUARE: usize = 64;
const LEFT: usize = 32;
const TOP: usize = 68;
const SIDE: usize = 8 * SQUARE;

pub(super) fn draw(record: &Record, measure: &Measure) -> Picture {
    let position = &record.main_line[0].position;
    let sides = ByColor::new_with(|color| measure.of(position, color));
    let title = record.header.players().unwrap_or_else(|| "Piece activity".to_owned());
    let body = html! {
        text x=(LEFT) y="30" font-size="19" font-weight="bold" { (shortened(&title, 46)) }
        text x=(LEFT) y="54" font-size="15" font-weight="bold" {
            @for color in Color::ALL {
                tspan x=(LEFT + color.fold_wb(0, 110)) fill=(SIDE_COLORS[color]) {
                    (side_name(color)) " " (measure.show(sides[color].activity, 3))
                }
            }
        }
        text x=(LEFT + SIDE) y="54" text-anchor="end" fill=(MUTED) { (side_name(position.turn())) " to move" }
        (empty_board())
        @for (square, piece) in position.board() { (figure(square, piece)) }
        @for color in Color::ALL {
            @for piece in &sides[color].pieces { (badge(color, piece, measure)) }
        }
    };
    Picture { width: SIDE + 2 * LEFT, height: TOP + SIDE + 32, body }
}

fn corner(square: Square) -> (usize, usize) {
    (LEFT + square.file().to_usize() * SQUARE, TOP + (7 - square.rank().to_usize()) * SQUARE)
}

fn empty_board() -> Markup {
    html! {
        rect x=(LEFT) y=(TOP) width=(SIDE) height=(SIDE) fill="#ece8df" {}
        @for (x, y) in Square::ALL.into_iter().filter(|square| square.is_dark()).map(corner) {
            rect x=(x) y=(y) width=(SQUARE) height=(SQUARE) fill="#b9b4a6" {}
        }
        g text-anchor="middle" fill=(MUTED) {
            @for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
                @let (x, y) = corner(Square::from_coords(file, rank));
                text x=(x + SQUARE / 2) y=(TOP + SIDE + 18) { (file) }
                text x=(LEFT - 12) y=(y + SQUARE / 2 + 4) { (rank) }
            }
        }
    }
}

fn figure(square: Square, piece: Piece) -> Markup {
    let (x, y) = corner(square);
    let (fill, lines) = piece.color.fold_wb(("#fff", INK), ("#33373d", "#e6e6e6"));
    html! {
        use xlink:href={ "#" (role_name(piece.role)) }
            transform=(format!("translate({x} {}) scale({})", y - 1, SQUARE as f64 / 100.0))
            fill=(fill) color=(lines) stroke=(INK) stroke-width="3" stroke-linejoin="round" stroke-linecap="round" {}
    }
}

fn badge(color: Color, piece: &PieceActivity, measure: &Measure) -> Markup {
    let (x, y) = corner(piece.square);
    html! {
        g {
            title { (role_name(piece.role)) " on " (piece.square) ": " (measure.show(piece.activity, 3)) }
            rect x=(x + 15) y=(y + 47) width="34" height="16" rx="8" fill=(SIDE_COLORS[color]) {}
            text x=(x + 32) y=(y + 59) text-anchor="middle" font-size="12" font-weight="bold" fill="#fff" {
                (measure.show(piece.activity, 2))
            }
        }
    }
}
