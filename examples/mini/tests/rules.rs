//! The rules need no browser, so plain `cargo test` checks them.

use mini_snake::field::{Cell, Direction, HEIGHT, WIDTH};
use mini_snake::game::{Game, Phase};

#[test]
fn two_quick_turns_take_a_step_each() {
    let mut game = Game::default();
    game.steer(Direction::Down);
    game.steer(Direction::Left);
    game.tick();
    game.tick();
    assert_eq!(game.body[0], Cell { x: 14, y: 5 });
}

#[test]
fn the_last_food_lands_on_the_last_free_cell_and_wins() {
    // The snake covers all but the last two cells of the bottom row, and its head is beside them.
    let mut game = Game::default();
    game.body.clear();
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            game.body.push_front(Cell { x, y });
        }
    }
    let last_cell = game.body.pop_front();
    game.food = game.body.pop_front();

    game.steer(Direction::Right);
    game.tick();
    assert_eq!((game.food, game.phase), (last_cell, Phase::Playing));
    game.tick();
    assert_eq!((game.food, game.phase), (None, Phase::Won));
}
