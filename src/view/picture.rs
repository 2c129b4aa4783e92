//! The banner, and small pictures of fields.

use super::Scene;
use super::field::{self, FieldPen};
use super::frame::Pane;
use super::theme::Ink;
use crate::console::{Bitmap, Console, Glyph, at};
use crate::rules::{Cell, Level, LevelTile, Setup, World};
use crate::text::Text;

/// In CSS pixels: in a smaller square, a wall is a solid block, since its outline would blur.
const LEAST_DETAILED: usize = 7;

fn picture(console: Console, square: usize) -> Option<Pane> {
    (square > 0).then(|| Pane {
        is_picture: true,
        ..Pane::new(console, square)
    })
}

/// The side of the squares at which a console fits.
fn square_within(console: &Console, width: usize, height: usize) -> usize {
    (2 * width / console.columns()).min(height / console.rows())
}

/// The game's Chinese name, with a ● for each pixel of the font.
pub fn banner(scene: Scene, width: usize, height: usize) -> Option<Pane> {
    let bitmaps = scene.text(Text::Banner).chars().filter_map(Bitmap::of);
    let pitch = Bitmap::SIZE + 1;
    let mut console = Console::new(2 * (bitmaps.clone().count() * pitch - 1));
    console.grow_to(Bitmap::SIZE);
    for (nth, (bitmap, ink)) in bitmaps.zip([Ink::Head, Ink::Food, Ink::Treat]).enumerate() {
        for Cell { x, y } in Cell::all(Bitmap::SIZE as u8, Bitmap::SIZE as u8) {
            let (x, y) = (usize::from(x), usize::from(y));
            if bitmap.is_set(x, y) {
                console.put(at(2 * (nth * pitch + x), y), ink.glyph('●'));
            }
        }
    }
    let square = square_within(&console, width, height);
    picture(console, square)
}

/// The field at a game's start.
pub fn preview(scene: Scene, setup: &Setup, width: usize, height: usize) -> Option<Pane> {
    let world = World::new(setup).ok()?;
    let mut console = field::console_for(setup.rules.width);
    FieldPen {
        scene,
        console: &mut console,
        corner: at(0, 0),
    }
    .field(world.field());
    let square = square_within(&console, width, height);
    picture(
        simplified(&console, square < scene.viewport.css(LEAST_DETAILED), None),
        square,
    )
}

pub fn thumbnail(
    scene: Scene,
    level: &Level,
    is_locked: bool,
    width: usize,
    height: usize,
) -> Option<Pane> {
    let mut console = field::console_for(level.width);
    let mut pen = FieldPen {
        scene,
        console: &mut console,
        corner: at(0, 0),
    };
    pen.border(level.width, level.height, level.walls);
    for (cell, square) in level
        .tiles()
        .filter(|(_, square)| *square != LevelTile::Free)
    {
        pen.put(cell, pen.square(square));
    }
    picture(
        simplified(&console, true, is_locked.then_some(Ink::Dim)),
        square_within(&console, width, height),
    )
}

/// Leaves out the blanks, which a picture need not paint.
fn simplified(detailed: &Console, in_blocks: bool, only_ink: Option<Ink>) -> Console {
    let mut console = Console::new(detailed.columns());
    detailed.diff(None, &mut |place, mut glyph| {
        if glyph != field::BLANK {
            if in_blocks && glyph.ink != Ink::Dim as u8 {
                glyph = Glyph::new('█', glyph.ink);
            }
            glyph.ink = only_ink.map_or(glyph.ink, |ink| ink as u8);
            console.put(place, glyph);
        }
    });
    console
}
