//! The moves that a move rules out for the opponent, and those that it makes possible.

use shakmaty::{Bitboard, Role, attacks};

use crate::{
    explain::{
        features::*,
        ideas::{idea::*, point::*, scene::Scene},
        lines::Variation,
        route::{post, to_better_square},
    },
    notation::Played,
    position::{Game, Move, Position, geometry::relative_rank},
};

/// A free move is worth about this many centipawns, unless it carries out a threat.
const FREE_MOVE: i32 = 50;
/// A move is prevented if playing it all the same costs this many centipawns.
const PENALTY: i32 = 35;
/// A plan is carried out within this many of the mover's next moves.
const HORIZON: usize = 3;

/// The quiet moves that are safe in one position and not in the other, and that gain ground.
fn safe_only_in(safe: &Position, other: &Position) -> Vec<Move> {
    let gains_ground = |mv: Move| {
        let [from, to] = [mv.from(), mv.to()].map(|square| relative_rank(safe.turn(), square) + 1);
        match safe.mover(mv) {
            _ if mv.is_castle() => true,
            Role::Pawn => to >= 4,
            Role::Knight | Role::Bishop => to >= 4 && to > from,
            Role::Rook | Role::Queen => to >= 5 && to > from || safe.gives_check(mv),
            Role::King => to > from && is_endgame(safe),
        }
    };
    let mut moves = safe.legal_moves().to_vec();
    moves.retain(|&mv| {
        !mv.is_capture() && gains_ground(mv) && is_safe(safe, mv) && !is_safe(other, mv)
    });
    moves
}

/// The best of `moves`, with a weight for how near it comes to the best use of a free move.
fn most_wanted(
    scene: &Scene,
    free: &Variation,
    usual: i32,
    moves: &[Move],
) -> Option<(Played, i32)> {
    let wanted = scene.prober.among(&free.start, moves)?;
    let weight = match free.score.min(usual + FREE_MOVE) - wanted.score {
        ..=15 => CLEAR,
        16..=40 => FAIR + SHADE,
        41..=70 => SLIGHT + SHADE,
        _ => return None,
    };
    Some((*wanted.played().first()?, weight))
}

pub fn prevention(scene: &Scene) -> Option<Idea> {
    let after = &scene.after;
    if scene.mv.is_capture() || after.in_check() || scene.is_taken() {
        return None;
    }
    let mut denied = safe_only_in(&passed(&scene.before)?, after);
    // A pin, and standing on the square, are told as what they are.
    denied.retain(|&mv| {
        !after.pinned().contains(mv.from()) && mv.to() != scene.to && scene.reply() != Some(mv)
    });
    denied.first()?;
    let (wanted, weight) = most_wanted(scene, scene.if_we_passed()?, -scene.line.score, &denied)?;
    let tries = Vec::from_iter(after.is_legal(wanted.mv).then_some(wanted.mv));
    let tried = scene.prober.among(&scene.line.start.after(&[scene.mv]), &tries);
    let fails = tried.is_none_or(|tried| -tried.score - scene.line.score >= PENALTY);
    let point = if fails { Point::Prevents(wanted) } else { Point::Discourages(wanted) };
    // A pawn's move on the edge seldom has another purpose.
    let is_prophylaxis = scene.is_pawn_push() && Bitboard::SIDES.contains(scene.to);
    let weight = weight + if is_prophylaxis { 2 * SHADE } else { -SHADE };
    Some(point.idea(weight, [wanted.mv.to(), wanted.mv.from(), scene.to]))
}

/// Makes another piece's move possible, which the line then plays or a search likes.
pub fn preparation(scene: &Scene) -> Option<Idea> {
    let again = passed(&scene.after).filter(|_| !scene.mv.is_capture() && scene.stays())?;
    let game: Game = scene.line.start.after(&[scene.mv, Move::NONE]);
    let mut enabled = safe_only_in(&again, &scene.before);
    enabled.retain(|mv| mv.from() != scene.to && !scene.before.in_check());
    let is_thematic = |mv: Move| {
        let strikes = attacks::pawn_attacks(scene.us, mv.to())
            .intersects(again.pieces(!scene.us, Role::Pawn));
        mv.is_castle()
            || again.mover(mv) == Role::Pawn && (strikes || Bitboard::CENTER.contains(mv.to()))
    };
    let in_line: Vec<Move> =
        own_next_moves(scene.line, 2).filter(|mv| enabled.contains(mv)).collect();
    enabled.retain(|&mv| is_thematic(mv));
    let planned = |mv: Option<&Move>, weight| Some((Played::new(&game, *mv?), weight));
    let (next, weight) = planned(in_line.iter().find(|mv| enabled.contains(mv)), CLEAR)
        .or_else(|| {
            enabled.first().and_then(|_| {
                most_wanted(scene, scene.if_they_passed()?, scene.line.score, &enabled)
            })
        })
        .or_else(|| planned(in_line.first(), FAIR - SHADE))?;
    let goal = if next.mv.is_castle() { next.mv.castled_squares().0 } else { next.mv.to() };
    Some(Point::Prepares(next).idea(weight - SHADE / 2, [goal, next.mv.from(), scene.to]))
}

/// A knight or bishop steps back or aside, on its way to a better square.
pub fn route(scene: &Scene) -> Option<Idea> {
    let is_minor = matches!(scene.role, Role::Knight | Role::Bishop);
    if !is_minor || scene.mv.is_capture() || !scene.stays() || scene.is_taken() {
        return None;
    }
    let fitness = &scene.prober.fitness;
    let had = post(fitness, &scene.before, scene.from).max(post(fitness, &scene.after, scene.to));
    let follow = |line: &Variation, skipped| {
        let next = own_next_moves(line, skipped).find(|mv| mv.from() == scene.to)?;
        let is_progress = !next.is_capture()
            && scene.rank(next.to()) > scene.rank(scene.from).max(scene.rank(scene.to));
        is_progress.then_some(vec![next.to()])
    };
    let searched = follow(scene.line, 2).or_else(|| follow(scene.if_they_passed()?, 0));
    let is_retreat = scene.rank(scene.to) <= scene.rank(scene.from);
    let weight = match (is_retreat, searched.is_some()) {
        (true, true) => CLEAR,
        (true, false) => FAIR - SHADE,
        (false, true) if scene.role == Role::Knight => SLIGHT + SHADE,
        (false, _) => return None,
    };
    let route = searched.or_else(|| to_better_square(fitness, &scene.after, scene.to, had, 2))?;
    let goal = *route.last()?;
    let was_in_reach =
        scene.before.attacks_from(scene.from).contains(goal) || route.contains(&scene.from);
    (!was_in_reach).then(|| {
        Point::HeadsFor(scene.role, goal).idea(weight, [goal, scene.to].into_iter().chain(route))
    })
}

/// The first mover's next few moves, after so many plies.
fn own_next_moves(line: &Variation, skipped: usize) -> impl Iterator<Item = Move> {
    line.moves.iter().copied().skip(skipped).step_by(2).take(HORIZON)
}
