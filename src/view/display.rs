//! What is on the canvas now, and the least painting that brings it up to date.
//!
//! A plain step paints only the cells at the snake's ends, so it costs the same at any length.
//! Anything else draws the whole screen in memory, and paints the cells that differ.

use super::frame::Frame;
use super::pane::Pane;
use super::scene::Scene;
use super::screen::draw;
use super::theme::Palette;
use super::{field, snake};
use crate::app::Celebration;
use crate::console::{Colours, Coord, Form, Glyph, TileSize, char_width, rasterize};
use crate::ink::Ink;
use crate::input::InputState;
use crate::pixels::Area;
use crate::rules::{Cell, Direction, Field, MOST_SNAKES};

/// Once more tiles than this are cached, the canvas is cleared and the cache starts afresh.
const MOST_TILES: usize = 3000;

/// What the page's painter does. Colours are `0xRRGGBB`.
pub trait Canvas {
    /// Fills the canvas with one colour, and forgets the tiles.
    fn clear(&mut self, colour: u32);
    /// Keeps RGBA pixels as the next tile. The tiles are numbered from 0.
    fn add_tile(&mut self, width: usize, pixels: &[u8]);
    fn put_tile(&mut self, tile: usize, x: usize, y: usize);
    /// Writes text that the game's own font lacks, `size` pixels high, within `area`.
    fn write(&mut self, text: &str, area: Area, size: usize, colour: u32);
}

/// Everything that a frame was drawn from. While this stays the same, so does the frame.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Source {
    revision: u32,
    input: InputState,
    celebration: Option<Celebration>,
    steps: u32,
    next_turns: [Option<Direction>; MOST_SNAKES],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Look {
    glyph: Glyph,
    size: TileSize,
}

#[derive(Default)]
struct Tiles {
    palette: Palette,
    /// The cached tiles, sorted for binary search, each with its number on the canvas.
    known: Vec<(Look, usize)>,
}

#[derive(Default)]
pub struct Display {
    frame: Option<Frame>,
    /// `None` while the canvas is blank.
    source: Option<Source>,
    /// Where the snake's tail is on the canvas.
    tail: Option<Cell>,
    tiles: Tiles,
}

impl Display {
    /// The frame that was last painted.
    pub fn frame(&self) -> Option<&Frame> {
        self.frame.as_ref()
    }

    /// Makes the next paint draw everything, as is needed when the canvas was resized or wiped.
    pub fn forget(&mut self) {
        self.source = None;
    }

    /// Paints what has changed. True if that may be more than the snake's position, in which case
    /// the page's elements need an update too.
    pub fn paint(&mut self, scene: Scene, canvas: &mut dyn Canvas) -> bool {
        let world = scene.app.world();
        let now = Source {
            revision: scene.app.revision(),
            input: scene.input.state,
            celebration: scene.celebration(),
            next_turns: std::array::from_fn(|seat| snake::next_turn(scene, seat)),
            steps: world.map_or(0, |world| world.steps()),
        };
        let before = self.source.replace(now);
        let old_tail = std::mem::replace(&mut self.tail, world.map(|world| world.field().tail()));
        if before == Some(now) {
            return false;
        }
        let has_only_moved = |steps: u32| {
            before.is_some_and(|before| {
                now == Source {
                    steps: before.steps + steps,
                    next_turns: now.next_turns,
                    ..before
                }
            })
        };
        if let (Some(world), Some(frame), Some(old_tail)) = (world, &self.frame, old_tail) {
            let field = world.field();
            if has_only_moved(1) && !frame.needs_redraw_each_step {
                // A snake that has only moved has changed four cells, however long it is.
                self.put((old_tail, field::free_cell(scene)), canvas);
                for index in [field.body().len() - 1, 1, 0] {
                    self.paint_bead(scene, field, index, canvas);
                }
                return false;
            }
            if has_only_moved(0) && field.snakes().len() == 1 {
                self.paint_bead(scene, field, 0, canvas);
                return false;
            }
        }
        self.paint_frame(scene, before.is_none(), canvas);
        true
    }

