//! A game in play: the one step function, the scores and the speed.

use super::snake::Combo;
use super::speed::Speed;
use super::{
    Direction, Event, Field, MatchVersion, Medal, Outcome, Pace, Purpose, Random, Rules,
    RulesError, Setup, Snake, Standings, Tile, Treat, TreatKind, match_start,
};
use alloc::vec::Vec;

/// A game of any kind: one snake, a level or a match.
/// The same setup and calls give the same game on every platform.
///
/// ```
/// use snake::{Direction, Event, Lineup, Rules, Setup, World};
///
/// let mut setup = Setup::new(Rules::default(), 7);
/// setup.lineup = Lineup::new(2, 0);
/// let mut world = World::new(&setup)?;
/// while !world.step(&[Direction::Up, Direction::Up]).contains(&Event::Ended) {}
/// assert!(world.winner().is_some());
/// # Ok::<(), snake::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    field: Field,
    seed: u32,
    /// Every round of a match has a seed of its own. The first round uses `seed`.
    round_seed: u32,
    speed: Speed,
    first_speed: Speed,
    /// The foods that all the snakes have eaten in this round.
    eaten: u16,
    goal: Option<u16>,
    has_placed_foods: bool,
    standings: Option<Standings>,
    match_version: MatchVersion,
    steps_of_earlier_rounds: u32,
    is_over: bool,
    has_quit: bool,
}

impl World {
    /// A game that waits for its first step.
    pub fn new(setup: &Setup) -> Result<Self, RulesError> {
        setup.check()?;
        let (rules, lineup) = (setup.rules, setup.lineup);
        let mut field = match &setup.level {
            Some(level) => Field::for_level(level, rules),
            None if lineup.is_match() => {
                match_start::field(rules, lineup.snakes(), setup.match_version, setup.seed)
            }
            None => Field::new(rules),
        };
        let has_placed_foods = !field.foods.is_empty();
        if !has_placed_foods {
            field.land_foods(setup.seed, 0);
        }
        let speed = Speed::at_start(setup);
        Ok(Self {
            field,
            seed: setup.seed,
            round_seed: setup.seed,
            speed,
            first_speed: speed,
            eaten: 0,
            goal: setup.level.as_ref().and_then(|level| level.goal()),
            has_placed_foods,
            standings: lineup.is_match().then(|| Standings::new(lineup.rounds)),
            match_version: setup.match_version,
            steps_of_earlier_rounds: 0,
            is_over: false,
            has_quit: false,
        })
    }

    /// Moves every snake one cell, and tells what happened. `moves` has a direction for each seat.
    /// A snake goes straight on if its direction is missing, or would reverse it. Does nothing once
    /// the game or round is over.
    pub fn step(&mut self, moves: &[Direction]) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_over {
            return events;
        }
        let (treat, eaten_before, speed) = (self.field.treat, self.eaten, self.speed);
        let arrivals = self.field.move_snakes(moves, self.match_version);

        // After a crash that leaves no snake, the treat stays as it was.
        if self.field.snakes.iter().any(Snake::is_alive) {
            self.field.age_treat();
        }
        self.speed.rush_steps_left = self.speed.rush_steps_left.saturating_sub(1);
        for (seat, arrival) in arrivals[..self.field.snakes.len()].iter().enumerate() {
            match (arrival, treat) {
                (Some(Ok(Tile::Food)), _) => events.push(self.eat_food(seat, speed.points())),
                (Some(Ok(Tile::Treat)), Some(treat)) => {
                    events.push(self.eat_treat(seat, treat, speed.points()));
                }
                (Some(Ok(Tile::Key)), _) => events.push(Event::TookKey {
                    cell: self.field.snakes[seat].head(),
                }),
                (Some(Err(_)), _) => events.push(Event::Crashed { seat }),
                _ => {}
            }
            if arrival != &Some(Ok(Tile::Food)) {
                self.field.snakes[seat].age_combo();
            }
        }

