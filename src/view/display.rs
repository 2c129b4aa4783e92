//! What is on the canvas now, and the least painting that brings it up to date.

use super::frame::{Frame, Pane, Viewport};
use super::pointer::Touch;
use super::speech::Speech;
use super::theme::Palette;
use super::{draw, field};
use crate::console::{Glyph, char_width, rasterize};
use crate::session::{Change, Session};
use crate::style::Position;
use alloc::string::String;
use alloc::vec::Vec;

/// The first number of [`Display::repaint`].
const SAME_WORDS: u32 = 0;
const NEW_WORDS: u32 = 1;
const CLEAR_FIRST: u32 = 2;

#[derive(Default)]
pub struct Display {
    pub(super) viewport: Viewport,
    pub(super) frame: Frame,
    pub(super) touch: Option<Touch>,
    /// The viewport that `frame` was drawn for; `None` if the canvas has lost it.
    painted_for: Option<Viewport>,
    palette: Palette,
    orders: Vec<u32>,
}

impl Display {
    /// The canvas has a new size, or has lost its picture.
    pub fn resize(&mut self, viewport: Viewport) {
        const LONGEST_SIDE: usize = 1 << 14;
        self.viewport = Viewport {
            width: viewport.width.min(LONGEST_SIDE),
            height: viewport.height.min(LONGEST_SIDE),
            density: viewport.density.clamp(10, 2000),
            pointing: self.viewport.pointing || viewport.touch,
            pressed: self.viewport.pressed,
            ..viewport
        };
        self.painted_for = None;
    }

    /// A key was pressed, so the buttons can go.
    pub fn stop_pointing(&mut self) {
        self.viewport.pointing = self.viewport.touch;
    }

    /// The screen as it would be painted now.
    pub fn frame(&self, session: &Session) -> Frame {
        draw(session, &self.viewport)
    }

    /// First 0 after a plain step, 1 if the words may have changed, or 2 if the canvas must also be
    /// cleared. Then three numbers for each glyph to paint: x, y, and a key for [`Display::tile`].
    pub fn repaint(&mut self, session: &mut Session) -> &[u32] {
        self.orders.clear();
        self.orders.push(SAME_WORDS);
        let change = session.take_change();
        match (change, session.play(), self.frame.field) {
            _ if self.painted_for != Some(self.viewport) => self.redraw(session),
            (Change::Nothing, ..) => {}
            (Change::Cells(cells), Some(play), Some((nth, corner))) => {
                let pane = &mut self.frame.panes[nth];
                for cell in cells {
                    let glyph = field::cell_glyph(session, play, &self.viewport, cell);
                    let at = field::position(corner, cell);
                    pane.console.put(at.0, at.1, glyph);
                    order(&mut self.orders, nth, pane, at, glyph);
                }
            }
            _ => self.redraw(session),
        }
        &self.orders
    }

    fn redraw(&mut self, session: &Session) {
        let frame = self.frame(session);
        let palette = Palette::of(session, self.viewport.forced_colours);
        let shape = |pane: &Pane| {
            [
                pane.x,
                pane.y,
                pane.cell,
                pane.console.columns(),
                pane.console.rows(),
            ]
        };
        let is_alike = self.painted_for.is_some()
            && palette == self.palette
            && frame
                .panes
                .iter()
                .map(shape)
                .eq(self.frame.panes.iter().map(shape));
        self.orders[0] = if is_alike { NEW_WORDS } else { CLEAR_FIRST };
        for (nth, pane) in frame.panes.iter().enumerate() {
            let earlier = self.frame.panes.get(nth).filter(|_| is_alike);
            pane.console
                .diff(earlier.map(|it| &it.console), &mut |column, row, glyph| {
                    order(&mut self.orders, nth, pane, (column, row), glyph);
                });
        }
        (self.frame, self.palette, self.painted_for) = (frame, palette, Some(self.viewport));
    }

    /// The width and the RGBA pixels for a key. They stay the same until the canvas is next cleared.
    pub fn tile(&self, key: u32) -> (usize, Vec<u8>) {
        let [nth, ink, high, low] = key.to_be_bytes();
        let character = char::from_u32(u16::from_be_bytes([high, low]).into()).unwrap_or(' ');
        let height = self
            .frame
            .panes
            .get(usize::from(nth))
            .map_or(0, |pane| pane.cell);
        let (ink, paper) = self.palette.colours(ink);
        (
            height * char_width(character) / 2,
            rasterize(character, height, ink, paper),
        )
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    pub fn speech(&self, session: &Session) -> Speech {
        Speech::new(session, &self.viewport)
    }

    /// The names of the buttons and items on the screen.
    pub fn labels(&self) -> impl Iterator<Item = &String> {
        self.frame
            .labelled()
            .into_iter()
            .map(|hotspot| &hotspot.label)
    }
}

fn order(orders: &mut Vec<u32>, nth: usize, pane: &Pane, at: Position, glyph: Glyph) {
    let (x, y) = pane.pixel(at);
    let key = (nth as u32) << 24 | u32::from(glyph.ink) << 16 | u32::from(glyph.character);
    orders.extend_from_slice(&[x as u32, y as u32, key]);
}
