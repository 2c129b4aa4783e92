//! Who plays.

use super::RulesError;
use core::ops::RangeInclusive;
use strum::{EnumString, FromRepr, IntoStaticStr, VariantArray};

pub(crate) const MOST_SNAKES: usize = 4;

/// Which rules a match is played by. A replay records the version, so that an old match plays the
/// same in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MatchVersion {
    /// Snakes whose heads swap cells are both out, and three snakes start as mirror images.
    One,
    /// Heads that swap cells meet head on, and three snakes start so that any two can meet.
    #[default]
    Two,
    /// As `Two`, but with the collisions that a Battlesnake server expects. A snake grows in the
    /// step after its meal. A snake that hits the edge is in nobody's way in that step. Snakes
    /// whose heads swap cells are both out.
    Battlesnake,
}

/// How well the computer's snakes play. The numbers are those of a replay code.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumString,
    FromRepr,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Skill {
    /// It is slow to the food, keeps away from other heads, and soon crashes.
    Beginner = 3,
    /// It makes mistakes.
    Easy = 0,
    /// A fair fight.
    #[default]
    Normal = 1,
    /// It takes space, and is sometimes a step late.
    Strong = 4,
    /// It searches ahead, takes space and cuts others off.
    Hard = 2,
}

impl Skill {
    /// Every skill, weakest first.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// The value of the `skill` option that selects it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The seats of a game: the players' first, then the rivals'. Two or more make a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Lineup {
    /// Snakes that people or scripts steer, 0 to 4.
    pub players: u8,
    /// Snakes that the computer steers, 0 to 3.
    pub rivals: u8,
    /// How well the rivals play.
    pub skill: Skill,
    /// The round wins that take a match, 1 to 9.
    pub rounds: u8,
}

impl Lineup {
    pub(crate) const PLAYERS: RangeInclusive<u8> = 0..=4;
    pub(crate) const RIVALS: RangeInclusive<u8> = 0..=3;
    pub(crate) const ROUNDS: RangeInclusive<u8> = 1..=9;

    /// Seats for players and `normal` rivals. The first to win three rounds takes a match.
    pub fn new(players: u8, rivals: u8) -> Self {
        Self {
            players,
            rivals,
            skill: Skill::Normal,
            rounds: 3,
        }
    }

    /// The number of seats.
    pub fn snakes(&self) -> usize {
        usize::from(self.players) + usize::from(self.rivals)
    }

    /// Whether there is more than one snake.
    pub fn is_match(&self) -> bool {
        self.snakes() > 1
    }

    /// The lineup as replay codes and stored settings hold it.
    pub(crate) fn to_bytes(self) -> [u8; 4] {
        [self.players, self.rivals, self.skill as u8, self.rounds]
    }

    /// The caller must [check](Self::check) the result.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let [players, rivals, skill, rounds] = bytes.try_into().ok()?;
        let skill = Skill::from_repr(skill.into())?;
        Some(Self {
            players,
            rivals,
            skill,
            rounds,
        })
    }

    pub(crate) fn check(&self) -> Result<(), RulesError> {
        RulesError::check_range("players", self.players, Self::PLAYERS)?;
        RulesError::check_range("rivals", self.rivals, Self::RIVALS)?;
        RulesError::check_range("rounds", self.rounds, Self::ROUNDS)?;
        match self.snakes() {
            1..=MOST_SNAKES => Ok(()),
            snakes => Err(RulesError::SnakeCount(snakes as u8)),
        }
    }
}

impl Default for Lineup {
    /// One player alone.
    fn default() -> Self {
        Self::new(1, 0)
    }
}