        self.is_over = self.end_if_decided();
        if self.is_over {
            events.push(Event::Ended);
        }
        // In a match, food lands even after a round's last step. In a game of one snake, no food
        // lands once the game is over.
        if !events.is_empty() && (!self.is_over || self.standings.is_some()) {
            self.refill(eaten_before);
        }
        events
    }

    /// Goes one speed up, as the speed key does. False if that changed nothing.
    pub fn faster(&mut self) -> bool {
        self.allows_speed_keys() && self.speed.raise()
    }

    /// Goes one speed down, as the speed key does. False if that changed nothing.
    pub fn slower(&mut self) -> bool {
        self.allows_speed_keys() && self.speed.lower()
    }

    /// Ends the game or the whole match, unless it is finished already.
    pub fn quit(&mut self) {
        self.has_quit |= !self.is_finished();
        self.is_over = true;
        for snake in &mut self.field.snakes {
            snake.outcome.get_or_insert(Outcome::Quit);
        }
    }

    /// Sets up the next round of a match. False unless a round is over and the match is not.
    pub fn next_round(&mut self) -> bool {
        let is_due = self.is_over && !self.is_finished();
        let Some(standings) = self.standings.as_mut().filter(|_| is_due) else {
            return false;
        };
        standings.round += 1;
        self.round_seed = Random::new(self.seed, Purpose::Round, standings.round.into()).next_u32();
        self.steps_of_earlier_rounds += self.field.steps;
        self.field = match_start::field(
            *self.rules(),
            self.field.snakes.len(),
            self.match_version,
            self.round_seed,
        );
        self.field.land_foods(self.round_seed, 0);
        // A speed that the players chose holds for the whole match.
        if self.rules().pace != Pace::Manual {
            self.speed = self.first_speed;
        }
        (self.eaten, self.is_over) = (0, false);
        true
    }

    /// The snakes, the food and the obstacles.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        self.field.rules()
    }

    /// The number that decides where food lands.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The first seat's points in this game or round.
    pub fn score(&self) -> u32 {
        self.field.snakes[0].score
    }

    /// The steps of this game or round so far, a fatal one included.
    pub fn steps(&self) -> u32 {
        self.field.steps
    }

    /// How this game or round ended for the first seat, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.field.snakes[0].outcome
    }

    /// Whether the game, or the present round of a match, is over.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whether the game is over, with no round to come.
    pub fn is_finished(&self) -> bool {
        self.is_over && (self.has_quit || !self.standings.is_some_and(|it| it.has_next_round()))
    }

    /// Whether [`World::quit`] ended the game.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The seat that has won the present round of a match.
    pub fn winner(&self) -> Option<usize> {
        self.standings?;
        let mut snakes = self.field.snakes.iter();
        snakes.position(|snake| snake.outcome == Some(Outcome::Won))
    }

    /// How the match stands; `None` in a game of one snake.
    pub fn standings(&self) -> Option<Standings> {
        self.standings
    }

    /// The steps of all the rounds so far.
    pub fn total_steps(&self) -> u32 {
        self.steps_of_earlier_rounds
            .saturating_add(self.field.steps)
    }

    /// The foods that all the snakes have eaten in this game or round. Treats do not count.
    pub fn eaten(&self) -> u32 {
        self.eaten.into()
    }

    /// The foods that win the level.
    pub fn goal(&self) -> Option<u32> {
        self.goal.map(u32::from)
    }

    /// The present speed, from 1 for the edition's slowest.
    pub fn speed(&self) -> u8 {
        self.speed.rung() + 1
    }

    /// What a food scores at the present speed, before a combo or a rush multiplies it.
    pub fn food_value(&self) -> u32 {
        self.speed.current().points.into()
    }

    /// How long a step should take at the present speed.
    pub fn interval_ms(&self) -> u32 {
        self.speed.current().interval_ms.into()
    }

    /// The steps for which a [`TreatKind::Rush`] still holds.
    pub fn rush_steps_left(&self) -> u8 {
        self.speed.rush_steps_left
    }

    /// Replaces all the foods by one on `cell`. The tests need this to play the recorded games of
    /// the C programs, which drew their foods from another generator.
    #[cfg(feature = "internals")]
    pub fn move_food(&mut self, cell: super::Cell) {
        while let Some(food) = self.field.foods.pop() {
            self.field.cover(food, Tile::Free);
        }
        self.field.put_food(cell);
    }

    fn allows_speed_keys(&self) -> bool {
        !self.is_over && self.rules().pace == Pace::Manual
    }

    fn eat_food(&mut self, seat: usize, value: u32) -> Event {
        let rules = *self.rules();
        let snake = &mut self.field.snakes[seat];
        let points = value * u32::from(snake.combo());
        snake.score += points;
        if rules.pace == Pace::Steady {
            snake.combo = Combo {
                foods: snake.combo(),
                // Two cells are a third of a crossing apart on average. This allows a little more,
                // which is 20 steps on the `classic` field.
                steps_left: rules.crossing_steps() / 5 * 2,
            };
        }
        self.eaten += 1;
        Event::AteFood { seat, points }
    }

    fn eat_treat(&mut self, seat: usize, treat: Treat, value: u32) -> Event {
        let (kind, points) = (treat.kind, treat.points(value));
        self.field.snakes[seat].score += points;
        match kind {
            TreatKind::Bonus => {}
            TreatKind::Slow => _ = self.speed.lower(),
            TreatKind::Rush => self.speed.rush_steps_left = self.rules().crossing_steps(),
        }
        Event::AteTreat { seat, kind, points }
    }

    /// If this step was the last, gives every snake its outcome and returns true.
    fn end_if_decided(&mut self) -> bool {
        if let Some(standings) = &mut self.standings {
            return standings.end_round_if_decided(&mut self.field);
        }
        if self.goal == Some(self.eaten) || self.field.unfilled() == 0 {
            self.field.snakes[0].outcome.get_or_insert(Outcome::Won);
        }
        self.field.snakes[0].outcome.is_some()
    }

    /// Lands new food. Each food that was eaten in this step may bring a higher speed or a treat.
    fn refill(&mut self, eaten_before: u16) {
        if self.has_placed_foods {
            return;
        }
        let pace = self.rules().pace;
        self.field.land_foods(self.round_seed, self.eaten);
        for eaten in eaten_before + 1..=self.eaten {
            self.speed.raise_if_due(pace, eaten);
            if let Some(kind) = TreatKind::after(eaten, pace) {
                self.field.land_treat(kind, self.round_seed, eaten);
            }
        }
    }
}

impl Setup {
    /// The medal that `world`, a game of this setup, has earned.
    pub fn medal(&self, world: &World) -> Option<Medal> {
        let is_won = world.outcome() == Some(Outcome::Won);
        let level = self
            .level
            .as_ref()
            .filter(|_| is_won && self.earns_medals())?;
        level.medal_for(world.steps(), self.help().is_some())
    }
}
