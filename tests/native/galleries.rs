//! The menus that are more than a list: My levels, the map, the calendar and the scores.

use crate::support::{Browser, CAMPAIGN, Tab};
use crate::tour::CORRIDOR;
use snake::Level;
use snake::internals::*;

fn opened(page: Page) -> Tab {
    let mut tab = Browser::new().open("");
    tab.act(Action::Open(page));
    tab
}

fn is_pictured(item: &Item, level: &Level) -> bool {
    matches!(&item.picture, Some(Picture::Level(shown)) if **shown == *level)
}

#[test]
fn each_of_my_levels_has_its_picture() {
    let mut tab = Browser::new().open("");
    let files = [1, 2, 3].map(|nth| {
        CORRIDOR
            .replace("Corridor", &format!("Mine {nth}"))
            .replace("seed = 1", &format!("seed = {nth}"))
    });
    files.iter().for_each(|it| tab.paste(it));
    tab.act(Action::Open(Page::MyLevels));
    for level in files.map(|it| Level::parse(&it).unwrap()) {
        assert!(is_pictured(&tab.item(level.name()), &level));
    }
}

#[test]
fn each_level_of_a_map_has_its_picture() {
    let tab = opened(CAMPAIGN);
    for number in 1..=Level::CAMPAIGN_LENGTH {
        let tile = tab.item(&format!("{number}."));
        assert!(is_pictured(&tile, &Level::campaign(number).unwrap()));
    }
}

#[test]
fn the_calendar_has_weekdays_and_marks_today() {
    let tab = opened(Page::Today);
    // 25 December 2026 is a Friday.
    assert!(tab.item("Fr 25").is_primary && !tab.item("Th 24").is_primary);
}

#[test]
fn the_scores_stand_in_a_table() {
    let mut tab = Browser::new().open("");
    for foods in [1, 12] {
        tab.score_foods("seed=3", foods);
    }
    tab.act(Action::Open(Page::Scores(Default::default())));
    tab.assert_shows("Rank  Score  Length  Date");
    assert_eq!(
        tab.table()[..2],
        ["1. 120 17 2026-12-25", "2. 10 6 2026-12-25"]
    );
}
