//! Each rule of a match's step, by example.
//!
//! The first snake starts at (2, 2), heading right. The second heads left, from (6, 6) on a field
//! of 9×9, where the heads can meet, and from (6, 5) on one of 9×8, where they can swap cells.

use crate::support::*;
use snake::Outcome::*;
use snake::*;

fn duel(height: u8) -> Script {
    Script::new(2, sized(9, height))
}

#[test]
fn heads_move_at_once_and_only_a_snake_on_food_keeps_its_tail() {
    let mut game = duel(9);
    let events = game.play_with_food(Cell::new(3, 2), &["R", "U"]);
    let ends = game
        .field()
        .snakes()
        .iter()
        .map(|it| (it.head(), it.tail()));
    assert!(ends.eq([
        (Cell::new(3, 2), Cell::new(0, 2)),
        (Cell::new(6, 5), Cell::new(7, 6))
    ]));
    let (seat, points) = (0, 10);
    assert_eq!(events, [Event::AteFood { seat, points }]);
}

#[test]
fn a_reversal_or_a_missing_move_goes_straight_on() {
    let mut game = duel(9);
    game.play(&["L"]);
    let heads = game.field().snakes().iter().map(Snake::head);
    assert!(heads.eq([Cell::new(3, 2), Cell::new(5, 6)]));
}

#[test]
fn a_head_may_follow_a_tail_unless_its_snake_eats() {
    let words = ["RRRRR", "LLUUU"];
    let mut game = duel(8);
    game.play(&words);
    assert_eq!(game.outcomes(), [None, None]);

    let mut game = duel(8);
    game.play_with_food(Cell::new(7, 2), &words);
    assert_eq!(game.outcomes(), [Some(Won), Some(Collided)]);
}

#[test]
fn the_tail_of_a_snake_that_goes_out_leaves_its_cell() {
    let mut game = duel(8);
    game.play(&["RRUUU", "LLUUU"]);
    assert_eq!(game.outcomes(), [Some(Wall), Some(Won)]);
    assert_eq!(game.field().tile(Cell::new(4, 2)), Tile::Snake);
}

#[test]
fn the_body_of_a_snake_that_goes_out_is_still_in_the_way() {
    let mut game = duel(9);
    game.play(&["RRRUUU", "UUUUUL"]);
    assert_eq!(game.outcomes(), [Some(Wall), Some(Collided)]);
    assert_eq!(game.0.winner(), None);
}

#[test]
fn of_heads_that_swap_cells_only_a_longer_one_survives() {
    let mut game = duel(8);
    game.play(&["RRDD", "LLUU"]);
    assert_eq!(game.outcomes(), [Some(HeadOn); 2]);

    let mut game = duel(8);
    game.play_with_food(Cell::new(3, 2), &["R", "L"]);
    game.play(&["RDD", "LUU"]);
    assert_eq!(game.outcomes(), [Some(Won), Some(HeadOn)]);
    assert_eq!(game.lengths(), [4, 0]);
    assert_eq!(game.field().head(), game.field().snakes()[1].head());
    assert_eq!(game.field().tile(game.field().head()), Tile::Snake);
}

#[test]
fn equal_heads_on_one_cell_are_both_out_and_leave_the_food() {
    let mut game = duel(9);
    game.play_with_food(Cell::new(4, 4), &["RRDD", "LLUU"]);
    assert_eq!(game.outcomes(), [Some(HeadOn); 2]);
    assert_eq!(game.field().foods(), [Cell::new(4, 4)]);
    assert_eq!(game.0.eaten(), 0);
}

#[test]
fn the_longer_of_two_heads_on_one_cell_survives_and_eats() {
    let mut game = duel(9);
    game.play_with_food(Cell::new(5, 6), &["R", "L"]);
    game.play_with_food(Cell::new(4, 4), &["RDD", "LUU"]);
    assert_eq!(game.outcomes(), [Some(HeadOn), Some(Won)]);
    assert_eq!(game.lengths(), [0, 5]);
    assert_eq!(game.field().foods().len(), 1);
}

#[test]
fn a_snake_that_is_out_leaves_the_field_and_the_others_play_on() {
    let mut game = Script::new(4, sized(20, 8));
    let events = game.play(&["UUU", "LLL", "LLL", "RRR"]);
    assert_eq!(events, [Event::Crashed { seat: 0 }]);
    assert_eq!(game.outcomes(), [Some(Wall), None, None, None]);
    let field = game.field();
    let is_free = |cell| field.tile(cell) == Tile::Free;
    assert!(field.snakes()[0].last_body().all(is_free));
    game.play(&["D", "L", "L", "R"]);
    assert_eq!(game.lengths(), [0, 3, 3, 3]);
}
