//! The treats that come and go at the arcade and steady paces.

use super::{Cell, Pace, Rules};

const FOODS_PER_TREAT: u16 = 4;
/// A bonus is worth one food, and one more for each span of this many steps that it has left.
const STEPS_PER_EXTRA_FOOD: u32 = 5;

/// What eating a [`Treat`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum TreatKind {
    /// It scores, and more the sooner it is eaten.
    Bonus,
    /// It takes the snake one speed down.
    Slow,
    /// For a while the snake goes one speed faster, and all that it eats scores double.
    Rush,
}

impl TreatKind {
    /// The treat that is due once `eaten` foods have been eaten, if any.
    pub(super) fn after(eaten: u16, pace: Pace) -> Option<Self> {
        let cycle: &[Self] = match pace {
            Pace::Manual | Pace::Turns => return None,
            Pace::Arcade => &[Self::Bonus, Self::Bonus, Self::Slow],
            Pace::Steady => &[Self::Bonus, Self::Rush, Self::Bonus, Self::Rush, Self::Slow],
        };
        eaten
            .is_multiple_of(FOODS_PER_TREAT)
            .then(|| cycle[usize::from(eaten / FOODS_PER_TREAT - 1) % cycle.len()])
    }
}

/// A food that stays for a counted number of steps, and does not grow the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Treat {
    /// What it does.
    pub kind: TreatKind,
    /// Where it lies.
    pub cell: Cell,
    /// The number of steps in which it can still be eaten.
    pub steps_left: u8,
}

impl Treat {
    pub(super) fn new(kind: TreatKind, cell: Cell, rules: &Rules) -> Self {
        Self {
            kind,
            cell,
            steps_left: rules.crossing_steps(),
        }
    }

    /// What it scores if the next step eats it, while a food is worth `food_value`.
    pub fn points(&self, food_value: u32) -> u32 {
        match self.kind {
            TreatKind::Bonus => {
                food_value + food_value * u32::from(self.steps_left) / STEPS_PER_EXTRA_FOOD
            }
            TreatKind::Slow | TreatKind::Rush => 0,
        }
    }
}
