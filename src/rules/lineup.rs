//! Who plays.

use super::RulesError;
use core::ops::RangeInclusive;

pub(crate) const MOST_SNAKES: usize = 4;

/// How well the computer's snakes play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// It makes mistakes.
    Easy,
    /// A fair fight.
    #[default]
    Normal,
    /// It searches ahead, takes space and cuts others off.
    Hard,
}

impl Skill {
    /// Every skill, weakest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Normal, Self::Hard];

    /// The value of the `skill` option that selects it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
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

    /// So many players and `normal` rivals, of whom the first to win three rounds takes a match.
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

    /// The form that replay codes and stored settings share.
    pub(crate) fn to_bytes(self) -> [u8; 4] {
        [self.players, self.rivals, self.skill as u8, self.rounds]
    }

    /// The result is yet to be [checked](Self::check).
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let [players, rivals, skill, rounds] = bytes.try_into().ok()?;
        let skill = *Skill::ALL.get(usize::from(skill))?;
        Some(Self {
            players,
            rivals,
            skill,
            rounds,
        })
    }

    pub(crate) fn check(&self) -> Result<(), RulesError> {
        RulesError::unless_within("players", self.players, Self::PLAYERS)?;
        RulesError::unless_within("rivals", self.rivals, Self::RIVALS)?;
        RulesError::unless_within("rounds", self.rounds, Self::ROUNDS)?;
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
