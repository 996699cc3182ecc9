//! What keeps the weights true to their names: a start from the textbook, and means that are moved
//! to where they belong.

use shakmaty::{CastlingMode, Color, Role};

use super::{
    batch,
    coefficients::Coefficients,
    dataset::{RUN, Sample},
    layer::RealRow,
    line::TrainingLine,
    model::{self, Model, Pairs},
    pair::Pair,
};
use crate::fitness::{
    params::{
        Kind, Layout,
        axes::{Army, NonKing, Piece},
        effects::{BASE, FLOOR},
        tables::*,
    },
    terms::{activity::usual, king_safety::DANGER_LINEAR_DIVISOR},
};
use crate::position::{Position, role_index};

/// The values that a beginner learns, and nothing else.
pub(super) fn textbook() -> Model {
    let mut model = Model::zeroes();
    // Every square is worth 8 centipawns, and most of that is open to the effects.
    (model.layer.0[BASE], model.layer.0[FLOOR]) = (RealRow([[2.24; _]; _]), RealRow([[3.0; _]; _]));
    for table in TABLES {
        model.terms[table.indices()].fill(Pair::both(table.unit.neutral().into()));
    }
    model.terms[PIECE_VALUE.layout().indices()]
        .copy_from_slice(&[100.0, 325.0, 325.0, 500.0, 975.0].map(Pair::both));
    model.copy_shares();
    model
}

/// Whether a table takes off what is usual, and so is a mean and not fitted.
pub(super) fn is_usual(table: &Layout) -> bool {
    table.kind == Kind::Prospects
        || table.first == USUAL_DANGER.first()
        || Role::ALL.into_iter().any(|role| table.indices().contains(&usual(role).index()))
}

/// Whether a table could take over the work of the terms that players have names for. A first fit
/// leaves these at 0, so that they only add what the names miss.
pub(super) fn is_a_refinement(table: &Layout) -> bool {
    use Kind::*;
    let is_about_squares = matches!(table.kind, Placement | Defence);
    let details = [
        CONTACT.first(),
        THREAT_BY_SQUARE.first(),
        PAWNS_ON_TWO_FILES.first(),
        PAWN_DANGER.first(),
        STANDING.first(),
    ];
    is_about_squares || details.contains(&table.first)
}

/// Whether the refinements would take a table's weights away for little gain, were it not held.
pub(super) fn is_held(table: &Layout) -> bool {
    use Kind::*;
    let is_overlapped = matches!(
        table.kind,
        Castled | CastlingLost | DoubledPawn | IsolatedPawn | BackwardPawn | PinnedPiece
    );
    is_overlapped || table.first == PASSED.first()
}

/// How often each term occurs, in the middlegame and in the endgame.
pub(super) fn uses(samples: &[Sample]) -> anyhow::Result<Box<Pairs>> {
    let (mut uses, mut coefficients) = (model::zeroes(), Coefficients::default());
    for sample in samples {
        coefficients.fill(&sample.line.position()?);
        for &(term, count) in coefficients.dangers.iter().flatten().chain(&coefficients.linear) {
            uses[term.index()] += coefficients.taper * count.abs();
        }
    }
    Ok(uses)
}

/// What the squares of a piece of each role earn on average.
fn mean_earnings(model: &Model, samples: &[Sample]) -> anyhow::Result<[Pair; 6]> {
    let mut totals = [(Pair::ZERO, Pair::ZERO); 6];
    batch::for_each_run(model, samples, [true; 6], |run| {
        for side in &run.squares {
            for (squares, Coefficients { taper, .. }) in
                side.iter().zip(&run.coefficients[..run.len()])
            {
                for (role, (sum, count)) in totals.iter_mut().enumerate() {
                    *sum += squares.earned[role] * *taper;
                    *count += *taper * squares.count(role);
                }
            }
        }
    })?;
    Ok(totals.map(|(sum, count)| sum * count.map(|count| count.max(1.0).recip())))
}

/// Makes a piece whose squares earn the usual score 0 for them. Returns what each role loses by that.
pub(super) fn take_off_usual_earnings(
    model: &mut Model,
    samples: &[Sample],
) -> anyhow::Result<[Pair; 6]> {
    let means = mean_earnings(model, samples)?;
    Ok(std::array::from_fn(|role| {
        let usual = &mut model.terms[usual(Role::ALL[role]).index()];
        std::mem::replace(usual, means[role] * -1.0) + means[role]
    }))
}

