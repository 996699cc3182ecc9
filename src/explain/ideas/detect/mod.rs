//! The detectors. Geometry proposes a point, and a search or the activity formula says what it is worth.

mod activity;
mod centre;
mod defence;
mod development;
mod exchanges;
mod king_endgame;
mod king_safety;
mod lines;
mod passed_pawns;
mod pawn_play;
mod plans;
mod sacrifice;
mod squares;
mod threats;

pub use sacrifice::{is_real_offer, sacrifice};

use super::{idea::Idea, scene::Scene};

type Detector = fn(&Scene) -> Option<Idea>;

/// Of two ideas with the same weight, the earlier is told first.
const DETECTORS: &[Detector] = &[
    exchanges::recapture,
    sacrifice::sacrifice,
    sacrifice::leaves_piece_to_be_taken,
    defence::meets_threat,
    defence::answers_check,
    defence::fails_to_defend,
    lines::attacks_pinned,
    threats::threat,
    threats::check,
    development::castles,
    development::gives_up_castling,
    development::loses_castling,
    king_endgame::opposition,
    king_endgame::key_square,
    lines::seventh_rank,
    squares::blockade,
    squares::outpost,
    pawn_play::pawn_break,
    pawn_play::pushes_past,
    lines::pin,
    lines::unpin,
    lines::walks_into_pin,
    exchanges::lets_the_win_go,
    exchanges::trade,
    exchanges::offers_trade,
    exchanges::avoids_trade,
    exchanges::bishop_pair,
    passed_pawns::makes_or_pushes,
    passed_pawns::supports,
    passed_pawns::stops,
    pawn_play::inflicts_weakness,
    pawn_play::leads_to_doubled_pawns,
    pawn_play::own_weakness,
    lines::takes_file,
    lines::opens_file,
    lines::leaves_file,
    lines::long_diagonal,
    pawn_play::pawn_storm,
    development::develops,
    development::loses_time,
    centre::centre,
    centre::concedes_centre,
    plans::prevention,
    plans::preparation,
    plans::route,
    centre::space,
    king_safety::opens_file_to_king,
    king_safety::weakens_king,
    king_safety::shelters_king,
    king_safety::attacks_king,
    king_endgame::king_activity,
    squares::leaves_hole,
    squares::lifts_blockade,
    activity::own_activity,
    activity::frees_piece,
    activity::shuts_in,
    threats::pressure,
    defence::protects,
    exchanges::plain_capture,
];

/// Every idea that fits the move.
pub fn detect(scene: &Scene) -> Vec<Idea> {
    DETECTORS.iter().filter_map(|detector| detector(scene)).collect()
}
