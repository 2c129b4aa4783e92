//! What makes a game pleasant: dots, the large score, help that steps back, and celebrations.

use crate::support::{Browser, Tab, Window, place, playing, site};
use snake::internals::*;

fn ink_of(tab: &Tab, character: char) -> Option<u8> {
    let mut ink = None;
    for pane in tab.frame().panes() {
        pane.console.diff(None, &mut |_, glyph| {
            ink = ink.or((glyph.character == character).then_some(glyph.ink));
        });
    }
    ink
}

fn sparks(tab: &Tab) -> Vec<snake::Cell> {
    let frame = tab.frame();
    let is_spark = |cell: &snake::Cell| {
        let form = frame.pane.console.glyph(place(&frame, cell.x, cell.y)).form;
        matches!(form, Form::Symbol(symbol) if symbol != '∙')
    };
    tab.world().field().cells().filter(is_spark).collect()
}

#[test]
fn free_cells_have_a_dot_that_is_no_text_but_not_in_the_legacy_theme() {
    let [usual, legacy] = ["seed=1", "seed=1&theme=legacy"].map(playing);
    assert_eq!(
        [usual.glyph(0, 0).form, legacy.glyph(0, 0).form],
        [Form::Symbol('∙'), Form::Plain]
    );
    assert_eq!(usual.screen(), legacy.screen());
}

#[test]
fn on_the_console_the_score_is_at_least_twice_as_large_as_the_help() {
    for window in [Window::LAPTOP, Window::TABLET] {
        let mut tab = playing("seed=1").in_window(window);
        tab.eat(2);
        let Frame {
            pane, large_score, ..
        } = tab.frame();
        let score = large_score.unwrap();
        assert_eq!(score.console.text().trim(), "20");
        assert!(score.cell >= 2 * pane.cell, "{window:?}");
    }
}

#[test]
fn the_help_steps_back_after_the_first_food_and_returns_in_a_pause() {
    let mut tab = playing("seed=1");
    assert_eq!(ink_of(&tab, 'W'), Some(Ink::Dim as u8));
    tab.eat(1);
    assert_eq!(ink_of(&tab, 'W'), Some(Ink::Faint as u8));
    tab.keys("Space");
    assert_eq!(ink_of(&tab, 'Q'), Some(Ink::Dim as u8));
}

#[test]
fn the_head_looks_the_new_way_before_its_step() {
    let mut tab = playing("seed=1");
    let (state, text) = (tab.state(), tab.screen());
    tab.press("ArrowDown");
    let Form::Bead(head) = tab.glyph(15, 4).form else {
        panic!()
    };
    assert_eq!(head.part, BeadPart::First { quarter_turns: 2 });
    assert_eq!((tab.state(), tab.screen()), (state, text));
}

#[test]
fn the_multiplier_beside_the_points_is_the_one_that_was_paid() {
    let mut tab = playing("seed=3&pace=steady&foods=5");
    tab.eat(1);
    tab.assert_shows("+10");
    tab.assert_hides("Combo");
    tab.eat(1);
    assert_eq!(tab.state().score, 30);
    tab.assert_shows("+20 Combo x2");
}

#[test]
fn a_new_treat_is_explained_on_a_phone() {
    let mut tab = playing("seed=3&pace=steady&width=16&height=18").in_window(Window::PHONE);
    while tab.state().treat.is_none() {
        tab.eat(1);
    }
    let about = wording::about_treat(tab.world().field().treat().unwrap().kind);
    tab.assert_shows(Language::English.text(about));
}

#[test]
fn a_level_has_no_score_and_no_rank() {
    let mut tab = playing("level=1");
    for foods in [1, tab.state().goal.unwrap() - 1] {
        tab.eat(foods);
        assert!(
            tab.shows("Steps") && !tab.shows("Score") && !tab.shows("Rank") && !tab.shows("Best")
        );
    }
}

#[test]
fn a_triumph_is_celebrated_briefly_with_the_timer_off_and_any_key_skips_it() {
    let ends: [fn(&mut Tab); 3] = [
        |tab| tab.score_foods("seed=1", 1),
        |tab| {
            tab.start("level=1").unwrap();
            tab.eat(tab.state().goal.unwrap());
        },
        |tab| {
            tab.start("players=2&rounds=1&seed=1").unwrap();
            tab.keys("KeyW");
            tab.run_out();
        },
    ];
    for end in ends {
        for skips in [false, true] {
            let mut tab = Browser::new().open("");
            end(&mut tab);
            let text = tab.screen();
            tab.browser.wait(500);
            let early = sparks(&tab);
            tab.browser.wait(200);
            assert!(!early.is_empty() && sparks(&tab) != early, "{text}");
            assert_eq!(
                (tab.phase(), tab.interval_ms(), tab.screen()),
                ("over", 0, text)
            );
            match skips {
                true => _ = tab.press("KeyQ"),
                false => tab.browser.wait(1500),
            }
            assert_eq!(sparks(&tab), []);
        }
    }
}

#[test]
fn reduced_motion_gets_a_still_picture_and_a_loss_or_the_legacy_theme_none() {
    let site = Site {
        reduced_motion: true,
        ..site()
    };
    let mut tab = Browser::new().open_site(site, Language::English, "");
    tab.score_foods("seed=1", 2);
    let still = sparks(&tab);
    tab.browser.wait(60_000);
    assert!(!still.is_empty() && sparks(&tab) == still);
    for (options, foods) in [("seed=1", 1), ("seed=1&theme=legacy", 3)] {
        tab.score_foods(options, foods);
        assert_eq!(sparks(&tab), []);
    }
}
