//! What the lines come to: a mate, material or a draw, a change of the result, and a named opening.

use super::*;
use crate::{notation::opening, recognise};

/// A side that the evaluation puts this many centipawns behind is glad of a draw.
const WORSE: i32 = -80;
/// A game is won beyond the first score, and an ending is drawn within the second.
const WON: i32 = 300;
const DRAWN: i32 = 20;
/// Scores are beyond doubt once neither side has more than this in pieces.
const SIMPLE: i32 = 9;
/// Material must show in the score by so much for each pawn, unless it falls within so many plies.
const LEAST_PER_PAWN: i32 = 45;
const SURE_PLIES: usize = 5;
const PAWN_PLIES: usize = 7;
/// A pawn accounts for a loss of up to this many centipawns.
const MOST_FOR_A_PAWN: i32 = 200;

fn of_gain(scene: &Scene, won: &ForcedLine, point: fn(ForcedLine) -> Point) -> Claim {
    let moves = won.plain_moves();
    let prizes = moves.iter().step_by(2).filter(|mv| mv.is_noisy()).map(|mv| mv.to());
    let king = won.is_mate().then(|| scene.before.king(!scene.us));
    let claim = scene.claim(point(won.clone()), [scene.to].into_iter().chain(prizes).chain(king));
    claim.proved_by(moves)
}

fn of_draw(scene: &Scene) -> Option<Claim> {
    let DrawnLine { draw, moves } = DrawnLine::forced(&scene.line)?;
    // How the pieces would come off in the end is no reason.
    let is_stalemate = draw == Draw::Over(recognise::Outcome::Stalemate);
    let is_near = moves.len() == 1 || draw == Draw::Repetition || is_stalemate;
    let claim = scene.of_move(Draws(is_near.then_some(draw)));
    Some(claim.proved_by(scene.first(moves.len())).faint_if(!is_near))
}

/// What a sound move forces.
pub fn achieved(scene: &Scene) -> Option<Claim> {
    let lead = lead(&scene.before, scene.us);
    if let Some(won) = scene.won() {
        // To accept a sound sacrifice of a pawn or the exchange is to win nothing.
        let earlier = lead + won.gain().map_or(0, |gain| gain.gross - gain.points);
        let shows = won.points() > 2 || scene.line.score >= LEAST_PER_PAWN + 100 * earlier.min(0);
        return (won.is_direct() && shows).then(|| of_gain(scene, &won, Wins));
    }
    let (drawn, score) = (of_draw(scene)?, scene.prober.fitness.breakdown(&scene.before).score);
    let is_needed = lead < 0 || scene.us.fold_wb(score, -score) <= WORSE;
    (is_needed || recognise::is_over(&scene.game_after(&[scene.mv]))).then_some(drawn)
}

/// What a bad move allows and what it misses.
pub fn lost(scene: &Scene, comparison: &Comparison) -> Vec<Claim> {
    let Comparison { best, played } = comparison;
    let mut claims = Vec::from_iter(turns(scene, comparison));
    for (line, first, source) in [(played, 1, Source::Reply), (*best, 0, Source::Better)] {
        let Some(winner) = Scene::at(line, first, source, scene.prober) else { continue };
        let gains = gains(comparison, first);
        let direct = gains.iter().filter(|won| won.is_direct());
        claims.extend(direct.map(|won| of_gain(&winner, won, Wins)));
        // What the loser chooses to give up is not what the winner's move is about.
        let is_given = |plies| (1..plies).step_by(2).any(|ply| line.gives_away(first + ply));
        let is_earned = |won: &ForcedLine| !won.tactics.is_empty() || !is_given(won.moves.len());
        let material = gains.last().filter(|won| !won.is_mate() && is_earned(won));
        claims.extend(material.map(|won| of_gain(&winner, won, Nets)));
        // Where no tactic shows, a gain may rest on a threat of mate that comes just before it.
        let plain = gains.last().filter(|won| won.tactics.is_empty() && won.moves.len() >= 5);
        let ply = plain.map(|won| first + (won.moves.len() - 3) / 2 * 2);
        let last = ply.and_then(|ply| Scene::at(line, ply, source, scene.prober));
        let threat = last.filter(|last| last.profit() <= 1).and_then(|last| threats::threat(&last));
        claims.extend(threat.filter(|one| matches!(&one.point, Threatens(won) if won.is_mate())));
        let is_news = DrawnLine::forced(if first == 1 { best } else { played }).is_none();
        if is_news && (first == 1 || played.score <= 2 * WORSE) {
            claims.extend(of_draw(&winner));
        }
    }
    // The move may itself end the game.
    let ends = of_draw(scene).filter(|_| played.moves.len() == 1);
    claims.extend(ends.map(|drawn| Claim { source: Source::Reply, ..drawn }));
    claims
}

