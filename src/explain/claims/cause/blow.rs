//! The ways in which a move can make one blow of its refutation work.

use super::*;

pub struct Blow<'a> {
    scene: &'a Scene<'a>,
    mv: Move,
    before: Position,
    after: Position,
    /// What the refutation takes from here on.
    prizes: Bitboard,
    /// The tactic of this move, if the refutation wins by one.
    tactic: Option<Tactic>,
    /// The mover's first answers where the refutation fails.
    defence: &'a [Move],
    /// Whether the piece that moved still stands where it went.
    is_there: bool,
}

pub struct Suspect {
    pub point: Point,
    pub square: Square,
    /// Whether the failed replay or the tactic bears it out.
    pub is_confirmed: bool,
    pub ply: usize,
}

type Finding = Option<(Point, Square, bool)>;

impl<'a> Blow<'a> {
    pub fn at(scene: &'a Scene, ply: usize, won: Option<&ForcedLine>, defence: &'a [Move]) -> Self {
        let (mv, before) = (scene.line.moves[ply], scene.line.positions()[ply]);
        let later = won.iter().flat_map(|won| won.moves.iter().skip(ply - 1).step_by(2));
        let prizes = later.filter(|one| one.mv.is_capture()).map(|one| one.mv.to()).collect();
        let tactic = won.and_then(|won| won.tactics.iter().find(|one| one.at + 1 == ply)).copied();
        let after = before.after(mv);
        let is_there = after.pieces(scene.us, scene.role).contains(scene.to);
        Blow { scene, mv, before, after, prizes, tactic, defence, is_there }
    }

    pub fn suspects(self, ply: usize) -> impl Iterator<Item = Suspect> {
        let by_square = [self.walks_into(), self.takes_square(), self.opens(), self.cuts_off()];
        let by_piece = [self.overloads(), self.unguards(), self.invites()];
        let found = by_square.into_iter().chain(by_piece).flatten();
        found.map(move |(point, square, is_confirmed)| Suspect { point, square, is_confirmed, ply })
    }

    /// Whether the blow attacks the piece that moved, and would not have on its old square.
    fn hits_mover(&self) -> bool {
        let reach = self.after.attacks_from(self.mv.to());
        self.is_there && reach.contains(self.scene.to) && !reach.contains(self.scene.from)
    }

    /// The piece that moved is one of those that a tactic needs.
    fn walks_into(&self) -> Finding {
        let (scene, piece, after) = (self.scene, self.scene.mover(), &self.after);
        let is_free = pins(&scene.before, scene.us).iter().all(|it| it.pinned.square != scene.from);
        let came =
            Vec::from_iter(scene.shift()[1].into_iter().map(|at| Placed::on(&scene.after, at)));
        for Pin { pinned, behind, .. } in pins(after, scene.us) {
            let falls = self.prizes.contains(pinned.square) || self.prizes.contains(behind.square);
            let is_hit = pinned.role != Role::Pawn && (falls || after.is_en_prise(pinned.square));
            let is_used = self.tactic.map(|one| one.detail) == Some(Detail::UsesPin(pinned));
            if is_free && (is_hit || is_used) && (came.contains(&pinned) || came.contains(&behind))
            {
                return Some((WalksIntoPin(pinned), pinned.square, true));
            }
        }
        let Tactic { motif, detail, .. } = self.tactic?;
        let is_needed = match detail {
            Detail::Forks(..) => self.hits_mover(),
            Detail::Skewers(..) => self.hits_mover() || self.prizes.contains(piece.square),
            Detail::Traps(victim) | Detail::UncoversAttack(victim) => victim == piece,
            _ => detail == Detail::UncoversCheck && piece.role == Role::King,
        };
        (is_needed && piece.role != Role::Pawn).then_some((
            WalksInto(motif, piece),
            piece.square,
            true,
        ))
    }

