//! All that crosses between Rust and JavaScript.

pub mod field;
pub mod game;
pub mod screen;

use std::cell::RefCell;

use field::Direction;
use game::Game;
use wasm_bindgen::prelude::*;
use web_sys::console;

thread_local! {
    /// The game lives here between one call from JavaScript and the next.
    static GAME: RefCell<Game> = RefCell::default();
}

/// Runs once, as the module is loaded. From then on, a panic says why and where it happened.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|why| console::error_1(&why.to_string().into())));
}

/// Prints a line in the browser's console, or in the terminal under `cargo test`.
pub fn log(text: &str) {
    if cfg!(target_family = "wasm") {
        console::log_1(&text.into());
    } else {
        println!("{text}");
    }
}

/// Moves the game on by one step.
#[wasm_bindgen]
pub fn tick() {
    GAME.with_borrow_mut(|game| game.tick());
}

/// Acts on a key, given its `KeyboardEvent.code`. Returns whether the game has a use for it.
#[wasm_bindgen]
pub fn key(code: &str) -> bool {
    GAME.with_borrow_mut(|game| {
        match code {
            "ArrowUp" | "KeyW" => game.steer(Direction::Up),
            "ArrowDown" | "KeyS" => game.steer(Direction::Down),
            "ArrowLeft" | "KeyA" => game.steer(Direction::Left),
            "ArrowRight" | "KeyD" => game.steer(Direction::Right),
            "Space" | "Enter" => game.pause_or_continue(),
            "Pause" => game.pause(),
            "F3" => game.change_speed(1),
            "F4" => game.change_speed(-1),
            _ => return false,
        }
        true
    })
}

/// The milliseconds from one `tick` to the next.
#[wasm_bindgen]
pub fn interval_ms() -> i32 {
    GAME.with_borrow(|game| game.interval_ms())
}

/// The whole screen, with a line of text for each row.
#[wasm_bindgen]
pub fn screen_text() -> String {
    let language = web_sys::window().unwrap().navigator().language();
    let in_chinese = language.unwrap_or_default().starts_with("zh");
    GAME.with_borrow(|game| screen::draw_field(game) + &screen::draw_status(game, in_chinese))
}
