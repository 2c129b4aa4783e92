//! The computer's snakes in a match. `docs/versus.md` tells how they think, and how strong they are.
//!
//! The same seed and the same players' moves make the same match in every release, so the moves of
//! a skill never change. A rival that plays otherwise is a new [`Skill`].

mod board;
mod judge;
mod position;
mod search;
mod territory;

use super::Bot;
use crate::rules::{Chance, Direction, Field, Purpose, Skill, Snake};
use board::Board;
use judge::Sight;
use position::{ME, Position};

/// A computer snake. It remembers nothing, so the same field always gets the same answer.
#[derive(Clone, Debug)]
pub struct Rival {
    sight: Sight,
    /// How many cells its search may look at, in all its nodes. It always looks one step ahead.
    effort: usize,
    /// The percentage of steps in which it goes straight on without thinking, if that way is open.
    daydreams: u8,
    /// The same, if that way is blocked: it turns too late, and crashes.
    blunders: u8,
}

impl Rival {
    /// A rival of that skill.
    pub fn new(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self {
                sight: Sight::Food,
                effort: 0,
                daydreams: 45,
                blunders: 4,
            },
            Skill::Normal => Self {
                sight: Sight::Danger,
                effort: 0,
                daydreams: 20,
                blunders: 0,
            },
            Skill::Hard => Self {
                sight: Sight::Territory,
                effort: 45_000,
                daydreams: 0,
                blunders: 0,
            },
        }
    }
}

impl Bot for Rival {
    fn choose(&mut self, field: &Field, seat: usize) -> Direction {
        let me = &field.snakes()[seat];
        if !me.is_alive() {
            return me.heading();
        }
        let board = Board::of(field);
        let mut position = Position::of(field, &board, me);
        let can_go_straight = position.open_ways(ME).any(|way| way == me.heading());
        let lapses = if can_go_straight {
            self.daydreams
        } else {
            self.blunders
        };
        if whim(field, me).below(100) < lapses {
            return me.heading();
        }
        if self.sight == Sight::Food {
            position.ignore_other_heads();
        }
        search::best_way(&position, self.sight, self.effort).unwrap_or(me.heading())
    }
}

/// Chance that comes of what lies on the field, since a rival may not know the game's seed.
fn whim(field: &Field, me: &Snake) -> Chance {
    let food = field.foods().first().map_or(0, |&it| field.index(it));
    let seed = food << 16 | field.index(me.head());
    Chance::new(seed as u32, Purpose::Rival, field.steps() as u16)
}
