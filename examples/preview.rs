//! Makes the picture for link previews, from real play: the game is steered by its keys, and the
//! picture is what it paints.
//!
//! `cargo run --release --example preview`, in the repository's root.

use snake::internals::*;
use snake::{Autopilot, Date};
use std::error::Error;
use std::fs::File;

const OPTIONS: &str = "pace=steady&seed=7";
const FIRST_LENGTH: usize = 60;
const WIDTH: usize = 1200;
const HEIGHT: usize = 630;
const ARROWS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

fn main() -> Result<(), Box<dyn Error>> {
    let (width, height) = (WIDTH, HEIGHT);
    let mut game = Instance::new(App::new(Box::new(Nowhere), Language::English));
    // The text is so small that the original console, which has the score, is shown.
    game.resize(
        Room {
            width,
            height,
            em: 8,
        },
        Viewport {
            width,
            height,
            density: 100,
        },
        None,
    );
    game.app.start(OPTIONS)?;
    let mut pilot = Autopilot::new(game.app.world().ok_or("no game has started")?.field());
    let mut step = |game: &mut Instance| {
        if let Some(direction) = game.app.world().map(|it| pilot.steer(it.field())) {
            game.input
                .script_key(&mut game.app, ARROWS[direction as usize]);
        }
        game.app.tick();
    };
    while game.app.state().body.len() < FIRST_LENGTH {
        step(&mut game);
    }

    let mut encoder = png::Encoder::new(
        File::create("www/preview.png")?,
        width as u32,
        height as u32,
    );
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    let mut writer = encoder.write_header()?;
    let mut bitmap = Bitmap {
        width,
        pixels: vec![[0; 4]; width * height],
        tiles: Vec::new(),
    };
    game.paint(&mut bitmap);
    writer.write_image_data(bitmap.pixels.as_flattened())?;
    Ok(writer.finish()?)
}

/// A canvas in memory.
struct Bitmap {
    width: usize,
    pixels: Vec<[u8; 4]>,
    tiles: Vec<Tile>,
}

struct Tile {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Canvas for Bitmap {
    fn clear(&mut self, colour: u32) {
        self.pixels.fill((colour << 8 | 0xFF).to_be_bytes());
        self.tiles.clear();
    }

    fn add_tile(&mut self, width: usize, pixels: &[u8]) {
        self.tiles.push(Tile {
            width,
            pixels: pixels.as_chunks().0.to_vec(),
        });
    }

    fn put_tile(&mut self, tile: usize, x: usize, y: usize) {
        let Tile { width, pixels } = &self.tiles[tile];
        for (y, row) in (y..).zip(pixels.chunks(*width)) {
            self.pixels[y * self.width + x..][..*width].copy_from_slice(row);
        }
    }

    fn write(&mut self, text: &str, _: Area, _: usize, _: u32) {
        panic!("the font lacks a character of `{text}`");
    }
}

/// A browser in which no time passes.
struct Nowhere;

impl Host for Nowhere {
    fn now_ms(&self) -> u64 {
        0
    }

    fn today(&self) -> Date {
        Date::parse("2000-01-01").expect("it is a date")
    }

    fn random(&mut self) -> u32 {
        0
    }
}
