//! The material that a line wins, counted in pieces, and the move at which it is in the bag.

use super::*;

/// A gain must come within this many plies of the winner's first, and a mere pawn sooner. The
/// end of a long line is too unsure to teach from.
const HORIZON: usize = 11;
const PAWN_HORIZON: usize = 5;
/// A gain must last for this many more plies of the line.
const LASTING: usize = 6;
/// A knight or bishop, in pawns.
pub const PIECE: i32 = 3;

/// What a side has won in a line, counted from before the exchange in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Gain {
    /// The moves of the line up to here.
    pub length: usize,
    /// In pawns.
    pub points: i32,
    /// The same, counted from the start of the line whatever came before.
    pub gross: i32,
    /// The enemy's losses less the winner's own, apart from pawns that promoted and live.
    pub pieces: ByRole<i32>,
    pub promotions: Vec<Role>,
    /// Whether it only takes back what that exchange has cost. Then it is counted from the line's start.
    pub is_regained: bool,
}

/// Which of a line's lasting gains is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// The first that makes the point of the line.
    First,
    Greatest,
}

impl Gain {
    /// A lasting gain of the side whose first move has the index `first`.
    pub fn of(line: &Variation, first: usize, extent: Extent) -> Option<Gain> {
        let (now, winner) = (line.start.position().material(), line.mover() ^ (first % 2 == 1));
        let earlier = line.start.material_before_exchange();
        let is_behind = earlier.is_some_and(|earlier| earlier.lead(winner) > now.lead(winner));
        let avenged = line.start.avenged_by(winner, *line.moves.get(first)?);
        // A recapture that ends its exchange has no part in what follows.
        let is_recapture = first == 1 && line.start.avenged_by(!winner, line.moves[0]).is_some();
        if is_recapture && line.end_of_exchange(1) == 1 {
            let gain = Gain::of(&line.onward(1)?, 0, extent).filter(|gain| !gain.is_regained)?;
            let gross = gain.gross - line.start.position().worth(line.moves[0].to());
            return Some(Gain { length: gain.length + 1, gross, ..gain });
        }
        // A queen that is taken as soon as it is made has cost its side a pawn.
        let [last, _] = line.start.last_moves();
        if first == 0 && last.promotion().is_some() && line.moves[0].to() == last.to() {
            return None;
        }
        let owed = avenged.filter(|_| first == 0 || is_behind);
        let owed = owed.or(line.start.last_victim().filter(|_| first == 0 && is_behind));
        let beyond = |owed| Gain::beyond(owed, line, first, extent);
        // An even recapture wins nothing, whatever was won earlier in the exchange.
        if let Some(owed) = owed {
            let regained = || Some(Gain { is_regained: true, ..beyond(None)? });
            return beyond(Some(owed)).or_else(regained);
        }
        // A FEN does not show the move before, but a capture that levels the material takes back.
        let levels = |gain: &Gain| gain.length == 1 && now.lead(winner) + gain.points == 0;
        beyond(None).map(|gain| Gain { is_regained: earlier.is_none() && levels(&gain), ..gain })
    }

