//! A bare game: the field and one line.

use crate::support::{Browser, Tab, Window, middle, site};
use snake::internals::*;

fn bare(language: Language, query: &str, window: Window) -> Tab {
    let site = Site {
        is_bare: true,
        ..site()
    };
    Browser::new()
        .open_site(site, language, query)
        .in_window(window)
}

#[test]
fn the_field_has_two_thirds_of_a_small_box_from_start_to_end() {
    let editions = snake::Edition::ALL
        .iter()
        .map(|it| format!("edition={}", it.name()));
    for query in editions.chain(["pace=steady".into(), "rivals=1".into()]) {
        for (language, ratio) in Language::ALL.into_iter().zip([1.0, 2.0, 1.25]) {
            let mut tab = bare(language, &query, Window::desktop(300, 250, ratio));
            for keys in ["KeyQ", "ArrowDown", "Space", "Escape"] {
                tab.keys(keys);
                tab.assert_legible();
                let frame = tab.frame();
                let [field, line] = &frame.panes[..] else {
                    panic!("{}", tab.screen())
                };
                let (Area { width, height, .. }, whole) = (field.area(), tab.viewport);
                assert!(
                    width * height * 3 >= whole.width * whole.height * 2,
                    "{query} at {ratio}"
                );
                assert_eq!(line.console.rows(), 1);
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
    tab.assert_shows("Score: 0  Tap: Resume");
    tab.tap("Resume");
    tab.run_out();
    tab.browser.wait(1000);
    tab.assert_shows("Tap: Play again");
    tab.tap("Play again");
    assert_eq!(tab.phase(), "ready");
}