/// Makes a king under the usual attack score 0 for it, and moves what an enemy queen usually adds into
/// her value. Ordinary danger is on the straight part of the curve, so only a second queen's score changes.
pub(super) fn take_off_usual_danger(terms: &mut Pairs, samples: &[Sample]) -> anyhow::Result<()> {
    let (mut totals, mut coefficients) = ([(Pair::ZERO, Pair::ZERO); 2], Coefficients::default());
    for sample in samples {
        let position = sample.line.position()?;
        coefficients.fill(&position);
        for side in Color::ALL {
            let (sum, count) = &mut totals[usize::from(position.pieces(!side, Role::Queen).any())];
            let dangers = coefficients.dangers[side as usize].iter();
            for &(term, times) in dangers.filter(|danger| danger.0.table().kind == Kind::KingAttack)
            {
                *sum += terms[term.index()] * coefficients.taper * times;
            }
            *count += coefficients.taper;
        }
    }
    let [without, with] =
        totals.map(|(sum, count)| sum * count.map(|count| count.max(1.0).recip()));
    let cost = |danger: Pair| danger * (DANGER_LINEAR_DIVISOR as f32).recip();
    terms[BASE_DANGER.at(Army::WithoutQueen).index()] += with - without;
    terms[PIECE_VALUE.at(NonKing::of(Role::Queen)).index()] += cost(with - without);
    terms[USUAL_DANGER.first()] = cost(with);
    Ok(())
}

/// What one more pawn adds to the earnings of all the pawns, on average. Pawns raise the values of each
/// other's squares, so this is more than a pawn earns itself.
fn earnings_of_one_more_pawn(model: &Model, samples: &[Sample]) -> anyhow::Result<Pair> {
    let mut with_and_without = Vec::new();
    for (number, &sample) in samples.iter().enumerate() {
        let position = sample.line.position()?;
        let (pawns, mut setup) = (position.pieces(Color::White, Role::Pawn), position.to_setup());
        let Some(pawn) = pawns.into_iter().nth(number % 8) else { continue };
        setup.board.discard_piece_at(pawn);
        if let Ok(without) = Position::from_setup(setup, CastlingMode::Chess960) {
            let line = TrainingLine { game: without.into(), score: 0.0, result: 0.5 };
            with_and_without.extend([sample, Sample { line: (&line).into(), ..sample }]);
        }
    }
    let (mut sum, mut count) = (Pair::ZERO, Pair::ZERO);
    batch::for_each_run(model, &with_and_without, [true; 6], |run| {
        let net = |place: usize| run.squares[1][place].earned[0] - run.squares[0][place].earned[0];
        // A run that has lost a known ending no longer has its samples in pairs.
        for with in (0..RUN).step_by(2).filter(|_| run.len() == RUN) {
            sum += (net(with) - net(with + 1)) * run.coefficients[with].taper;
            count += run.coefficients[with].taper;
        }
    })?;
    Ok(sum * count.map(|count| count.max(1.0).recip()))
}

/// Takes off the usual earnings, and adds them to the roles' values. No score changes, since each side has one king.
pub(super) fn move_usual_earnings(model: &mut Model, samples: &[Sample]) -> anyhow::Result<()> {
    for (role, &surplus) in take_off_usual_earnings(model, samples)?[..5].iter().enumerate() {
        model.terms[PIECE_VALUE.at(NonKing(role)).index()] += surplus;
    }
    let (pawn, value) =
        (usual(Role::Pawn).index(), PIECE_VALUE.at(NonKing::of(Role::Pawn)).index());
    let surplus = model.terms[pawn] + earnings_of_one_more_pawn(model, samples)?;
    model.terms[pawn] -= surplus;
    model.terms[value] += surplus;
    let mut prospects_alone = Model::exact(&model.rounded());
    prospects_alone.terms[SHARE.layout().indices()].fill(Pair::ZERO);
    prospects_alone.copy_shares();
    let means = mean_earnings(&prospects_alone, samples)?;
    for piece in Piece::ALL {
        model.terms[USUAL_PROSPECTS.at(piece).index()] = means[role_index(piece.role())] * -1.0;
    }
    Ok(())
}
