//! A second writer of replay codes and stored entries, made from docs/formats.md and src/store/migrate/entries.rs.

pub const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// A second CRC-32, by polynomial division on single bits.
pub fn crc32(bytes: &[u8]) -> u32 {
    let bits = bytes
        .iter()
        .flat_map(|byte| (0..8).map(move |at| u32::from(byte >> at & 1)));
    !bits
        .fold(!0u32, |sum, bit| {
            sum << 1 ^ if sum >> 31 != bit { 0x04C1_1DB7 } else { 0 }
        })
        .reverse_bits()
}

pub fn seal(body: &[u8]) -> String {
    let mut bytes = [&(body.len() as u32).to_be_bytes()[1..], body].concat();
    bytes.extend(crc32(&bytes).to_be_bytes());
    let bits: Vec<_> = bytes
        .iter()
        .flat_map(|byte| (0..8).rev().map(move |at| byte >> at & 1))
        .collect();
    let digit = |bits: &[u8]| (0..6).fold(0, |digit, at| digit * 2 + bits.get(at).unwrap_or(&0));
    let digits = bits
        .chunks(6)
        .map(|bits| char::from(ALPHABET[usize::from(digit(bits))]));
    format!("SnkR{}", String::from_iter(digits))
}

/// `classic` with open walls on seed 7.
pub fn body(steps: u32, inputs: &[u8]) -> Vec<u8> {
    let header = [1, 1, 0, 27, 25, 1, 0, 1, 0, 0, 0, 0, 0, 0, 7, 0, 0, 0, 0];
    [&header[..], &steps.to_be_bytes(), inputs].concat()
}

/// The key and the value under which an entry is stored.
pub fn entry(name: &str, numbers_and_text: &str) -> (String, String) {
    let sum = crc32(format!("{name}={numbers_and_text}").as_bytes());
    (
        format!("snake.v1.{name}"),
        format!("{numbers_and_text},{sum}"),
    )
}
