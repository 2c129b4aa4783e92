//! What `state()` and `verify()` report. `docs/scripting.md` describes each field.

use crate::options::Plan;
use crate::rules::{Cell, LetteredCell, Medals, Outcome, Setup, Tile, World};
use crate::solver::Hint;
use serde::Serialize;

/// `[x, y]`.
pub type Coordinates = [u8; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Menu,
    Ready,
    Playing,
    Paused,
    Over,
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
    pub body: Vec<Coordinates>,
    pub foods: Vec<Coordinates>,
    pub obstacles: Vec<Coordinates>,
    pub outcome: Option<&'static str>,
    pub walls: &'static str,
    pub pace: &'static str,
    pub seed: Option<u32>,
    pub snakes: Vec<SnakeState>,
    pub winner: Option<u32>,
    pub treat: Option<TreatState>,
    pub portals: Vec<PortalState>,
    pub keys: Vec<LetteredCellState>,
    pub gates: Vec<LetteredCellState>,
    pub goal: Option<u32>,
    pub medals: Option<Medals>,
    pub hint: Option<HintState>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SnakeState {
    pub name: Option<String>,
    pub body: Vec<Coordinates>,
    pub heading: &'static str,
    pub score: u32,
    pub alive: bool,
    pub outcome: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TreatState {
    pub kind: &'static str,
    pub cell: Coordinates,
    pub steps_left: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PortalState {
    pub digit: String,
    pub ends: Vec<Coordinates>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LetteredCellState {
    pub letter: String,
    pub cell: Coordinates,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum HintState {
    Move(&'static str),
    Undo(u32),
}

impl HintState {
    pub fn of(hint: Hint) -> Option<Self> {
        match hint {
            Hint::Move(direction) => Some(Self::Move(direction.into())),
            Hint::Undo(steps) => Some(Self::Undo(steps)),
            Hint::Unwinnable | Hint::TooLarge => None,
        }
    }
}

impl State {
    /// The state in a menu: the rules and the first speed of the next game, and an empty field.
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
            ..Self::without_game(&plan.setup, Phase::Menu, best)
        }
    }

    /// The state of a game that no page is showing, which is `playing` until it is `over`.
    pub fn unattended(setup: &Setup, world: &World, best: u32) -> Self {
        let phase = if world.is_over() {
            Phase::Over
        } else {
            Phase::Playing
        };
        Self::of(setup, world, phase, best)
    }

    pub fn of(setup: &Setup, world: &World, phase: Phase, best: u32) -> Self {
        let field = world.field();
        let snakes = field
            .snakes()
            .iter()
            .enumerate()
            .map(|(seat, snake)| SnakeState {
                name: setup.name(seat).map(String::from),
                body: coordinate_list(&mut snake.body()),
                heading: snake.heading().into(),
                score: snake.score(),
                alive: snake.is_alive(),
                outcome: snake.outcome().map(Outcome::into),
            });
        let portals = field.portals().iter().map(|portal| PortalState {
            digit: portal.digit.into(),
            ends: coordinate_list(&mut portal.ends.into_iter()),
        });
        Self {
            steps: world.steps(),
            score: world.score(),
            food_value: world.food_value(),
            interval_ms: world.interval_ms(),
            body: coordinate_list(&mut field.body()),
            foods: coordinate_list(&mut field.foods().iter().copied()),
            obstacles: coordinate_list(
                &mut field.cells().filter(|&it| field.tile(it) == Tile::Obstacle),
            ),
            outcome: world.outcome().map(Outcome::into),
            seed: Some(world.seed()),
            snakes: snakes.collect(),
            winner: world.winner().map(|seat| seat as u32),
            treat: field.treat().map(|treat| TreatState {
                kind: treat.kind.into(),
                cell: coordinates(treat.cell),
                steps_left: treat.steps_left,
            }),
            portals: portals.collect(),
            keys: lettered_cells(field.keys()),
            gates: lettered_cells(field.gates()),
            goal: world.goal(),
            ..Self::without_game(setup, phase, best)
        }
    }

    fn without_game(setup: &Setup, phase: Phase, best: u32) -> Self {
        let rules = setup.rules;
        Self {
            phase: phase.into(),
            edition: rules.edition.name(),
            width: rules.width,
            height: rules.height,
            walls: rules.walls.into(),
            pace: rules.pace.into(),
            best,
            medals: setup.level.as_ref().map(|level| level.medals),
            ..Self::default()
        }
    }
}

fn coordinates(cell: Cell) -> Coordinates {
    [cell.x, cell.y]
}

fn coordinate_list(cells: &mut dyn Iterator<Item = Cell>) -> Vec<Coordinates> {
    cells.map(coordinates).collect()
}

fn lettered_cells(lettered_cells: &[LetteredCell]) -> Vec<LetteredCellState> {
    let state = |it: &LetteredCell| LetteredCellState {
        letter: it.letter.into(),
        cell: coordinates(it.cell),
    };
    lettered_cells.iter().map(state).collect()
}
