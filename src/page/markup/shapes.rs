//! A picture as SVG paths, one for each ink, so that it is sharp at any zoom and takes the page's
//! colours.

use crate::app::Picture;
use crate::console::Bitmap;
use crate::ink::Ink;
use crate::rules::{Cell, Edition, Field, Level, LevelTile, Tile, Walls};
use crate::style::Style;
use crate::view::{for_each_fixture, snake_symbol};
use std::fmt::Write;

/// The side of a square, in a path's units.
const SQUARE: usize = 10;
/// A picture with more squares across has solid walls, since their outlines would blur. A level's
/// limit is lower because its picture is shown smaller.
const MOST_DETAILED_LEVEL: usize = 16;
const MOST_DETAILED_FIELD: usize = 42;
/// The columns of one character of the banner, with the gap after it.
const PITCH: usize = Bitmap::SIZE + 1;

pub struct Path {
    pub ink: Ink,
    pub data: String,
}

/// In squares.
pub struct GridSize {
    pub across: usize,
    pub down: usize,
}

impl GridSize {
    /// The size of a field together with the wall around it.
    pub fn with_wall(width: u8, height: u8) -> Self {
        Self {
            across: usize::from(width) + 2,
            down: usize::from(height) + 2,
        }
    }
}

fn size(picture: &Picture) -> GridSize {
    match picture {
        Picture::Banner(name) => GridSize {
            across: name.chars().count() * PITCH - 1,
            down: Bitmap::SIZE,
        },
        Picture::Level(level) => GridSize::with_wall(level.width, level.height),
        Picture::Field(field) => GridSize::with_wall(field.rules().width, field.rules().height),
        Picture::Sketch(_, rows) => GridSize {
            across: rows.find(' ').unwrap_or(rows.len()),
            down: rows.split(' ').count(),
        },
    }
}

pub fn view_box(picture: &Picture) -> String {
    let GridSize { across, down } = size(picture);
    format!("0 0 {} {}", across * SQUARE, down * SQUARE)
}

pub fn paths(picture: &Picture) -> Vec<Path> {
    let GridSize { across, down } = size(picture);
    let most_detailed = if matches!(picture, Picture::Level(_)) {
        MOST_DETAILED_LEVEL
    } else {
        MOST_DETAILED_FIELD
    };
    let mut sheet = Sheet {
        has_solid_walls: across > most_detailed,
        across,
        marks: vec![None; across * down],
    };
    match picture {
        Picture::Banner(name) => sheet.draw_banner(name),
        Picture::Level(level) => sheet.draw_level(level),
        Picture::Field(field) => sheet.draw_field(field),
        Picture::Sketch(edition, rows) => sheet.draw_sketch(*edition, rows),
    }
    sheet.into_paths()
}

#[derive(Clone, Copy, PartialEq)]
struct Mark {
    symbol: char,
    ink: Ink,
}

const fn mark(symbol: char, ink: Ink) -> Option<Mark> {
    Some(Mark { symbol, ink })
}

/// A picture's squares, row after row.
struct Sheet {
    across: usize,
    marks: Vec<Option<Mark>>,
    has_solid_walls: bool,
}

impl Sheet {
    fn put(&mut self, cell: Cell, mark: Option<Mark>) {
        self.marks[(usize::from(cell.y) + 1) * self.across + usize::from(cell.x) + 1] = mark;
    }

    fn tile(&self, tile: LevelTile, style: &Style) -> Option<Mark> {
        let symbol = match tile {
            LevelTile::Free => return None,
            LevelTile::Wall if self.has_solid_walls => '█',
            LevelTile::Wall => style.wall,
            LevelTile::Food => style.food,
            LevelTile::Start => style.body,
            LevelTile::Portal(_) => '○',
            LevelTile::Key(_) => '◆',
            LevelTile::Gate(_) => '■',
        };
        let is_grey = tile == LevelTile::Wall && !style.coloured;
        mark(
            symbol,
            if is_grey {
                Ink::Dim
            } else {
                Ink::of_tile(tile)
            },
        )
    }

    /// Fills the whole sheet with the edge. The cells that are drawn afterwards leave only a frame.
    fn draw_edge(&mut self, walls: Walls, style: &Style) {
        let edge = match walls {
            Walls::Solid => self.tile(LevelTile::Wall, style),
            Walls::Wrap => mark('∙', Ink::Dim),
        };
        self.marks.fill(edge);
    }

