//! The arcade pace: when the snake speeds up, and the treats that come and go.

use super::{Cell, Rules};

const FOODS_PER_RUNG: u16 = 3;
const FOODS_PER_TREAT: u16 = 4;
const TREAT_CYCLE: [TreatKind; 3] = [TreatKind::Bonus, TreatKind::Bonus, TreatKind::Slow];
/// A bonus is worth one more food for every so many steps that it has left.
const STEPS_PER_EXTRA_FOOD: u32 = 5;

/// What eating a [`Treat`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TreatKind {
    /// It scores, and more the sooner it is eaten.
    Bonus,
    /// It slows the snake by one rung.
    Slow,
}

/// A food of the arcade pace that stays for a counted number of steps and does not grow the snake.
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
    /// It lasts long enough to cross an open field from corner to corner.
    pub(super) fn new(kind: TreatKind, cell: Cell, rules: &Rules) -> Self {
        Self {
            kind,
            cell,
            steps_left: rules.width + rules.height,
        }
    }

    /// What it scores if the next step eats it, while a food is worth `food_value`.
    pub fn points(&self, food_value: u32) -> u32 {
        match self.kind {
            TreatKind::Bonus => {
                food_value + food_value * u32::from(self.steps_left) / STEPS_PER_EXTRA_FOOD
            }
            TreatKind::Slow => 0,
        }
    }
}

pub(super) fn climbs_after(eaten: u16) -> bool {
    eaten.is_multiple_of(FOODS_PER_RUNG)
}

pub(super) fn treat_after(eaten: u16) -> Option<TreatKind> {
    eaten
        .is_multiple_of(FOODS_PER_TREAT)
        .then(|| TREAT_CYCLE[usize::from(eaten / FOODS_PER_TREAT - 1) % TREAT_CYCLE.len()])
}
