//! Accuracy by lichess's published formula, since people compare the two.

/// A score counts for this many centipawns at most, so that a won game does not swamp an average.
pub const DECIDED: i32 = 1000;

/// One move's part in a player's accuracy.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MoveAccuracy {
    /// From 100 for a move that loses nothing to 0.
    percent: f64,
    /// How much the score swings in this part of the game. Moves in a sharp phase count for more.
    volatility: f64,
}

/// The accuracy of each move of a game. `scores` has those of its positions, for the first mover.
pub fn of_each_move(scores: &[i32]) -> Vec<MoveAccuracy> {
    let chances: Vec<f64> = scores.iter().map(|&score| win_percent(score)).collect();
    let plies = chances.len() - 1;
    let window = (plies / 10).clamp(2, 8);
    let of_move = |ply: usize| {
        let change = chances[ply + 1] - chances[ply];
        let loss = if ply.is_multiple_of(2) { -change } else { change };
        // lichess adds 1 for the uncertainty of the analysis.
        let percent = (103.1668 * (-0.04354 * loss).exp() - 3.1669 + 1.0).clamp(0.0, 100.0);
        let around = &chances[(ply + 2).saturating_sub(window)..][..window];
        MoveAccuracy { percent, volatility: standard_deviation(around).clamp(0.5, 12.0) }
    };
    (0..plies).map(of_move).collect()
}

/// One player's accuracy over some moves of a game, from 0 to 100, or None without a move. Half of it
/// is a harmonic mean, in which one bad move weighs heavily.
pub fn accuracy(moves: &[MoveAccuracy]) -> Option<f64> {
    let sum = |term: fn(&MoveAccuracy) -> f64| moves.iter().map(term).sum::<f64>();
    let weighted = sum(|mv| mv.percent * mv.volatility) / sum(|mv| mv.volatility);
    let harmonic = moves.len() as f64 / sum(|mv| mv.percent.max(1.0).recip());
    (!moves.is_empty()).then_some((weighted + harmonic) / 2.0)
}

fn win_percent(centipawns: i32) -> f64 {
    100.0 / (1.0 + (-0.003_682_08 * f64::from(centipawns.clamp(-DECIDED, DECIDED))).exp())
}

fn standard_deviation(numbers: &[f64]) -> f64 {
    let mean = |sum: f64| sum / numbers.len() as f64;
    let centre = mean(numbers.iter().sum());
    mean(numbers.iter().map(|number| (number - centre).powi(2)).sum()).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_first_mover(scores: &[i32]) -> f64 {
        accuracy(&of_each_move(scores).into_iter().step_by(2).collect::<Vec<_>>()).unwrap()
    }

    #[test]
    fn a_level_game_is_perfect_and_one_lost_queen_weighs_heavily() {
        assert_eq!(of_first_mover(&[15; 41]), 100.0);
        // The blunder scores 11.5, with the greatest weight, 12. The other 19 moves have the least.
        // So the weighted mean is 50.6 and the harmonic 72.1, where the plain one would be 95.6.
        let blunder = [&[0; 39][..], &[-900; 2]].concat();
        assert!((of_first_mover(&blunder) - 61.4).abs() < 0.1, "{}", of_first_mover(&blunder));
    }

    #[test]
    fn no_moves_have_no_accuracy() {
        assert_eq!(accuracy(&of_each_move(&[0])), None);
    }
}
