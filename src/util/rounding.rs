//! The precision of every number in a report.

/// The number to four decimals, and never -0.
pub fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}
