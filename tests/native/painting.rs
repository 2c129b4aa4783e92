//! What reaches the canvas: only what has changed, and a snake whose path can be read.

use crate::cases::cases;
use crate::support::{Picture, Tab, Window, arrow, middle, playing};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use snake::Edition;
use snake::internals::{BeadPart, Display, Form};

fn painted_afresh(tab: &Tab) -> Picture {
    let mut picture = Picture::new(tab.window.viewport());
    Display::default().paint(tab.instance.scene(), &mut picture);
    picture
}

#[test]
fn a_plain_step_paints_four_cells_and_a_still_screen_none() {
    let mut tab = playing("seed=1").in_window(Window::LAPTOP);
    let mut picture = Picture::new(tab.window.viewport());
    let mut painted = |tab: &mut Tab| {
        tab.instance.paint(&mut picture);
        std::mem::take(&mut picture.tiles_put)
    };
    assert!(painted(&mut tab) > 100);
    tab.keys("ArrowDown");
    assert_eq!(painted(&mut tab), 1, "the head turns");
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
    Window::desktop(1000, 600, 1.0),
    Window::touch(390, 640, 1.0),
    Window::touch(844, 390, 1.0),
];

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn painting_changes_gives_the_same_picture_as_painting_afresh(
        options in select(&GAMES),
        window in select(&WINDOWS),
        choices in vec(0..120_usize, 150),
    ) {
        let mut tab = playing(options).in_window(window);
        let mut picture = Picture::new(tab.window.viewport());
        for (round, choice) in choices.into_iter().enumerate() {
            let can_steer = tab.play().is_some_and(|it| it.is_steerable() && it.world().field().snakes()[0].is_alive());
            match choice {
                0..5 => _ = tab.keys(["Space", "NumpadAdd", "KeyV", "KeyN", "Escape"][choice]),
                5..15 if tab.interval_ms() > 0 => tab.ticks(2),
                _ if can_steer => tab.step_greedily(),
                _ if tab.interval_ms() > 0 => tab.tick(),
                _ => _ = tab.keys("Enter"),
            }
            tab.instance.paint(&mut picture);
            if round % 10 == 9 && tab.instance.frame().is_some() {
                assert!(picture.colours == painted_afresh(&tab).colours, "round {round}\n{}", tab.screen());
            }
        }
    }
}

/// A snake that has made a U-turn, and heads left.
fn coiled(options: &str) -> Tab {
    let mut tab = playing(options).in_window(Window::desktop(1366, 900, 1.0));
    tab.keys("ArrowDown ArrowLeft");
    tab.ticks(3);
    tab
}

#[test]
fn neighbours_along_the_body_are_joined_and_others_are_not() {
    for edition in Edition::ALL.iter().map(|it| it.name()) {
        let after_u_turn = |seed| {
            let mut tab = playing(&format!("edition={edition}&seed={seed}&walls=wrap"))
                .in_window(Window::LAPTOP);
            tab.eat(2);
            for _ in 0..2 {
                tab.keys(arrow(tab.world().field().heading().clockwise()));
                tab.tick();
            }
            tab
        };
        let tab = (1..10)
            .map(after_u_turn)
            .find(|tab| tab.phase() == "playing")
            .unwrap();
        let (body, picture) = (tab.state().body, painted_afresh(&tab));
        let centres = Vec::from_iter(body.iter().map(|&[x, y]| middle(tab.square(x, y))));
        let mut gaps = 0;
        for (one, other) in (0..body.len()).flat_map(|one| (0..one).map(move |other| (one, other)))
        {
            if body[one][0].abs_diff(body[other][0]) + body[one][1].abs_diff(body[other][1]) == 1 {
                let (from, to) = (centres[one], centres[other]);
                // The two pixels that meet at the edge between the squares.
                let (x, y) = ((from.x + to.x) as usize / 2, (from.y + to.y) as usize / 2);
                let before_edge = if from.x == to.x {
                    picture.colour_at(x, y - 1)
                } else {
                    picture.colour_at(x - 1, y)
                };
                let is_inked = before_edge != 0 && picture.colour_at(x, y) != 0;
                assert_eq!(
                    is_inked,
                    one == other + 1,
                    "{edition}: {one} and {other} of {body:?}"
                );
                gaps += usize::from(!is_inked);
            }
        }
        assert!(gaps > 0, "{edition}: {body:?} is not coiled");
    }
}

#[test]
fn the_head_shows_its_heading_and_the_tail_can_be_found_but_not_in_the_legacy_theme() {
    let forms =
        |tab: Tab| Vec::from_iter(tab.state().body.iter().map(|&[x, y]| tab.glyph(x, y).form));
    let parts = forms(coiled("seed=1")).into_iter().map(|form| match form {
        Form::Bead(bead) => bead.part,
        other => panic!("{other:?}"),
    });
    let (head, middle) = (BeadPart::First { quarter_turns: 3 }, BeadPart::Middle);
    assert_eq!(
        Vec::from_iter(parts),
        [head, middle, middle, middle, BeadPart::Last]
    );
    assert_eq!(coiled("seed=1").screen().matches('●').count(), 5);
    assert_eq!(forms(coiled("seed=1&theme=legacy")), [Form::Plain; 5]);
}

#[test]
fn a_small_field_is_enlarged_and_in_the_middle() {
    let tab = playing("width=8&height=8").in_window(Window::LAPTOP);
    let (first, last) = (tab.square(0, 0), tab.square(7, 7));
    assert!(
        first.height >= 50 && (first.y + last.y + last.height).abs_diff(650) < 20,
        "{first:?}"
    );
}
