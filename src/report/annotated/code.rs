//! Numbers as short runs of letters and digits, which every PGN program leaves alone.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The last so many digits of a number in base 62.
pub fn short_code(number: i64, length: u32) -> String {
    let base = DIGITS.len() as i64;
    let digit = |place| DIGITS[number.div_euclid(base.pow(place)).rem_euclid(base) as usize];
    (0..length).rev().map(digit).map(char::from).collect()
}
