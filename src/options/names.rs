//! What scripts and links call the values of the rules.

use crate::rules::{Direction, Outcome, Pace, Pilot, TreatKind, Walls};
use crate::store::Theme;

/// A value with a name in the options or in `state()`.
pub trait Named: Copy {
    fn name(self) -> &'static str;

    fn named(name: &str, choices: &[Self]) -> Option<Self> {
        choices.iter().copied().find(|choice| choice.name() == name)
    }
}

pub const WALLS: [Walls; 2] = [Walls::Solid, Walls::Wrap];
pub const PACES: [Pace; 3] = [Pace::Manual, Pace::Steady, Pace::Arcade];

impl Named for Walls {
    fn name(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::Wrap => "wrap",
        }
    }
}

impl Named for Pace {
    fn name(self) -> &'static str {
        match self {
            Self::Manual => "manual",
            Self::Arcade => "arcade",
            Self::Steady => "steady",
        }
    }
}

impl Named for Pilot {
    fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Auto => "auto",
        }
    }
}

impl Named for Theme {
    fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Legacy => "legacy",
            Self::Light => "light",
            Self::HighContrast => "high-contrast",
            Self::ColourBlind => "colour-blind",
        }
    }
}

impl Named for Direction {
    fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }
}

impl Named for Outcome {
    fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Bitten => "self",
            Self::Quit => "quit",
            Self::Won => "won",
            Self::Collided => "snake",
            Self::HeadOn => "head",
            Self::OutOfTime => "time",
        }
    }
}

impl Named for TreatKind {
    fn name(self) -> &'static str {
        match self {
            Self::Bonus => "bonus",
            Self::Slow => "slow",
            Self::Rush => "rush",
        }
    }
}
