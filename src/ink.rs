//! What each colour is for, on the canvas and on the page. A theme gives the colours themselves.

use crate::console::Glyph;
use crate::rules::{LevelTile, Medal};

/// A glyph stores an ink as its number. The style sheets in `www/style/` use its name, as a class
/// and as a custom property.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[repr(u8)]
pub enum Ink {
    Background,
    /// The background of a button.
    Button,
    #[default]
    Text,
    Dim,
    /// For details that should not draw the eye, such as borders and the dots on the field.
    Faint,
    Accent,
    Wall,
    Snake,
    Head,
    Food,
    Treat,
    Crash,
    SecondSeat,
    ThirdSeat,
    FourthSeat,
}

impl Ink {
    pub const SEATS: [Self; 4] = [
        Self::Snake,
        Self::SecondSeat,
        Self::ThirdSeat,
        Self::FourthSeat,
    ];

    pub fn glyph(self, character: char) -> Glyph {
        Glyph::new(character, self as u8)
    }

    /// The ink of a seat's head and name. The first seat's body colour may be too dark for text.
    pub fn of_seat(seat: usize) -> Self {
        match seat {
            0 => Self::Head,
            _ => Self::SEATS[seat],
        }
    }

    /// The two ends of a portal share a colour, and so do a key and its gates.
    pub fn of_tile(tile: LevelTile) -> Self {
        let one_of = |inks: [Self; 3], character: char| inks[character as usize % inks.len()];
        match tile {
            LevelTile::Free => Self::Background,
            LevelTile::Wall => Self::Wall,
            LevelTile::Start => Self::Head,
            LevelTile::Food => Self::Food,
            LevelTile::Portal(digit) => {
                one_of([Self::Accent, Self::ThirdSeat, Self::FourthSeat], digit)
            }
            LevelTile::Key(letter) | LevelTile::Gate(letter) => {
                one_of([Self::FourthSeat, Self::Treat, Self::SecondSeat], letter)
            }
        }
    }
}

/// Medals differ in shape as well as in colour.
pub fn medal_glyph(medal: Medal) -> (char, Ink) {
    match medal {
        Medal::Gold => ('★', Ink::Treat),
        Medal::Silver => ('◆', Ink::Text),
        Medal::Bronze => ('●', Ink::SecondSeat),
    }
}

/// Some text, in one colour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub ink: Ink,
}

pub fn line(text: impl Into<String>, ink: Ink) -> Line {
    Line {
        text: text.into(),
        ink,
    }
}
