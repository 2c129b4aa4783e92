//! Small changes to a puzzle that keep its drawing orderly.

use rand::Rng;
use rand::seq::IndexedRandom;
use snake::{Cell, Level, LevelTile};
use std::collections::HashMap;
use std::mem::discriminant;

type Drawing = HashMap<Cell, LevelTile>;

/// The level with one of the `movable` characters moved to a free cell, if chance picks a fit one.
/// If the walls are symmetric, its mirror image moves with it. Foods keep clear of each other.
pub fn of(level: &Level, movable: &str, random: &mut impl Rng) -> Option<Level> {
    let mut pick = |is_wanted: &dyn Fn(LevelTile) -> bool| {
        let tiles: Vec<_> = level.tiles().filter(|it| is_wanted(it.1)).collect();
        tiles.choose(random).copied()
    };
    let (from, tile) = pick(&|it| movable.contains(it.to_char()))?;
    let (to, _) = pick(&|it| it == LevelTile::Free)?;
    let mut drawing: Drawing = level.tiles().collect();
    let mut shifts = vec![(from, to)];
    if let Some(mirror) = symmetry(level, &drawing)
        && discriminant(&drawing[&mirror(from)]) == discriminant(&tile)
    {
        shifts.push((mirror(from), mirror(to)));
    }
    for (from, to) in shifts {
        let moved = drawing.insert(from, LevelTile::Free)?;
        if moved == LevelTile::Free || drawing.insert(to, moved)? != LevelTile::Free {
            return None;
        }
    }
    let is_food = |x, y| drawing.get(&Cell::new(x, y)) == Some(&LevelTile::Food);
    let is_crowded = |&Cell { x, y }| is_food(x, y) && (is_food(x + 1, y) || is_food(x, y + 1));
    redrawn(level, &drawing).filter(|_| !drawing.keys().any(is_crowded))
}

/// The level without each of its devices in turn: with a pair of portals walled up, and with the
/// gates of a letter walled up or taken away. One that cannot be played is left out.
pub fn without_a_device(level: &Level) -> impl Iterator<Item = Level> {
    let swaps = level.tiles().flat_map(|(_, tile)| match tile {
        LevelTile::Portal(_) => vec![(tile, LevelTile::Wall)],
        LevelTile::Gate(_) => vec![(tile, LevelTile::Wall), (tile, LevelTile::Free)],
        _ => Vec::new(),
    });
    swaps.filter_map(|(old, new)| {
        let swap = |(cell, tile)| (cell, if tile == old { new } else { tile });
        redrawn(level, &level.tiles().map(swap).collect())
    })
}

/// A half turn or a reflection that leaves the walls as they are.
fn symmetry(level: &Level, drawing: &Drawing) -> Option<impl Fn(Cell) -> Cell + use<>> {
    let (last, _) = level.tiles().last()?;
    let mirrors = [(true, true), (true, false), (false, true)].map(|(flips_x, flips_y)| {
        move |Cell { x, y }| Cell {
            x: if flips_x { last.x - x } else { x },
            y: if flips_y { last.y - y } else { y },
        }
    });
    let is_wall = |cell| drawing[&cell] == LevelTile::Wall;
    (mirrors.into_iter())
        .find(|mirror| drawing.keys().all(|&it| is_wall(it) == is_wall(mirror(it))))
}

fn redrawn(level: &Level, drawing: &Drawing) -> Option<Level> {
    let text = level.text();
    let mut lines: Vec<Vec<char>> = text.lines().map(|it| it.chars().collect()).collect();
    let first_row = text.lines().position(|it| it == "start")? + 2;
    for (cell, tile) in drawing {
        lines[first_row + usize::from(cell.y)][1 + usize::from(cell.x)] = tile.to_char();
    }
    Level::parse(&String::from_iter(lines.join(&'\n'))).ok()
}
