//! What is on the canvas now, and the least painting that brings it up to date.

use super::frame::{FieldPlace, Frame};
use super::pane::Pane;
use super::scene::Scene;
use super::screen::draw;
use super::theme::{Ink, Palette};
use super::words::Words;
use super::{field, snake};
use crate::app::Celebration;
use crate::console::{Colours, Coord, Form, Glyph, TileSize, char_width, rasterize};
use crate::input::InputState;
use crate::pixels::Area;
use crate::rules::{Cell, Direction, Field, MOST_SNAKES};

/// With more than so many, the canvas is cleared and the tiles are made afresh.
const MOST_TILES: usize = 3000;

/// What the page's painter does. Colours are `0xRRGGBB`.
pub trait Canvas {
    /// Fills it all with one colour, and forgets the tiles.
    fn clear(&mut self, colour: u32);
    fn fill(&mut self, area: Area, colour: u32);
    /// Keeps RGBA pixels as the next tile. The tiles are numbered from 0.
    fn add_tile(&mut self, width: usize, pixels: &[u8]);
    fn put_tile(&mut self, tile: usize, x: usize, y: usize);
    /// Puts RGBA pixels on the canvas, and does not keep them.
    fn put_pixels(&mut self, width: usize, pixels: &[u8], x: usize, y: usize);
    /// Writes text that the game's own font lacks, `size` pixels high, within `area`.
    fn write(&mut self, text: &str, area: Area, size: usize, colour: u32);
}

/// What a frame was drawn from. While that stays the same, so does the frame.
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
    /// Sorted, each with its number on the canvas.
    known: Vec<(Look, usize)>,
}

#[derive(Default)]
pub struct Display {
    frame: Frame,
    /// `None` while the canvas is blank.
    source: Option<Source>,
    /// Where the snake's tail is on the canvas.
    tail: Option<Cell>,
    tiles: Tiles,
    words: Option<Words>,
}

impl Display {
    /// As it was last painted.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The canvas has a new size, or has lost its picture.
    pub fn forget(&mut self) {
        self.source = None;
    }

    /// Returns the words, if they have changed.
    pub fn paint(&mut self, scene: Scene, canvas: &mut dyn Canvas) -> Option<&Words> {
        let game = scene.app.world();
        let now = Source {
            revision: scene.app.revision(),
            input: scene.input.state,
            celebration: scene.celebration(),
            next_turns: std::array::from_fn(|seat| snake::next_turn(scene, seat)),
            steps: game.map_or(0, |game| game.steps()),
        };
        let before = self.source.replace(now);
        let old_tail = std::mem::replace(&mut self.tail, game.map(|game| game.field().tail()));
        if before == Some(now) {
            return None;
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
        if let (Some(game), Some(place), Some(old_tail)) = (game, self.frame.field, old_tail) {
            let field = game.field();
            if has_only_moved(1) && !self.frame.follows_every_step {
                // A snake that has only moved has changed four cells, however long it is.
                self.put(place, (old_tail, field::free_cell(scene)), canvas);
                for index in [field.body().len() - 1, 1, 0] {
                    self.paint_bead(scene, field, place, index, canvas);
                }
                return None;
            }
            if has_only_moved(0) && field.snakes().len() == 1 {
                self.paint_bead(scene, field, place, 0, canvas);
                return None;
            }
        }
        self.paint_frame(scene, before.is_none(), canvas);
        let words = Words::new(scene, &self.frame, &self.tiles.palette);
        (self.words.as_ref() != Some(&words)).then(|| &*self.words.insert(words))
    }

    fn paint_bead(
        &mut self,
        scene: Scene,
        field: &Field,
        place: FieldPlace,
        index: usize,
        canvas: &mut dyn Canvas,
    ) {
        if let Some(bead) = snake::bead(scene, field, 0, index) {
            self.put(place, bead, canvas);
        }
    }

    fn put(&mut self, place: FieldPlace, (cell, glyph): (Cell, Glyph), canvas: &mut dyn Canvas) {
        let (pane, position) = (
            &mut self.frame.panes[place.pane],
            field::position(place.corner, cell),
        );
        pane.console.put(position, glyph);
        self.tiles.paint(pane, position, glyph, canvas);
    }

    fn paint_frame(&mut self, scene: Scene, is_blank: bool, canvas: &mut dyn Canvas) {
        let Frame {
            panes: mut old_panes,
            thumbnails: mut old_thumbnails,
            ..
        } = std::mem::replace(&mut self.frame, draw(scene));
        let palette = scene.palette();
        let background = palette.colour(Ink::Background);
        // Other panes stand on the original console, so when that comes or goes they all do.
        let keeps_first = matches!((old_panes.first(), self.frame.panes.first()), (Some(old), Some(new)) if old.has_grid_of(new));
        if is_blank
            || !keeps_first
            || palette != self.tiles.palette
            || self.tiles.known.len() > MOST_TILES
        {
            canvas.clear(background);
            self.tiles = Tiles {
                palette,
                known: Vec::new(),
            };
            old_panes.clear();
            old_thumbnails.clear();
        }
        let thumbnails = &self.frame.thumbnails;
        for gone in old_thumbnails.iter().filter(|it| !thumbnails.contains(it)) {
            canvas.fill(gone.area, background);
        }
        for old in old_panes
            .iter()
            .filter(|old| !self.frame.panes.iter().any(|new| new.has_grid_of(old)))
        {
            canvas.fill(old.area(), background);
        }
        for pane in &self.frame.panes {
            let old = old_panes.iter().find(|old| old.has_grid_of(pane));
            self.tiles.paint_changes(pane, old, canvas);
        }
        for new in thumbnails.iter().filter(|it| !old_thumbnails.contains(it)) {
            let Area { x, y, width, .. } = new.area;
            canvas.put_pixels(width, &new.pixels(&palette), x, y);
        }
    }
}

/// Characters in a row that the page is to write as one text, so that they join as their script does.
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
                // The tile is bare paper, and the same for any character of that width.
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
        // Where a square is one pixel, its first column has none.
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
                let background = self.palette.colour(Ink::Background);
                let colours = Colours {
                    ink: self.colour(glyph.ink),
                    paper: self.colour(glyph.paper),
                    background,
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
