//! Whether a capture really wins material, once the captures and checks that follow it are counted.

use super::*;

const LONGEST: usize = 6;
/// In a wilder position the count is given up, and the capture is not believed.
const MOST_POSITIONS: usize = 3000;

pub fn wins_material(position: &Position, capture: Move) -> bool {
    let (mut budget, goal) = (MOST_POSITIONS, -lead(position, position.turn()));
    !reaches(&position.after(capture), goal, LONGEST, &mut budget) && budget > 0
}

/// Whether the side to move can force a lead of at least `goal` pawns.
fn reaches(position: &Position, goal: i32, plies: usize, budget: &mut usize) -> bool {
    *budget = budget.saturating_sub(1);
    let is_content = lead(position, position.turn()) >= goal;
    if plies == 0 || *budget == 0 || is_content && !position.in_check() {
        return is_content;
    }
    let is_forcing = |mv: &Move| {
        position.in_check()
            || position.gives_check(*mv)
            || mv.is_noisy() && position.see_at_least(*mv, 0)
    };
    let mut moves = position.legal_moves().into_iter().filter(is_forcing);
    moves.any(|mv| !reaches(&position.after(mv), 1 - goal, plies - 1, budget))
}
