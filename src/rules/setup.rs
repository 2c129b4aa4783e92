//! Everything that is decided before a game's first step.

use super::{
    Date, Edition, Level, Lineup, MatchVersion, Pace, Purpose, Random, Rules, RulesError, Walls,
    match_start, name,
};
use alloc::string::String;
use alloc::vec::Vec;

/// Who steered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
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
    /// With a level, these are [`Level::rules`], though the pace may be [`Pace::Turns`].
    pub rules: Rules,
    /// The number that decides where food lands.
    pub seed: u32,
    /// The level, in place of a plain field.
    pub level: Option<Level>,
    /// The seats.
    pub lineup: Lineup,
    /// Who steers the players' seats.
    pub pilot: Pilot,
    /// The seats' names, in the order of the seats. A seat whose entry is empty or missing has no
    /// name. Each name is one line of visible text, with no comma and no spaces around it.
    pub names: Vec<String>,
    /// The date, if this is a game of the day. With a level, the game is that day's
    /// [challenge](Setup::for_challenge) or [puzzle](Setup::for_puzzle). Without a level, it is
    /// that day's [`daily` game](Setup::for_daily).
    pub date: Option<Date>,
    /// The default version, unless an older replay or the `rules` option gives another.
    pub(crate) match_version: MatchVersion,
    /// Whether the player has taken a hint in this run.
    pub(crate) has_hint: bool,
}

impl Setup {
    /// The most characters in a seat's name.
    pub const LONGEST_NAME: usize = 16;

    /// One player alone.
    pub fn new(rules: Rules, seed: u32) -> Self {
        Self {
            rules,
            seed,
            ..Self::default()
        }
    }

    /// A game of `level`, on the level's own seed, or on seed 0 if it has none.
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
        let mut random = Random::new(date.number(), Purpose::Daily, 0);
        let seed = random.next_u32();
        let mut rules = Rules::new(Edition::ALL[usize::from(random.below(5))]);
        rules.walls = [Walls::Solid, Walls::Wrap][usize::from(random.below(2))];
        // One day in three has no maze.
        rules.maze = random.below(12).saturating_sub(3);
        rules.foods = 1 + random.below(3);
        rules.pace = [Pace::Manual, Pace::Arcade][usize::from(random.below(2))];
        Self {
            date: Some(date),
            ..Self::new(rules, seed)
        }
    }

    /// The name that a seat was given, if any.
    pub fn name(&self, seat: usize) -> Option<&str> {
        let name = self.names.get(seat)?;
        (!name.is_empty()).then_some(name)
    }

    /// Tells whether this game can be played.
    pub fn check(&self) -> Result<(), RulesError> {
        let require = |holds: bool, one, other| match holds {
            true => Ok(()),
            false => Err(RulesError::Conflict(one, other)),
        };
        self.lineup.check()?;
        let is_valid = |it: &String| name::is_valid(it, Self::LONGEST_NAME) && !it.contains(',');
        if self.names.len() > self.lineup.snakes() || !self.names.iter().all(is_valid) {
            return Err(RulesError::OutOfRange("names"));
        }
        let is_alone = !self.lineup.is_match();
        let is_by_turns = self.rules.pace == Pace::Turns;
        match &self.level {
            Some(level) => {
                let mut rules = level.rules(self.rules.edition);
                if is_by_turns {
                    rules.pace = Pace::Turns;
                }
                require(self.rules == rules, "level", "rules")?;
                require(is_alone, "level", "lineup")
            }
            None => {
                if let Some(daily) = self.date.map(Self::for_daily) {
                    let is_daily = (daily.rules, daily.seed) == (self.rules, self.seed);
                    require(is_daily, "date", "rules")?;
                    require(is_alone, "date", "lineup")?;
                }
                let seats = if self.lineup.rivals > 0 {
                    "rivals"
                } else {
                    "players"
                };
                require(is_alone || !is_by_turns, "pace=turns", seats)?;
                self.rules.check()?;
                match_start::check_room(self.rules, self.lineup.snakes())
            }
        }
    }

    /// Whether a level that has a clock is played by turns. Such games have records of their own,
    /// and earn bronze at most.
    pub fn is_level_without_its_clock(&self) -> bool {
        self.rules.pace == Pace::Turns && self.level.as_ref().is_some_and(|it| !it.is_by_turns)
    }

    /// The help that the player has had. A game with help earns bronze at most, and has records
    /// of its own.
    pub(crate) fn help(&self) -> Option<Help> {
        let by_turns = self.is_level_without_its_clock().then_some(Help::Turns);
        by_turns.or(self.has_hint.then_some(Help::Hint))
    }

    /// Whether a medal can be won: a person plays a level with a goal, on the level's own seed.
    pub fn earns_medals(&self) -> bool {
        let is_own = |level: &Level| level.goal().is_some() && level.seed() == Some(self.seed);
        self.level.as_ref().is_some_and(is_own) && self.pilot == Pilot::Human
    }
}

/// What has made a level easier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// The level has a clock, but was played by turns.
    Turns,
    Hint,
}
