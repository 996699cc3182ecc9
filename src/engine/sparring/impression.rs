//! A move as a player sees it: at a glance, at a first look, and after thought.

use shakmaty::{Bitboard, Role, Square};

use super::Survey;
use crate::{
    fitness::{Criterion, Fitness},
    position::{
        Move, Position,
        geometry::{distance, piece_attacks, relative_rank},
        points,
    },
    search::{Line, mate_in_plies},
};

/// A lead of this many centipawns starts to feel like enough.
const COMFORT: f64 = 200.0;
/// No estimate counts for more centipawns than this. A mate does, and more the quicker it is.
const WON: i32 = 4000;
/// A move of this many squares is a long one.
const LONG: i32 = 3;
/// What a side's pieces are worth at the start, in pawns.
const ALL_PIECES: f64 = 31.0;

/// A score on one scale with the mates.
pub(super) fn centipawns(score: i32) -> f64 {
    f64::from(match mate_in_plies(score) {
        Some(plies) => score.signum() * (WON + 8 * WON / (1 + plies as i32)),
        None => score.clamp(-WON, WON),
    })
}

/// A score as people feel it: a pawn matters less the greater the lead.
pub(super) fn worth(score: i32) -> f64 {
    (centipawns(score) / COMFORT).asinh()
}

/// What the habits ask of a move. Its figures are on the scale of [`worth`].
pub struct Impression {
    pub(super) before: Position,
    pub(super) after: Position,
    pub(super) mv: Move,
    /// The opponent's last move, and the player's own. Either may be unknown.
    pub(super) last: Move,
    pub(super) own_last: Move,
    /// The replies that the player has failed to see.
    missed: Vec<Move>,
    /// The position after it, without a search.
    pub(super) glance: f64,
    /// The same, but for material and the move.
    pub(super) positional: f64,
    /// How much better the search found it than it looks at a glance.
    pub(super) hidden_merit: f64,
    /// How much worse it is than the best move, after thought and at the first look.
    pub(super) loss: f64,
    pub(super) first_loss: f64,
}

impl Impression {
    pub(super) fn new(survey: &Survey, line: &Line, fitness: &Fitness) -> Impression {
        let Survey { game, first_look, missed, .. } = survey;
        let (before, mv) = (*game.position(), line.moves[0]);
        let (after, [last, own_last]) = (before.after(mv), game.last_moves());
        let (seen, sign) = (fitness.breakdown(&after), before.turn().fold_wb(1, -1));
        let is_positional =
            |name| ![Criterion::Material, Criterion::Tempo].map(Criterion::name).contains(&name);
        let shares = seen.criteria.iter().filter(|share| is_positional(share.name));
        let positional = worth(sign * shares.map(|share| share.cp).sum::<f64>() as i32);
        let glance = worth(sign * seen.score);

        let first = first_look.iter().find(|first| first.moves.first() == Some(&mv));
        let [loss, first_loss] = [line, first.unwrap_or(line)].map(|line| -worth(line.score));
        let hidden_merit = (worth(line.score) - glance).max(0.0);
        Impression {
            before,
            after,
            mv,
            last,
            own_last,
            missed: missed.to_vec(),
            glance,
            positional,
            hidden_merit,
            loss,
            first_loss,
        }
    }

    pub(super) fn role(&self) -> Role {
        self.before.mover(self.mv)
    }

    pub(super) fn victim(&self) -> Option<Role> {
        self.before.victim(self.mv)
    }

    pub(super) fn wins(&self, centipawns: i32) -> bool {
        if self.sees_attack_on(&self.after, self.mv.to()) {
            self.before.see_at_least(self.mv, centipawns)
        } else {
            self.before.immediate_gain(self.mv) >= centipawns
        }
    }

    /// Whether the opponent has a capture on `square` that the player has not missed.
    fn sees_attack_on(&self, position: &Position, square: Square) -> bool {
        let is_missed =
            |taker| self.missed.iter().any(|reply| (reply.from(), reply.to()) == (taker, square));
        !position.attackers_of(square, self.after.turn()).into_iter().all(is_missed)
    }

    fn looks_en_prise(&self, position: &Position, square: Square) -> bool {
        position.is_en_prise(square) && self.sees_attack_on(position, square)
    }

    /// The points that the mover would lose by staying.
    pub(super) fn stake(&self) -> f64 {
        let is_at_stake =
            self.role() != Role::King && self.looks_en_prise(&self.before, self.mv.from());
        if is_at_stake { self.before.worth(self.mv.from()).into() } else { 0.0 }
    }

    pub(super) fn rank(&self, square: Square) -> f64 {
        relative_rank(self.before.turn(), square) as f64
    }

    pub(super) fn approach(&self, goal: Square) -> f64 {
        f64::from(distance(self.mv.from(), goal) - distance(self.mv.to(), goal)) / 2.0
    }

