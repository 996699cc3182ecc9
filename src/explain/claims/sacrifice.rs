//! Material that is given on purpose, or offered and not taken.

use super::*;

/// Below this score, material is lost rather than given.
const DESPERATE: i32 = -150;
/// Material counts as given only if it is still missing after this many plies.
const LASTING: usize = 5;

/// What a sound move stands to lose in the exchange on its square, in pawns.
fn stake(scene: &Scene) -> Option<i32> {
    require(scene.loss < Verdict::Inaccuracy.least_loss() && scene.line.score >= DESPERATE)?;
    require(scene.mv.promotion().is_none() && !scene.before.see_at_least(scene.mv, 0))?;
    require(can_be_won(&scene.after, scene.to) && !(scene.is_taken() && scene.profit() >= 0))?;
    Some(points(scene.role) - scene.before.victim(scene.mv).map_or(0, points)).filter(|&up| up > 0)
}

/// The line takes the piece that moved, or another that the move leaves to its fate.
pub fn sacrifice(scene: &Scene) -> Option<Claim> {
    let (before, us, reply) = (&scene.before, scene.us, scene.reply()?);
    let end = scene.line.end_of_exchange(2);
    let (role, price) = if scene.is_taken() {
        stake(scene).filter(|_| scene.role != Role::Pawn || stays_behind(scene))?;
        (scene.role, before.victim(scene.mv))
    } else {
        require(!scene.is_doubtful() && scene.line.score >= 0 && !scene.mv.is_capture())?;
        require(reply.is_capture())?;
        require(lead(before, us) - lead(&scene.line.positions()[end], us) > 1)?;
        // Of two attacked pieces, one is lost whatever the mover does.
        require(winning_captures(&passed(before)?).len() <= 1 && stays_behind(scene))?;
        (scene.after.role_on(reply.to()), (end > 2).then(|| scene.after.mover(reply)))
    };
    let claim = scene.claim(Sacrifices(role, price, purpose(scene)), [reply.to(), scene.from]);
    Some(claim.proved_by(scene.first(end + 1)))
}

/// The piece can be taken, and the retorts say why that does not pay.
pub fn offer(scene: &Scene) -> Option<Claim> {
    let is_unanswered = scene.mv.is_capture() && !scene.is_taken() && !scene.is_doubtful();
    let rest = scene.line.onward(1).filter(|_| stake(scene).is_some() || is_unanswered)?;
    let can_decline = scene.after.legal_moves().iter().any(|reply| reply.to() != scene.to);
    // Where the line takes the piece and meets a tactic, that line says it all.
    let is_plain = || scene.won().is_none_or(|won| won.tactics.is_empty());
    require(!scene.is_taken() || can_decline && purpose(scene) == Purpose::Material && is_plain())?;
    let retorts = Retort::all(&rest, scene.to, scene.prober).unwrap_or_default();
    let is_left = !scene.is_taken() && is_piece_given(scene);
    let is_trade = stake(scene).is_none() && retorts.iter().any(|one| one.punishment.is_none());
    require(!retorts.is_empty() && !is_trade || is_left)?;
    let proof = [vec![scene.mv], retorts.first().map(Retort::line).unwrap_or_default()].concat();
    let claim = scene.of_move(Offers(scene.role, retorts)).proved_by(proof);
    Some(claim.faint_if(scene.role == Role::Pawn))
}

/// The move leaves alone a piece that has just been offered.
pub fn declines(scene: &Scene) -> Option<Claim> {
    let (before, [last, _]) = (&scene.before, scene.line.start.last_moves());
    let checker = before.attackers_of(before.king(scene.us), !scene.us).first();
    let square = last.is_some().then(|| last.to()).or(checker).filter(|&at| at != scene.to)?;
    require(before.non_pawn_pieces(!scene.us).contains(square) && !scene.is_doubtful())?;
    let retorts = Retort::all(&scene.line, square, scene.prober)?;
    let proof = retorts[0].line();
    Some(scene.claim(Declines(Placed::on(before, square), retorts), [square]).proved_by(proof))
}

/// Whether a line starts by offering a piece, which the very next capture does not win back.
pub fn gives_piece(line: &Variation, prober: &Prober) -> bool {
    Scene::at(line, 0, Source::Own, prober).is_some_and(|scene| is_piece_given(&scene))
}

fn is_piece_given(scene @ Scene { before, after, .. }: &Scene) -> bool {
    let is_dear = !before.in_check() && !before.see_at_least(scene.mv, -100);
    let Some(cp) = stake(scene).filter(|_| is_dear).map(|pawns| 100 * pawns) else { return false };
    let wins_back = |at: Position| winning_captures(&at).iter().any(|&mv| at.see_at_least(mv, cp));
    after.legal_moves().iter().any(|&mv| mv.to() == scene.to && !wins_back(after.after(mv)))
}

pub fn stays_behind(scene: &Scene) -> bool {
    let (positions, had) = (scene.line.positions(), lead(&scene.before, scene.us));
    let mut later = positions.iter().take(LASTING + 1).skip(2);
    positions.len() > 3 && later.all(|later| lead(later, scene.us) < had)
}

fn purpose(scene: &Scene) -> Purpose {
    let takes_cover = pawn_cover(&scene.before, !scene.us).contains(scene.to);
    let draws_king = scene.settled.king(!scene.us) != scene.before.king(!scene.us);
    let exposes_king = (takes_cover || draws_king) && has_queen(&scene.settled, scene.us);
    let is_doomed = passed(&scene.before).is_some_and(|late| can_be_won(&late, scene.from));
    match () {
        () if mate_in_plies(scene.line.score).is_some() => Purpose::Mate,
        () if DrawnLine::forced(&scene.line).is_some() => Purpose::Draw,
        () if !stays_behind(scene) && is_doomed && scene.mv.is_capture() => Purpose::Desperado,
        () if !stays_behind(scene) => Purpose::Material,
        () if exposes_king => Purpose::ExposedKing,
        () => Purpose::Play,
    }
}
