//! The field and its wall, with all that lies on it.

use super::scene::Scene;
use super::snake;
use crate::console::{Console, Coord, Form, Glyph, WIDE_BLANK, at, fullwidth};
use crate::ink::Ink;
use crate::rules::{Cell, Direction, Field, LevelTile, Rules, Snake, Tile, TreatKind, Walls};
use crate::style::Style;

pub const OPEN_EDGE: char = '∷';
pub const GHOST: char = '○';
pub const BLANK: Glyph = Glyph::new(WIDE_BLANK, Ink::Background as u8);

pub fn treat_symbol(kind: TreatKind) -> char {
    match kind {
        TreatKind::Bonus => '◆',
        TreatKind::Slow => '◎',
        TreatKind::Rush => '✦',
    }
}

/// A dot helps the eye to line the snake up with the food. It is only painted, so the cell stays
/// blank in the screen's text.
pub fn free_cell(scene: Scene) -> Glyph {
    match scene.is_legacy() || scene.forced_colours.is_some() {
        true => BLANK,
        false => Glyph {
            form: Form::Symbol('∙'),
            ..Ink::Faint.glyph(WIDE_BLANK)
        },
    }
}

/// Calls `visit` for each portal's ends, each key and each gate.
pub fn for_each_fixture(field: &Field, visit: &mut dyn FnMut(Cell, LevelTile)) {
    for portal in field.portals() {
        for end in portal.ends {
            visit(end, LevelTile::Portal(portal.digit));
        }
    }
    for key in field.keys() {
        visit(key.cell, LevelTile::Key(key.letter));
    }
    for gate in field.gates() {
        visit(gate.cell, LevelTile::Gate(gate.letter));
    }
}

/// Draws on a console, in squares of two columns.
pub struct FieldPen<'a> {
    pub scene: Scene<'a>,
    pub console: &'a mut Console,
    /// The top left corner of the wall.
    pub corner: Coord,
    /// What a free cell looks like.
    pub floor: Glyph,
}

/// An empty console that is exactly as wide as a field of `width` cells and its wall.
pub fn console_for(width: u8) -> Console {
    Console::new(2 * (usize::from(width) + 2))
}

pub fn position(corner: Coord, cell: Cell) -> Coord {
    at(
        corner.column + 2 + 2 * usize::from(cell.x),
        corner.row + 1 + usize::from(cell.y),
    )
}

