//! Chooses each day's puzzle: the first of its candidates that is worth solving, and as hard as its weekday asks.

use crate::{detour, player, search, solution, unused_cells, variation};
use snake::internals::{CYCLE, candidate};
use snake::{Cell, Direction, Level, LevelTile, Solver, Verdict, Walls};

const MOST_UNUSED_CELLS: usize = 4;
/// The steps of a shortest win at which the snake has more than one way to go.
const LEAST_FORKS: usize = 6;
/// From Monday on: how many more steps it takes than it would for a snake that stayed short.
const LEAST_DETOURS: [usize; 7] = [0, 1, 1, 2, 2, 3, 3];
/// The game solves a day's puzzle whenever it opens it.
const MOST_POSITIONS: u32 = 1500;
/// The same net of loops does not come again within so many days.
const DAYS_APART: usize = 60;

/// The contents of `choices.bin`.
pub fn choices() -> Vec<u8> {
    let (mut bytes, mut chosen, mut nets) = (Vec::new(), Vec::new(), Vec::new());
    for day in 0..CYCLE {
        let is_new = |level: &Level| {
            !chosen.contains(level) && !nets[day.saturating_sub(DAYS_APART)..].contains(&net(level))
        };
        let (number, level) = (0..=u16::MAX)
            .map(|number| (number, candidate(day, number)))
            .find(|(_, level)| is_fit(level, day % 7) && is_new(level))
            .expect("a day has a fit candidate");
        eprintln!("day {day} of {CYCLE}: candidate {number}");
        bytes.extend(number.to_le_bytes());
        nets.push(net(&level));
        chosen.push(level);
    }
    bytes
}

/// The cheapest checks come first.
fn is_fit(level: &Level, weekday: usize) -> bool {
    let verdict = Solver::new(level).and_then(|mut it| it.search(MOST_POSITIONS));
    let Some(Verdict::Won(moves)) = verdict else {
        return false;
    };
    let is_as_short = |other: Level| solution(&other).is_some_and(|it| it.len() == moves.len());
    let traps = |tries| player::traps_per_win(&search::start(level), moves.len(), tries);
    // An easy puzzle that is long would be mere toil.
    let steps = 14..=26 + 3 * weekday;
    let wanted = player::traps_on(weekday);
    steps.contains(&moves.len())
        && unused_cells(level, &moves) <= MOST_UNUSED_CELLS
        && forks(level, &moves) >= LEAST_FORKS
        && !variation::without_a_device(level)
            .chain(without_wrap(level))
            .any(is_as_short)
        && search::steps_by_nearest_food(level).is_none()
        // The bot also falls into traps that a person sees at once, such as a shut gate.
        // So the snake's own length must be in its way too.
        && moves.len() >= detour::steps_of_a_short_snake(level) + LEAST_DETOURS[weekday]
        && (wanted.start / 3.0..wanted.end * 3.0).contains(&traps(60))
        && wanted.contains(&traps(player::TRIES_FOR_A_DAY))
}

fn forks(level: &Level, moves: &[Direction]) -> usize {
    let mut world = search::start(level);
    let is_fork = |&&direction: &&Direction| {
        let ways = search::steps_from(&world).count();
        world.step(&[direction]);
        ways > 1
    };
    moves.iter().filter(is_fork).count()
}

fn without_wrap(level: &Level) -> Option<Level> {
    wraps(level).then(|| Level::parse(&level.text().replace("walls = wrap\n", "")).ok())?
}

/// The shape of the corridors without their dead ends, wherever on the field it lies.
fn net(level: &Level) -> Vec<Cell> {
    let floor = level.tiles().filter(|it| it.1 != LevelTile::Wall);
    let mut cells: Vec<Cell> = floor.map(|it| it.0).collect();
    let (last, _) = level.tiles().last().expect("a level has cells");
    let wraps = wraps(level);
    let gap = |a: u8, b: u8, last| {
        if wraps && a.abs_diff(b) == last {
            1
        } else {
            a.abs_diff(b)
        }
    };
    let touch = |a: &Cell, b: &Cell| gap(a.x, b.x, last.x) + gap(a.y, b.y, last.y) == 1;
    while let Some(end) = cells
        .iter()
        .position(|a| cells.iter().filter(|b| touch(a, b)).count() < 2)
    {
        cells.remove(end);
    }
    let left = cells.iter().map(|it| it.x).min().unwrap_or(0);
    let top = cells.iter().map(|it| it.y).min().unwrap_or(0);
    cells
        .iter()
        .map(|it| Cell::new(it.x - left, it.y - top))
        .collect()
}

fn wraps(level: &Level) -> bool {
    level.rules(Default::default()).walls == Walls::Wrap
}
