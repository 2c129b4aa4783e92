//! Plays in a headless browser: `cargo test --target wasm32-unknown-unknown`.

use mini_snake::{interval_ms, key, screen_text, tick};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn a_game_is_played_to_the_wall_and_begun_again() {
    let top_row_has_snake = || screen_text().lines().nth(1).unwrap().contains('●');
    assert!(screen_text().contains('▲'));

    key("F3");
    assert_eq!(interval_ms(), 170);

    key("ArrowUp");
    for _ in 0..5 {
        tick();
    }
    assert!(top_row_has_snake());

    key("Space");
    assert!(!top_row_has_snake());
    assert_eq!(interval_ms(), 200);
}
