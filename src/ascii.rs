//! The plain-text plumbing that options, replay codes and stored data share.

use alloc::string::String;
use alloc::vec::Vec;

/// `template` with each `{}` replaced by the next of `values`. `format!` would add kilobytes to the module.
pub fn fill(template: &str, values: &[&str]) -> String {
    let mut filled = String::new();
    let mut values = values.iter();
    for character in template.chars() {
        match character {
            '{' => filled.push_str(values.next().unwrap_or(&"")),
            '}' => {}
            _ => filled.push(character),
        }
    }
    filled
}

/// The text before and after the first `mark`. `str`'s own searching would add a kilobyte.
pub fn cut(text: &str, mark: u8) -> (&str, Option<&str>) {
    let end = text.bytes().position(|byte| byte == mark);
    let end = end.unwrap_or(text.len());
    (text.get(..end).unwrap_or(text), text.get(end + 1..))
}

/// The texts between the `mark`s.
pub fn parts(text: &str, mark: u8) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    core::iter::from_fn(move || {
        let part;
        (part, rest) = cut(rest?, mark);
        Some(part)
    })
}

/// One of the [`parts`], or nothing if there are too few.
pub fn part(text: &str, mark: u8, nth: usize) -> &str {
    parts(text, mark).nth(nth).unwrap_or("")
}

/// `number` in decimal, with zeros in front up to `digits`.
pub fn padded(number: u32, digits: usize) -> String {
    let mut text = match number >= 10 || digits > 1 {
        true => padded(number / 10, digits.saturating_sub(1)),
        false => String::new(),
    };
    text.push(char::from(b'0' + (number % 10) as u8));
    text
}

pub fn decimal(number: u32) -> String {
    padded(number, 1)
}

/// Reads digits and nothing else.
pub fn parse_decimal(text: &str) -> Option<u32> {
    let mut number = None;
    for byte in text.bytes() {
        let digit = char::from(byte).to_digit(10)?;
        number = Some(number.unwrap_or(0u32).checked_mul(10)?.checked_add(digit)?);
    }
    number
}

/// The CRC-32 of zip and PNG.
pub fn checksum(bytes: &[u8]) -> u32 {
    const POLYNOMIAL: u32 = 0xEDB8_8320;
    let mut sum = !0;
    for &byte in bytes {
        sum ^= u32::from(byte);
        for _ in 0..8 {
            sum = (sum >> 1) ^ ((sum & 1) * POLYNOMIAL);
        }
    }
    !sum
}

/// A file's text, whether an editor saved it as UTF-8 or as UTF-16. Our formats are ASCII, so
/// every other character, a byte-order mark for one, becomes a space.
pub fn from_file(bytes: &[u8]) -> String {
    let (unit, low) = match bytes {
        [0xFF, 0xFE, ..] | [_, 0, ..] => (2, 0),
        [0xFE, 0xFF, ..] | [0, ..] => (2, 1),
        _ => (1, 0),
    };
    let mut text = String::with_capacity(bytes.len() / unit);
    for code in bytes.chunks_exact(unit) {
        let is_ascii = code[low].is_ascii() && (unit == 1 || code[1 - low] == 0);
        text.push(if is_ascii { code[low].into() } else { ' ' });
    }
    text
}

/// Undoes a URL's `%20` and `+`.
pub fn unescape_url(text: &str) -> Vec<u8> {
    let hex = |digit: u8| char::from(digit).to_digit(16);
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let [first, after @ ..] = rest {
        rest = after;
        if let (b'%', [high, low, after @ ..]) = (first, after)
            && let (Some(high), Some(low)) = (hex(*high), hex(*low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(if *first == b'+' { b' ' } else { *first });
        }
    }
    bytes
}
