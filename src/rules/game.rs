//! The world, as one snake sees it.

use super::{Direction, Field, Outcome, Rules, RulesError, Setup, World};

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
    pub(crate) world: World,
}

impl Game {
    /// A game that waits for its first step.
    pub fn new(rules: Rules, seed: u32) -> Result<Self, RulesError> {
        World::new(&Setup::new(rules, seed)).map(|world| Self { world })
    }

    /// Moves the snake one cell toward `direction`, or straight on if that would reverse it.
    /// Does nothing once the game is over.
    pub fn step(&mut self, direction: Direction) {
        self.world.step(&[direction]);
    }

    /// Climbs one rung, as the speed key does. False if that changed nothing.
    pub fn faster(&mut self) -> bool {
        self.world.faster()
    }

    /// Descends one rung, as the speed key does. False if that changed nothing.
    pub fn slower(&mut self) -> bool {
        self.world.slower()
    }

    /// Ends the game, unless it is over already.
    pub fn quit(&mut self) {
        self.world.quit();
    }

    /// The whole world. In a match, the other methods tell of its first seat and present round.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The snake, the food and the obstacles.
    pub fn field(&self) -> &Field {
        self.world.field()
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        self.field().rules()
    }

    /// The number that decides where food lands.
    pub fn seed(&self) -> u32 {
        self.world.seed
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.field().snakes()[0].score()
    }

    /// The steps so far, a fatal one included.
    pub fn steps(&self) -> u32 {
        self.field().steps()
    }

    /// The foods eaten so far, treats apart.
    pub fn eaten(&self) -> u32 {
        self.world.eaten()
    }

    /// What a food scores at the present speed.
    pub fn food_value(&self) -> u32 {
        self.world.food_value()
    }

    /// How long a step should take at the present speed.
    pub fn interval_ms(&self) -> u32 {
        self.world.interval_ms()
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.field().snakes()[0].outcome()
    }

    /// Puts the only food on `cell`, for games recorded with another generator.
    #[cfg(feature = "internals")]
    pub fn move_food(&mut self, cell: super::Cell) {
        self.world.field.clear_foods();
        self.world.field.put_food(cell);
    }
}
