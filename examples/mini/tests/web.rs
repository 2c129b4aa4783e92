//! Plays in a headless browser: `cargo test --target wasm32-unknown-unknown`.

use mini_snake::{interval_ms, key, screen_text, tick};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn a_game_is_played_to_the_wall_and_begun_again() {
    // Only the head reaches the top row, and it may be drawn in any way, so this looks below it.
    let second_row_has_snake = || screen_text().lines().nth(2).unwrap().contains('●');
    assert!(screen_text().contains('▲'));

    key("F3");
    assert_eq!(interval_ms(), 170);

    key("ArrowUp");
    for _ in 0..5 {
        tick();
    }
    assert!(second_row_has_snake());

    key("Space");
    assert!(!second_row_has_snake());
    assert_eq!(interval_ms(), 200);
}
