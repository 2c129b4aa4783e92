//! The autopilot plays whole games through the public interface.

use crate::support::Dice;
use snake::{Autopilot, Direction, Edition, Game, Outcome, Rules, Tile, Walls};

const WALLS: [Walls; 2] = [Walls::Solid, Walls::Wrap];

fn sized(width: u8, height: u8) -> Rules {
    let mut rules = Rules::default();
    (rules.width, rules.height) = (width, height);
    rules
}

/// Plays to the end, and fails rather than hangs if the snake goes round and round.
fn finish(mut game: Game, mut autopilot: Autopilot) -> Game {
    let cells = game.field().cells().count() as u32;
    let mut last_meal = game.steps();
    while game.outcome().is_none() {
        let eaten = game.eaten();
        game.step(autopilot.steer(game.field()));
        if game.eaten() > eaten {
            last_meal = game.steps();
        }
        let hunger = game.steps() - last_meal;
        assert!(
            hunger < 20 * cells,
            "{:?}, seed {}",
            game.rules(),
            game.seed()
        );
    }
    game
}

fn play(rules: Rules, seed: u32) -> Game {
    let game = Game::new(rules, seed).unwrap();
    let autopilot = Autopilot::new(game.field());
    finish(game, autopilot)
}

fn steps_to_win(rules: Rules, seed: u32) -> u32 {
    let game = play(rules, seed);
    assert_eq!(game.outcome(), Some(Outcome::Won), "{rules:?}, seed {seed}");
    game.steps()
}

#[test]
fn it_fills_every_edition() {
    for (seed, &edition) in (0..).zip(Edition::ALL) {
        let mut rules = Rules::new(edition);
        rules.walls = WALLS[seed as usize % 2];
        steps_to_win(rules, seed);
    }
}

#[test]
fn it_fills_small_and_narrow_fields() {
    let small = (8..=11).flat_map(|width| (8..=11).map(move |height| (width, height)));
    for (width, height) in small.chain([(64, 8), (9, 63)]) {
        for walls in WALLS {
            let mut rules = sized(width, height);
            rules.walls = walls;
            steps_to_win(rules, 1);
        }
    }
}

#[test]
fn it_takes_few_steps() {
    for (rules, limit) in [(sized(30, 30), 47_918), (sized(27, 25), 33_000)] {
        let mean = (0..3).map(|seed| steps_to_win(rules, seed)).sum::<u32>() / 3;
        assert!(mean < limit, "{mean} steps under {rules:?}");
    }
}

#[test]
fn it_fills_most_of_every_maze() {
    for maze in 1..=8 {
        let mut rules = sized(21, 20);
        rules.maze = maze;
        let game = play(rules, 1);
        let field = game.field();
        let room = field
            .cells()
            .filter(|&cell| field.tile(cell) != Tile::Obstacle);
        assert!(field.body().len() * 10 > room.count() * 9, "maze {maze}");
    }
}

fn assert_random_games_end(games: u32, longest_side: usize) {
    let mut dice = Dice::new(games.into());
    for seed in 0..games {
        let rules = dice.rules_up_to(longest_side);
        let is_won = play(rules, seed).outcome() == Some(Outcome::Won);
        assert!(is_won || rules.maze != 0, "{rules:?}, seed {seed}");
    }
}

#[test]
fn any_game_ends_and_only_a_maze_is_lost() {
    assert_random_games_end(120, 20);
}

#[test]
#[ignore = "slow"]
fn any_larger_game_ends_and_only_a_maze_is_lost() {
    assert_random_games_end(1000, 27);
}

#[test]
fn the_same_game_is_played_the_same_way() {
    assert_eq!(play(sized(11, 9), 5), play(sized(11, 9), 5));
}

#[test]
fn a_new_autopilot_wins_the_game_that_another_began() {
    for steps in (0..400).step_by(20) {
        let mut game = Game::new(sized(11, 9), steps).unwrap();
        let mut first = Autopilot::new(game.field());
        for _ in 0..steps {
            game.step(first.steer(game.field()));
        }
        let second = Autopilot::new(game.field());
        assert_eq!(finish(game, second).outcome(), Some(Outcome::Won));
    }
}

#[test]
fn it_never_reverses_when_ignored_or_shown_another_game() {
    let mut dice = Dice::new(1);
    let mut autopilot = Autopilot::new(Game::new(Rules::default(), 0).unwrap().field());
    for seed in 0..300 {
        let mut game = Game::new(dice.rules_up_to(20), seed).unwrap();
        while game.outcome().is_none() {
            let advice = autopilot.steer(game.field());
            assert_ne!(advice, game.field().heading().opposite());
            let whim = Direction::ALL.get(dice.below(80));
            game.step(*whim.unwrap_or(&advice));
        }
        // A game that is over still gets an answer.
        autopilot.steer(game.field());
    }
}
