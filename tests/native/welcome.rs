//! The first choices: the lively game, and the climb through the skills.

use crate::support::{Browser, Tab, Window, arrow};
use snake::{Bot, Pace, Rival, Rules, Skill};

#[test]
fn the_games_come_before_the_settings() {
    let tab = Browser::new().open("");
    assert_eq!(
        tab.labels().join(", "),
        "Play, Lively game, Today, Levels, Puzzles, Versus, Make a level, Custom game, Scores, Settings, Help"
    );
}

#[test]
fn the_lively_game_has_large_cells_and_leaves_the_saved_rules_alone() {
    for window in [
        Window::touch(360, 640, 1.0),
        Window::touch(390, 844, 3.0),
        Window::touch(844, 390, 1.0),
        Window::LAPTOP,
    ] {
        let mut tab = Browser::new().open("").in_window(window);
        tab.choose("Lively game");
        assert_eq!(
            (tab.phase(), tab.world().rules().pace),
            ("ready", Pace::Steady)
        );
        let cell = tab.frame().pane.cell;
        assert!(cell >= window.viewport().css(20), "{cell} px in {window:?}");
        tab.keys("Enter");
        tab.eat(1);
        let best = format!("Best: {}", tab.state().score);
        tab.keys("Escape Escape");
        assert!(tab.item("Lively game").note.ends_with(&best));
        tab.choose("Play");
        assert_eq!(
            (*tab.world().rules(), tab.settings().rules),
            (Rules::default(), Rules::default())
        );
    }
}

/// Plays the match on the field to its end, as `hard` would.
pub fn play_well(tab: &mut Tab) {
    while !tab.world().is_finished() {
        tab.keys("Enter");
        while !tab.world().is_over() {
            let way = Rival::new(Skill::Hard).choose(tab.world().field(), 0);
            tab.keys(arrow(way));
            tab.tick();
        }
    }
}

fn skill(tab: &Tab) -> Skill {
    tab.replay().unwrap().setup().lineup.skill
}

#[test]
fn a_newcomer_meets_the_weakest_skill_and_a_won_match_offers_the_next() {
    let mut tab = Browser::new().open("");
    tab.choose("Versus > Next rival");
    assert_eq!(skill(&tab), Skill::Beginner);
    play_well(&mut tab);
    tab.assert_shows("Next rival");
    tab.about_game();
    tab.choose("Copy the result");
    assert!(tab.copied().contains("Beginner: won 1, lost 0"));
    tab.keys("Escape Enter");
    assert_eq!((skill(&tab), tab.phase()), (Skill::Easy, "ready"));

    tab.keys("Enter");
    tab.tick();
    tab.keys("Escape");
    tab.assert_hides("Next rival");
    tab.reload();
    tab.choose("Versus");
    tab.assert_shows("Easy: won 0, lost 1");
}

#[test]
fn whoever_has_played_the_usual_skill_keeps_it() {
    let mut tab = Browser::new().open("");
    tab.start("rivals=1").unwrap();
    tab.tick();
    tab.keys("Escape Escape");
    tab.choose("Versus > Next rival");
    assert_eq!(skill(&tab), Skill::Normal);
}

#[test]
fn the_lively_game_has_one_best_however_the_screen_is_turned() {
    let mut tab = Browser::new().open("").in_window(Window::PHONE);
    tab.choose("Lively game");
    tab.keys("Enter");
    tab.eat(1);
    tab.keys("Escape");
    let size =
        |tab: &crate::support::Tab| (tab.state().width, tab.state().height, tab.state().best);
    assert_eq!(size(&tab), (16, 18, 10));
    for window in [Window::touch(844, 390, 3.0), Window::LAPTOP] {
        tab.resize(window);
        tab.keys("Enter");
        assert_eq!(size(&tab), (18, 16, 10));
        tab.keys("Escape");
    }
}
