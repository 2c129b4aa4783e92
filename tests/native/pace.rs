//! The starting speed, and the steady pace.

use crate::support::{Browser, arrow, playing, toward};

#[test]
fn the_starting_speed_is_remembered_and_is_no_part_of_the_rules() {
    let mut tab = Browser::new().open("");
    tab.choose("Custom game > Speed > Speed");
    tab.assert_shows("Speed: 7");
    tab.reload();
    tab.choose("Custom game > Start");
    for keys in ["Enter", "F3 Escape Enter Enter"] {
        tab.keys(keys);
        assert_eq!(tab.interval_ms(), 140);
    }
    tab.eat(1);
    tab.reload();
    tab.keys("Escape Enter Enter");
    assert_eq!((tab.interval_ms(), tab.browser.scores()), (140, vec![14]));
}

#[test]
fn the_speed_option_is_the_same_as_the_speed_keys() {
    let mut by_keys = playing("seed=1");
    by_keys.keys("F3 F3");
    assert_eq!(
        playing("seed=1&speed=7").replay_code(),
        by_keys.replay_code()
    );
    for (options, error) in [
        ("speed=0", "Bad option: speed=0"),
        ("speed=6&edition=block", "Bad option: speed=6"),
        (
            "speed=3&pace=steady",
            "Bad option: speed cannot go with pace.",
        ),
    ] {
        assert_eq!(by_keys.start(options), Err(error.into()));
    }
}

#[test]
fn another_edition_or_pace_starts_at_its_own_speed() {
    for (link, choices, interval) in [
        ("", "Pace", 200),
        ("", "Block", 300),
        ("edition=record", "Block", 300),
    ] {
        let browser = Browser::new();
        browser.open("").choose("Custom game > Speed > Speed");
        let mut tab = browser.open(link);
        tab.choose(&format!("Custom game > {choices} > Start"));
        assert_eq!(tab.state().interval_ms, interval);
        let mut later = browser.open("");
        later.choose("Custom game");
        assert_eq!(later.state().interval_ms, interval);
    }
}

#[test]
fn the_steady_pace_climbs_every_eighth_food_shows_its_combo_and_has_no_speed_keys() {
    let mut tab = playing("pace=steady&foods=5&seed=3");
    tab.keys("F3");
    tab.assert_hides("F3");
    let mut has_shown_combo = false;
    while tab.world().eaten() < 8 {
        assert_eq!(tab.interval_ms(), 200);
        let field = tab.world().field();
        let distance =
            |food: &&snake::Cell| food.x.abs_diff(field.head().x) + food.y.abs_diff(field.head().y);
        let nearest = *field.foods().iter().min_by_key(distance).unwrap();
        let key = arrow(toward(field, nearest));
        tab.keys(key);
        tab.tick();
        has_shown_combo |= tab.shows("Combo x2");
    }
    assert_eq!((tab.interval_ms(), has_shown_combo), (170, true));
    assert_eq!(tab.browser.open("").world(), tab.world());
}