    fn draw_level(&mut self, level: &Level) {
        let style = Style::of(Edition::Classic);
        self.draw_edge(level.walls, style);
        for (cell, tile) in level.tiles() {
            self.put(cell, self.tile(tile, style));
        }
    }

    fn draw_field(&mut self, field: &Field) {
        let style = Style::of(field.rules().edition);
        self.draw_edge(field.rules().walls, style);
        for cell in field.cells() {
            let tile = match field.tile(cell) {
                Tile::Obstacle => LevelTile::Wall,
                Tile::Food => LevelTile::Food,
                _ => LevelTile::Free,
            };
            self.put(cell, self.tile(tile, style));
        }
        for_each_fixture(field, &mut |cell, tile| {
            self.put(cell, self.tile(tile, style))
        });
        for (seat, snake) in field.snakes().iter().enumerate() {
            for (index, cell) in snake.last_body().enumerate() {
                let ink = if index == 0 {
                    Ink::of_seat(seat)
                } else {
                    Ink::SEATS[seat]
                };
                self.put(cell, mark(snake_symbol(field, seat), ink));
            }
        }
    }

    fn draw_sketch(&mut self, edition: Edition, rows: &str) {
        let style = Style::of(edition);
        for (index, sign) in rows.bytes().filter(|&it| it != b' ').enumerate() {
            self.marks[index] = match sign {
                b'#' => self.tile(LevelTile::Wall, style),
                b'*' => self.tile(LevelTile::Food, style),
                b'@' => self.tile(LevelTile::Start, style),
                b'O' => self.tile(LevelTile::Portal('1'), style),
                b'k' => self.tile(LevelTile::Key('a'), style),
                b'G' => self.tile(LevelTile::Gate('a'), style),
                b'o' => mark(style.body, Ink::Snake),
                b'x' => mark('■', Ink::SecondSeat),
                b'$' => mark('◆', Ink::Treat),
                b'-' => mark('∙', Ink::Dim),
                _ => None,
            };
        }
    }

    fn draw_banner(&mut self, name: &str) {
        let bitmaps = name.chars().filter_map(Bitmap::of);
        for (nth, (bitmap, ink)) in bitmaps.zip([Ink::Head, Ink::Food, Ink::Treat]).enumerate() {
            for Cell { x, y } in Cell::all(Bitmap::SIZE as u8, Bitmap::SIZE as u8) {
                let (x, y) = (usize::from(x), usize::from(y));
                self.marks[y * self.across + nth * PITCH + x] =
                    mark('●', ink).filter(|_| bitmap.is_set(x, y));
            }
        }
    }

    fn into_paths(self) -> Vec<Path> {
        let mut paths = Vec::<Path>::new();
        for (y, row) in self.marks.chunks(self.across).enumerate() {
            let mut x = 0;
            // Solid blocks side by side make one rectangle, which keeps a large level's path short.
            for run in
                row.chunk_by(|one, next| one == next && one.is_none_or(|it| it.symbol == '█'))
            {
                if let Some(Mark { symbol, ink }) = run[0] {
                    let at = paths
                        .iter()
                        .position(|it| it.ink == ink)
                        .unwrap_or_else(|| {
                            paths.push(Path {
                                ink,
                                data: String::new(),
                            });
                            paths.len() - 1
                        });
                    let (data, width) = (&mut paths[at].data, run.len() * SQUARE);
                    _ = write!(data, "M{} {}", x * SQUARE, y * SQUARE);
                    _ = match symbol {
                        '█' => write!(data, "h{width}v10h-{width}z"),
                        _ => data.write_str(outline(symbol)),
                    };
                }
                x += run.len();
            }
        }
        paths
    }
}

/// A symbol's path data, relative to the top left of its square. A second outline, drawn the other
/// way round, makes a hole.
fn outline(symbol: char) -> &'static str {
    match symbol {
        '□' => "m1 1h8v8h-8zm1 1v6h6v-6z",
        '■' => "m1 1h8v8h-8z",
        '▲' => "m5 1 4.5 8h-9z",
        '★' => "m5 0 3 9.5-7.8-5.9h9.6l-7.8 5.9z",
        '◆' | '◇' => "m5 0 5 5-5 5-5-5z",
        '○' => "m5 0a5 5 0 1 0 .01 0zm0 2a3 3 0 1 1-.01 0z",
        '∙' => "m4 4h2v2h-2z",
        _ => "m5 .5a4.5 4.5 0 1 0 .01 0z",
    }
}
