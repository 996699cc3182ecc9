//! What is usual in the data. The terms that take it off are means, and are not fitted.

use shakmaty::{Color, Role};

use super::{
    batch::map_parts,
    dataset::Sample,
    group::Group,
    model::{self, Model, Pairs, taper},
    pair::Pair,
};
use crate::{
    fitness::{
        params::{
            Kind, Layout,
            axes::{Army, NonKing, Piece},
            tables::*,
        },
        terms::activity::usual,
    },
    position::role_index,
};

/// Whether a table takes off what is usual.
pub(super) fn is_usual(table: &Layout) -> bool {
    table.kind == Kind::Prospects
        || table.first == USUAL_ATTACK.first()
        || Role::ALL.into_iter().any(|role| table.indices().contains(&usual(role).index()))
}

/// So many things that are worth `total` together, in a position with this taper.
struct Observation {
    count: f32,
    total: f32,
    taper: Pair,
}

/// The worth of one thing in the middlegame and the endgame whose blend comes nearest to what is observed.
fn tapered_mean(observations: impl IntoIterator<Item = Observation>) -> Pair {
    /// Draws the two together, in case all the positions have one phase.
    const ALIKE: f64 = 0.01;
    let (mut squares, mut product, mut sums) = ([2.0 * ALIKE; 2], -ALIKE, [0.0; 2]);
    for Observation { count, total, taper } in observations {
        let (count, shares) = (f64::from(count), taper.0.map(f64::from));
        product += count * shares[0] * shares[1];
        for (phase, share) in shares.into_iter().enumerate() {
            squares[phase] += count * share * share;
            sums[phase] += f64::from(total) * share;
        }
    }
    let determinant = squares[0] * squares[1] - product * product;
    Pair(
        [0, 1].map(|own| {
            ((sums[own] * squares[1 - own] - sums[1 - own] * product) / determinant) as f32
        }),
    )
}

/// A mean for each of `N` kinds of thing, of which `observe` lists those in some of the samples.
fn means<const N: usize>(
    model: &Model,
    samples: &[Sample],
    observe: impl Fn(&Group) -> [Vec<Observation>; N] + Sync,
) -> anyhow::Result<[Pair; N]> {
    let mut parts = map_parts(model, samples, [true; 6], |group, _| observe(group))?;
    Ok(std::array::from_fn(|kind| {
        tapered_mean(parts.iter_mut().flat_map(|part| std::mem::take(&mut part[kind])))
    }))
}

/// What the squares of a piece of each role earn on average.
fn mean_earnings(model: &Model, samples: &[Sample]) -> anyhow::Result<[Pair; 6]> {
    means(model, samples, |group| {
        std::array::from_fn(|role| {
            let observations = group.armies(role).map(|army| Observation {
                count: army.count.into(),
                total: army.earned,
                taper: taper(army.phase.into()),
            });
            observations.collect()
        })
    })
}

/// How often each term occurs, in the middlegame and in the endgame.
pub(super) fn uses(model: &Model, samples: &[Sample]) -> anyhow::Result<Box<Pairs>> {
    let parts = map_parts(model, samples, [false; 6], |group, _| {
        let mut uses = model::zeroes();
        for scored in &group.positions {
            for &(term, count) in group.counts(scored) {
                uses[term.index()] += scored.taper * count.abs();
            }
        }
        uses
    })?;
    let mut uses = model::zeroes();
    for part in parts {
        uses.iter_mut().zip(part.iter()).for_each(|(sum, &pair)| *sum += pair);
    }
    Ok(uses)
}

/// Makes a piece whose squares earn the usual score 0 for them. Returns what each role loses by that.
pub(super) fn take_off_earnings(
    model: &mut Model,
    samples: &[Sample],
) -> anyhow::Result<[Pair; 6]> {
    let means = mean_earnings(model, samples)?;
    Ok(std::array::from_fn(|role| {
        let usual = &mut model.terms[usual(Role::ALL[role]).index()];
        std::mem::replace(usual, means[role] * -1.0) + means[role]
    }))
}

/// Takes off the usual earnings, and adds them to the roles' values. No score changes, since each side has one king.
pub(super) fn move_earnings(model: &mut Model, samples: &[Sample]) -> anyhow::Result<()> {
    for (role, &surplus) in take_off_earnings(model, samples)?[..5].iter().enumerate() {
        model.terms[PIECE_VALUE.at(NonKing(role)).index()] += surplus;
    }
    let mut prospects_alone = Model::exact(&model.rounded());
    prospects_alone.terms[SHARE.layout().indices()].fill(Pair::ZERO);
    prospects_alone.copy_shares();
    let means = mean_earnings(&prospects_alone, samples)?;
    for piece in Piece::ALL {
        model.terms[USUAL_PROSPECTS.at(piece).index()] = means[role_index(piece.role())] * -1.0;
    }
    Ok(())
}

/// Makes a king under the usual attack score 0 for it, and moves what an enemy queen usually adds into
/// her value. Only a second queen's score changes.
pub(super) fn move_attack(model: &mut Model, samples: &[Sample]) -> anyhow::Result<()> {
    let with_queen = USUAL_ATTACK.at(Army::WithQueen);
    let [without, with] = means(model, samples, |group| {
        let mut observations = [Vec::new(), Vec::new()];
        for (scored, side) in
            group.positions.iter().flat_map(|scored| Color::ALL.map(|side| (scored, side)))
        {
            let (mut attack, mut has_queen) = (Pair::ZERO, false);
            for &(term, count) in group.counts(scored) {
                if term.table().kind == Kind::KingAttack && (count > 0.0) == side.is_white() {
                    attack += model.terms[term.index()] * count.abs();
                    has_queen |= term == with_queen;
                }
            }
            let (total, taper) = (attack.tapered(scored.taper), scored.taper);
            observations[usize::from(has_queen)].push(Observation { count: 1.0, total, taper });
        }
        observations
    })?;
    model.terms[USUAL_ATTACK.at(Army::WithoutQueen).index()] -= without;
    model.terms[with_queen.index()] -= with;
    model.terms[PIECE_VALUE.at(NonKing::of(Role::Queen)).index()] -= with - without;
    Ok(())
}
