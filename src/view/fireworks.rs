//! A celebration: bursts of sparks, one to a cell. They are only painted, so the screen's text does
//! not change.

use super::field::{FieldPen, position};
use crate::app::{Celebration, Triumph};
use crate::console::{Form, WIDE_BLANK};
use crate::ink::{Ink, medal_glyph};
use crate::rules::{Cell, Field};

/// The frames from the start of one burst to the start of the next, and the frames that one lasts.
const BURST_EVERY: usize = 3;
const BURST_FRAMES: usize = 9;
/// Where the bursts are, one after the other, in hundredths of the field across and down.
const CENTRES: [(usize, usize); 7] = [
    (50, 45),
    (22, 25),
    (78, 30),
    (30, 75),
    (72, 72),
    (50, 15),
    (15, 52),
];
const COLOURS: [Ink; 5] = [
    Ink::Treat,
    Ink::FourthSeat,
    Ink::ThirdSeat,
    Ink::Food,
    Ink::SecondSeat,
];

pub fn draw(pen: &mut FieldPen, field: &Field, celebration: Celebration) {
    let Celebration {
        triumph,
        frame,
        frames,
    } = celebration;
    let (width, height) = (
        usize::from(field.rules().width),
        usize::from(field.rules().height),
    );
    let widest_radius = (width.min(height) / 4).max(2);
    let last_start = frames.map_or(frame, |frames| frame.min(frames - BURST_FRAMES));
    for burst in 0..=last_start / BURST_EVERY {
        let age = frame - burst * BURST_EVERY;
        if age >= BURST_FRAMES {
            continue;
        }
        let (symbol, ink) = match triumph {
            Triumph::Medal(medal) => medal_glyph(medal),
            Triumph::Match { winner } if burst % 2 == 0 => ('★', Ink::of_seat(winner)),
            _ => ('★', COLOURS[burst % COLOURS.len()]),
        };
        let symbol = if age + 3 < BURST_FRAMES {
            symbol
        } else {
            '✦'
        };
        let (across, down) = CENTRES[burst % CENTRES.len()];
        let (x, y) = (width * across / 100, height * down / 100);
        let radius = (age * widest_radius).div_ceil(BURST_FRAMES - 1);
        // Eight rays, of which the slanting ones are shorter, so that the sparks make a ring.
        let slant = (radius * 7 + 5) / 10;
        for cell in field.cells() {
            let offset = (x.abs_diff(cell.x.into()), y.abs_diff(cell.y.into()));
            if [(radius, 0), (0, radius), (slant, slant)].contains(&offset) {
                spark(pen, cell, symbol, ink);
            }
        }
    }
}

/// Whatever stands on the cell keeps its shape, and takes the spark's colour.
fn spark(pen: &mut FieldPen, cell: Cell, symbol: char, ink: Ink) {
    let mut glyph = pen.console.glyph(position(pen.corner, cell));
    glyph.ink = ink as u8;
    if glyph.character == WIDE_BLANK {
        glyph.form = Form::Symbol(symbol);
    }
    pen.put(cell, glyph);
}
