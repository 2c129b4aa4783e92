//! Every public item of release 1.0. Most of the checking is the compiler's: if a signature, a
//! trait or a `const` is lost, this file no longer builds.

use snake::{
    Autopilot, Cell, Date, Direction, Edition, Field, Game, Outcome, Pace, Pilot, Recorder, Replay,
    ReplayError, Rules, RulesError, Tile, Treat, TreatKind, Walls,
};
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// Builds only if each type has the listed traits, and those that all our types share.
macro_rules! implement {
    ($($types:ty),+ => $($traits:tt)*) => {
        const _: () = {
            const fn check<T>()
            where
                T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
                T: $($traits)*,
            {
            }
            $(check::<$types>();)+
        };
    };
}

implement!(Autopilot, Recorder => Sized);
implement!(Field, Game, Replay => Eq);
implement!(Outcome, Tile, Treat, TreatKind => Copy + Eq);
implement!(Cell, Direction => Copy + Eq + Hash);
implement!(Date => Copy + Ord + Hash);
implement!(Pilot => Copy + Eq + Default);
implement!(Edition, Pace, Rules, Walls => Copy + Eq + Hash + Default);
implement!(ReplayError, RulesError => Copy + Eq + Error);

const _: fn(&Field) -> Autopilot = Autopilot::new;
const _: fn(&mut Autopilot, &Field) -> Direction = Autopilot::steer;

const _: fn(u8, u8) -> Cell = Cell::new;

const _: fn(u32) -> Option<Date> = Date::from_number;
const _: fn(Date) -> u32 = Date::number;
const _: fn(Date) -> (Rules, u32) = Date::challenge;

const _: [Direction; 4] = Direction::ALL;
const _: fn(Direction) -> Direction = Direction::clockwise;
const _: fn(Direction) -> Direction = Direction::anticlockwise;
const _: fn(Direction) -> Direction = Direction::opposite;
const _: fn(Direction, Direction) -> bool = Direction::can_turn_to;

const _: &[Edition] = Edition::ALL;
const _: fn(Edition) -> &'static str = Edition::name;

const _: fn(&Field) -> &Rules = Field::rules;
const _: fn(&Field, Cell) -> Tile = Field::tile;
const _: fn(&Field) -> Cell = Field::head;
const _: fn(&Field) -> Cell = Field::tail;
const _: fn(&Field) -> Direction = Field::heading;
const _: fn(&Field) -> &[Cell] = Field::foods;
const _: fn(&Field) -> Option<Treat> = Field::treat;
const _: fn(&Field, Cell, Direction) -> Option<Cell> = Field::neighbour;

const _: fn(Rules, u32) -> Result<Game, RulesError> = Game::new;
const _: fn(&mut Game, Direction) = Game::step;
const _: fn(&mut Game) -> bool = Game::faster;
const _: fn(&mut Game) -> bool = Game::slower;
const _: fn(&mut Game) = Game::quit;
const _: fn(&Game) -> &Field = Game::field;
const _: fn(&Game) -> &Rules = Game::rules;
const _: fn(&Game) -> u32 = Game::seed;
const _: fn(&Game) -> u32 = Game::score;
const _: fn(&Game) -> u32 = Game::steps;
const _: fn(&Game) -> u32 = Game::eaten;
const _: fn(&Game) -> u32 = Game::food_value;
const _: fn(&Game) -> u32 = Game::interval_ms;
const _: fn(&Game) -> Option<Outcome> = Game::outcome;

const _: fn(Rules, u32) -> Result<Recorder, RulesError> = Recorder::new;
const _: fn(Replay) -> Result<Recorder, ReplayError> = Recorder::resume;
const _: fn(&Recorder) -> &Game = Recorder::game;
const _: fn(&Recorder) -> &Replay = Recorder::replay;
const _: fn(&mut Recorder, Direction) = Recorder::step;
const _: fn(&mut Recorder) -> bool = Recorder::faster;
const _: fn(&mut Recorder) -> bool = Recorder::slower;
const _: fn(&mut Recorder) = Recorder::quit;

