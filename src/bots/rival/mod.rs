//! The computer's snakes in a match.
//!
//! A rival sees only the field, and even its mistakes follow from the field. So the same seed and
//! moves make the same match everywhere. The same field also gets the same move in every release,
//! so that results against a skill stay comparable. A rival that plays differently must be added
//! as a new [`Skill`].
//!
//! # How they think
//!
//! A rival copies the field into a [`model`], and tries moves on it in an alpha-beta [`search`].
//! The [`evaluation`] of a model weighs length, food, space and the risk of being shut in. To
//! measure space, each cell goes to the [`territory`] of the snake that can reach it first.
//!
//! The skills differ in how much of that they weigh, and in how often they fail to think at all.
//! [`Rival::new`] has the figures. Every skill looks one step ahead, and only `hard` looks further.
//! Its effort buys 54 nodes on the `classic` field, and 10 on the largest.
//!
//! # Their strength
//!
//! `cargo run --release --example rival_strength` plays one round on each of the seeds 1000 to
//! 1199, on the `classic` field. The rivals were tuned on lower seeds, and have not been measured
//! against people. Their opponents are bots that never slip:
//!
//! - The *baseline* goes for the nearest food. It avoids pockets smaller than twice its length, and
//!   cells that the head of a snake at least as long can reach.
//! - The *camper* also waits in the middle while another snake is nearer to the food.
//! - The *hunter* goes for the cell in front of another snake, whenever the hunter is the longest.
//!
//! | won–drawn–lost against | `beginner` | `easy` | `normal` | `strong` | `hard` |
//! |---|---|---|---|---|---|
//! | Baseline | 4–0–196 | 21–2–177 | 104–2–94 | 153–0–47 | 200–0–0 |
//! | Camper | 1–0–199 | 4–2–194 | 77–3–120 | 130–2–68 | 200–0–0 |
//! | Hunter | 2–0–198 | 21–4–175 | 84–0–116 | 121–1–78 | 199–0–1 |
//! | All three | 0–9–191 | 1–12–187 | 32–4–164 | 91–4–105 | 181–4–15 |
//! | Baseline, maze 8 | 1–0–199 | 18–2–180 | 102–16–82 | 100–18–82 | 152–3–45 |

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
    /// How many cells its search may look at, over all the nodes. Even with no effort, the search
    /// looks one step ahead.
    effort: usize,
    /// The percentage of steps in which it goes straight on without thinking, if that way is open.
    miss_percent: u8,
    /// The percentage of steps in which it goes straight on into a wall or a body, and crashes.
    crash_percent: u8,
    /// Whether it keeps out of every cell that another head can enter, even a shorter snake's.
    /// While there is such a cell beside its head, it always thinks before it moves.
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
