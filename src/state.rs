//! What `state()` and `verify()` report. `docs/scripting.md` describes each field.

use crate::options::{Named, Plan};
use crate::rules::{Cell, Game, Lock, Outcome, Rules, Tile};
use serde::Serialize;

/// `[x, y]`.
pub type Place = [u8; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Menu,
    Ready,
    Playing,
    Paused,
    Over,
}

impl Named for Phase {
    fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Ready => "ready",
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Over => "over",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct State {
    pub phase: &'static str,
    pub edition: &'static str,
    pub width: u8,
    pub height: u8,
    pub steps: u32,
    pub score: u32,
    pub best: u32,
    pub food_value: u32,
    pub interval_ms: u32,
    pub body: Vec<Place>,
    pub foods: Vec<Place>,
    pub obstacles: Vec<Place>,
    pub outcome: Option<&'static str>,
    pub walls: &'static str,
    pub pace: &'static str,
    pub seed: Option<u32>,
    pub snakes: Vec<SnakeState>,
    pub winner: Option<u32>,
    pub treat: Option<TreatState>,
    pub portals: Vec<PortalState>,
    pub keys: Vec<LockState>,
    pub gates: Vec<LockState>,
    pub goal: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SnakeState {
    pub body: Vec<Place>,
    pub heading: &'static str,
    pub score: u32,
    pub alive: bool,
    pub outcome: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TreatState {
    pub kind: &'static str,
    pub cell: Place,
    pub steps_left: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PortalState {
    pub digit: String,
    pub ends: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LockState {
    pub letter: String,
    pub cell: Place,
}

impl State {
    /// No game yet: the rules and first speed of the next one, over an empty field.
    pub fn before(plan: &Plan, best: u32) -> Self {
        let rules = plan.setup.rules;
        let edition = rules.edition.rules();
        let usual = edition.ladder[usize::from(edition.first_rung)];
        let begun = plan.begin(0);
        let world = begun.as_ref().ok().map(|simulation| simulation.world());
        Self {
            food_value: world.map_or(usual.points.into(), |it| it.food_value()),
            interval_ms: world.map_or(usual.interval_ms.into(), |it| it.interval_ms()),
            seed: plan.keeps_seed.then_some(plan.setup.seed),
            goal: world.and_then(|it| it.goal()),
            ..Self::under(&rules, Phase::Menu, best)
        }
    }

    /// A game that no page is showing: it is playing until it is over.
    pub fn unattended(game: &Game, best: u32) -> Self {
        let phase = if game.world().is_over() {
            Phase::Over
        } else {
            Phase::Playing
        };
        Self::of(game, phase, best)
    }

    pub fn of(game: &Game, phase: Phase, best: u32) -> Self {
        let (world, field) = (game.world(), game.field());
        let snakes = field.snakes().iter().map(|snake| SnakeState {
            body: places(&mut snake.body()),
            heading: snake.heading().name(),
            score: snake.score(),
            alive: snake.is_alive(),
            outcome: snake.outcome().map(Named::name),
        });
        let portals = field.portals().iter().map(|portal| PortalState {
            digit: portal.digit.into(),
            ends: places(&mut portal.ends.into_iter()),
        });
        Self {
            steps: game.steps(),
            score: game.score(),
            food_value: game.food_value(),
            interval_ms: game.interval_ms(),
            body: places(&mut field.body()),
            foods: places(&mut field.foods().iter().copied()),
            obstacles: places(&mut field.cells().filter(|&it| field.tile(it) == Tile::Obstacle)),
            outcome: game.outcome().map(first_seat_outcome),
            seed: Some(game.seed()),
            snakes: snakes.collect(),
            winner: world.winner().map(|seat| seat as u32),
            treat: field.treat().map(|treat| TreatState {
                kind: treat.kind.name(),
                cell: place(treat.cell),
                steps_left: treat.steps_left,
            }),
            portals: portals.collect(),
            keys: locks(field.keys()),
            gates: locks(field.gates()),
            goal: world.goal(),
            ..Self::under(game.rules(), phase, best)
        }
    }

    fn under(rules: &Rules, phase: Phase, best: u32) -> Self {
        Self {
            phase: phase.name(),
            edition: rules.edition.name(),
            width: rules.width,
            height: rules.height,
            walls: rules.walls.name(),
            pace: rules.pace.name(),
            best,
            ..Self::default()
        }
    }
}

/// The released field keeps its four values, so what only a match has is told by the nearest.
fn first_seat_outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Collided | Outcome::HeadOn => Outcome::Bitten.name(),
        Outcome::OutOfTime => Outcome::Quit.name(),
        _ => outcome.name(),
    }
}

fn place(cell: Cell) -> Place {
    [cell.x, cell.y]
}

fn places(cells: &mut dyn Iterator<Item = Cell>) -> Vec<Place> {
    cells.map(place).collect()
}

fn locks(locks: &[Lock]) -> Vec<LockState> {
    let state = |lock: &Lock| LockState {
        letter: lock.letter.into(),
        cell: place(lock.cell),
    };
    locks.iter().map(state).collect()
}
