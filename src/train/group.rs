//! The scores of many positions under any weights, and their gradient.
//!
//! What the criteria see comes from the engine's own code. Only the arithmetic is repeated here,
//! in real numbers, and tests hold it to the engine's.

use std::ops::Range;

use shakmaty::{Color, Role};

use super::{
    coefficients::{self, Coefficients, Count, Room},
    dataset::{RUN, Sample},
    layer::{Army, RoleLayer},
    model::{Model, Pairs, taper},
    pair::Pair,
    squares::{Roles, Squares},
};
use crate::{
    fitness::params::tables::TEMPO,
    fitness::terms::{
        self,
        activity::usual,
        material::{self, scale::Scale},
    },
    position::Position,
    recognise::Ending,
    util::cpu::on_best_cpu,
};

const PERCENT: f32 = 100.0;

/// The criteria that the squares count for: pawn structure, activity and king safety.
pub(super) const CRITERIA: usize = 3;
const CRITERION_OF_ROLE: [usize; 6] = [0, 1, 1, 1, 1, 2];

/// One position of a [`Group`]. Centipawns are from White's side.
pub(super) struct Scored {
    /// The number of its sample, or whatever else tells the caller which it is.
    pub tag: usize,
    /// The shares of the middlegame and the endgame.
    pub taper: Pair,
    /// What the squares earn beyond the usual, in each criterion.
    pub beyond_usual: [f32; CRITERIA],
    /// How fast the loss grows with each of those.
    pub slopes: [f32; CRITERIA],
    counts: Range<usize>,
    /// The scale that applies if a colour leads.
    scales: [Scale; 2],
    unscaled: f32,
    share_kept: f32,
}

impl Scored {
    pub fn score(&self) -> f32 {
        self.unscaled * self.share_kept
    }

    fn scale(&self) -> Scale {
        self.scales[usize::from(self.unscaled >= 0.0)]
    }
}

/// It is large, so one is filled again and again.
#[derive(Default)]
pub(super) struct Group {
    pub positions: Vec<Scored>,
    counts: Vec<Count>,
    /// By colour.
    squares: [Squares; 2],
}

impl Group {
    /// Scores the positions, each with its tag. Known endings are left out, since the criteria do not score them.
    pub fn fill(
        &mut self,
        model: &Model,
        positions: impl Iterator<Item = anyhow::Result<(usize, Position)>>,
        roles: Roles,
    ) -> anyhow::Result<()> {
        self.positions.clear();
        self.counts.clear();
        self.squares.iter_mut().for_each(Squares::clear);
        on_best_cpu!({
            let (mut room, mut last): (Room, _) = ([(TEMPO.at(()), 0.0); _], None);
            for tagged in positions {
                let (tag, position) = tagged?;
                if Ending::score(&position).is_none() {
                    self.see(&model.terms, (tag, &position), last.as_ref(), roles, &mut room);
                    last = Some(position);
                }
            }
            anyhow::Ok(())
        })?;
        on_best_cpu!(for squares in &mut self.squares {
            squares.earn(&model.layer);
        });
        self.add_earnings(&model.terms);
        Ok(())
    }

    /// The same for samples, which are tagged with their numbers.
    pub fn fill_with_samples(
        &mut self,
        model: &Model,
        samples: &[Sample],
        roles: Roles,
    ) -> anyhow::Result<()> {
        let positions = samples.iter().enumerate().map(
            #[inline(always)]
            |(tag, sample)| Ok((tag, sample.line.position()?)),
        );
        self.fill(model, positions, roles)
    }

    #[inline(always)]
    fn see(
        &mut self,
        weights: &Pairs,
        (tag, position): (usize, &Position),
        last: Option<&Position>,
        roles: Roles,
        room: &mut Room,
    ) {
        let (first, phase) = (self.counts.len(), material::phase(position.material()));
        let mut coefficients = Coefficients::new(room);
        let maps = terms::describe(position, &mut coefficients);
        for side in Color::ALL {
            self.squares[side as usize].see(&maps, last, side, phase as u8, roles);
        }
        self.counts.extend_from_slice(coefficients.counts());
        self.positions.push(Scored {
            tag,
            taper: taper(phase),
            beyond_usual: [0.0; _],
            slopes: [0.0; _],
            counts: first..self.counts.len(),
            scales: [Scale::of(position, Color::Black), Scale::of(position, Color::White)],
            unscaled: coefficients::dot(weights, coefficients.counts()).tapered(taper(phase)),
            share_kept: 1.0,
        });
    }

    fn add_earnings(&mut self, weights: &Pairs) {
        let usual = Role::ALL.map(|role| weights[usual(role).index()]);
        for (place, scored) in self.positions.iter_mut().enumerate() {
            for (role, criterion) in CRITERION_OF_ROLE.into_iter().enumerate() {
                let [black, white] = self.squares.each_ref().map(|side| &side.armies[role][place]);
                let (earned, more) =
                    (white.earned - black.earned, f32::from(white.count) - f32::from(black.count));
                scored.unscaled += earned;
                scored.beyond_usual[criterion] += earned + usual[role].tapered(scored.taper) * more;
            }
            let percent = match scored.scale() {
                Scale::Fixed(percent) => percent.into(),
                Scale::Tuned(term) => weights[term.index()].tapered(scored.taper),
            };
            scored.share_kept = percent / PERCENT;
        }
    }

    /// The places of the positions, a run of samples at a time.
    pub fn runs(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let places = |run: &[Scored]| {
            end += run.len();
            end - run.len()..end
        };
        self.positions.chunk_by(|a, b| a.tag / RUN == b.tag / RUN).map(places).collect()
    }

    /// The terms of one of its positions.
    pub fn counts(&self, scored: &Scored) -> &[Count] {
        &self.counts[scored.counts.clone()]
    }

    /// Both sides' armies of a role, in every position.
    pub fn armies(&self, role: usize) -> impl Iterator<Item = &Army> {
        self.squares.iter().flat_map(move |side| &side.armies[role])
    }

    /// Adds the gradient of a position's score, times `factor`: that of the terms to `gradient`, and
    /// that of the squares to the position's slopes.
    pub fn add_slope(&mut self, place: usize, factor: f32, gradient: &mut Pairs) {
        let scored = &mut self.positions[place];
        if let Scale::Tuned(term) = scored.scale() {
            gradient[term.index()] += scored.taper * (factor * scored.unscaled / PERCENT);
        }
        let slope = scored.share_kept * factor;
        scored.slopes.iter_mut().for_each(|own| *own += slope);
        coefficients::spread(gradient, &self.counts[scored.counts.clone()], scored.taper * slope);
    }

    /// Adds what the positions' slopes make of one role's gradient.
    pub fn add_role_gradient(&self, model: &Model, role: usize, gradient: &mut RoleLayer) {
        on_best_cpu!(for (squares, sign) in self.squares.iter().zip([-1.0, 1.0]) {
            let slope = |place: usize| sign * self.positions[place].slopes[CRITERION_OF_ROLE[role]];
            squares.add_gradient((&model.layer.roles()[role], role), slope, gradient);
        });
    }
}