    fn paint_bead(&mut self, scene: Scene, field: &Field, index: usize, canvas: &mut dyn Canvas) {
        if let Some(bead) = snake::bead(scene, field, 0, index) {
            self.put(bead, canvas);
        }
    }

    fn put(&mut self, (cell, glyph): (Cell, Glyph), canvas: &mut dyn Canvas) {
        if let Some(Frame { pane, corner, .. }) = &mut self.frame {
            let position = field::position(*corner, cell);
            pane.console.put(position, glyph);
            self.tiles.paint(pane, position, glyph, canvas);
        }
    }

    fn paint_frame(&mut self, scene: Scene, is_blank: bool, canvas: &mut dyn Canvas) {
        let mut old = std::mem::replace(&mut self.frame, draw(scene));
        let (Some(frame), palette) = (&self.frame, scene.palette()) else {
            return;
        };
        let grids = |frame: &Frame| Vec::from_iter(frame.panes().map(|it| (it.area(), it.cell)));
        if is_blank
            || old.as_ref().is_none_or(|old| grids(old) != grids(frame))
            || palette != self.tiles.palette
            || self.tiles.known.len() > MOST_TILES
        {
            canvas.clear(palette.colour(Ink::Background));
            (self.tiles, old) = (
                Tiles {
                    palette,
                    known: Vec::new(),
                },
                None,
            );
        }
        let mut old_panes = old.iter().flat_map(Frame::panes);
        for pane in frame.panes().filter(|it| it.cell > 0) {
            self.tiles.paint_changes(pane, old_panes.next(), canvas);
        }
    }
}

/// A run of characters that the font lacks. The browser writes it as one text, so that the letters
/// of a joined script connect.
struct ForeignText {
    text: String,
    area: Area,
    ink: u8,
}

impl Tiles {
    fn paint_changes(&mut self, pane: &Pane, old: Option<&Pane>, canvas: &mut dyn Canvas) {
        let mut texts: Vec<ForeignText> = Vec::new();
        pane.console
            .diff(old.map(|it| &it.console), &mut |place, glyph| {
                if glyph.form != Form::Foreign {
                    return self.paint(pane, place, glyph, canvas);
                }
                // The tile is only background, so one blank serves all characters of that width.
                let width = char_width(glyph.character);
                self.paint(
                    pane,
                    place,
                    Glyph {
                        character: if width == 1 {
                            ' '
                        } else {
                            field::BLANK.character
                        },
                        ..glyph
                    },
                    canvas,
                );
                let area = pane.area_of(place, width, 1);
                match texts.last_mut() {
                    Some(foreign)
                        if (foreign.area.x + foreign.area.width, foreign.area.y)
                            == (area.x, area.y) =>
                    {
                        foreign.text.push(glyph.character);
                        foreign.area.width += area.width;
                    }
                    _ => texts.push(ForeignText {
                        text: glyph.character.into(),
                        area,
                        ink: glyph.ink,
                    }),
                }
            });
        for foreign in texts {
            canvas.write(
                &foreign.text,
                foreign.area,
                pane.cell * 7 / 8,
                self.colour(foreign.ink),
            );
        }
    }

    fn paint(&mut self, pane: &Pane, place: Coord, glyph: Glyph, canvas: &mut dyn Canvas) {
        let Area {
            x,
            y,
            width,
            height,
        } = pane.area_of(place, char_width(glyph.character), 1);
        // If a square is one pixel wide, its first column gets no pixel.
        if width == 0 {
            return;
        }
        let look = Look {
            glyph,
            size: TileSize {
                width,
                height,
                cell: pane.cell,
            },
        };
        let index = self
            .known
            .binary_search_by(|(known, _)| known.cmp(&look))
            .unwrap_or_else(|index| {
                let colours = Colours {
                    ink: self.colour(glyph.ink),
                    paper: self.colour(glyph.paper),
                };
                canvas.add_tile(width, &rasterize(glyph, look.size, colours));
                self.known.insert(index, (look, self.known.len()));
                index
            });
        canvas.put_tile(self.known[index].1, x, y);
    }

    fn colour(&self, ink: u8) -> u32 {
        self.palette.colour(Ink::from_repr(ink).unwrap_or_default())
    }
}
