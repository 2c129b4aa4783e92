//! Plays again the games in classic.jsonl, which were recorded from the original C program.

use mini_snake::field::{Cell, Direction};
use mini_snake::game::{Game, Phase};
use serde::Deserialize;

#[derive(Deserialize)]
struct Trace {
    name: String,
    /// Where each food appeared, in order.
    foods: Vec<(i32, i32)>,
    /// The key that was pressed before each step, or a dot for none.
    keys: String,
    /// The state after each step that the snake survived.
    steps: Vec<Step>,
    outcome: Option<String>,
    last_body: Vec<(i32, i32)>,
}

/// The file has each as a list, in this order.
#[derive(Debug, Deserialize, PartialEq)]
struct Step {
    head_x: i32,
    head_y: i32,
    length: usize,
    score: i32,
    food_value: i32,
    interval_ms: i32,
}

#[test]
fn all_13_original_games_match_step_for_step() {
    let traces: Vec<_> = include_str!("classic.jsonl").lines().collect();
    assert_eq!(traces.len(), 13);
    for trace in traces {
        check(serde_json::from_str(trace).unwrap());
    }
}

fn check(trace: Trace) {
    let mut foods = trace.foods.iter().map(|&(x, y)| Cell { x, y });
    let mut game = Game::default();
    game.food = foods.next();
    game.steer(Direction::Right);

    let mut steps = Vec::new();
    for key in trace.keys.chars() {
        press(&mut game, key);
        let length = game.body.len();
        game.tick();
        if game.body.len() > length {
            game.food = foods.next();
        }
        if game.phase == Phase::Playing {
            steps.push(step_of(&game));
        }
    }

    let outcome = match game.phase {
        Phase::HitWall => Some("wall"),
        Phase::HitSelf => Some("self"),
        _ => None,
    };
    let body: Vec<_> = game.body.iter().map(|cell| (cell.x, cell.y)).collect();
    assert_eq!(steps, trace.steps, "{}", trace.name);
    assert_eq!(outcome, trace.outcome.as_deref(), "{}", trace.name);
    assert_eq!(body, trace.last_body, "{}", trace.name);
}

fn press(game: &mut Game, key: char) {
    match key {
        'U' => game.steer(Direction::Up),
        'D' => game.steer(Direction::Down),
        'L' => game.steer(Direction::Left),
        'R' => game.steer(Direction::Right),
        '+' => game.change_speed(1),
        '-' => game.change_speed(-1),
        _ => {}
    }
}

fn step_of(game: &Game) -> Step {
    Step {
        head_x: game.body[0].x,
        head_y: game.body[0].y,
        length: game.body.len(),
        score: game.score,
        food_value: game.food_value(),
        interval_ms: game.interval_ms(),
    }
}
