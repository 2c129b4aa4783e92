//! Setups, a careless player and a scripted match.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use snake::*;

/// The same cases on every run.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn sized(width: u8, height: u8) -> Rules {
    let mut rules = Rules::default();
    (rules.width, rules.height) = (width, height);
    rules
}

pub fn seating(players: u8, rules: Rules, seed: u32) -> Setup {
    let mut setup = Setup::new(rules, seed);
    setup.lineup = Lineup::new(players, 0);
    setup
}

/// Small fields under every variation, with that many snakes.
pub fn crowded(snakes: impl Strategy<Value = u8>) -> impl Strategy<Value = Setup> {
    let rules = (
        select(Edition::ALL),
        (8..=14u8, 8..=14u8),
        select(&[Walls::Solid, Walls::Wrap]),
        prop_oneof![Just(0), 1..=6u8],
        1..=5u8,
        select(&[Pace::Manual, Pace::Arcade, Pace::Steady]),
    );
    let rules = rules.prop_map(|(edition, (width, height), walls, maze, foods, pace)| {
        let mut rules = sized(width, height);
        (rules.edition, rules.walls, rules.maze) = (edition, walls, maze);
        (rules.foods, rules.pace) = (foods, pace);
        rules
    });
    (snakes, rules, any::<u32>())
        .prop_map(|(snakes, rules, seed)| seating(snakes, rules, seed))
        .prop_filter("it cannot be played", |setup| setup.check().is_ok())
}

/// A move for each seat, from a random byte each. Most go for food or for a tail, so that snakes grow
/// and meet, and a few go anywhere at all.
pub fn careless_moves(field: &Field, rolls: [u8; 4]) -> Vec<Direction> {
    let tails = Vec::from_iter(field.snakes().iter().map(Snake::tail));
    let choose = |(snake, roll): (&Snake, u8)| {
        let any_way = Direction::ALL[usize::from(roll % 4)];
        let goals = if roll < 80 { &tails } else { field.foods() };
        let distance = |direction: &Direction| {
            let next = field.neighbour(snake.head(), *direction)?;
            let is_open = !matches!(field.tile(next), Tile::Snake | Tile::Obstacle);
            let distances = goals.iter().map(|goal| apart(*goal, next));
            distances.min().filter(|_| is_open || tails.contains(&next))
        };
        let ways = Direction::ALL.into_iter().cycle().skip(roll.into()).take(4);
        let best = ways.min_by_key(|way| distance(way).unwrap_or(u8::MAX));
        best.filter(|_| roll >= 4).unwrap_or(any_way)
    };
    field.snakes().iter().zip(rolls).map(choose).collect()
}

pub fn apart(one: Cell, other: Cell) -> u8 {
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
}

/// A game whose one food lies where the test puts it, or else out of the way.
pub struct Script(pub World);

impl Script {
    /// The first seat has the first place, which heads right in the upper half.
    pub fn new(snakes: u8, rules: Rules) -> Self {
        let games = (0..).map(|seed| World::new(&seating(snakes, rules, seed)).unwrap());
        let has_first_place = |game: &World| {
            let field = game.field();
            field.heading() == Direction::Right && field.head().y < rules.height / 2
        };
        Self(games.take(100).find(has_first_place).unwrap())
    }

    /// Plays a word of the letters `URDL` for each seat, and returns the last step's events.
    pub fn play(&mut self, words: &[&str]) -> Vec<Event> {
        let corner = Cell::new(0, self.field().rules().height - 1);
        self.play_with_food(corner, words)
    }

    pub fn play_with_food(&mut self, food: Cell, words: &[&str]) -> Vec<Event> {
        self.0.move_food(food);
        let mut events = Vec::new();
        for step in 0..words[0].len() {
            assert!(!self.0.is_over(), "it ended after {step} steps");
            let direction = |word: &&str| Direction::ALL["URDL".find(&word[step..=step]).unwrap()];
            events = self.0.step(&Vec::from_iter(words.iter().map(direction)));
        }
        events
    }

    pub fn field(&self) -> &Field {
        self.0.field()
    }

    pub fn outcomes(&self) -> Vec<Option<Outcome>> {
        self.field().snakes().iter().map(Snake::outcome).collect()
    }

    pub fn lengths(&self) -> Vec<usize> {
        self.field().snakes().iter().map(Snake::length).collect()
    }
}
