//! Seeded chance, and a greedy player.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use snake::*;

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn bytes(&mut self, most: usize) -> Vec<u8> {
        (0..self.below(most)).map(|_| self.word() as u8).collect()
    }

    /// Any playable combination of options.
    pub fn rules(&mut self) -> Rules {
        self.rules_up_to(64)
    }

    pub fn rules_up_to(&mut self, longest_side: usize) -> Rules {
        loop {
            let mut rules = Rules::new(self.pick(Edition::ALL));
            rules.width = 8 + self.below(longest_side - 7) as u8;
            rules.height = 8 + self.below(longest_side - 7) as u8;
            rules.walls = self.pick(&[Walls::Solid, Walls::Wrap]);
            rules.maze = self.below(16).saturating_sub(7) as u8;
            rules.foods = 1 + self.below(5) as u8;
            rules.pace = self.pick(&[Pace::Manual, Pace::Arcade]);
            if rules.check().is_ok() {
                return rules;
            }
        }
    }
}

/// The safe step that comes nearest to `goal`.
pub fn toward(field: &Field, goal: Cell) -> Direction {
    let distance = |direction: &Direction| match field.neighbour(field.head(), *direction) {
        Some(cell) if !matches!(field.tile(cell), Tile::Snake | Tile::Obstacle) => {
            cell.x.abs_diff(goal.x) + cell.y.abs_diff(goal.y)
        }
        _ => u8::MAX,
    };
    Direction::ALL.into_iter().min_by_key(distance).unwrap()
}

/// A greedy player, who goes for a treat first.
pub fn greedy(field: &Field) -> Direction {
    let treat = field.treat().map(|treat| treat.cell);
    toward(
        field,
        treat
            .or(field.foods().first().copied())
            .unwrap_or(field.head()),
    )
}
