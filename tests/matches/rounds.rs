//! How rounds and matches end.

use crate::support::*;
use snake::Direction::*;
use snake::Outcome::*;
use snake::*;

/// Two snakes that can go straight on for ever, of which the first has eaten so many foods.
fn endless(meals: u8) -> Script {
    let mut rules = sized(9, 9);
    rules.walls = Walls::Wrap;
    let mut game = Script::new(2, rules);
    for meal in 0..meals {
        game.play_with_food(Cell::new(3 + meal, 2), &["R", "L"]);
    }
    game
}

fn go_straight_until(game: &mut Script, step: u32) {
    let steps = (step - game.field().steps()) as usize;
    game.play(&[&"R".repeat(steps), &"L".repeat(steps)]);
}

/// The winner goes straight on, and the other into the nearest wall. With no winner, both do.
fn play_round(world: &mut World, winner: Option<usize>) {
    let moves = world.field().snakes().iter().enumerate();
    let moves = Vec::from_iter(moves.map(|(seat, snake)| match winner == Some(seat) {
        true => snake.heading(),
        false => snake.heading().anticlockwise(),
    }));
    while !world.is_over() {
        world.step(&moves);
    }
    assert_eq!(world.winner(), winner);
}

fn duel() -> World {
    World::new(&seating(2, Rules::default(), 7)).unwrap()
}

#[test]
fn after_a_thousand_steps_the_longest_wins_and_equals_draw() {
    for (meals, first, winner) in [(0, OutOfTime, None), (1, Won, Some(0))] {
        let mut game = endless(meals);
        go_straight_until(&mut game, 999);
        assert_eq!(game.0.winner(), None);
        assert_eq!(game.play(&["R", "L"]), [Event::Ended]);
        assert_eq!(game.outcomes(), [Some(first), Some(OutOfTime)]);
        assert_eq!(game.0.winner(), winner);
        assert!(game.field().snakes().iter().all(Snake::is_alive));
    }
}

#[test]
fn the_longest_loses_if_it_crashes_in_the_last_step() {
    let mut game = endless(2);
    go_straight_until(&mut game, 997);
    game.play(&["DLU", "LLL"]);
    assert_eq!(game.outcomes(), [Some(Bitten), Some(Won)]);
}

#[test]
fn the_first_to_three_round_wins_takes_the_match_and_draws_count_for_nobody() {
    let mut world = duel();
    let winners = [Some(1), None, Some(0), Some(1), Some(0), Some(1)];
    for (round, winner) in (1..).zip(winners) {
        assert!(!world.next_round(), "round {round} is not over");
        assert_eq!(world.standings().unwrap().round(), round);
        assert_eq!(world.standings().unwrap().champion(), None);
        play_round(&mut world, winner);
        assert_eq!(world.is_finished(), round == 6);
        assert_eq!(world.next_round(), round < 6);
    }
    let standings = world.standings().unwrap();
    assert_eq!([standings.wins(0), standings.wins(1)], [2, 3]);
    assert_eq!(standings.champion(), Some(1));
    assert_eq!(world.total_steps(), 6 * 7);
}

#[test]
fn a_match_of_draws_ends_with_its_99th_round() {
    let mut world = duel();
    play_round(&mut world, None);
    while world.next_round() {
        play_round(&mut world, None);
    }
    let standings = world.standings().unwrap();
    assert_eq!((standings.round(), standings.champion()), (99, None));
    assert!(world.is_finished());
}

#[test]
fn a_round_starts_afresh_with_other_food_at_the_chosen_speed() {
    let mut world = duel();
    let first = world.field().clone();
    assert!(world.faster());
    play_round(&mut world, Some(0));
    assert!(world.step(&[Up, Down]).is_empty());
    world.next_round();
    assert_eq!((world.field().steps(), world.interval_ms()), (0, 170));
    assert_ne!(world.field().foods(), first.foods());
    let snakes = world.field().snakes();
    assert!(snakes.iter().all(|snake| first.snakes().contains(snake)));
}

#[test]
fn a_pace_that_climbs_starts_each_round_from_its_first_rung() {
    let mut rules = Rules::default();
    rules.pace = Pace::Arcade;
    let mut game = Script::new(2, rules);
    for _ in 0..3 {
        let ahead = game.field().neighbour(game.field().head(), Right).unwrap();
        game.play_with_food(ahead, &["R", "L"]);
    }
    game.play(&["UUUUUUU", "LLLLLLL"]);
    assert_eq!(game.0.interval_ms(), 170);
    assert!(game.0.next_round());
    assert_eq!(game.0.interval_ms(), 200);
}

#[test]
fn quitting_ends_the_whole_match_in_a_round_or_after_it() {
    let mut during = duel();
    let mut after = duel();
    play_round(&mut after, Some(1));
    for (world, winner) in [(&mut during, None), (&mut after, Some(1))] {
        world.quit();
        assert!(world.has_quit() && world.is_finished() && !world.next_round());
        assert_eq!(world.winner(), winner);
    }
}
