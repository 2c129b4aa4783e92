//! A game that is yet to begin.

use crate::Simulation;
use crate::rules::{Edition, Level, Lineup, MatchVersion, Pace, Rules, RulesError, Setup};

/// A [`Setup`] whose seed may still be open, and the speed to start at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub setup: Setup,
    /// Whether every game has the setup's seed. If not, each game gets a fresh seed.
    pub keeps_seed: bool,
    /// The rung to start on, from 1; `None` for the rung that the setup starts on.
    pub speed: Option<u8>,
}

impl Plan {
    pub fn new(rules: Rules) -> Self {
        Self {
            setup: Setup::new(rules, 0),
            ..Self::default()
        }
    }

    /// A plan that always makes the same game, seed and all.
    pub fn exactly(setup: Setup) -> Self {
        Self {
            setup,
            keeps_seed: true,
            speed: None,
        }
    }

    pub fn for_level(level: Level, edition: Edition) -> Self {
        Self {
            keeps_seed: level.seed().is_some(),
            setup: Setup::for_level(level, edition),
            speed: None,
        }
    }

    /// A plan for another version of this plan's level. It keeps what the player chose: the
    /// edition, playing by turns, the seed, the pilot and the names.
    pub fn with_level(&self, level: Level) -> Self {
        let (old, mut plan) = (
            &self.setup,
            Self::for_level(level, self.setup.rules.edition),
        );
        if old.is_level_without_its_clock() {
            plan.setup.rules.pace = Pace::Turns;
        }
        if self.keeps_seed && old.level.as_ref().and_then(Level::seed) != Some(old.seed) {
            (plan.setup.seed, plan.keeps_seed) = (old.seed, true);
        }
        (plan.setup.pilot, plan.setup.names) = (old.pilot, old.names.clone());
        plan
    }

    /// Whether a date or a level gives the rules, so that the player cannot change them.
    pub fn has_fixed_rules(&self) -> bool {
        self.setup.date.is_some() || self.setup.level.is_some()
    }

    /// Whether it is a match, a level or a daily game.
    pub fn is_special(&self) -> bool {
        self.has_fixed_rules() || self.setup.lineup.is_match()
    }

    /// A match on these rules, at this speed.
    pub fn as_match(&self, lineup: Lineup) -> Self {
        let mut plan = Self::new(self.setup.rules);
        (plan.setup.lineup, plan.speed) = (lineup, self.speed);
        // Only a lone snake can be played by turns.
        if plan.setup.rules.pace == Pace::Turns {
            plan.setup.rules.pace = Pace::Manual;
        }
        plan
    }

    /// Whether [`Plan::begin`] could have made a game with this setup.
    pub fn makes(&self, setup: &Setup) -> bool {
        let seed = if self.keeps_seed {
            self.setup.seed
        } else {
            setup.seed
        };
        *setup
            == Setup {
                seed,
                match_version: setup.match_version,
                has_hint: setup.has_hint,
                ..self.setup.clone()
            }
    }

    /// `fresh_seed` is used unless the plan keeps its own.
    pub fn begin(&self, fresh_seed: u32) -> Result<Simulation, RulesError> {
        let mut setup = self.setup.clone();
        // A plan may come from an old match, but its rematch is a new game under the present rules.
        if setup.match_version == MatchVersion::One {
            setup.match_version = MatchVersion::default();
        }
        if !self.keeps_seed {
            setup.seed = fresh_seed;
        }
        let mut simulation = Simulation::new(setup)?;
        if let Some(rung) = self.speed {
            simulation.set_speed(rung);
        }
        Ok(simulation)
    }
}