impl FieldPen<'_> {
    pub fn put(&mut self, cell: Cell, glyph: Glyph) {
        self.console.put(position(self.corner, cell), glyph);
    }

    pub fn wall(&self) -> Glyph {
        let style = Style::of(self.scene.app.edition());
        let is_hanzi = self.scene.app.context().settings().hanzi_wall;
        let glyph = Ink::Wall.glyph(if is_hanzi {
            style.original_wall
        } else {
            style.wall
        });
        match glyph.character {
            '□' if !self.scene.is_legacy() && self.scene.forced_colours.is_none() => Glyph {
                form: Form::Shaded,
                ..glyph
            },
            _ => glyph,
        }
    }

    pub fn border(&mut self, width: u8, height: u8, walls: Walls) {
        let edge = match walls {
            Walls::Solid => self.wall(),
            Walls::Wrap => Ink::Dim.glyph(OPEN_EDGE),
        };
        for Cell { x, y } in Cell::all(width + 2, height + 2) {
            let is_edge = x == 0 || y == 0 || x > width || y > height;
            let place = at(
                self.corner.column + 2 * usize::from(x),
                self.corner.row + usize::from(y),
            );
            self.console
                .put(place, if is_edge { edge } else { self.floor });
        }
    }

    /// What a level has on a cell.
    pub fn tile(&self, tile: LevelTile) -> Glyph {
        let badge = |character, form| Glyph {
            form,
            ..Ink::of_tile(tile).glyph(fullwidth(character))
        };
        match tile {
            LevelTile::Free => self.floor,
            LevelTile::Wall => self.wall(),
            LevelTile::Food => Ink::of_tile(tile).glyph('▲'),
            LevelTile::Start => Ink::of_tile(tile).glyph('●'),
            LevelTile::Portal(digit) => badge(digit, Form::InRing),
            LevelTile::Key(letter) => badge(letter, Form::WithKey),
            LevelTile::Gate(letter) => badge(letter.to_ascii_uppercase(), Form::InSquare),
        }
    }

    pub fn field(&mut self, field: &Field) {
        let &Rules {
            width,
            height,
            walls,
            ..
        } = field.rules();
        self.border(width, height, walls);
        let (wall, mut has_obstacles) = (self.wall(), false);
        for cell in field
            .cells()
            .filter(|&cell| field.tile(cell) == Tile::Obstacle)
        {
            self.put(cell, wall);
            has_obstacles = true;
        }
        for_each_fixture(field, &mut |cell, tile| self.put(cell, self.tile(tile)));
        let food = self.food(field, has_obstacles);
        for &cell in field.foods() {
            self.put(cell, food);
        }
        if let Some(treat) = field.treat() {
            self.put(treat.cell, Ink::Treat.glyph(treat_symbol(treat.kind)));
        }
        for (seat, snake) in field.snakes().iter().enumerate() {
            self.snake(field, seat, snake.length());
        }
    }

    /// In the `block` and `plain` editions, food has the wall's shape. It becomes a triangle where
    /// colour alone would not tell it apart.
    fn food(&self, field: &Field, has_obstacles: bool) -> Glyph {
        let style = Style::of(field.rules().edition);
        let is_crowded = has_obstacles && self.scene.is_legacy() || field.snakes().len() > 1;
        let is_ambiguous =
            style.food == style.wall && (is_crowded || self.scene.forced_colours.is_some());
        Ink::Food.glyph(if is_ambiguous { '▲' } else { style.food })
    }

    fn snake(&mut self, field: &Field, seat: usize, length: usize) {
        for index in 0..length {
            if let Some((cell, glyph)) = snake::bead(self.scene, field, seat, index)
                && (field.snakes()[seat].length() > 0 || field.tile(cell) == Tile::Free)
            {
                self.put(cell, glyph);
            }
        }
    }

    /// Shows the snakes that have crashed, and what each ran into.
    pub fn crashes(&mut self, field: &Field) {
        let crashed = || {
            field
                .snakes()
                .iter()
                .enumerate()
                .filter(|(_, snake)| !snake.is_alive())
        };
        for (seat, snake) in crashed() {
            self.snake(field, seat, snake.last_body().len());
        }
        for (_, snake) in crashed().filter(|_| !self.scene.is_legacy()) {
            let place = self.crash_place(field, snake);
            let character = self.console.glyph(place).character;
            let cross = Glyph {
                paper: Ink::Accent as u8,
                form: Form::Cross,
                ..Ink::Background.glyph(character)
            };
            self.console.put(place, cross);
        }
    }

    /// The cross never hides a snake that has survived, so it may fall on the loser's own body.
    fn crash_place(&self, field: &Field, snake: &Snake) -> Coord {
        let Some(hit) = snake.crash_cell() else {
            let Coord { column, row } = position(self.corner, snake.head());
            return match snake.heading() {
                Direction::Up => at(column, row - 1),
                Direction::Right => at(column + 2, row),
                Direction::Down => at(column, row + 1),
                Direction::Left => at(column - 2, row),
            };
        };
        let survivors = || field.snakes().iter().filter(|it| it.is_alive());
        let is_clear = |cell: &Cell| !survivors().flat_map(Snake::body).any(|it| it == *cell);
        let cell = [hit].into_iter().chain(snake.last_body()).find(is_clear);
        position(self.corner, cell.unwrap_or(hit))
    }

    /// Writes a few ASCII characters on the free cells above or below `cell`. False if there is no
    /// room.
    pub fn note(&mut self, field: &Field, cell: Cell, text: &str, ink: Ink, paper: Ink) -> bool {
        let length = text.len().div_ceil(2) as u8;
        let left = cell.x.min(field.rules().width.saturating_sub(length));
        let is_free =
            |&y: &u8| (left..left + length).all(|x| field.tile(Cell::new(x, y)) == Tile::Free);
        let row = [cell.y.wrapping_sub(1), cell.y + 1]
            .into_iter()
            .find(is_free);
        if let Some(y) = row {
            self.write(Cell::new(left, y), text, ink, paper);
        }
        row.is_some()
    }

    /// Paints two ASCII characters to a square, from `first` on. The console's text stays as it is.
    pub fn write(&mut self, first: Cell, text: &str, ink: Ink, paper: Ink) {
        // A leading space keeps the last character of an odd-length text from being centred in its
        // square.
        let is_odd = text.len() > 1 && text.len() % 2 == 1;
        let padded = if is_odd {
            format!(" {text}")
        } else {
            text.into()
        };
        for (x, pair) in (first.x..).zip(padded.as_bytes().chunks(2)) {
            let place = position(self.corner, Cell::new(x, first.y));
            let glyph = Glyph {
                paper: paper as u8,
                form: Form::Note([pair[0], pair.get(1).copied().unwrap_or(b' ')]),
                ..ink.glyph(self.console.glyph(place).character)
            };
            self.console.put(place, glyph);
        }
    }
}
