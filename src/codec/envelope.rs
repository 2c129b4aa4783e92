//! The wrapping of every code: a mark, then length, body and checksum in base64url.
//!
//! The length tells a cut code from an altered one, and where a code ends in the text around it.

use super::{CodeError, checksum};
use alloc::string::String;
use alloc::vec::Vec;
use base64ct::{Base64UrlUnpadded, Encoding};

const LENGTH_BYTES: usize = 3;
const CHECKSUM_BYTES: usize = 4;

pub fn seal(mark: &str, body: &[u8]) -> String {
    let mut bytes = (body.len() as u32).to_be_bytes()[1..].to_vec();
    bytes.extend_from_slice(body);
    bytes.extend_from_slice(&checksum(&bytes).to_be_bytes());
    String::from(mark) + &Base64UrlUnpadded::encode_string(&bytes)
}

/// The body of the first code in `text` that begins with `mark`.
pub fn open(mark: &str, text: &str) -> Result<Vec<u8>, CodeError> {
    let text: Vec<u8> = percent_encoding::percent_decode_str(text).collect();
    let (digits, shortage) = digits_after(mark, &text).ok_or(CodeError::Missing)?;
    // Base64 is read four digits at a time, and each four give three bytes.
    let first_bytes = |count: usize| {
        let digits = digits.get(..count.div_ceil(3) * 4).ok_or(shortage)?;
        let digits = String::from_iter(digits.iter().map(|digit| char::from(digit.character)));
        Base64UrlUnpadded::decode_vec(&digits).map_err(|_| CodeError::Damaged)
    };
    let header = first_bytes(LENGTH_BYTES)?;
    let length = u32::from_be_bytes([0, header[0], header[1], header[2]]) as usize;
    let body = first_bytes(LENGTH_BYTES + length)?[LENGTH_BYTES..][..length].to_vec();

    // The rest is the checksum, which is right if sealing the body again gives the same code.
    let whole = seal("", &body);
    let pairs = whole.bytes().zip(&digits);
    let agreeing = pairs
        .take_while(|(own, digit)| *own == digit.character)
        .count();
    // Chat programs take a final `_` or `-` for punctuation, and leave it out of the link.
    let is_whole = agreeing >= whole.trim_end_matches(['_', '-']).len();
    let runs_on = digits.get(agreeing).is_some_and(Digit::continues_a_word);
    if is_whole && !runs_on {
        Ok(body)
    } else if digits.len() * 6 < (LENGTH_BYTES + length + CHECKSUM_BYTES) * 8 {
        Err(shortage)
    } else {
        Err(CodeError::Damaged)
    }
}

/// How far into `text` the first code with `mark` begins, in characters that are not filler.
pub fn position(mark: &str, text: &str) -> Option<usize> {
    let bytes = percent_encoding::percent_decode_str(text);
    let solid: Vec<u8> = bytes.filter(|&byte| !is_filler(byte)).collect();
    solid
        .windows(mark.len())
        .position(|it| it == mark.as_bytes())
}

struct Digit {
    character: u8,
    follows_filler: bool,
}

impl Digit {
    fn continues_a_word(&self) -> bool {
        self.character.is_ascii_alphanumeric() && !self.follows_filler
    }
}

/// Mail and chat programs put line breaks, spaces, invisible characters, the `>` of a quotation and
/// Markdown's `\` anywhere in a long link. In a URL, `+` is a space.
fn is_filler(byte: u8) -> bool {
    !byte.is_ascii_graphic() || b"+>\\".contains(&byte)
}

/// The base64 digits that follow `mark`, and what it means if they turn out to be too few.
fn digits_after(mark: &str, text: &[u8]) -> Option<(Vec<Digit>, CodeError)> {
    let solid: Vec<usize> = (0..text.len()).filter(|&at| !is_filler(text[at])).collect();
    let is_mark = |places: &[usize]| places.iter().map(|&at| text[at]).eq(mark.bytes());
    let start = solid.windows(mark.len()).position(is_mark)? + mark.len();
    let mut digits = Vec::new();
    for &at in &solid[start..] {
        let character = text[at];
        if !(character.is_ascii_alphanumeric() || b"-_".contains(&character)) {
            // Punctuation at the end of a word, such as the dots after a shortened link, is a cut.
            if text.get(at + 1).is_some_and(u8::is_ascii_alphanumeric) {
                return Some((digits, CodeError::Damaged));
            }
            break;
        }
        digits.push(Digit {
            character,
            follows_filler: is_filler(text[at - 1]),
        });
    }
    Some((digits, CodeError::CutShort))
}
