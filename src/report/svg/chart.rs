//! Both sides' activity across a game.

use maud::{Markup, html};
use shakmaty::{ByColor, Color};

use super::picture::{MUTED, Picture, SIDE_COLORS, shortened};
use crate::{explain::phrases::side_name, fitness::activity::Measure, notation::record::Record};

const WIDTH: usize = 1000;
const HEIGHT: usize = 470;
const LEFT: f64 = 72.0;
const RIGHT: f64 = 910.0;
const TOP: f64 = 84.0;
const BOTTOM: f64 = 360.0;
/// How many moves have room in the table under the chart.
const COLUMNS: usize = 25;

struct Chart<'a> {
    record: &'a Record,
    activity: ByColor<Vec<f64>>,
    measure: &'a Measure,
    /// The scale has so many steps of this size.
    steps: u32,
    step: f64,
}

pub(super) fn draw(record: &Record, measure: &Measure) -> Picture {
    let activity: ByColor<Vec<f64>> = ByColor::new_with(|color| {
        record.main_line.iter().map(|node| measure.of(&node.position, color).activity).collect()
    });
    let (step, most_steps) =
        if matches!(measure, Measure::Count) { (10.0, 100.0) } else { (0.1, 10.0) };
    let highest = activity.iter().flatten().map(|value| value / step).fold(4.0, f64::max);
    let steps = (highest + 0.3).ceil().min(most_steps) as u32;
    let chart = Chart { record, activity, measure, steps, step };
    let body = html! {
        text x="24" y="34" font-size="19" font-weight="bold" { (shortened(&record.title(), 60)) }
        text x="24" y="56" fill=(MUTED) { (shortened(&record.header.details(), 100)) }
        text x=(WIDTH - 24) y="34" text-anchor="end" font-size="15" { "Piece activity" }
        text x=(WIDTH - 24) y="56" text-anchor="end" fill=(MUTED) { (measure.caption()) }
        (chart.grid())
        (chart.table())
        (chart.line(Color::Black))
        (chart.line(Color::White))
    };
    Picture { width: WIDTH, height: HEIGHT, body }
}

impl Chart<'_> {
    fn x(&self, ply: usize) -> f64 {
        (LEFT + (RIGHT - LEFT) * ply as f64 / (self.record.main_line.len() - 1) as f64).round()
    }

    fn y(&self, activity: f64) -> f64 {
        let y = BOTTOM - (BOTTOM - TOP) * activity / self.step / f64::from(self.steps);
        (y * 10.0).round() / 10.0
    }

    fn grid(&self) -> Markup {
        html! {
            @for rule in 0..=self.steps {
                @let value = f64::from(rule) * self.step;
                @let y = self.y(value);
                line x1=(LEFT) x2=(RIGHT) y1=(y) y2=(y) stroke=(if rule == 0 { MUTED } else { "#e3e6ea" }) {}
                text x=(LEFT - 10.0) y=(y.round() + 4.0) text-anchor="end" fill=(MUTED) { (self.measure.show(value, 1)) }
            }
        }
    }

    /// Black's line is dashed and both are named, so that the chart also reads in grey.
    fn line(&self, color: Color) -> Markup {
        let (values, paint) = (&self.activity[color], SIDE_COLORS[color]);
        let points =
            values.iter().enumerate().map(|(ply, &v)| format!("{},{}", self.x(ply), self.y(v)));
        let end = |side: Color| self.y(self.activity[side][values.len() - 1]);
        let middle = end(color).midpoint(end(!color));
        let is_upper = (end(color), color.is_black()) < (end(!color), color.is_white());
        let name_y =
            if is_upper { end(color).min(middle - 8.0) } else { end(color).max(middle + 8.0) };
        let radius = if values.len() > 120 { 1.5 } else { 3.0 };
        html! {
            polyline points=(points.collect::<Vec<_>>().join(" ")) fill="none" stroke=(paint) stroke-width="2.5"
                stroke-linejoin="round" stroke-dasharray=[color.is_black().then_some("7 4")] {}
            @for (ply, node) in self.record.main_line.iter().enumerate() {
                @if let Some(played) = node.played.filter(|played| played.by == color) {
                    circle cx=(self.x(ply)) cy=(self.y(values[ply])) r=(radius) fill=(paint) {
                        title { (played.label()) ": " (side_name(color)) " " (self.measure.show(values[ply], 3)) }
                    }
                }
            }
            text x=(RIGHT + 12.0) y=(name_y.round() + 5.0) font-size="15" font-weight="bold" fill=(paint) { (side_name(color)) }
        }
    }

    /// Each side's moves, with its activity after them, for as many moves as there is room for.
    fn table(&self) -> Markup {
        let stride = (self.record.main_line.len() / 2).div_ceil(COLUMNS) as u32;
        let row = |color: Color| BOTTOM + color.fold_wb(40.0, 74.0);
        let first_number = self.record.main_line[1].played.map_or(1, |played| played.number);
        html! {
            g font-size="10.5" text-anchor="middle" {
                text x="24" y=(BOTTOM + 20.0) text-anchor="start" fill=(MUTED) { "Move" }
                @for color in Color::ALL {
                    text x="24" y=(row(color) + 7.0) text-anchor="start" font-weight="bold" fill=(SIDE_COLORS[color]) { (side_name(color)) }
                }
                @for (ply, node) in self.record.main_line.iter().enumerate() {
                    @if let Some(played) = node.played.filter(|played| (played.number - first_number + 1).is_multiple_of(stride)) {
                        @let opens_column = played.by.is_white() || ply == 1;
                        @let x = self.x(if opens_column { ply } else { ply - 1 });
                        @if opens_column {
                            line x1=(x) x2=(x) y1=(BOTTOM) y2=(BOTTOM + 5.0) stroke=(MUTED) {}
                            text x=(x) y=(BOTTOM + 20.0) font-size="12" fill=(MUTED) { (played.number) }
                        }
                        text x=(x) y=(row(played.by)) font-size="10" { (played.san) }
                        text x=(x) y=(row(played.by) + 14.0) fill=(SIDE_COLORS[played.by]) {
                            (self.measure.show(self.activity[played.by][ply], 3))
                        }
                    }
                }
            }
        }
    }
}
