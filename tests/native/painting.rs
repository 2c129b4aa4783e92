//! What reaches the canvas: only what has changed, and a snake whose path can be read.

use crate::cases::cases;
use crate::support::{Picture, Tab, Window, playing};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use snake::internals::{Display, Scene};

fn painted_afresh(tab: &Tab) -> Picture {
    let mut picture = Picture::new(tab.viewport);
    let scene = Scene {
        app: tab,
        input: &tab.instance.input,
        viewport: tab.viewport,
        forced_colours: None,
    };
    Display::default().paint(scene, &mut picture);
    picture
}

#[test]
fn a_plain_step_paints_four_cells_and_a_still_screen_none() {
    let mut tab = playing("seed=1").in_window(Window::LAPTOP);
    let mut picture = Picture::new(tab.viewport);
    let mut painted = |tab: &mut Tab| {
        tab.instance.paint(&mut picture);
        std::mem::take(&mut picture.tiles_put)
    };
    assert!(painted(&mut tab) > 100);
    tab.keys("ArrowDown");
    assert_eq!(painted(&mut tab), 0);
    tab.tick();
    assert_eq!([painted(&mut tab), painted(&mut tab)], [4, 0]);
}

const GAMES: [&str; 8] = [
    "seed=1",
    "seed=1&theme=legacy&edition=plain",
    "seed=2&pace=arcade&walls=wrap",
    "seed=3&edition=block&foods=3",
    "seed=4&pace=steady&foods=5&width=12&height=12",
    "seed=5&pilot=auto&width=8&height=8",
    "seed=6&players=2&rivals=1&skill=easy",
    "level=10",
];
const WINDOWS: [Window; 3] = [
    Window::desktop(800, 480, 1.0),
    Window::touch(390, 640, 1.0),
    Window::touch(844, 390, 1.0),
];

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn painting_changes_gives_the_same_picture_as_painting_afresh(
        options in select(&GAMES),
        window in select(&WINDOWS),
        whims in vec(0..120_usize, 150),
    ) {
        let mut tab = playing(options).in_window(window);
        let mut picture = Picture::new(tab.viewport);
        for (round, whim) in whims.into_iter().enumerate() {
            let can_steer = tab.play().is_some_and(|it| it.is_steerable() && it.game().field().snakes()[0].is_alive());
            match whim {
                0..5 => _ = tab.keys(["Space", "NumpadAdd", "KeyR", "KeyN", "Escape"][whim]),
                5..15 if tab.interval_ms() > 0 => tab.ticks(2),
                _ if can_steer => tab.step_greedily(),
                _ if tab.interval_ms() > 0 => tab.tick(),
                _ => _ = tab.keys("Enter"),
            }
            tab.instance.paint(&mut picture);
            if round % 10 == 9 {
                assert!(picture.colours == painted_afresh(&tab).colours, "round {round}\n{}", tab.screen());
            }
        }
    }
}