    /// The blow attacks a piece that would have gone where the mover now stands.
    fn takes_square(&self) -> Finding {
        let (after, us, to) = (&self.after, self.scene.us, self.scene.to);
        require(self.is_there && !self.scene.mv.is_capture())?;
        let attacked = after.attacks_from(self.mv.to()) & !after.by_role(Role::Pawn);
        let mut claimants = (attacked & after.attackers_of(to, us)).into_iter();
        let piece = claimants.find(|&at| after.is_en_prise(at))?;
        let is_defence = self.defence.iter().any(|mv| (mv.from(), mv.to()) == (piece, to));
        let is_cornered = self.prizes.contains(piece) || after.is_checkmate();
        require(is_defence || is_cornered && after.attackers_of(to, !us).is_empty())?;
        Some((TakesSquare(to, after.role_on(piece)), to, true))
    }

    /// The blow passes over the square that the mover left, or is backed up or gives check across it.
    fn opens(&self) -> Finding {
        let (after, us, left, to) = (&self.after, self.scene.us, self.scene.from, self.mv.to());
        require(!after.occupied().contains(left) && to != self.scene.to)?;
        if between(self.mv.from(), to).contains(left) && self.before.mover(self.mv) != Role::Pawn {
            return Some((Opens(Placed::on(&self.before, self.mv.from()), to), to, true));
        }
        let behind = pins(after, us).into_iter().filter(|pin| pin.pinner == to);
        let behind = Bitboard::from_iter(behind.map(|pin| pin.behind.square));
        let targets = self.prizes.with(to).with(after.king(us)).without(self.scene.to);
        let is_answered = self.defence.first().is_some_and(|answer| answer.to() == to);
        sliders(after, !us).into_iter().find_map(|slider| {
            let beyond = if slider == to { behind } else { Bitboard::EMPTY };
            let reach = (after.attacks_from(slider) | beyond) & targets;
            let target = reach.into_iter().find(|&at| between(slider, at).contains(left))?;
            Some((Opens(Placed::on(after, slider), target), target, is_answered || slider == to))
        })
    }

    /// The mover stands between a guard and the square of the blow.
    fn cuts_off(&self) -> Finding {
        let (scene, target) = (self.scene, self.mv.to());
        let is_blocked = |from, to| self.is_there && between(from, to).contains(scene.to);
        let guards = scene.before.attackers_of(target, scene.us).without(scene.from);
        let guard = guards.into_iter().find(|&guard| is_blocked(guard, target))?;
        let is_defence = self.defence.iter().any(|mv| is_blocked(mv.from(), mv.to()));
        require(is_defence || !scene.after.attacks_from(scene.to).contains(target))?;
        let point = CutsOff(scene.before.role_on(guard), target);
        Some((point, target, is_defence || self.mv.is_capture()))
    }

    /// The guard that the piece that moved depends on is also the one that would take back.
    fn overloads(&self) -> Finding {
        let (us, to, target) = (self.scene.us, self.scene.to, self.mv.to());
        require(self.mv.is_capture() && self.is_there && !self.before.is_en_prise(to))?;
        let mut recaptures = self.after.legal_moves().into_iter().filter(|mv| mv.to() == target);
        let guard = recaptures.find(|&mv| {
            self.before.attackers_of(to, us).contains(mv.from())
                && can_be_won(&self.after.after(mv), to)
        })?;
        Some((Overloads(Placed::on(&self.before, guard.from()), target, to), guard.from(), true))
    }

    /// The blow lands on a square that the mover guarded.
    fn unguards(&self) -> Finding {
        let (scene, target, [left, came]) = (self.scene, self.mv.to(), self.scene.shift());
        require(
            scene.before.attackers_of(target, scene.us).intersects(left) && target != scene.to,
        )?;
        require(!scene.after.attackers_of(target, scene.us).intersects(came))?;
        require(self.mv.is_capture() || self.after.in_check() || scene.rank(target) <= 5)?;
        let is_defence = self.defence.iter().any(|mv| (mv.from(), mv.to()) == (scene.from, target));
        Some((Unguards(target), target, is_defence))
    }

    /// The blow comes with gain of time, since it checks or attacks the piece that moved.
    fn invites(&self) -> Finding {
        let piece = self.scene.mover();
        require(self.hits_mover() && self.after.is_en_prise(piece.square))?;
        require(![Role::Pawn, self.after.role_on(self.mv.to())].contains(&piece.role))?;
        require(mate_in_plies(self.scene.line.score).is_none())?;
        Some((InvitesAttack(piece.role), piece.square, false))
    }
}
