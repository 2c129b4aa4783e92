//! One game: the step, the score, the speed and where food lands.

use super::chance::{Chance, Purpose};
use super::edition::Rung;
use super::{Cell, Direction, Field, Pace, Rules, RulesError, Tile, Treat, TreatKind, arcade};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The snake ran into the edge or an obstacle.
    Wall,
    /// The snake ran into itself.
    Bitten,
    /// The player gave up.
    Quit,
    /// The snake filled the field.
    Won,
}

/// A game of Snake. The same rules, seed and calls give the same game on every platform.
///
/// ```
/// use snake::{Direction, Game, Outcome, Rules};
///
/// let mut game = Game::new(Rules::default(), 7)?;
/// while game.outcome().is_none() {
///     game.step(Direction::Up);
/// }
/// assert_eq!((game.outcome(), game.steps()), (Some(Outcome::Wall), 5));
/// # Ok::<(), snake::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    field: Field,
    seed: u32,
    rung: u8,
    score: u32,
    steps: u32,
    eaten: u16,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game that waits for its first step.
    pub fn new(rules: Rules, seed: u32) -> Result<Self, RulesError> {
        rules.check()?;
        let mut game = Self {
            field: Field::new(rules),
            seed,
            rung: rules.edition.rules().first_rung,
            score: 0,
            steps: 0,
            eaten: 0,
            outcome: None,
        };
        for _ in 0..rules.foods {
            game.land_food();
        }
        Ok(game)
    }

    /// Moves the snake one cell toward `direction`, or straight on if that would reverse it.
    /// Does nothing once the game is over.
    pub fn step(&mut self, direction: Direction) {
        if self.outcome.is_some() {
            return;
        }
        self.steps = self.steps.saturating_add(1);
        let heading = self.field.heading();
        let turns = heading.can_turn_to(direction);
        let treat = self.field.treat();
        match (
            self.field.advance(if turns { direction } else { heading }),
            treat,
        ) {
            (Err(crash), _) => self.outcome = Some(crash),
            (Ok(Tile::Treat), Some(treat)) => self.eat_treat(treat),
            (Ok(found), treat) => {
                if let Some(treat) = treat {
                    self.age_treat(treat);
                }
                if found == Tile::Food {
                    self.eat_food();
                }
            }
        }
    }

    /// Climbs one rung, as the speed key does. False if that changed nothing.
    pub fn faster(&mut self) -> bool {
        self.takes_speed_keys() && self.move_rung(1)
    }

    /// Descends one rung, as the speed key does. False if that changed nothing.
    pub fn slower(&mut self) -> bool {
        self.takes_speed_keys() && self.move_rung(-1)
    }

    /// Ends the game, unless it is over already.
    pub fn quit(&mut self) {
        self.outcome.get_or_insert(Outcome::Quit);
    }

    /// The snake, the food and the obstacles.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        self.field.rules()
    }

    /// The number that decides where food lands.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The steps so far, a fatal one included.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The foods eaten so far, treats apart.
    pub fn eaten(&self) -> u32 {
        self.eaten.into()
    }

    /// What a food scores at the present speed.
    pub fn food_value(&self) -> u32 {
        self.speed().points.into()
    }

    /// How long a step should take at the present speed.
    pub fn interval_ms(&self) -> u32 {
        self.speed().interval_ms.into()
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Puts the only food on `cell`, for games recorded with another generator.
    #[cfg(feature = "internals")]
    pub fn move_food(&mut self, cell: Cell) {
        self.field.clear_foods();
        self.field.put_food(cell);
    }

    fn speed(&self) -> Rung {
        self.rules().edition.rules().ladder[usize::from(self.rung)]
    }

    fn takes_speed_keys(&self) -> bool {
        self.outcome.is_none() && self.rules().pace == Pace::Manual
    }

    fn move_rung(&mut self, by: i8) -> bool {
        let rung = self.rung.wrapping_add_signed(by);
        let exists = usize::from(rung) < self.rules().edition.rules().ladder.len();
        if exists {
            self.rung = rung;
        }
        exists
    }

    fn eat_food(&mut self) {
        self.score += self.food_value();
        self.eaten += 1;
        if self.field.unfilled() == 0 {
            self.outcome = Some(Outcome::Won);
            return;
        }
        self.land_food();
        if self.rules().pace == Pace::Arcade {
            if arcade::climbs_after(self.eaten) {
                self.move_rung(1);
            }
            self.land_treat();
        }
    }

    fn eat_treat(&mut self, treat: Treat) {
        self.score += treat.points(self.food_value());
        if treat.kind == TreatKind::Slow {
            self.move_rung(-1);
        }
    }

    fn age_treat(&mut self, mut treat: Treat) {
        treat.steps_left -= 1;
        self.field
            .set_treat((treat.steps_left > 0).then_some(treat));
    }

    fn land_food(&mut self) {
        // A treat gives way to a food when it holds the last cell.
        if self.free_cells() == 0 {
            self.field.set_treat(None);
        }
        let nth = self.eaten + self.field.foods().len() as u16;
        if let Some(cell) = self.draw_free_cell(Purpose::Food, nth) {
            self.field.put_food(cell);
        }
    }

    fn land_treat(&mut self) {
        if self.field.treat().is_none()
            && let Some(kind) = arcade::treat_after(self.eaten)
            && let Some(cell) = self.draw_free_cell(Purpose::Treat, self.eaten)
        {
            let treat = Treat::new(kind, cell, self.rules());
            self.field.set_treat(Some(treat));
        }
    }

    fn free_cells(&self) -> usize {
        self.field.unfilled() - self.field.foods().len() - usize::from(self.field.treat().is_some())
    }

    /// Draws from the whole field until a cell is free: every free cell is equally likely, and two
    /// games on one seed agree unless the cell is covered in one of them.
    fn draw_free_cell(&self, purpose: Purpose, nth: u16) -> Option<Cell> {
        if self.free_cells() == 0 {
            return None;
        }
        let mut chance = Chance::new(self.seed, purpose, nth);
        loop {
            let x = chance.below(self.rules().width);
            let cell = Cell::new(x, chance.below(self.rules().height));
            if self.field.tile(cell) == Tile::Free {
                return Some(cell);
            }
        }
    }
}
