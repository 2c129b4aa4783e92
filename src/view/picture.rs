//! The banner, and the small picture of a field before its game.

use super::field::{self, FieldPen};
use super::layout::Fit;
use super::pane::Pane;
use super::scene::Scene;
use super::theme::Ink;
use crate::console::{Bitmap, Console, Glyph, at};
use crate::pixels::Area;
use crate::rules::{Cell, Setup, World};
use crate::text::Text;

/// In CSS pixels: in a smaller square, a wall is a solid block, since its outline would blur.
const LEAST_DETAILED: usize = 7;

fn picture(console: Console, room: Area) -> Fit<Pane> {
    Ok(Pane {
        is_picture: true,
        ..Pane::filling(console, room)?
    })
}

/// The game's Chinese name, with a ● for each pixel of the font.
pub fn banner(scene: Scene, room: Area) -> Fit<Pane> {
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
    picture(console, room)
}

/// The field at a game's start; `None` if the game cannot be played.
pub fn starting_field(scene: Scene, setup: &Setup) -> Option<Console> {
    let world = World::new(setup).ok()?;
    let mut console = field::console_for(setup.rules.width);
    let mut pen = FieldPen {
        scene,
        console: &mut console,
        corner: at(0, 0),
        floor: field::BLANK,
    };
    pen.field(world.field());
    Some(console)
}

pub fn preview(scene: Scene, field: &Console, room: Area) -> Fit<Pane> {
    let mut pane = picture(field.clone(), room)?;
    let is_detailed = pane.cell >= scene.viewport.css(LEAST_DETAILED);
    // The blanks are left out, since a picture need not paint them.
    pane.console = Console::new(field.columns());
    field.diff(None, &mut |place, glyph| match glyph {
        field::BLANK => {}
        _ if is_detailed || glyph.ink == Ink::Dim as u8 => pane.console.put(place, glyph),
        _ => pane.console.put(place, Glyph::new('█', glyph.ink)),
    });
    Ok(pane)
}
