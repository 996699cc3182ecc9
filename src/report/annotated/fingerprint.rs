//! A checksum of some words, however they are wrapped, in letters and digits that every PGN program
//! leaves alone.

use crc32fast::Hasher;

pub const LENGTH: usize = 5;
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

pub fn of(text: &str) -> String {
    let mut words = Fingerprint::default();
    words.add(text);
    words.code()
}

#[derive(Default)]
pub struct Fingerprint(Hasher);

impl Fingerprint {
    pub fn add(&mut self, text: &str) {
        for word in text.split_whitespace() {
            self.0.update(word.as_bytes());
            self.0.update(b" ");
        }
    }

    pub fn code(&self) -> String {
        let (checksum, base) = (self.0.clone().finalize() as usize, DIGITS.len());
        let digit = |place| char::from(DIGITS[checksum / base.pow(place) % base]);
        (0..LENGTH as u32).rev().map(digit).collect()
    }
}
