//! What draws people to a move, apart from its worth. `habits.txt` has how much each habit counts at
//! two ratings, as `vivace habits` fitted it to games between people.

use std::sync::LazyLock;

use shakmaty::{File, Role, attacks};

use super::impression::{Impression, is_backward, is_long};
use crate::position::{geometry::EDGE, points};

/// The ratings of the two columns of weights. Others follow a straight line through them.
pub const RATINGS: [u32; 2] = [1000, 2000];
/// Too few games were played outside these ratings to say that the line goes on.
const KNOWN_RATINGS: (u32, u32) = (600, 2300);

type Habit = (&'static str, fn(&Impression) -> f64);

/// Each habit's name, and how much of it a move has.
#[rustfmt::skip]
pub const HABITS: [Habit; 66] = [
    // The square roots let a small loss weigh more than its share of a large one.
    ("loss",                       |c| c.loss),
    ("any_loss",                   |c| c.loss.sqrt()),
    ("loss_at_first_look",         |c| c.first_loss),
    ("any_loss_at_first_look",     |c| c.first_loss.sqrt()),
    ("looks_good",                 |c| c.glance),
    ("improves_the_position",      |c| c.positional),
    ("hidden_merit",               |c| c.hidden_merit),

    ("takes_back",                 |c| has(c.takes_last_mover() && c.last.is_capture())),
    ("takes_last_mover",           |c| has(c.takes_last_mover())),
    ("takes",                      |c| has(c.mv.is_capture())),
    ("takes_something_big",        |c| c.victim().map_or(0.0, |role| f64::from(points(role)).sqrt())),
    ("takes_a_piece",              |c| has(c.victim().is_some_and(|role| role != Role::Pawn))),
    ("takes_with_a_pawn",          |c| has(c.victim().is_some() && c.role() == Role::Pawn)),
    ("takes_with_the_queen",       |c| has(c.victim().is_some() && c.role() == Role::Queen)),
    ("doubles_a_pawn",             |c| has(c.role() == Role::Pawn && c.enters_file_with_own_pawn() == Some(true))),
    ("trades",                     |c| has(c.trades())),
    ("trades_when_ahead",          |c| has(c.trades()) * c.lead()),
    ("offers_a_trade_when_ahead",  |c| has(c.offers_a_trade()) * c.lead()),
    ("trades_pawns",               |c| has(c.victim() == Some(Role::Pawn) && c.role() == Role::Pawn)),
    ("gives_bishop_for_knight",    |c| has(c.victim() == Some(Role::Knight) && c.role() == Role::Bishop)),
    ("trades_queens",              |c| has(c.victim() == Some(Role::Queen) && c.role() == Role::Queen)),
    ("wins_material_at_once",      |c| has(c.wins(1))),
    ("gives_material_away",        |c| has(!c.wins(-50))),
    ("checks",                     |c| has(c.after.in_check())),
    ("checks_safely",              |c| has(c.after.in_check() && c.wins(0))),
    ("checks_early",               |c| has(c.after.in_check()) * c.earliness()),
    ("checks_in_vain",             |c| has(c.after.in_check()) * f64::from(c.before.halfmoves().min(20)) / 10.0),
    ("threatens_mate",             |c| has(c.threatens_mate())),
    ("pins",                       |c| has(c.pins())),
    ("attacks_a_pawn",             |c| has(c.wins(0) && c.newly_reached().intersects(c.after.pieces(c.after.turn(), Role::Pawn)))),
    ("attacks_with_a_pawn",        |c| has(c.role() == Role::Pawn && c.wins(0) && c.targets().any())),
    ("attacks_two",                |c| has(c.wins(0) && c.targets().more_than_one())),
    ("guards_what_is_attacked",    |c| has(c.guards_what_is_attacked())),
    ("threatens",                  |c| has(c.targets().into_iter().any(|piece| c.after.is_en_prise(piece)))),
    ("attacks_last_mover",         |c| has(c.last.is_some() && c.targets().contains(c.last.to()))),
    ("flees",                      |c| c.stake().sqrt()),
    ("flees_last_mover",           |c| has(c.last.is_some() && c.before.attacks_from(c.last.to()).contains(c.mv.from()))),
    ("leaves_material_en_prise",   |c| c.most_en_prise(c.other_pieces()).sqrt()),
    ("ignores_last_mover",         |c| c.most_en_prise(c.attacked_by_last_mover()).sqrt()),
    ("carries_out_its_threat",     |c| has(c.mv.is_capture() && c.attacked_by_own_last_mover().contains(c.mv.to()))),
    ("uses_the_cleared_square",    |c| has(c.own_last.is_some() && c.mv.from() != c.own_last.to()
                                        && attacks::between(c.mv.from(), c.mv.to()).with(c.mv.to()).contains(c.own_last.from()))),

    ("gains_ranks",                |c| (c.rank(c.mv.to()) - c.rank(c.mv.from())) / 2.0),
    ("goes_backward",              |c| has(is_backward(&c.before, c.mv))),
    ("goes_far",                   |c| has(is_long(c.mv) && !c.mv.is_castle())),
    ("goes_to_the_edge",           |c| has(EDGE.contains(c.mv.to()) && c.role() != Role::Rook)),
    ("goes_to_open_space",         |c| has(c.role() != Role::Pawn) * c.squares_in_reach().sqrt()),
    ("nears_their_king",           |c| c.approach(c.before.king(c.after.turn()))),
    ("strays_from_their_move",     |c| c.distance_from(c.last)),
    ("strays_from_own_move",       |c| c.distance_from(c.own_last)),
    ("moves_the_same_piece",       |c| has(c.own_last.is_some() && c.mv.from() == c.own_last.to())),

    ("castles",                    |c| has(c.mv.is_castle())),
    ("develops",                   |c| has(points(c.role()) == 3 && c.rank(c.mv.from()) == 0.0)),
    ("moves_a_knight",             |c| has(c.role() == Role::Knight)),
    ("moves_the_king",             |c| has(c.role() == Role::King && !c.mv.is_castle())),
    ("moves_the_king_early",       |c| has(c.role() == Role::King && !c.mv.is_castle()) * c.earliness()),
    ("moves_the_queen_early",      |c| has(c.role() == Role::Queen) * c.earliness()),
    ("moves_a_rook_early",         |c| has(c.role() == Role::Rook) * c.earliness()),
    ("brings_a_rook_out",          |c| has(c.role() == Role::Rook && c.rank(c.mv.from()) == 0.0 && matches!(c.mv.from().file(), File::A | File::H))),
    ("centralises_a_rook",         |c| has(c.role() == Role::Rook && c.rank(c.mv.to()) == 0.0 && matches!(c.mv.to().file(), File::D | File::E))),
    ("takes_an_open_file",         |c| has(c.role() == Role::Rook && c.enters_file_with_own_pawn() == Some(false))),
    ("moves_a_pawn",               |c| has(c.role() == Role::Pawn)),
    ("moves_a_pawn_early",         |c| has(c.role() == Role::Pawn) * c.earliness()),
    ("supports_a_pawn",            |c| has(c.role() == Role::Pawn && c.after.attacks_from(c.mv.to()).intersects(c.after.pieces(c.before.turn(), Role::Pawn)))),
    ("moves_a_centre_pawn",        |c| has(c.role() == Role::Pawn && matches!(c.mv.to().file(), File::D | File::E))),
    ("runs_with_a_pawn",           |c| has(c.role() == Role::Pawn) * (c.rank(c.mv.to()) - 3.0).max(0.0)),
    ("underpromotes",              |c| has(c.mv.promotion().is_some_and(|role| role != Role::Queen))),
];

/// How much of each habit a move has.
pub type Traits = [f32; HABITS.len()];

/// A habit that the file lacks counts for nothing, so that a new one can be added and then fitted.
static WEIGHTS: LazyLock<[[f32; 2]; HABITS.len()]> =
    LazyLock::new(|| HABITS.map(|(name, _)| weights(name).unwrap_or_default()));

pub(super) fn weights(habit: &str) -> Option<[f32; 2]> {
    let mut rows = include_str!("habits.txt").lines().map(str::split_whitespace);
    let mut row = rows.find_map(|mut words| (words.next()? == habit).then_some(words))?;
    Some([row.next()?.parse().ok()?, row.next()?.parse().ok()?])
}

/// How much each of the two columns counts at a rating.
pub fn column_shares(elo: u32) -> [f32; 2] {
    let [low, high] = RATINGS.map(|rating| rating as f32);
    let share = (elo.clamp(KNOWN_RATINGS.0, KNOWN_RATINGS.1) as f32 - low) / (high - low);
    [1.0 - share, share]
}

/// How much a move with these traits draws people of a rating.
pub(super) fn appeal(traits: &Traits, elo: u32) -> f64 {
    let shares = column_shares(elo);
    let weigh =
        |(amount, [low, high]): (&f32, &[f32; 2])| amount * (low * shares[0] + high * shares[1]);
    traits.iter().zip(WEIGHTS.iter()).map(weigh).sum::<f32>().into()
}

fn has(holds: bool) -> f64 {
    holds.into()
}
