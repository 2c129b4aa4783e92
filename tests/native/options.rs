//! `start()` and the page's URL.

use crate::support::{Browser, playing};
use snake::internals::*;
use snake::*;

#[test]
fn case_spaces_escapes_and_unknown_names_do_not_matter() {
    let tidy = Options::parse("edition=star&seed=7&walls=wrap&lang=zh-Hant");
    assert_eq!(tidy.plan.as_ref().unwrap().setup.seed, 7);
    for query in [
        "?Edition=STAR&SEED=007&walls=Wrap&lang=ZH-tw",
        " ? edition = star & seed=%207+&wa%6Cls=wrap&lang=zh_HK&utm_source=%zz%&&",
        "seed=1&edition=star&walls=wrap&lang=zh-hant-cn&seed=7",
    ] {
        assert_eq!(Options::parse(query), tidy, "{query}");
    }
}

#[test]
fn every_option_reaches_the_game() {
    let tab = playing(
        "edition=block&width=64&height=20&walls=wrap&maze=8&foods=5&pace=arcade&seed=4294967295",
    );
    let mut rules = Rules::new(Edition::Block);
    (rules.width, rules.height, rules.maze, rules.foods) = (64, 20, 8, 5);
    (rules.walls, rules.pace) = (Walls::Wrap, Pace::Arcade);
    assert_eq!(
        tab.world(),
        &World::new(&Setup::new(rules, u32::MAX)).unwrap()
    );
}

#[test]
fn a_bad_option_is_named_and_nothing_changes() {
    let mut tab = playing("seed=1");
    tab.ticks(2);
    let before = (tab.state(), tab.screen());
    for bad in [
        "edition=nokia",
        "lang=fr",
        "seed=-1",
        "seed=4294967296",
        "seed=1.5",
        "seed=",
        "width=7",
        "width=264",
        "height=65",
        "walls=open",
        "maze=9",
        "foods=0",
        "foods=6",
        "pace=fast",
        "pilot=cat",
        "daily=2026-02-30",
        "daily=26-1-1",
        "daily=today",
    ] {
        assert_eq!(
            tab.start(&format!("lang=zh-Hans&{bad}")),
            Err(format!("Bad option: {bad}"))
        );
    }
    assert_eq!(
        tab.start("maze=8&width=8"),
        Err("The field is too small for maze 8, which needs 20x20.".into())
    );
    for option in [
        "seed=1",
        "edition=star",
        "width=27",
        "walls=solid",
        "maze=0",
        "foods=1",
        "pace=manual",
    ] {
        let name = option.split('=').next().unwrap();
        let expected = format!("Bad option: daily cannot go with {name}.");
        assert_eq!(
            tab.start(&format!("daily=2026-12-25&{option}")),
            Err(expected)
        );
    }
    assert_eq!((tab.state(), tab.screen()), before);
}

#[test]
fn a_bad_value_in_the_url_is_shown_over_a_game_that_works() {
    let mut tab = Browser::new().open("?edition=star&seed=<b>é</b>0123456789012345678901234");
    tab.assert_shows("Bad option: seed=<b>??</b>012345678901234...");
    tab.keys("Enter");
    assert_eq!((tab.phase(), tab.state().edition), ("ready", "star"));
}

#[test]
fn start_takes_defaults_and_not_stored_settings() {
    let mut tab = Browser::new().open("");
    tab.choose("Custom game > Speed > Foods > Star > Speed > Back > Settings > Language");
    tab.start("").unwrap();
    assert_eq!(
        (*tab.world().rules(), tab.interval_ms(), tab.language()),
        (Rules::default(), 200, Language::English)
    );
}

#[test]
fn presets_hold_for_the_next_game_and_its_repeats() {
    let mut tab = Browser::new().open("?seed=9&edition=plain");
    for keys in ["Enter", "Escape Enter"] {
        tab.keys(keys);
        assert_eq!(tab.world().seed(), 9);
    }
    tab.keys("Escape KeyN Enter");
    assert_ne!(tab.world().seed(), 9);
    assert_eq!(tab.state().edition, "plain");
}

#[test]
fn browser_tags_choose_the_language() {
    use Language::*;
    for (tag, language) in [
        ("en-gb", Some(English)),
        ("zh", Some(Simplified)),
        ("zh-cn", Some(Simplified)),
        ("zh-sg", Some(Simplified)),
        ("zh-hans-hk", Some(Simplified)),
        ("zh-tw", Some(Traditional)),
        ("zh-hk", Some(Traditional)),
        ("zh-mo", Some(Traditional)),
        ("fr", None),
        ("zha", None),
    ] {
        assert_eq!(Language::from_tag(tag), language, "{tag}");
    }
}
