//! The daily challenge, and its calendar.

use crate::support::{Browser, Tab, playing};
use snake::internals::{Badge, Effect};
use snake::{Level, Medal};

pub fn calendar(tab: &Tab) -> Vec<Option<Badge>> {
    let badges = crate::campaign::badges(tab);
    badges[badges.len() - 28..].to_vec()
}

#[test]
fn the_challenge_shows_the_streak_and_shares_its_date_medal_and_link() {
    let browser = Browser::new();
    browser.shared().today = 20261224;
    browser.open("").score_foods("daily=2026-12-24", 1);
    browser.shared().today = 20261225;
    let mut tab = browser.open("");
    tab.choose("Today > Daily challenge");
    tab.keys("Enter");
    tab.win();
    tab.assert_shows("Days in a row: 2");
    let (steps, medal) = (
        tab.state().steps,
        tab.replay().unwrap().setup().medal(tab.world()),
    );
    let medal: Medal = medal.unwrap();
    tab.about_game();
    tab.choose("Copy the result");
    let line = tab.copied();
    let par = tab
        .replay()
        .unwrap()
        .setup()
        .level
        .as_ref()
        .unwrap()
        .medals()
        .gold
        .unwrap();
    let symbol = ["🥉", "🥈", "🥇"][medal as usize];
    let (lines, code) = line.rsplit_once('=').unwrap();
    assert!(tab.is_replay_in(code));
    assert_eq!(
        Vec::from_iter(lines.lines()),
        [
            "🐍 Snake, daily challenge 2026-12-25",
            &format!("{symbol} {medal:?} in {steps} steps (par {par})"),
            "🔥 Days in a row: 2",
            "https://example.org/#replay",
        ]
    );
    tab.keys("Escape Escape");
    let days = calendar(&tab);
    assert_eq!(
        (days.len(), &days[25..]),
        (
            28,
            &[None, Some(Badge::Tried), Some(Badge::Medal(medal))][..]
        )
    );

    let mut friend = Browser::new().open("");
    friend.paste(&line);
    friend.keys("Enter");
    assert!(friend.world() == playing("challenge=2026-12-25").world());
}

#[test]
fn an_earlier_day_can_be_played_from_the_calendar_but_feeds_no_streak() {
    let mut tab = Browser::new().open("");
    tab.choose("Today > Th 24 > Daily challenge");
    tab.assert_shows("Daily challenge 2026-12-24");
    tab.choose("Save as a file");
    assert!(
        matches!(&tab.effects()[..], [Effect::SaveFile { text, .. }] if Level::parse(text).is_ok())
    );
    tab.choose("Start");
    tab.keys("Enter");
    tab.tick();
    tab.keys("Escape Escape Escape");
    tab.assert_shows("Days in a row: 0");
    assert_eq!(calendar(&tab)[26], Some(Badge::Tried));
}

#[test]
fn a_calendar_that_stays_open_past_midnight_starts_the_new_days() {
    for way in [
        "Daily challenge",
        "Daily puzzle",
        "Play the challenge by turns",
    ] {
        let mut tab = Browser::new().open("");
        tab.choose("Today");
        tab.select(way);
        tab.browser.shared().today = 20261226;
        tab.keys("Enter");
        assert_eq!(
            tab.replay().unwrap().setup().date,
            snake::Date::parse("2026-12-26")
        );
    }
}
