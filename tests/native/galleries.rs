//! The menus with pictures and grids: My levels, the map and the calendar.

use crate::support::{Browser, Picture, Tab, Window};
use crate::tour::CORRIDOR;
use snake::internals::*;

fn opened(page: Page, window: Window) -> Tab {
    let mut tab = Browser::new().open("").in_window(window);
    tab.act(Action::Open(page));
    tab
}

#[test]
fn my_levels_come_in_pages_each_with_its_picture() {
    for window in [
        Window::touch(360, 640, 1.0),
        Window::touch(640, 360, 1.0),
        Window::LAPTOP,
    ] {
        let mut tab = Browser::new().open("").in_window(window);
        for nth in 0..30 {
            tab.paste(
                &CORRIDOR
                    .replace("Corridor", &format!("Mine {nth}"))
                    .replace("seed = 1", &format!("seed = {nth}")),
            );
        }
        tab.act(Action::Open(Page::MyLevels));
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..10 {
            tab.assert_legible();
            let frame = tab.frame();
            let names = Vec::from_iter(
                frame
                    .targets
                    .iter()
                    .filter(|it| it.label.starts_with("Mine")),
            );
            assert_eq!(names.len(), frame.thumbnails.len());
            seen.extend(names.iter().map(|it| it.label.clone()));
            tab.tap("More");
        }
        assert_eq!(seen.len(), 30, "{window:?}");
    }
}

#[test]
fn moving_about_the_map_paints_no_picture_again() {
    let mut tab = opened(Page::Campaign, Window::LAPTOP);
    let mut picture = Picture::new(tab.viewport);
    tab.instance.paint(&mut picture);
    let Area { x, y, .. } = tab.frame().thumbnails[0].area;
    assert_ne!(picture.colour_at(x, y), 0);
    picture.colours.fill(0);
    tab.keys("ArrowRight");
    tab.instance.paint(&mut picture);
    assert_eq!(picture.colour_at(x, y), 0);
}

#[test]
fn the_calendar_has_weekdays_and_marks_today() {
    let tab = opened(Page::Daily, Window::PHONE);
    let screen = tab.screen();
    let column_of = |text: &str| screen.lines().find_map(|line| line.find(text)).unwrap();
    // 25 December 2026 is a Friday.
    assert!(column_of("[25]").abs_diff(column_of("Fr")) <= 1, "{screen}");
}
