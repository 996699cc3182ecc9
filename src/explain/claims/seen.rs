//! The points that need no further search, since the board and the line show them.

use super::{positional::*, *};

/// Of two claims that are worth the same, the earlier is told first.
const DETECTORS: &[fn(&Scene) -> Option<Claim>] = &[
    exchanges::capture,
    sacrifice::sacrifice,
    defence::answers_check,
    threats::attacks,
    threats::check,
    threats::pressure,
    exchanges::poor_trade,
    exchanges::offers_trade,
    exchanges::avoids_trade,
    exchanges::hunts_bishop,
    pawns::passer,
    pawns::pawn_break,
    pawns::releases_tension,
    pawns::storm,
    pieces::develops,
    pieces::loses_time,
    pawns::centre,
    pawns::neglects_centre,
    pawns::space,
    kings::weakens_king,
    kings::shelters_king,
    kings::attacks_king,
    kings::king_activity,
    pieces::centralises,
    pieces::activity,
    defence::protects,
];

pub fn seen(scene: &Scene) -> Vec<Claim> {
    let mut claims = changes(scene);
    claims.extend(DETECTORS.iter().filter_map(|detector| detector(scene)));
    claims
}
