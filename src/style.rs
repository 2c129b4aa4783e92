//! How each edition looks and which keys it has, as rows of data. Positions are `(column, row)`.

use crate::rules::Edition;

pub type Position = (usize, usize);

/// Where the end message stands.
#[derive(Clone, Copy)]
pub enum Ending {
    At { message: Position, again: Position },
    Centred,
    OnClearedScreen,
}

/// Where the value of a food is shown.
#[derive(Clone, Copy)]
pub enum FoodValue {
    BesideScore {
        digits: usize,
    },
    At(Position),
    /// Every food is one point, and the score is called "foods eaten".
    Hidden,
}

pub struct Style {
    pub console_rows: usize,
    /// The top left corner of the wall.
    pub corner: Position,
    pub body: char,
    pub food: char,
    pub wall: char,
    /// What the wall setting puts in place of `wall`.
    pub original_wall: char,
    /// Whether the original had colours; the others were all grey.
    pub coloured: bool,
    /// Key codes for faster and slower, where the edition has more than + and −.
    pub speed_keys: Option<[&'static str; 2]>,
    pub score: Position,
    pub score_digits: usize,
    pub food_value: FoodValue,
    pub best: Position,
    /// Room for four lines: a countdown, a ghost's score and the like.
    pub extras: Position,
    pub help_title: Option<Position>,
    pub help: Position,
    pub help_lines: usize,
    pub instructions: Instructions,
    pub ending: Ending,
    pub any_key_resumes: bool,
}

/// Where the instructions stand before a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Instructions {
    OwnScreen,
    OnWelcome,
    None,
}

const CLASSIC: Style = Style {
    console_rows: 30,
    corner: (0, 0),
    body: '●',
    food: '▲',
    wall: '□',
    original_wall: '墙',
    coloured: true,
    speed_keys: Some(["F3", "F4"]),
    score: (64, 9),
    score_digits: 1,
    food_value: FoodValue::BesideScore { digits: 1 },
    best: (64, 18),
    extras: (64, 2),
    help_title: Some((75, 7)),
    help: (64, 10),
    help_lines: 7,
    instructions: Instructions::OwnScreen,
    ending: Ending::At {
        message: (24, 12),
        again: (20, 15),
    },
    any_key_resumes: false,
};

static TABLE: [Style; 5] = [
    CLASSIC,
    Style {
        food: '★',
        original_wall: '□',
        coloured: false,
        score: (64, 10),
        score_digits: 5,
        food_value: FoodValue::At((64, 11)),
        best: (64, 12),
        extras: (64, 4),
        help_title: None,
        help: (62, 15),
        help_lines: 4,
        ending: Ending::At {
            message: (20, 12),
            again: (20, 15),
        },
        ..CLASSIC
    },
    Style {
        original_wall: '□',
        coloured: false,
        score: (65, 11),
        food_value: FoodValue::BesideScore { digits: 2 },
        best: (65, 13),
        extras: (65, 5),
        help_title: None,
        help: (63, 17),
        help_lines: 5,
        ending: Ending::At {
            message: (15, 10),
            again: (15, 8),
        },
        any_key_resumes: true,
        ..CLASSIC
    },
    Style {
        console_rows: 40,
        corner: (3, 4),
        body: '█',
        food: '█',
        wall: '█',
        original_wall: '█',
        coloured: false,
        speed_keys: Some(["F1", "F2"]),
        score: (73, 6),
        best: (73, 8),
        extras: (73, 10),
        help_title: None,
        help: (65, 15),
        help_lines: 4,
        instructions: Instructions::OnWelcome,
        ending: Ending::Centred,
        ..CLASSIC
    },
    Style {
        body: '■',
        food: '■',
        wall: '■',
        original_wall: '■',
        coloured: false,
        speed_keys: None,
        food_value: FoodValue::Hidden,
        instructions: Instructions::None,
        ending: Ending::OnClearedScreen,
        ..CLASSIC
    },
];

impl Style {
    pub fn of(edition: Edition) -> &'static Self {
        &TABLE[edition as usize]
    }
}
