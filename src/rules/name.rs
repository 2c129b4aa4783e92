//! The names of levels, authors and seats. They come from strangers, and end up in lines that
//! people share. So a name may hold no line break, and no mark that reverses the text around it.

use alloc::string::String;

/// `text` on one line, with nothing invisible in it and no spaces around it.
pub fn clean(text: &str) -> String {
    let visible = text.chars().filter_map(|character| match character {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        _ if is_invisible(character) => None,
        _ => Some(character),
    });
    String::from_iter(visible).trim().into()
}

/// Whether `text` is [clean], and has at most `longest` characters.
pub fn is_valid(text: &str, longest: usize) -> bool {
    text.chars().count() <= longest && clean(text) == text
}

/// Whether this is a control character, a byte-order mark, or a mark that sets the direction of
/// text. The zero-width joiners are none of these, since Persian and emoji are spelt with them.
pub fn is_invisible(character: char) -> bool {
    let sets_direction = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}'
    );
    character.is_control() || character == '\u{feff}' || sets_direction
}