    /// What is won on top of a piece that the winner has just lost.
    fn beyond(owed: Option<Role>, line: &Variation, first: usize, extent: Extent) -> Option<Gain> {
        let positions = line.positions();
        let (start, winner) = (positions[0].material(), positions.get(first)?.turn());
        let debt = owed.map_or(0, points);
        let balance = |length: usize| lead(&positions[length], winner) - start.lead(winner) - debt;
        let queens = |at: usize| positions[at].material().surplus(winner, Role::Queen);
        let lasts = |&length: &usize| {
            let slack = i32::from(balance(length) > 1);
            let is_retaken = positions[length].turn() != winner
                && line.moves.get(length).map_or_else(
                    || !positions[length].in_check() && !line.is_quiet(&positions[length], length),
                    |reply| reply.is_noisy(),
                );
            let mut later = (length..positions.len()).take(LASTING + 1);
            !is_retaken
                && later.all(|at| {
                    let keeps_queen = queens(at) >= queens(length);
                    !line.is_quiet(&positions[at], at)
                        || keeps_queen && balance(at) + slack >= balance(length)
                })
        };
        let is_in_time = |&length: &usize| match balance(length) {
            ..=0 => false,
            1 => {
                length < line.end_of_exchange(first + 1) + PAWN_HORIZON
                    && !has_gambit(line, first..length)
            }
            _ => length <= first + HORIZON,
        };
        let lengths = (first + 1..positions.len()).filter(|&length| {
            let last = line.moves[length - 1];
            // With the loser's new queen on the board, the fight has only begun.
            let is_unsettled = last.promotion().is_some() && positions[length].turn() == winner;
            last.is_noisy() && !is_unsettled && line.end_of_exchange(length) == length
        });
        let gains: Vec<usize> = lengths.filter(is_in_time).filter(lasts).collect();
        // A piece or the exchange is the point, whatever pawns come before it.
        let pieces = |at: Material| at.piece_points(winner) - at.piece_points(!winner);
        let is_a_piece = |&&length: &&usize| {
            balance(length) > 1
                && pieces(positions[length].material())
                    > pieces(start) + debt * i32::from(owed != Some(Role::Pawn))
        };
        let length = *match extent {
            Extent::First => gains.iter().find(is_a_piece).or(gains.first()),
            Extent::Greatest => gains.iter().min_by_key(|&&length| -balance(length)),
        }?;

        // After the loser's recapture, or a capture with check, the winner may still have a piece to take.
        let is_pending = |&later: &usize| {
            let is_next = match positions[length].turn() == winner {
                true => later == length + 1,
                false => later == length + 2 && positions[length].in_check(),
            };
            is_next && balance(later) >= balance(length) + PIECE
        };
        let length = gains.iter().copied().find(is_pending).unwrap_or(length);

        let mut pieces = ByRole::new_with(|role| {
            positions[length].material().surplus(winner, role)
                - start.surplus(winner, role)
                - i32::from(owed == Some(role))
        });
        let mut promotions = Vec::new();
        let survives = |&at: &usize| {
            line.moves.get(at + 1).is_none_or(|reply| reply.to() != line.moves[at].to())
        };
        for role in
            (first..length).step_by(2).filter(survives).filter_map(|at| line.moves[at].promotion())
        {
            if *pieces.get(role) > 0 {
                (*pieces.get_mut(role), pieces.pawn) = (pieces.get(role) - 1, pieces.pawn + 1);
                promotions.push(role);
            }
        }
        let is_fresh = |&at: &usize| at == 0 || !line.moves[at].recaptures(line.moves[at - 1]);
        let turns = (first..length).step_by(2).skip(usize::from(first == 0 && owed.is_some()));
        let victim =
            |at: usize| positions[at].victim(line.moves[at]).filter(|&it| points(it) == PIECE);
        let prize = turns.filter(survives).filter(is_fresh).find_map(victim);
        let (points, pieces) = (balance(length), without_minor_trades(pieces, prize));
        Some(Gain { length, points, gross: points + debt, pieces, promotions, is_regained: false })
    }
}

/// A knight for a bishop is a trade, so the one that is won is the `prize` that fell for nothing.
fn without_minor_trades(pieces: ByRole<i32>, prize: Option<Role>) -> ByRole<i32> {
    let net = pieces.knight + pieces.bishop;
    let knight = match prize {
        Some(prize) if net == 1 => i32::from(prize == Role::Knight),
        _ => pieces.knight.clamp(net.min(0), net.max(0)),
    };
    ByRole { knight, bishop: net - knight, ..pieces }
}

/// Whether the loser pushes a pawn only to have it taken. That pawn is offered, not won.
fn has_gambit(line: &Variation, moves: Range<usize>) -> bool {
    let positions = line.positions();
    (moves.start + 1..moves.end - 1).step_by(2).any(|at| {
        let (before, mv) = (&positions[at], line.moves[at]);
        let is_forced = before.in_check() || before.is_en_prise(mv.from());
        let is_push = before.mover(mv) == Role::Pawn && !mv.is_noisy();
        is_push && !is_forced && line.moves[at + 1].to() == mv.to()
    })
}
