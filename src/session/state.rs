//! What `state()` and `verify()` report.

use super::{Phase, Session};
use crate::replay::Replay;
use crate::rules::{Cell, Game, Outcome, Rules, Tile};
use crate::store::Table;
use alloc::string::String;
use alloc::vec::Vec;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub phase: &'static str,
    pub rules: Rules,
    pub steps: u32,
    pub score: u32,
    pub best: u32,
    pub food_value: u32,
    pub interval_ms: u32,
    pub body: Vec<Cell>,
    pub foods: Vec<Cell>,
    pub obstacles: Vec<Cell>,
    pub outcome: Option<&'static str>,
}

impl State {
    /// No game yet: the rules and first speed of the next one, over an empty field.
    fn before_game(rules: Rules, best: u32) -> Self {
        let edition = rules.edition.rules();
        let speed = edition.ladder[usize::from(edition.first_rung)];
        Self {
            phase: "menu",
            rules,
            steps: 0,
            score: 0,
            best,
            food_value: speed.points.into(),
            interval_ms: speed.interval_ms.into(),
            body: Vec::new(),
            foods: Vec::new(),
            obstacles: Vec::new(),
            outcome: None,
        }
    }

    fn of(game: &Game, phase: Phase, best: u32) -> Self {
        let field = game.field();
        let (mut body, mut obstacles) = (Vec::new(), Vec::new());
        for cell in field.body() {
            body.push(cell);
        }
        // A bot asks at every step, so a field without a maze is not searched.
        if game.rules().maze > 0 {
            for cell in field.cells() {
                if field.tile(cell) == Tile::Obstacle {
                    obstacles.push(cell);
                }
            }
        }
        Self {
            phase: ["ready", "playing", "paused", "over"][phase as usize],
            rules: *game.rules(),
            steps: game.steps(),
            score: game.score(),
            best,
            food_value: game.food_value(),
            interval_ms: game.interval_ms(),
            body,
            foods: field.foods().to_vec(),
            obstacles,
            outcome: game.outcome().map(|outcome| match outcome {
                Outcome::Wall => "wall",
                Outcome::Bitten => "self",
                Outcome::Quit => "quit",
                Outcome::Won => "won",
                Outcome::Collided => "snake",
                Outcome::HeadOn => "head",
                Outcome::OutOfTime => "time",
            }),
        }
    }
}

impl Session {
    pub fn state(&self) -> State {
        match self.play() {
            Some(play) => State::of(play.game(), play.phase(), play.best()),
            None => State::before_game(
                self.plan.rules,
                self.store.best(Table::Rules(self.plan.rules)),
            ),
        }
    }

    /// The state at a replay's end, or what is wrong with the code.
    pub fn verify(&self, code: &str) -> Result<State, String> {
        let game = Replay::parse(code).and_then(|replay| replay.play());
        let game = game.map_err(|error| self.replay_fault(error))?;
        let phase = game.outcome().map_or(Phase::Playing, |_| Phase::Over);
        Ok(State::of(
            &game,
            phase,
            self.store.best(Table::Rules(*game.rules())),
        ))
    }
}
