//! Hints, against a search of the game itself.

use crate::daily::puzzle;
use crate::search::{nearest, start, steps_from};
use crate::solver::played;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use snake::internals::{Hint, hint};
use snake::{Date, Direction, Level, World};

/// The steps in all of the shortest win that begins with `moves`.
fn fewest_steps(level: &Level, moves: &[Direction]) -> Option<u32> {
    nearest(played(level, moves), World::is_over)
        .first()
        .map(World::steps)
}

/// Up to so many steps, which may end in a trap but not in a win.
fn wander(level: &Level, steps: u32, random: &mut Xoshiro256PlusPlus) -> Vec<Direction> {
    let (mut world, mut moves) = (start(level), Vec::new());
    while world.steps() < steps
        && let Some(next) = steps_from(&world).filter(|it| !it.is_over()).choose(random)
    {
        moves.push(next.field().heading());
        world = next;
    }
    moves
}

#[test]
fn from_any_position_they_undo_no_more_than_they_must_and_then_win_in_the_fewest_steps() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let days = (20270104..=20270131)
        .filter_map(Date::from_number)
        .map(puzzle);
    let mut undos = 0;
    for level in (1..).map_while(Level::puzzle).chain(days) {
        for _ in 0..10 {
            let mut moves = wander(&level, random.random_range(1..30), &mut random);
            if let Hint::Undo(steps) = hint(&level, &moves) {
                let kept = moves.len() - steps as usize;
                assert_eq!(
                    fewest_steps(&level, &moves[..=kept]),
                    None,
                    "{}",
                    level.text()
                );
                moves.truncate(kept);
                undos += 1;
            }
            let fewest = fewest_steps(&level, &moves).unwrap();
            while moves.len() < fewest as usize
                && let Hint::Move(next) = hint(&level, &moves)
            {
                moves.push(next);
            }
            assert!(
                played(&level, &moves).field().foods().is_empty(),
                "{}",
                level.text()
            );
        }
    }
    assert!(undos > 100, "{undos}");
}
