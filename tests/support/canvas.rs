//! Carries out paint orders, as the page does.

use snake::internals::{Display, Session, Viewport};

#[derive(PartialEq)]
pub struct Canvas {
    width: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(Viewport { width, height, .. }: Viewport) -> Self {
        Self {
            width,
            pixels: vec![0; 4 * width * height],
        }
    }

    pub fn paint(&mut self, display: &mut Display, session: &mut Session) {
        let orders = display.repaint(session).to_vec();
        if orders[0] == 2 {
            let [_, red, green, blue] = display.palette().background().to_be_bytes();
            self.pixels = [red, green, blue, 255].repeat(self.pixels.len() / 4);
        }
        for order in orders[1..].chunks(3) {
            let (tile_width, pixels) = display.tile(order[2]);
            for (y, row) in pixels.chunks(4 * tile_width).enumerate() {
                let at = 4 * ((order[1] as usize + y) * self.width + order[0] as usize);
                self.pixels[at..at + row.len()].copy_from_slice(row);
            }
        }
    }
}
