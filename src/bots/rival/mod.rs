//! The computer's snakes in a match. `docs/versus.md` tells how they think, and how strong they are.
//!
//! The same field gets the same move in every release, so that results against a skill stay
//! comparable. A rival that plays otherwise is a new [`Skill`].

mod board;
mod evaluation;
mod model;
mod search;
mod territory;

use super::Bot;
use crate::rules::{Direction, Field, Purpose, Random, Skill, Snake};
use board::Board;
use evaluation::Awareness;
use model::{ME, Model};

/// A computer snake. It remembers nothing, so the same field always gets the same answer.
#[derive(Clone, Debug)]
pub struct Rival {
    awareness: Awareness,
    /// How many cells its search may look at, in all its nodes. It always looks one step ahead.
    effort: usize,
    /// The percentage of steps in which it goes straight on without thinking, if that way is open.
    miss_percent: u8,
    /// The same, if that way is blocked: it turns too late, and crashes.
    crash_percent: u8,
    /// Whether it keeps out of the cells that another head can enter, whatever their lengths.
    is_timid: bool,
}

impl Rival {
    /// A rival of that skill.
    pub fn new(skill: Skill) -> Self {
        match skill {
            Skill::Beginner => Self {
                awareness: Awareness::Food,
                effort: 0,
                miss_percent: 50,
                crash_percent: 50,
                is_timid: true,
            },
            Skill::Easy => Self {
                awareness: Awareness::Food,
                effort: 0,
                miss_percent: 45,
                crash_percent: 4,
                is_timid: false,
            },
            Skill::Normal => Self {
                awareness: Awareness::Danger,
                effort: 0,
                miss_percent: 20,
                crash_percent: 0,
                is_timid: false,
            },
            Skill::Strong => Self {
                awareness: Awareness::Territory,
                effort: 0,
                miss_percent: 33,
                crash_percent: 0,
                is_timid: false,
            },
            Skill::Hard => Self {
                awareness: Awareness::Territory,
                effort: 45_000,
                miss_percent: 0,
                crash_percent: 0,
                is_timid: false,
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
        let mut model = Model::of(field, &board, me);
        let is_wary = self.is_timid && model.shun_other_heads();
        let can_go_straight = model.open_moves(ME).any(|way| way == me.heading());
        let lapse_percent = if can_go_straight {
            self.miss_percent
        } else {
            self.crash_percent
        };
        if !is_wary && random_from_field(field, me).below(100) < lapse_percent {
            return me.heading();
        }
        if self.awareness == Awareness::Food {
            model.ignore_other_heads();
        }
        search::best_move(&model, self.awareness, self.effort).unwrap_or(me.heading())
    }
}

/// Random numbers that follow from the field, since a rival may not know the game's seed.
fn random_from_field(field: &Field, me: &Snake) -> Random {
    let food = field.foods().first().map_or(0, |&it| field.index(it));
    let seed = food << 16 | field.index(me.head());
    Random::new(seed as u32, Purpose::Rival, field.steps() as u16)
}
