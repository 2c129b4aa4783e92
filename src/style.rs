//! How each edition looks and which keys it has, as rows of data.

use crate::console::{Coord, at};
use crate::rules::Edition;

/// Where the original's end message stood. Only the legacy theme draws it there.
#[derive(Clone, Copy)]
pub enum Ending {
    At { message: Coord, again: Coord },
    Centred,
    OnClearedScreen,
}

/// Where the value of a food is shown.
#[derive(Clone, Copy)]
pub enum FoodValue {
    BesideScore {
        digits: usize,
    },
    At(Coord),
    /// Every food is one point, and the score is called "foods eaten".
    Hidden,
}

/// As `KeyboardEvent.code`s.
#[derive(Clone, Copy)]
pub struct SpeedKeys {
    pub faster: &'static str,
    pub slower: &'static str,
}

pub struct Style {
    pub console_rows: usize,
    /// The top left corner of the wall.
    pub corner: Coord,
    pub body: char,
    pub food: char,
    pub wall: char,
    /// Replaces `wall` while the `hanzi_wall` setting is on.
    pub original_wall: char,
    /// Whether the original had colours; the others were all grey.
    pub coloured: bool,
    /// The keys that the original had for the speed, if any. They work as well as + and −.
    pub speed_keys: Option<SpeedKeys>,
    pub score: Coord,
    pub score_digits: usize,
    pub food_value: FoodValue,
    pub best: Coord,
    /// Room for four lines: a countdown, a ghost's score and the like.
    pub extras: Coord,
    pub help_title: Option<Coord>,
    pub help: Coord,
    pub help_lines: usize,
    pub ending: Ending,
    pub any_key_resumes: bool,
}

const CLASSIC: Style = Style {
    console_rows: 30,
    corner: at(0, 0),
    body: '●',
    food: '▲',
    wall: '□',
    original_wall: '墙',
    coloured: true,
    speed_keys: Some(SpeedKeys {
        faster: "F3",
        slower: "F4",
    }),
    score: at(64, 9),
    score_digits: 1,
    food_value: FoodValue::BesideScore { digits: 1 },
    best: at(64, 18),
    extras: at(64, 3),
    help_title: Some(at(75, 7)),
    help: at(64, 10),
    help_lines: 7,
    ending: Ending::At {
        message: at(24, 12),
        again: at(20, 15),
    },
    any_key_resumes: false,
};

const STAR: Style = Style {
    food: '★',
    original_wall: '□',
    coloured: false,
    score: at(64, 10),
    score_digits: 5,
    food_value: FoodValue::At(at(64, 11)),
    best: at(64, 12),
    extras: at(64, 4),
    help_title: None,
    help: at(62, 15),
    help_lines: 4,
    ending: Ending::At {
        message: at(20, 12),
        again: at(20, 15),
    },
    ..CLASSIC
};

const RECORD: Style = Style {
    original_wall: '□',
    coloured: false,
    score: at(65, 11),
    food_value: FoodValue::BesideScore { digits: 2 },
    best: at(65, 13),
    extras: at(65, 5),
    help_title: None,
    help: at(63, 17),
    help_lines: 5,
    ending: Ending::At {
        message: at(15, 10),
        again: at(15, 8),
    },
    any_key_resumes: true,
    ..CLASSIC
};

const BLOCK: Style = Style {
    console_rows: 40,
    corner: at(3, 4),
    body: '█',
    food: '█',
    wall: '█',
    original_wall: '█',
    coloured: false,
    speed_keys: Some(SpeedKeys {
        faster: "F1",
        slower: "F2",
    }),
    score: at(73, 6),
    best: at(73, 8),
    extras: at(73, 10),
    help_title: None,
    help: at(65, 15),
    help_lines: 4,
    ending: Ending::Centred,
    ..CLASSIC
};

const PLAIN: Style = Style {
    body: '■',
    food: '■',
    wall: '■',
    original_wall: '■',
    coloured: false,
    speed_keys: None,
    food_value: FoodValue::Hidden,
    ending: Ending::OnClearedScreen,
    ..CLASSIC
};

impl Style {
    pub fn of(edition: Edition) -> &'static Self {
        match edition {
            Edition::Classic => &CLASSIC,
            Edition::Star => &STAR,
            Edition::Record => &RECORD,
            Edition::Block => &BLOCK,
            Edition::Plain => &PLAIN,
        }
    }
}
