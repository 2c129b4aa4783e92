//! What stands in one cell of the console.

/// Blank over two columns, so that an emptied square is painted in one go.
pub const WIDE_BLANK: char = '\u{3000}';

/// The columns that a character takes. All but ASCII take two, as ● and its like did on the Chinese
/// console, which is what makes a field's cell square.
pub fn char_width(character: char) -> usize {
    match character {
        '\0'..='\x7F' => 1,
        _ => 2,
    }
}

pub fn text_width(text: &str) -> usize {
    text.chars().map(char_width).sum()
}

/// A character, and how it is painted. What the colour numbers mean is the caller's to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Glyph {
    pub character: char,
    pub ink: u8,
    /// Colour 0 is the background.
    pub paper: u8,
    pub form: Form,
}

impl Glyph {
    pub const fn new(character: char, ink: u8) -> Self {
        Self {
            character,
            ink,
            paper: 0,
            form: Form::Plain,
        }
    }
}

/// A way to paint a character. It makes no difference to the console's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Plain,
    /// A symbol as one link of a chain.
    Bead(Bead),
    /// Paints this symbol instead of the character.
    Symbol(char),
    /// An outline, whose inside is tinted.
    Shaded,
    /// Paints a cross instead of the character.
    Cross,
    /// A fullwidth digit or letter: in a ring, beside a key, or cut out of a square.
    InRing,
    WithKey,
    InSquare,
    /// One or two ASCII characters on a blank square. If there is one, the second is a space.
    Note([u8; 2]),
    /// Part of a line with characters that the font lacks. The browser writes such a line itself.
    Foreign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bead {
    /// Whether it is joined to the cell above it, to its right, below it and to its left.
    pub joins: [bool; 4],
    pub part: BeadPart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BeadPart {
    /// The head. Its eyes look this many quarter turns clockwise from up.
    First {
        quarter_turns: u8,
    },
    Middle,
    /// The tail, which is smaller than the other beads.
    Last,
}