const _: fn(&str) -> Result<Replay, ReplayError> = Replay::parse;
const _: fn(&Replay) -> String = Replay::code;
const _: fn(&Replay) -> Result<Game, ReplayError> = Replay::play;
const _: fn(&Replay) -> Pilot = Replay::pilot;
const _: fn(&Replay) -> Option<Date> = Replay::daily;

const _: fn(Edition) -> Rules = Rules::new;
const _: fn(&Rules) -> Result<(), RulesError> = Rules::check;
const _: fn(Rules) -> (Edition, Walls, Pace) = |rules| (rules.edition, rules.walls, rules.pace);
const _: fn(Rules) -> [u8; 4] = |rules| [rules.width, rules.height, rules.maze, rules.foods];

const _: fn(&Treat, u32) -> u32 = Treat::points;
const _: fn(Treat) -> (TreatKind, Cell, u8) = |treat| (treat.kind, treat.cell, treat.steps_left);

/// A user's `match` needs no `_`, so there can be no fifth direction.
const _: fn(Direction) =
    |(Direction::Up | Direction::Right | Direction::Down | Direction::Left)| ();

#[test]
fn cells_and_directions_work_in_constants() {
    use Direction::{Down, Left, Right, Up};
    assert_eq!(const { Cell::new(1, 2) }, Cell { x: 1, y: 2 });
    assert_eq!(Direction::ALL, [Up, Right, Down, Left]);
    assert_eq!(
        const { [Up.clockwise(), Up.opposite(), Up.anticlockwise()] },
        [Right, Down, Left]
    );
    assert_eq!(
        const { [Up.can_turn_to(Left), Up.can_turn_to(Down)] },
        [true, false]
    );
}

#[test]
fn variants_keep_the_numbers_that_a_cast_gives() {
    macro_rules! count_from_zero {
        ($enum:ident: $($variant:ident),+) => {
            let numbers = [$($enum::$variant as usize),+];
            assert!(numbers.into_iter().eq(0..numbers.len()), stringify!($enum));
        };
    }
    count_from_zero!(Direction: Up, Right, Down, Left);
    count_from_zero!(Edition: Classic, Star, Record, Block, Plain);
    count_from_zero!(Outcome: Wall, Bitten, Quit, Won);
    count_from_zero!(Pace: Manual, Arcade);
    count_from_zero!(Pilot: Human, Auto);
    count_from_zero!(ReplayError: NotAReplay, CutShort, Damaged, TooNew, TooLarge, TooManySteps);
    count_from_zero!(Tile: Free, Snake, Food, Treat, Obstacle);
    count_from_zero!(TreatKind: Bonus, Slow);
    count_from_zero!(Walls: Solid, Wrap);
}

#[test]
fn names_and_defaults_stay() {
    let names = Edition::ALL.iter().take(5).map(|edition| edition.name());
    assert!(names.eq(["classic", "star", "record", "block", "plain"]));
    assert_eq!(Rules::default(), Rules::new(Edition::Classic));
    assert_eq!(Edition::default(), Edition::Classic);
    assert_eq!(Walls::default(), Walls::Solid);
    assert_eq!(Pace::default(), Pace::Manual);
    assert_eq!(Pilot::default(), Pilot::Human);
}

#[test]
fn bad_rules_tell_what_is_wrong() {
    let mut rules = Rules::default();
    (rules.width, rules.height) = (7, 8);
    assert_eq!(rules.check(), Err(RulesError::OutOfRange("width")));
    (rules.width, rules.maze) = (8, 8);
    assert!(matches!(
        rules.check(),
        Err(RulesError::FieldTooSmall { least_side: 9u8.. })
    ));
}

#[test]
fn the_iterators_of_a_field_keep_their_powers() {
    fn body(
        field: &Field,
    ) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Send + Sync {
        field.body()
    }
    /// The cells do not borrow the field, so a game can step while they are walked.
    fn cells(field: &Field) -> impl Iterator<Item = Cell> + Send + Sync + use<> {
        field.cells()
    }
    let game = Game::new(Rules::default(), 7).unwrap();
    assert_eq!(body(game.field()).len(), 5);
    assert_eq!(body(game.field()).next_back(), Some(Cell::new(11, 4)));
    assert_eq!(cells(game.field()).nth(28), Some(Cell::new(1, 1)));
}
