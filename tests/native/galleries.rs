//! The menus that are more than a list: My levels, the map, the calendar and the records.

use crate::layout::COMMON_WINDOWS;
use crate::support::{Browser, Picture, Tab, Window, misplacement};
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
fn a_map_of_any_length_shows_the_selected_level_with_its_picture_and_room_for_a_finger() {
    let level = std::rc::Rc::new(snake::Level::campaign(1).unwrap());
    for (count, window) in [1, 7, 30, 31, 100]
        .into_iter()
        .flat_map(|it| COMMON_WINDOWS.map(|window| (it, window)))
    {
        let tab = Browser::new().open("").in_window(window);
        let mut map = Content::default();
        map.kind = MenuKind::Map;
        for first in (0..count).step_by(6) {
            let item = |nth: usize| Item {
                thumbnail: Some(level.clone()),
                ..Item::new((nth + 1).to_string(), Action::Nothing)
            };
            map.rows
                .push((first..count.min(first + 6)).map(item).collect());
        }
        map.rows.push(vec![Item::new("Back", Action::Back)]);
        for row in 0..map.rows.len() - 1 {
            map.selected = Spot { row, column: 0 };
            let frame = draw_menu(tab.instance.scene(), &map);
            assert_eq!(misplacement(&frame, tab.viewport), None);
            let target = frame
                .targets
                .iter()
                .find(|it| it.spot == Some(map.selected));
            let area = target.unwrap().area;
            assert!(
                area.width.min(area.height) >= tab.viewport.css(44),
                "{count} in {window:?}"
            );
            assert!(
                frame
                    .thumbnails
                    .iter()
                    .any(|it| area.contains(crate::support::middle(it.area)))
            );
        }
    }
}

#[test]
fn moving_about_the_map_paints_no_picture_again() {
    let mut tab = opened(Page::CAMPAIGN, Window::LAPTOP);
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

#[test]
fn the_records_stand_in_columns() {
    let mut tab = Browser::new().open("");
    for foods in [1, 12] {
        tab.score_foods("seed=3", foods);
    }
    tab.act(Action::Open(Page::Records(Default::default())));
    let screen = tab.screen();
    let rows = screen.lines().filter(|line| line.contains("Length"));
    let columns =
        Vec::from_iter(rows.map(|row| ["Score", "Length", "2026"].map(|it| row.find(it))));
    assert!(columns.len() == 2 && columns[0] == columns[1], "{screen}");
}

#[test]
fn a_long_name_in_a_table_gives_way_to_the_figures() {
    let tab = Browser::new().open("").in_window(Window::PHONE);
    let mut table = Content::default();
    let long = format!("10.\t{}\tScore: 12340", "蛇".repeat(16));
    for label in ["9.\tBo\tScore: 20", &long, "Back"] {
        table.rows.push(vec![Item::new(label, Action::Nothing)]);
    }
    let text = draw_menu(tab.instance.scene(), &table).text();
    assert!(
        text.contains("蛇..  Score: 12340") && text.contains("9.  Bo"),
        "{text}"
    );
}
