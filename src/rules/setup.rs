//! All that is settled before a game's first step.

use super::{Date, Edition, Level, Lineup, Medal, Outcome, Rules, RulesError, World, start};

/// Who steered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pilot {
    /// A player, or a player's script.
    #[default]
    Human,
    /// The game's own autopilot.
    Auto,
}

/// What is played, and by whom. With its inputs, it makes a game.
///
/// ```
/// use snake::{Lineup, Rules, Setup};
///
/// let mut setup = Setup::new(Rules::default(), 7);
/// setup.lineup = Lineup::new(1, 2);
/// assert!(setup.check().is_ok());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// With a level, these are [`Level::rules`].
    pub rules: Rules,
    /// The number that decides where food lands.
    pub seed: u32,
    /// The level, in place of a plain field.
    pub level: Option<Level>,
    /// The seats.
    pub lineup: Lineup,
    /// Who steers the players' seats.
    pub pilot: Pilot,
    /// The date whose [`Date::challenge`] gave the rules and the seed.
    pub daily: Option<Date>,
    /// The date whose challenge the level is.
    pub challenge: Option<Date>,
}

impl Setup {
    /// One player alone.
    pub fn new(rules: Rules, seed: u32) -> Self {
        Self {
            rules,
            seed,
            ..Self::default()
        }
    }

    /// A level, on its own seed; or on 0, if it has none.
    pub fn for_level(level: Level, edition: Edition) -> Self {
        Self {
            rules: level.rules(edition),
            seed: level.seed().unwrap_or(0),
            level: Some(level),
            ..Self::default()
        }
    }

    /// The game of the `daily` option.
    pub fn for_daily(date: Date) -> Self {
        let (rules, seed) = date.challenge();
        Self {
            daily: Some(date),
            ..Self::new(rules, seed)
        }
    }

    /// Tells whether this game can be played.
    pub fn check(&self) -> Result<(), RulesError> {
        let require = |holds: bool, one, other| match holds {
            true => Ok(()),
            false => Err(RulesError::Conflict(one, other)),
        };
        self.lineup.check()?;
        let is_alone = !self.lineup.is_match();
        if let Some(date) = self.daily {
            require(
                date.challenge() == (self.rules, self.seed),
                "daily",
                "rules",
            )?;
            require(self.level.is_none(), "daily", "level")?;
            require(is_alone, "daily", "lineup")?;
        }
        match &self.level {
            Some(level) => {
                require(
                    self.rules == level.rules(self.rules.edition),
                    "level",
                    "rules",
                )?;
                require(is_alone, "level", "lineup")
            }
            None => {
                require(self.challenge.is_none(), "challenge", "rules")?;
                self.rules.check()?;
                start::check_room(self.rules, self.lineup.snakes())
            }
        }
    }

    /// Whether this is a level with a goal, on its own seed, for a player.
    pub fn earns_medals(&self) -> bool {
        let is_own = |level: &Level| level.goal.is_some() && level.seed() == Some(self.seed);
        self.level.as_ref().is_some_and(is_own) && self.pilot == Pilot::Human
    }

    /// The medal that this game has earned, now that it stands as `world`.
    pub fn medal(&self, world: &World) -> Option<Medal> {
        let is_won = world.field().snakes()[0].outcome() == Some(Outcome::Won);
        let level = self
            .level
            .as_ref()
            .filter(|_| is_won && self.earns_medals())?;
        level.medals.earned_by(world.field().steps())
    }
}
