//! Settings, and the rules that were chosen.

use crate::support::Browser;
use snake::internals::*;
use snake::{Edition, Lineup, Rules, Walls};

#[test]
fn every_setting_outlasts_a_reload_and_a_backup() {
    let (browser, elsewhere) = (Browser::numbered(1), Browser::numbered(2));
    let mut tab = browser.open("");
    for setting in [
        Setting::Theme(Theme::HighContrast),
        Setting::Sound(false),
        Setting::Vibration(false),
        Setting::Pad(PadMode::Off),
        Setting::HanziWall(true),
        Setting::Rules {
            rules: Rules::new(Edition::Block),
            speed: Some(2),
        },
        Setting::HasReadInstructions(true),
        Setting::Versus(Lineup::new(2, 1)),
        Setting::OwnKey(Control::Pause, OwnKey::new("Digit1", "&".into())),
        Setting::OwnKey(Control::Left, OwnKey::new("KeyA", "Ф".into())),
        Setting::Language(Language::Traditional),
    ] {
        let before = tab.settings().clone();
        tab.act(Action::Set(setting));
        assert_ne!(tab.settings(), &before);
    }
    elsewhere.import(&browser.backup());
    for browser in [browser, elsewhere] {
        assert_eq!(browser.open("").settings(), tab.settings());
    }
}

#[test]
fn a_change_wins_though_the_clock_was_set_back() {
    let browser = Browser::new();
    browser.open("").choose("Settings > Theme");
    browser.shared().now_ms = 0;
    browser.open("").choose("Settings > Theme");
    assert_eq!(browser.open("").settings().theme, Theme::Light);
}

#[test]
fn the_rules_on_the_screen_are_the_ones_that_are_kept() {
    let browser = Browser::new();
    let mut tab = browser.open("edition=block&theme=light");
    tab.choose("Custom game > Star > Walls");
    let rules = browser.open("").settings().rules;
    assert_eq!((rules.edition, rules.walls), (Edition::Star, Walls::Wrap));
    assert_eq!(tab.plan().setup.rules, rules);
}

#[test]
fn rules_from_two_tabs_or_a_backup_are_never_mixed() {
    let (browser, elsewhere) = (Browser::numbered(1), Browser::numbered(2));
    let (mut one, mut other) = (browser.open(""), browser.open(""));
    one.choose("Custom game > Walls > Speed");
    other.hear_other_tabs();
    other.choose("Custom game > Foods");
    let chosen = |it: &Settings| (it.rules, it.speed);
    assert_eq!(
        chosen(browser.open("").settings()),
        chosen(other.settings())
    );
    let (rules, speed) = chosen(other.settings());
    assert_eq!((rules.walls, rules.foods, speed), (Walls::Wrap, 2, Some(6)));

    elsewhere.wait(60_000);
    elsewhere.open("").choose("Custom game > Pace");
    one.paste(&elsewhere.backup());
    assert_eq!(
        chosen(one.settings()),
        chosen(elsewhere.open("").settings())
    );
}

#[test]
fn the_menu_makes_no_rules_that_cannot_be_played() {
    let spiral = ["Maze"; 8].join(" > ");
    for choices in [
        format!("{spiral} > Size > Size"),
        format!("Size > Size > {spiral}"),
    ] {
        let mut tab = Browser::new().open("");
        tab.choose(&format!("Custom game > {choices} > Start"));
        assert_eq!((tab.phase(), tab.notices().len()), ("ready", 0));
    }
    let mut tab = Browser::new().open("width=8&height=8");
    tab.choose("Versus > Computers > Computers > Start");
    assert_eq!((tab.phase(), tab.state().snakes.len()), ("ready", 4));
}

#[test]
fn a_maze_enlarges_the_field_only_while_it_is_chosen() {
    let mut tab = Browser::new().open("");
    tab.choose(&format!(
        "Custom game > Size > Size > {}",
        ["Maze"; 8].join(" > ")
    ));
    assert_eq!((tab.state().width, tab.state().height), (20, 20));
    tab.reload();
    tab.choose("Custom game > Maze");
    assert_eq!((tab.state().width, tab.state().height), (16, 14));
}

#[test]
fn a_wrong_clock_spoils_only_the_setting_that_was_changed_by_it() {
    let (wrong, right) = (Browser::numbered(1), Browser::numbered(2));
    let (mut tab, now_ms) = (wrong.open(""), wrong.shared().now_ms);
    wrong.shared().now_ms = 4_070_908_800_000;
    tab.act(Action::Set(Setting::Sound(false)));
    wrong.shared().now_ms = now_ms;
    tab.act(Action::Set(Setting::Theme(Theme::Legacy)));
    right.wait(60_000);
    right
        .open("")
        .act(Action::Set(Setting::Theme(Theme::Light)));
    tab.paste(&right.backup());
    tab.act(Action::Set(Setting::Sound(true)));
    tab.reload();
    assert_eq!(
        (tab.settings().theme, tab.settings().sound),
        (Theme::Light, true)
    );
}

#[test]
fn the_latest_of_all_times_jams_no_setting() {
    let browser = Browser::new();
    let row = "kind=setting&id=theme&time=18446744073709551615&value=light";
    browser
        .shared()
        .database
        .insert("archive".into(), row.into());
    for theme in [
        Theme::Light,
        Theme::HighContrast,
        Theme::ColourBlind,
        Theme::Default,
    ] {
        let mut tab = browser.open("");
        assert_eq!(tab.settings().theme, theme);
        tab.choose("Settings > Theme");
    }
}
