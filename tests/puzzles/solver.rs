//! The solver has a model of its own of the rules, which must agree with the game's.

use crate::search::{nearest, start};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use snake::{Direction, Level, Outcome, Solver, Verdict, World};

pub fn solve(level: &Level) -> Verdict {
    Solver::new(level).unwrap().search(u32::MAX).unwrap()
}

/// The game after these moves.
pub fn played(level: &Level, moves: &[Direction]) -> World {
    let mut world = start(level);
    for &direction in moves {
        world.step(&[direction]);
    }
    world
}

/// A level file with these cells, row after row.
fn file(settings: &str, cells: &[char], width: usize) -> String {
    let edge = "#".repeat(width + 2);
    let row = |cells: &[char]| format!("#{}#\n", String::from_iter(cells));
    let rows: String = cells.chunks(width).map(row).collect();
    format!("{settings}\nstart\n{edge}\n{rows}{edge}\nend\n")
}

/// An open field with these things in its first cells.
fn open_field(things: &str, width: usize, height: usize) -> Level {
    let mut cells: Vec<_> = things.chars().collect();
    cells.resize(width * height, ' ');
    Level::parse(&file("", &cells, width)).unwrap()
}

#[test]
fn it_agrees_with_a_search_of_the_game_itself() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let (mut won, mut unwinnable) = (0, 0);
    while won < 200 || unwinnable < 200 {
        let extras = ["", "11", "1122", "aAA", "aaAbB", "11aAc"][random.random_range(0..6)];
        let foods = "*".repeat(random.random_range(1..=6));
        let mut cells: Vec<_> = format!("@#########{extras}{foods}").chars().collect();
        cells.resize(8 * 3, ' ');
        cells.shuffle(&mut random);
        let walls = ["walls = solid", "walls = wrap"][random.random_range(0..2)];
        let text = file(walls, &cells, 8);
        let Ok(level) = Level::parse(&text) else {
            continue;
        };
        let is_won = |world: &World| world.outcome() == Some(Outcome::Won);
        let wins = nearest(start(&level), is_won);
        match (solve(&level), wins.first()) {
            (Verdict::Won(moves), Some(shortest)) => {
                assert!(is_won(&played(&level, &moves)), "{text}");
                assert_eq!(moves.len() as u32, shortest.steps(), "{text}");
                won += 1;
            }
            (Verdict::Unwinnable, None) => unwinnable += 1,
            (verdict, _) => panic!("{verdict:?} is wrong for\n{text}"),
        }
    }
}

#[test]
fn slices_come_to_the_same_verdict_and_keep_it() {
    let level = open_field("*  @  * *     *  *", 8, 5);
    let mut solver = Solver::new(&level).unwrap();
    assert_eq!(solver.search(3), None);
    let verdict = std::iter::repeat_with(|| solver.search(3)).find_map(|it| it);
    assert_eq!(verdict, Some(solve(&level)));
    assert_eq!(solver.search(3), verdict);
}

#[test]
fn it_takes_64_foods_and_no_more() {
    let row_of = |foods| open_field(&format!("@{}", "*".repeat(foods)), 78, 3);
    assert_eq!(solve(&row_of(64)), Verdict::Won(vec![Direction::Right; 64]));
    assert_eq!(solve(&row_of(65)), Verdict::TooLarge);
}

#[test]
fn it_gives_up_on_a_wide_field_with_two_dead_ends() {
    let things = format!("*#*#{:16} # #{:16}@{}", "", "", " *  ".repeat(12));
    assert_eq!(solve(&open_field(&things, 20, 20)), Verdict::TooLarge);
}

#[test]
fn a_level_with_no_placed_foods_has_no_solver() {
    assert!(Solver::new(&open_field("@", 8, 3)).is_none());
}