/// What is won from the ply `first` on, by the best move or against the played one, and not in the
/// other line. If the first gain does not account for the loss, a later and greater one follows it.
pub fn gains(Comparison { best, played }: &Comparison, first: usize) -> Vec<ForcedLine> {
    let (line, other) = if first == 0 { (*best, played) } else { (played, *best) };
    let gross = |won: &ForcedLine| won.gain().map_or(i32::MAX, |gain| gain.gross);
    let anyway = ForcedLine::of(other, first).map_or(i32::MIN, |won| gross(&won));
    let more = |won: &ForcedLine| won.points().min(gross(won).saturating_sub(anyway));
    let (swing, start) = (best.score - played.score, line.positions()[first]);
    let is_news = |won: &ForcedLine| {
        let mv = won.moves[0].mv;
        let is_plain = won.moves.len() == 1 || won.is_regain();
        let takes_too = first == 0 && is_plain && other.moves[0].to() == mv.to();
        // A stray pawn after a recapture is not what the recapture is about.
        let stray = i32::from(won.is_regain() && won.moves.len() > 2 && won.tactics.is_empty());
        // The line may put off a recapture that is there at once.
        let is_even = won.moves.len() == 1 && start.worth(mv.from()) == start.worth(mv.to());
        let is_trade = is_even && !wins_material(&start, mv);
        // Pawns that fall at the end of a long line, to no early tactic, are not a move's point.
        let are_pawns = won.gain().is_some_and(|gain| gain.points == gain.pieces.pawn);
        let is_late = won.moves.len() > PAWN_PLIES && won.tactics.iter().all(|one| one.at > 2);
        let shows = won.moves.len() <= SURE_PLIES || swing >= won.points() * LEAST_PER_PAWN;
        let is_idle = takes_too || is_trade || are_pawns && is_late;
        won.is_mate() || more(won) > stray && shows && !is_idle
    };
    let early = ForcedLine::of(line, first).filter(is_news);
    let points = early.as_ref().map_or(0, ForcedLine::points);
    let is_enough = points > 1 || points == 1 && swing <= MOST_FOR_A_PAWN;
    let late = ForcedLine::to(line, first, Extent::Greatest);
    let late = late.filter(|won| !is_enough && won.points() > points);
    // A capture may also fail to a tactic that only gets the piece back.
    let back = line.onward(1).filter(|_| first == 1 && early.is_none() && late.is_none());
    let back = back.and_then(|rest| ForcedLine::of(&rest, 0)).filter(ForcedLine::is_regain);
    let back = back.filter(|won| won.main_tactic().is_some());
    early.into_iter().chain(late.filter(is_news)).chain(back).collect()
}

/// In a simple ending, or where a draw is forced, the move may change a result that is beyond doubt.
fn turns(scene: &Scene, Comparison { best, played }: &Comparison) -> Option<Claim> {
    let material = scene.settled.material();
    let is_simple = Color::ALL.into_iter().all(|side| material.piece_points(side) <= SIMPLE);
    let standing = |line: &Variation| match line.score {
        WON.. => Some(Standing::Win),
        score if score <= -WON => Some(Standing::Loss),
        score if is_simple => (score.abs() <= DRAWN).then_some(Standing::Draw),
        _ => DrawnLine::forced(line).map(|_| Standing::Draw),
    };
    let (was, is) = (standing(best)?, standing(played)?);
    (is < was && (is_simple || is == Standing::Draw)).then(|| scene.of_move(Turns(was, is)))
}

/// The name that this move gives to the opening.
pub fn opening(scene: &Scene) -> Option<Claim> {
    let named = opening::Opening::of(&scene.after)?;
    require(opening::Opening::of(&scene.before).is_none_or(|old| old.name != named.name))?;
    let is_offer = |gambit: &&str| gambit.ends_with("ambit") && named.name.ends_with(gambit);
    Some(scene.of_move(named.gambit().filter(is_offer).map_or(Opening(named.name), Gambit)))
}
