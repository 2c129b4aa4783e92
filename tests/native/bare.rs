//! A bare game: the field and one line.

use crate::support::{Browser, Tab, Window, middle, site};
use snake::Level;
use snake::internals::*;

const SIDEBAR: Window = Window::desktop(300, 250, 1.0);

fn open_bare(browser: &Browser, language: Language, query: &str) -> Tab {
    let site = Site {
        is_bare: true,
        ..site()
    };
    browser.open_site(site, language, query)
}

fn bare(language: Language, query: &str, window: Window) -> Tab {
    open_bare(&Browser::new(), language, query).in_window(window)
}

/// The score after each announcement of one.
fn announced_scores(tab: &mut Tab) -> Vec<u32> {
    let milestone = Milestone::Score;
    let effects = tab.all_effects().into_iter();
    let announcements = effects.filter(|it| *it == Effect::Announce { milestone });
    announcements.map(|_| tab.state().score).collect()
}

#[test]
fn the_field_has_one_line_and_at_most_one_button_from_start_to_end() {
    let editions = snake::Edition::ALL
        .iter()
        .map(|it| format!("edition={}", it.name()));
    for query in editions.chain(["pace=steady".into(), "rivals=1".into()]) {
        for (language, ratio) in Language::ALL.into_iter().zip([1.0, 2.0, 1.25]) {
            let mut tab = bare(language, &query, Window::desktop(300, 250, ratio));
            for keys in ["KeyQ", "ArrowDown", "Space", "Escape"] {
                tab.keys(keys);
                tab.assert_legible();
                let model = tab.model();
                assert_eq!(model.layout, Layout::Bare);
                assert!(
                    matches!(&model.content.parts[0], Part::Message(lines) if lines.len() == 1)
                );
                assert!(tab.labels().len() <= 1, "{}", tab.screen());
            }
        }
    }
}

#[test]
fn a_finger_can_pause_resume_and_play_again() {
    let mut tab = bare(Language::English, "seed=1", Window::touch(300, 250, 2.0));
    tab.instance.input.state.lacks_focus = true;
    tab.assert_shows("Tap to play.");
    tab.keys("ArrowUp");
    tab.tap_at(middle(tab.square(5, 5)));
    assert_eq!(tab.phase(), "playing");
    tab.tap("Pause");
    tab.assert_shows("Score: 0 [Resume]");
    tab.tap("Resume");
    tab.run_out();
    tab.browser.wait(1000);
    tab.assert_shows("[Play again]");
    tab.tap("Play again");
    assert_eq!(tab.phase(), "ready");
}

#[test]
fn a_finger_can_undo_and_restart_a_puzzle_but_not_by_taking_the_focus() {
    let mut tab = bare(Language::English, "puzzle=1", Window::touch(300, 250, 2.0));
    tab.keys("ArrowRight ArrowRight ArrowRight");
    tab.assert_shows("[Undo] [Restart]");
    tab.assert_legible();
    tab.tap("Undo");
    assert_eq!(tab.world().steps(), 2);

    tab.instance.input.state.lacks_focus = true;
    tab.assert_shows("Tap to play.");
    tab.tap_at(middle(tab.square(0, 0)));
    assert_eq!(tab.world().steps(), 2);
    tab.instance.input.state.lacks_focus = false;
    tab.browser.wait(1000);
    tab.tap("Restart");
    assert_eq!(tab.world().steps(), 0);
}

#[test]
fn a_round_ends_with_its_winners_name() {
    let mut tab = bare(Language::English, "rivals=1&seed=1", SIDEBAR);
    tab.keys("Enter");
    tab.run_out();
    tab.assert_shows("★ Computer 0:1 [Enter: Next round]");
}

#[test]
fn a_reload_keeps_the_next_level_until_the_site_asks_for_another() {
    let browser = Browser::new();
    let open = |query| open_bare(&browser, Language::English, query);
    let level = |tab: &Tab| tab.replay().unwrap().setup().level.clone();
    let mut tab = open("level=1");
    tab.keys("Enter");
    tab.win();
    tab.keys("Enter Enter");
    tab.tick();
    tab.suspend();

    let again = open("level=1");
    assert_eq!(
        (level(&again), again.phase()),
        (Level::campaign(2), "paused")
    );
    assert_eq!(level(&open("level=3")), Level::campaign(3));
}

#[test]
fn escape_leaves_the_page_that_a_link_has_opened() {
    let mut tab = bare(Language::English, "", SIDEBAR);
    tab.open_fragment("#level=3");
    assert_eq!(tab.phase(), "menu");
    tab.keys("Escape");
    assert_eq!(tab.phase(), "ready");
}

#[test]
fn the_page_hears_of_every_change_of_the_score() {
    let browser = Browser::new();
    let open = || open_bare(&browser, Language::English, "puzzle=1");
    let mut tab = open();
    assert!(announced_scores(&mut tab).is_empty());
    tab.keys("ArrowRight ArrowRight");
    assert_eq!(announced_scores(&mut tab), [10]);

    let mut tab = open();
    assert_eq!(announced_scores(&mut tab), [10]);
    tab.keys("KeyZ");
    assert_eq!(announced_scores(&mut tab), [0]);
}