    pub(super) fn distance_from(&self, earlier: Move) -> f64 {
        if earlier.is_some() { f64::from(distance(self.mv.to(), earlier.to())) / 4.0 } else { 0.0 }
    }

    pub(super) fn takes_last_mover(&self) -> bool {
        self.mv.is_capture() && self.last.is_some() && self.mv.to() == self.last.to()
    }

    /// None if it stays on its file.
    pub(super) fn enters_file_with_own_pawn(&self) -> Option<bool> {
        let file = Bitboard::from_file(self.mv.to().file());
        let pawns = self.before.pieces(self.before.turn(), Role::Pawn);
        (!file.contains(self.mv.from())).then(|| file.intersects(pawns))
    }

    /// The enemy pieces that the moved piece attacks.
    pub(super) fn targets(&self) -> Bitboard {
        self.after.attacks_from(self.mv.to()) & self.after.by_color(self.after.turn())
    }

    pub(super) fn squares_in_reach(&self) -> f64 {
        (self.after.attacks_from(self.mv.to()) & !self.own_pieces()).count() as f64
    }

    pub(super) fn other_pieces(&self) -> Bitboard {
        self.own_pieces().without(self.mv.to())
    }

    pub(super) fn trades(&self) -> bool {
        self.victim().map(points) == Some(points(self.role())) && !self.wins(1)
    }

    pub(super) fn offers_a_trade(&self) -> bool {
        let faces_its_like = self.targets().intersects(self.after.by_role(self.role()));
        !self.mv.is_capture() && self.role() != Role::Pawn && faces_its_like && self.wins(0)
    }

    /// The mover's lead in material, from -1 a piece behind to 1 a piece ahead.
    pub(super) fn lead(&self) -> f64 {
        (f64::from(self.before.material().lead(self.before.turn())) / 3.0).clamp(-1.0, 1.0)
    }

    /// The share of the opponent's pieces that are still on the board.
    pub(super) fn earliness(&self) -> f64 {
        f64::from(self.before.material().piece_points(self.after.turn())) / ALL_PIECES
    }

    /// The points of the dearest of these pieces that is en prise after the move.
    pub(super) fn most_en_prise(&self, pieces: Bitboard) -> f64 {
        let pieces = (pieces & !self.after.by_role(Role::King)).into_iter();
        let hanging = pieces.filter(|&piece| self.looks_en_prise(&self.after, piece));
        hanging.map(|piece| self.after.worth(piece)).max().unwrap_or(0).into()
    }

    pub(super) fn attacked_by_last_mover(&self) -> Bitboard {
        let is_there = self.last.is_some() && !self.takes_last_mover();
        if is_there {
            self.after.attacks_from(self.last.to()) & self.own_pieces()
        } else {
            Bitboard::EMPTY
        }
    }

    pub(super) fn attacked_by_own_last_mover(&self) -> Bitboard {
        let square = self.own_last.to();
        let is_there =
            self.own_last.is_some() && self.before.by_color(self.before.turn()).contains(square);
        if is_there { self.before.attacks_from(square) } else { Bitboard::EMPTY }
    }

    pub(super) fn newly_reached(&self) -> Bitboard {
        self.after.attacks_from(self.mv.to()) & !self.before.attacks_from(self.mv.from())
    }

    pub(super) fn guards_what_is_attacked(&self) -> bool {
        let guarded = self.newly_reached() & self.own_pieces() & !self.after.by_role(Role::King);
        guarded.into_iter().any(|piece| self.after.attackers_of(piece, self.after.turn()).any())
    }

    /// Whether a dearer enemy piece stands behind one that the mover attacks.
    pub(super) fn pins(&self) -> bool {
        let (after, to) = (&self.after, self.mv.to());
        let is_slider = (after.diagonal_sliders() | after.straight_sliders()).contains(to);
        let through = || piece_attacks(after.role_on(to), to, after.occupied() & !self.targets());
        let behind = || through() & !after.attacks_from(to) & after.by_color(after.turn());
        is_slider && behind().into_iter().any(|piece| after.worth(piece) > after.worth(to))
    }

    pub(super) fn threatens_mate(&self) -> bool {
        let can_mate = |again: Position| {
            again
                .legal_moves()
                .iter()
                .any(|&mv| again.gives_check(mv) && again.after(mv).is_checkmate())
        };
        !self.after.in_check() && can_mate(self.after.after_pass())
    }

    fn own_pieces(&self) -> Bitboard {
        self.after.by_color(self.before.turn())
    }
}

pub(super) fn is_long(mv: Move) -> bool {
    distance(mv.from(), mv.to()) >= LONG
}

pub(super) fn is_backward(position: &Position, mv: Move) -> bool {
    relative_rank(position.turn(), mv.to()) < relative_rank(position.turn(), mv.from())
}
