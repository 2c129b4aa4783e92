//! The wrapping of every code: a prefix, then length, body and checksum in base64url.
//!
//! The length shows where a code ends in the text around it. It also tells a code that was cut
//! short from a code that was altered.

use super::{CodeError, checksum};
use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use base64ct::{Base64UrlUnpadded, Encoding};

const LENGTH_BYTES: usize = 3;
const CHECKSUM_BYTES: usize = 4;
/// The most bytes of a code together with the text around it.
const MAX_TEXT_BYTES: usize = 2 << 20;
/// How many occurrences of a prefix are tried in one text. The names in a shared result may spell
/// the prefix too, but they are too short to spell it this often.
const MAX_PREFIXES: usize = 32;

/// A kind of code.
pub struct Envelope {
    prefix: &'static str,
    /// What stands before the code in a link.
    link_key: &'static str,
}

pub const REPLAY: Envelope = Envelope {
    prefix: "SnkR",
    link_key: "replay=",
};

pub const LEVEL: Envelope = Envelope {
    prefix: "SnkL",
    link_key: "level=",
};

/// A place in a text where a prefix stands, and what follows it there.
pub struct Candidate {
    position: usize,
    is_in_link: bool,
    body: Result<Vec<u8>, CodeError>,
}

impl Candidate {
    /// The candidate with the lowest rank is most likely the code that was meant. A text can have
    /// several, since a name beside a link may spell a prefix, and so may the digits of a code.
    pub fn rank(&self) -> impl Ord + use<> {
        (!self.is_in_link, self.body.is_err(), self.position)
    }
}

impl Envelope {
    pub fn seal(&self, body: &[u8]) -> String {
        String::from(self.prefix) + &digits_of(body)
    }

    /// The body of the code that [`Envelope::find`] finds.
    pub fn open(&self, text: &str) -> Result<Vec<u8>, CodeError> {
        self.find(text).ok_or(CodeError::Missing)?.body
    }

    /// The likeliest code of this kind in `text`, even if that code is faulty.
    pub fn find(&self, text: &str) -> Option<Candidate> {
        if text.len() > MAX_TEXT_BYTES {
            return self.find_without_reading(text);
        }
        let text = Cow::from(percent_encoding::percent_decode_str(text));
        let candidate = |position| {
            let (before, rest) = text.split_at(position);
            Some(Candidate {
                body: read(strip_prefix(rest, self.prefix)?),
                is_in_link: self.ends_with_link_key(before),
                position,
            })
        };
        let starts = (0..text.len()).filter(|&at| text[at] == self.prefix.as_bytes()[0]);
        let candidates = starts.filter_map(candidate).take(MAX_PREFIXES);
        let best = candidates.min_by_key(Candidate::rank)?;
        // If the text has a link to something else, a prefix that begins no sound code is taken
        // for an ordinary word, and not for a damaged code.
        (best.is_in_link || best.body.is_ok() || !has_link_with_query(&text)).then_some(best)
    }

    /// For a text that is too large to read. A quick search tells whether it holds a code at all,
    /// so that the error can say "too large" or "no code".
    fn find_without_reading(&self, text: &str) -> Option<Candidate> {
        let begins_a_word = |at| !text[..at].ends_with(|it: char| it.is_ascii_alphanumeric());
        let mut places = text.match_indices(self.prefix).map(|(at, _)| at);
        // A text that ends in `MAX_TEXT_BYTES` of base64 may be a code that has lost its prefix.
        let long_run = || {
            text.bytes()
                .rev()
                .take(MAX_TEXT_BYTES)
                .all(is_base64_digit)
                .then_some(0)
        };
        Some(Candidate {
            position: places.find(|&at| begins_a_word(at)).or_else(long_run)?,
            is_in_link: false,
            body: Err(CodeError::TooLarge),
        })
    }

    fn ends_with_link_key(&self, text: &[u8]) -> bool {
        let backwards = text.iter().rev().filter(|&&byte| !is_filler(byte));
        let ending = backwards
            .take(self.link_key.len())
            .map(u8::to_ascii_lowercase);
        ending.eq(self.link_key.bytes().rev())
    }
}

fn digits_of(body: &[u8]) -> String {
    let mut bytes = (body.len() as u32).to_be_bytes()[1..].to_vec();
    bytes.extend_from_slice(body);
    bytes.extend_from_slice(&checksum(&bytes).to_be_bytes());
    Base64UrlUnpadded::encode_string(&bytes)
}

fn has_link_with_query(text: &[u8]) -> bool {
    let link = text.windows(3).position(|it| it == b"://");
    link.is_some_and(|at| text[at..].contains(&b'='))
}

fn is_base64_digit(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}

/// Whether `byte` is skipped within a code. Mail and chat programs put line breaks, spaces,
/// invisible characters, the `>` of a quotation and Markdown's `\` anywhere in a long link. In a
/// URL, `+` is a space.
fn is_filler(byte: u8) -> bool {
    !byte.is_ascii_graphic() || matches!(byte, b'+' | b'>' | b'\\')
}

/// What follows `prefix`, if `text` begins with it, filler aside.
fn strip_prefix<'a>(text: &'a [u8], prefix: &str) -> Option<&'a [u8]> {
    prefix.bytes().try_fold(text, |rest, letter| {
        let at = rest.iter().position(|&byte| !is_filler(byte))?;
        (rest[at] == letter).then(|| &rest[at + 1..])
    })
}

/// The body of the code whose digits begin `text`.
fn read(text: &[u8]) -> Result<Vec<u8>, CodeError> {
    let (digits, error_if_short) = leading_digits(text);
    // Base64 is read four digits at a time, and each four give three bytes.
    let first_bytes = |count: usize| {
        let digits = digits.get(..count.div_ceil(3) * 4).ok_or(error_if_short)?;
        Base64UrlUnpadded::decode_vec(digits).map_err(|_| CodeError::Damaged)
    };
    let header = first_bytes(LENGTH_BYTES)?;
    let length = u32::from_be_bytes([0, header[0], header[1], header[2]]) as usize;
    let body = first_bytes(LENGTH_BYTES + length)?[LENGTH_BYTES..][..length].to_vec();

    // The rest is the checksum, which is right if sealing the body again gives the same code.
    let sealed = digits_of(&body);
    // Chat programs take a final `_` or `-` for punctuation, and leave it out of the link.
    let after_code = strip_prefix(text, &sealed)
        .or_else(|| strip_prefix(text, sealed.trim_end_matches(['_', '-'])));
    match after_code {
        Some(rest) if !rest.first().is_some_and(u8::is_ascii_alphanumeric) => Ok(body),
        _ if digits.len() * 6 < (LENGTH_BYTES + length + CHECKSUM_BYTES) * 8 => Err(error_if_short),
        _ => Err(CodeError::Damaged),
    }
}

/// The base64 digits at the start of `text`, and the error to report if they are too few.
fn leading_digits(text: &[u8]) -> (String, CodeError) {
    let mut digits = String::new();
    for (at, &byte) in text.iter().enumerate() {
        if is_base64_digit(byte) {
            digits.push(byte.into());
        } else if !is_filler(byte) {
            // Punctuation inside a word means that the code was altered. At the end of a word,
            // as in the dots after a shortened link, it means that the code was cut short.
            return match text.get(at + 1).is_some_and(u8::is_ascii_alphanumeric) {
                true => (digits, CodeError::Damaged),
                false => (digits, CodeError::CutShort),
            };
        }
    }
    (digits, CodeError::CutShort)
}
