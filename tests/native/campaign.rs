//! The campaign, and other people's levels.

use crate::support::{Browser, Tab, Window, playing};
use crate::tour::CORRIDOR;
use snake::Level;
use snake::internals::{Arrangement, Badge, Language, Part};

/// Of the levels on the map, or of the days in the calendar.
pub fn badges(tab: &Tab) -> Vec<Option<Badge>> {
    let is_tile = |it: &Arrangement| matches!(it, Arrangement::Tiles | Arrangement::Week);
    let rows = tab.menu().parts.iter().filter_map(|part| match part {
        Part::Row(arrangement, items) if is_tile(arrangement) => Some(items),
        _ => None,
    });
    rows.flatten().map(|it| it.badge).collect()
}

fn open_levels(tab: &Tab) -> usize {
    badges(tab)
        .iter()
        .filter(|&&it| it != Some(Badge::Locked))
        .count()
}

#[test]
fn finishing_a_level_earns_a_medal_and_opens_the_next() {
    let mut tab = Browser::new().open("");
    tab.choose("Levels");
    assert_eq!((badges(&tab).len(), open_levels(&tab)), (24, 2));
    tab.choose("3");
    assert_eq!((tab.phase(), &*tab.item("3").note), ("menu", "Locked"));
    tab.choose("1");
    tab.keys("Enter");
    tab.eat(tab.state().goal.unwrap());
    tab.assert_shows("Level complete!");
    let medal = tab.replay().unwrap().setup().medal(tab.world()).unwrap();
    tab.assert_shows(&format!("{medal:?} in {} steps", tab.state().steps));
    tab.keys("Enter");
    assert!(tab.replay().unwrap().setup().level == Level::campaign(2));
    tab.keys("Backspace");
    assert_eq!(
        (badges(&tab)[0], open_levels(&tab)),
        (Some(Badge::Medal(medal)), 3)
    );

    let mut elsewhere = Browser::numbered(1).open("");
    elsewhere.paste(&tab.browser.backup());
    elsewhere.choose("Levels");
    assert_eq!(badges(&elsewhere), badges(&tab));
    assert_eq!(elsewhere.menu().selected, elsewhere.find("2."));
}

#[test]
fn a_death_retries_on_one_key_and_opens_nothing() {
    let mut tab = playing("level=1");
    let start = tab.world().clone();
    tab.run_out();
    tab.keys("Enter");
    assert!(tab.world() == &start);
    tab.keys("Backspace");
    tab.choose("Levels");
    assert_eq!(open_levels(&tab), 2);
}

#[test]
fn another_seed_or_the_autopilot_earns_no_medal() {
    let mut tab = playing("level=1&seed=99");
    tab.win();
    tab.assert_shows("Level complete!");
    tab.start("level=1&pilot=auto").unwrap();
    tab.run_out();
    assert_eq!(tab.state().outcome, Some("won"));
    for medal in ["Gold", "Silver", "Bronze"] {
        tab.assert_hides(medal);
    }
    tab.keys("Backspace");
    tab.choose("Levels");
    assert!(!matches!(badges(&tab)[0], Some(Badge::Medal(_))));
}

#[test]
fn a_levels_snake_sets_off_any_way() {
    for (key, heading) in [
        ("ArrowLeft", "left"),
        ("ArrowUp", "up"),
        ("ArrowRight", "right"),
    ] {
        let mut tab = Browser::new().open("");
        tab.paste(CORRIDOR);
        tab.press(&format!("Enter {key}"));
        tab.tick();
        assert_eq!(tab.state().snakes[0].heading, heading);
    }
}

#[test]
fn a_level_survives_a_reload_and_the_next_one_still_follows() {
    let mut tab = playing("level=1");
    tab.eat(1);
    tab.reload();
    tab.assert_shows("1. First bite");
    tab.keys("Space");
    tab.eat(tab.state().goal.unwrap() - 1);
    tab.assert_shows("Next level");
}

#[test]
fn a_level_from_a_file_has_its_own_best_and_a_race_by_steps() {
    let mut tab = Browser::new().open("");
    tab.open_file(&Vec::from_iter(
        format!("\u{FEFF}{CORRIDOR}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    ));
    tab.assert_shows("By A. N. Other");
    tab.keys("Enter Enter");
    tab.win();
    let steps = tab.state().steps;
    tab.paste(CORRIDOR);
    tab.assert_shows(&format!("in {steps} steps"));
    tab.assert_hides("Best:");
    tab.choose("Race your best");
    tab.assert_shows(&format!("Steps to beat: {steps}"));
    tab.keys("Enter");
    tab.win();
    tab.assert_shows(&format!("You: {steps} steps  The ghost: {steps} steps"));
    assert!(tab.browser.scores().is_empty());
}

#[test]
fn a_bad_level_names_its_line_and_cause_and_changes_nothing() {
    let mut tab = playing("seed=1");
    let before = tab.state();
    for (file, cause) in [
        (
            CORRIDOR.replace("goal = 2", "goal = many"),
            "line 3: goal must be a whole number",
        ),
        (
            CORRIDOR.replace("@ ", "@1"),
            "line 8: portal 1 must have two ends",
        ),
        (CORRIDOR.replace('@', " "), "there is no start"),
        (format!("{CORRIDOR}{}", " ".repeat(64 << 10)), "too large"),
        (
            Level::parse(CORRIDOR).unwrap().code()[..30].into(),
            "it is cut short",
        ),
    ] {
        tab.paste(&file);
        tab.assert_shows(cause);
        assert_eq!(tab.state(), before);
    }
}

#[test]
fn a_name_in_any_script_is_written_by_the_page_as_text() {
    let name = "<b>مرحبا</b> {name}";
    let mut tab = Browser::new().open("").in_window(Window::LAPTOP);
    tab.paste(&CORRIDOR.replace("Corridor", name));
    assert_eq!(tab.menu().title, name);
    let html = tab.instance.markup().into_html();
    assert!(html.contains("&lt;b>مرحبا&lt;/b> {name}") && !html.contains("<b>مرحبا"));
    tab.keys("Enter");
    assert!(tab.heard().starts_with(name));
    tab.assert_legible();
}

#[test]
fn the_campaign_has_its_names_in_the_players_language() {
    let tab = Browser::new().open_in(Language::Simplified, "level=1");
    tab.assert_shows("1. 第一口");
}

#[test]
fn a_level_keeps_its_speed_so_that_no_abandoned_game_outranks_a_finish() {
    let mut tab = playing("level=1");
    let own = tab.state().interval_ms;
    tab.keys("F3 NumpadAdd");
    assert_eq!(tab.state().interval_ms, own);
    tab.assert_hides("Faster");
    tab.win();
    tab.paste("?level=1");
    tab.choose("Watch or share your best");
    tab.assert_shows(" steps");
}
