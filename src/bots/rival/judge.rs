//! How good a position is for the rival.

use super::position::{Contender, ME, Position};
use super::territory::{Territory, share_out};
use crate::rules::MOST_SNAKES;

/// Higher is better for the rival.
pub type Score = i64;

/// Far more than any position is worth while the round goes on.
pub const VICTORY: Score = 1 << 50;
/// Better than a loss, and worse than playing on.
const DRAW: Score = -VICTORY / 4;

/// For having the whole field as territory.
const SPACE: Score = 900;
/// For being the first that can get to a food.
const FOOD_IN_REACH: Score = 3_000;
/// For each step nearer to that food. It outweighs the space that a step can lose, or a snake
/// would guard its food and never eat it.
const NEARNESS: Score = 400;
/// For each cell of length, over what a food is worth just before it is eaten.
const MEAL: Score = 5_000;
/// Against having no room at all. It fades as the room grows.
const CRAMP: Score = 15_000;
/// Against being shut in, and as much again for having no room to wait in.
const TRAP: Score = 30_000;

/// What a rival pays heed to. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// The shortest way to a food, round walls and bodies.
    Food,
    /// Other heads, and pockets that it would not get out of.
    Danger,
    /// Who gets to each cell first, and how the others fare.
    Territory,
}

pub struct Judge {
    sight: Sight,
    /// The steps to a food at which its nearness counts for nothing.
    far: Score,
}

impl Judge {
    /// A judge of the positions that can come of `start` in `steps`.
    pub fn new(sight: Sight, start: &Position, steps: u8) -> Self {
        let territories = territories(sight, start);
        let farthest = territories.iter().filter_map(|it| it.steps_to_food).max();
        let far = Score::from(farthest.unwrap_or(0)) + Score::from(steps);
        Self { sight, far }
    }

    pub fn score(&self, position: &Position) -> Score {
        verdict(position).unwrap_or_else(|| self.estimate(position))
    }

    fn estimate(&self, position: &Position) -> Score {
        let territories = territories(self.sight, position);
        let fortune = |who: usize| {
            let (snake, territory) = (&position.contenders[who], &territories[who]);
            let space = SPACE * Score::from(territory.cells) / position.board.cell_count() as Score;
            match self.sight {
                Sight::Food => self.feeding(snake, territory),
                Sight::Danger => self.feeding(snake, territory) - peril(snake, territory),
                Sight::Territory => {
                    self.feeding(snake, territory) - peril(snake, territory) + space
                }
            }
        };
        let others = ME + 1..position.contenders.len();
        if self.sight != Sight::Territory || others.is_empty() {
            return fortune(ME);
        }
        fortune(ME) - others.clone().map(fortune).sum::<Score>() / others.len() as Score
    }

    /// For the foods that a snake has eaten, and the one that it can eat next.
    fn feeding(&self, snake: &Contender, territory: &Territory) -> Score {
        let food_at =
            |steps: u16| FOOD_IN_REACH + NEARNESS * (self.far - Score::from(steps)).max(0);
        (food_at(0) + MEAL) * Score::from(snake.length) + territory.steps_to_food.map_or(0, food_at)
    }
}

/// The score of a position in which the round is over for the rival. A win is better sooner, and
/// a loss later.
pub fn verdict(position: &Position) -> Option<Score> {
    let others = &position.contenders[ME + 1..];
    let others_are_out = !others.is_empty() && others.iter().all(|it| !it.is_alive);
    let step = Score::from(position.step);
    match (position.contenders[ME].is_alive, others_are_out) {
        (true, false) => None,
        (true, true) => Some(VICTORY - step),
        (false, true) => Some(DRAW),
        (false, false) => Some(step - VICTORY),
    }
}

/// A rival that does not think of territory takes all that it can get to for its own.
fn territories(sight: Sight, position: &Position) -> [Territory; MOST_SNAKES] {
    match sight {
        Sight::Food | Sight::Danger => share_out(position, &position.contenders[..=ME]),
        Sight::Territory => share_out(position, &position.contenders),
    }
}

/// How near a snake is to running out of room. One that is out has none, and so is at the worst.
fn peril(snake: &Contender, territory: &Territory) -> Score {
    let (length, cells) = (Score::from(snake.length), Score::from(territory.cells));
    let ample_room = 3 * length + 8;
    let lack = (ample_room - cells).max(0);
    let cramp = CRAMP * lack.pow(2) / ample_room.pow(2);
    let wait = Score::from(territory.steps_to_opening).min(length);
    if cells + 1 < wait {
        cramp + TRAP + TRAP * (wait - cells) / wait
    } else {
        cramp
    }
}
