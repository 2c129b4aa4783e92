//! What can be wrong with a level.

use crate::codec::CodeError;
use crate::rules::{Cell, Level};
use core::fmt;

/// The most bytes of one level's file, or of its code together with the text around it.
pub(super) const MAX_TEXT_BYTES: usize = 64 << 10;

pub(super) fn refuse_if_too_large(text: &str) -> Result<(), LevelFault> {
    match text.len() > MAX_TEXT_BYTES {
        true => Err(LevelFault::TooLarge),
        false => Ok(()),
    }
}

/// Why a level cannot be played, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelError {
    /// The line of the file, from 1, if the level came from one.
    pub line: Option<u32>,
    /// The cell of the field, if the fault has one.
    pub cell: Option<Cell>,
    /// What is wrong.
    pub cause: LevelFault,
}

/// The cause of a [`LevelError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelFault {
    /// The text holds no level code.
    NotALevel,
    /// The code ends early.
    CutShort,
    /// The code's checksum is wrong, or its bytes do not make a level.
    Damaged,
    /// A later version of the game wrote the code.
    TooNew,
    /// The text of a level is over 64 KiB, or that of a pack over 1 MiB.
    TooLarge,
    /// The pack has over 100 levels.
    TooManyLevels,
    /// The pack's file says that it has this many levels, and has fewer.
    MissingLevels(usize),
    /// The file lacks the line that holds only this word: `start` or `end`.
    MissingLine(&'static str),
    /// The text is a [`Pack`](crate::Pack), where one level was expected.
    SecondLevel,
    /// A line before `start` is neither `key = value` nor a comment.
    NotASetting,
    /// The value of `key` is not a whole number in its range.
    #[allow(missing_docs)]
    OutOfRange {
        key: &'static str,
        least: u32,
        most: u32,
    },
    /// `walls` is neither `solid` nor `wrap`.
    UnknownWalls,
    /// `pace` is neither `turns` nor `manual`.
    UnknownPace,
    /// `solution` is too long, or has a letter other than `U`, `D`, `L` and `R`.
    BadSolution,
    /// The value of this key is too long, or is not one line of readable text. The key is `name`,
    /// `author` or `pack`.
    BadText(&'static str),
    /// A row is of another width than the first, or has a gap in the outer ring of `#`.
    BrokenRing,
    /// The field is smaller than 8×3, or larger than 78×64.
    WrongSize,
    /// This character stands for nothing.
    UnknownTile(char),
    /// There is no `@`.
    NoStart,
    /// There is more than one `@`.
    SecondStart,
    /// The snake cannot leave its start.
    StartShutIn,
    /// This digit is not there exactly twice.
    UnpairedPortal(char),
    /// The gate with this capital letter has no key.
    GateWithoutKey(char),
    /// The key with this small letter is behind its own gate, or walled in.
    KeyOutOfReach(char),
    /// A placed food is walled in.
    FoodOutOfReach,
    /// This medal allows fewer steps than a win takes, or than a better medal allows.
    #[allow(missing_docs)]
    ImpossibleMedal { key: &'static str, least: u32 },
    /// The snake would outgrow the cells that it can get to before it ate the goal.
    NoRoomForGoal {
        /// The greatest goal that has room.
        most: u32,
    },
}

impl LevelFault {
    pub(super) fn at(self, cell: Cell) -> LevelError {
        LevelError {
            cell: Some(cell),
            ..self.into()
        }
    }

    pub(super) fn on_line(self, line: u32) -> LevelError {
        LevelError {
            line: Some(line),
            ..self.into()
        }
    }
}

impl From<LevelFault> for LevelError {
    fn from(cause: LevelFault) -> Self {
        Self {
            line: None,
            cell: None,
            cause,
        }
    }
}

impl From<CodeError> for LevelError {
    fn from(error: CodeError) -> Self {
        Self::from(match error {
            CodeError::Missing => LevelFault::NotALevel,
            CodeError::CutShort => LevelFault::CutShort,
            CodeError::Damaged => LevelFault::Damaged,
            CodeError::TooNew => LevelFault::TooNew,
            CodeError::TooLarge => LevelFault::TooLarge,
        })
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)?;
        match self.cell {
            Some(Cell { x, y }) => write!(f, " (cell {x}, {y})"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for LevelFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NotALevel => f.write_str("the text holds no level"),
            Self::CutShort => f.write_str("the level code is cut short"),
            Self::Damaged => f.write_str("the level code is damaged"),
            Self::TooNew => f.write_str("the level code is from a later version"),
            Self::TooLarge => {
                f.write_str("it is too large: a level may have 64 KiB, and a pack 1 MiB")
            }
            Self::TooManyLevels => f.write_str("a pack holds at most 100 levels"),
            Self::MissingLevels(count) => {
                write!(f, "it should have {count} levels, and is cut short")
            }
            Self::MissingLine(word) => write!(f, "the line `{word}` is missing"),
            Self::SecondLevel => f.write_str("this is a pack, not one level"),
            Self::NotASetting => f.write_str("expected `key = value`, a comment or `start`"),
            Self::OutOfRange { key, least, most } => {
                write!(f, "`{key}` must be a whole number from {least} to {most}")
            }
            Self::UnknownWalls => f.write_str("`walls` must be `solid` or `wrap`"),
            Self::UnknownPace => f.write_str("`pace` must be `turns` or `manual`"),
            Self::BadSolution => write!(
                f,
                "`solution` must be at most {} of the letters U, D, L and R",
                Level::LONGEST_SOLUTION
            ),
            Self::BadText(key) => write!(
                f,
                "`{key}` must be one line of at most {} characters, in UTF-8",
                Level::LONGEST_NAME
            ),
            Self::BrokenRing => f.write_str("the outer ring of `#` must be a closed rectangle"),
            Self::WrongSize => f.write_str("the field must be from 8×3 to 78×64"),
            Self::UnknownTile('\t') => f.write_str("a row has a tab in place of spaces"),
            Self::UnknownTile(character) => write!(f, "`{character}` stands for nothing"),
            Self::NoStart => f.write_str("there is no start, `@`"),
            Self::SecondStart => f.write_str("there is a second start, `@`"),
            Self::StartShutIn => f.write_str("the snake cannot leave its start"),
            Self::UnpairedPortal(digit) => write!(f, "portal `{digit}` must have two ends"),
            Self::GateWithoutKey(letter) => write!(f, "gate `{letter}` has no key"),
            Self::KeyOutOfReach(letter) => {
                write!(f, "key `{letter}` is behind its own gate, or walled in")
            }
            Self::FoodOutOfReach => f.write_str("a food is walled in"),
            Self::ImpossibleMedal { key, least } => {
                write!(f, "`{key}` must allow at least {least} steps")
            }
            Self::NoRoomForGoal { most } => write!(f, "there is room for a goal of only {most}"),
        }
    }
}

impl core::error::Error for LevelError {}
