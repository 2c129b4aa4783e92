//! A set of rules: an edition and the variations on it.

use super::{Edition, maze};
use core::fmt;
use core::ops::RangeInclusive;

/// What the edge of the field does.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::FromRepr,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Walls {
    /// It ends the game.
    #[default]
    Solid,
    /// It leads to the opposite edge.
    Wrap,
}

/// Who sets the speed. A replay code holds these numbers, and the menu lists the paces in order.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::FromRepr,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Pace {
    /// The player, with the speed keys.
    #[default]
    Manual = 0,
    /// The snake speeds up gently as it eats, to 80 ms a step. [Treats](crate::Treat) appear, and
    /// foods in quick succession make a combo.
    Steady = 2,
    /// The snake speeds up quickly as it eats, and treats appear.
    Arcade = 1,
    /// Nobody: there is no clock, and each move of the player makes one step. It is for one snake.
    Turns = 3,
}

/// Everything but the seed that shapes a game. Each set of rules has its own best scores.
///
/// ```
/// use snake::{Edition, Rules, Walls};
///
/// let mut rules = Rules::new(Edition::Star);
/// rules.walls = Walls::Wrap;
/// assert!(rules.check().is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// Gives the start, the speeds and the scoring.
    pub edition: Edition,
    /// Columns, 8 to 64.
    pub width: u8,
    /// Rows, 8 to 64.
    pub height: u8,
    /// What the edge does.
    pub walls: Walls,
    /// The layout of obstacles, 1 to 8, or 0 for none.
    pub maze: u8,
    /// How many foods lie on the field at once, 1 to 5.
    pub foods: u8,
    /// Who sets the speed.
    pub pace: Pace,
}

/// Why no game can be played by some [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// The member of a [`Setup`](crate::Setup) or its [`Rules`] with this name is out of range.
    OutOfRange(&'static str),
    /// The maze does not fit.
    FieldTooSmall {
        /// The least width and height that the maze needs.
        least_side: u8,
    },
    /// The lineup has this many snakes, but a game needs one to four.
    SnakeCount(u8),
    /// The field has no fair places for this many snakes to start from.
    TooCrowded(u8),
    /// The members of a [`Setup`](crate::Setup) with these names do not go together.
    Conflict(&'static str, &'static str),
}

impl RulesError {
    pub(super) fn check_range(
        name: &'static str,
        value: u8,
        range: RangeInclusive<u8>,
    ) -> Result<(), Self> {
        match range.contains(&value) {
            true => Ok(()),
            false => Err(Self::OutOfRange(name)),
        }
    }
}

impl Rules {
    pub(crate) const SIDES: RangeInclusive<u8> = 8..=64;
    pub(crate) const MAZES: RangeInclusive<u8> = 0..=8;
    pub(crate) const FOODS: RangeInclusive<u8> = 1..=5;

    /// The edition as it was written, with no variation.
    pub fn new(edition: Edition) -> Self {
        Self {
            edition,
            width: edition.rules().width,
            height: edition.rules().height,
            walls: Walls::Solid,
            maze: 0,
            foods: 1,
            pace: Pace::Manual,
        }
    }

    /// Tells whether a game can be played by these rules.
    pub fn check(&self) -> Result<(), RulesError> {
        let check_range = RulesError::check_range;
        check_range("width", self.width, Self::SIDES)?;
        check_range("height", self.height, Self::SIDES)?;
        check_range("maze", self.maze, Self::MAZES)?;
        check_range("foods", self.foods, Self::FOODS)?;
        let least_side = maze::least_side(self.maze);
        if self.width.min(self.height) < least_side {
            return Err(RulesError::FieldTooSmall { least_side });
        }
        Ok(())
    }

    /// Enough steps to cross an open field from corner to corner. Treats and rushes last that long.
    pub(super) fn crossing_steps(&self) -> u8 {
        self.width + self.height
    }

    /// The rules as replay codes and stored records hold them.
    pub(crate) fn to_bytes(self) -> [u8; 7] {
        [
            self.edition as u8,
            self.width,
            self.height,
            self.walls as u8,
            self.maze,
            self.foods,
            self.pace as u8,
        ]
    }

    /// The caller must [check](Self::check) the result.
    pub(crate) fn from_bytes(bytes: [u8; 7]) -> Option<Self> {
        let [edition, width, height, walls, maze, foods, pace] = bytes;
        Some(Self {
            edition: *Edition::ALL.get(usize::from(edition))?,
            width,
            height,
            walls: Walls::from_repr(walls.into())?,
            maze,
            foods,
            pace: Pace::from_repr(pace.into())?,
        })
    }
}

#[cfg(feature = "app")]
impl Rules {
    /// The rules of the menu's lively game, whose field is turned upright on a tall screen.
    pub(crate) fn lively(is_upright: bool) -> Self {
        let (width, height) = if is_upright { (16, 18) } else { (18, 16) };
        Self {
            width,
            height,
            pace: Pace::Steady,
            ..Self::default()
        }
    }

    pub(crate) fn is_lively(self) -> bool {
        self == Self::lively(self.height > self.width)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Edition::default())
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OutOfRange(name) => write!(f, "`{name}` is out of range"),
            Self::FieldTooSmall { least_side } => write!(
                f,
                "the field is too small for this maze, which needs {least_side}×{least_side}"
            ),
            Self::SnakeCount(snakes) => write!(f, "a game has 1 to 4 snakes, not {snakes}"),
            Self::TooCrowded(snakes) => write!(f, "the field is too small for {snakes} snakes"),
            Self::Conflict(one, other) => write!(f, "`{one}` does not go with `{other}`"),
        }
    }
}

impl core::error::Error for RulesError {}
