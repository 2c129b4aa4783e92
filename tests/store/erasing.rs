//! What is erased leaves the database, the other tabs and later backups.

use crate::drawings::{draw, editor};
use crate::identity::{author_of, level_link, set, win};
use crate::support::{Browser, Tab, under_way};
use snake::internals::*;

/// The kinds of row that the database has, but for settings.
fn kinds(browser: &Browser) -> Vec<String> {
    let stored = browser.stored();
    let kinds = stored
        .lines()
        .map(|it| it["kind=".len()..it.find('&').unwrap()].to_owned());
    let mut kinds = Vec::from_iter(kinds.filter(|it| it != "setting"));
    kinds.sort();
    kinds.dedup();
    kinds
}

fn link_of(name: &str, options: &str) -> String {
    let mut tab = Browser::numbered(9).open("");
    tab.score_foods(&format!("{options}&names={name}"), 3);
    format!("#replay={}", tab.replay_code().unwrap())
}

fn catch_up_and_close(tab: &mut Tab) {
    tab.hear_other_tabs();
    tab.suspend();
}

#[test]
fn a_game_leaves_with_all_its_sittings_and_no_backup_brings_it_back() {
    let browser = Browser::new();
    browser.open("").score_foods("seed=2", 1);
    under_way(&browser, "seed=1", 2).keys("Space");
    let (midway, mut tab) = (browser.backup(), browser.open(""));
    tab.keys("Space");
    tab.eat(1);
    tab.keys("Escape");
    let (whole, mut other) = (browser.backup(), browser.open(""));
    other.choose("Scores > 1. > Watch");

    tab.about_game();
    tab.choose("Erase this game > Yes");
    assert_eq!(tab.notices(), ["It is erased."]);
    catch_up_and_close(&mut other);
    assert_eq!(
        (other.phase(), other.state().best, other.replay()),
        ("menu", 10, None)
    );
    tab.paste(&midway);
    tab.paste(&whole);
    tab.assert_shows("What you have erased stays erased.");
    assert_eq!(
        (
            browser.scores(),
            browser.totals()[0],
            tab.waiting().is_some()
        ),
        (vec![10], 1, false)
    );
    assert_eq!(browser.stored().matches("replay=").count(), 1);
}

#[test]
fn a_friend_leaves_every_table_and_the_race_against_them() {
    let browser = Browser::new();
    browser.follow(&link_of("Zed", "challenge=2026-12-25"));
    let mut race = browser.follow(&link_of("Zed", "seed=1"));
    race.keys("KeyY Enter");
    race.eat(1);
    race.keys("Space");
    let mut tab = browser.open("");
    tab.keys("KeyN");
    tab.choose("Scores > Friends > Erase a friend > Zed > Yes");
    catch_up_and_close(&mut race);
    assert_eq!(kinds(&browser), ["erased", "game"]);
    assert!(!browser.stored().contains("Zed") && !browser.stored().contains("ghost"));
    assert_eq!(browser.open("").state().score, 10);
}

#[test]
fn a_removed_level_is_in_no_backup_and_leaves_with_its_versions_and_games() {
    let browser = author_of("First");
    let link = level_link(&browser);
    win(&mut browser.follow(&link));
    let mut other = editor(&browser);
    set(&mut other, "name", "Second");
    let (backup, mut tab) = (browser.backup(), browser.open(""));
    tab.choose("Make a level > Second > Remove > Back");
    assert!(!browser.backup().contains("levels="));

    tab.choose("Removed > Second > Erase for good > Yes");
    assert_eq!(tab.labels(), ["Back"]);
    catch_up_and_close(&mut other);
    draw(&mut other, 5, 2);
    browser.import(&backup);
    assert_eq!(kinds(&browser), ["erased"]);
    browser.follow(&link);
    assert_eq!(browser.store().levels().len(), 1);
}

#[test]
fn an_erased_pack_spares_the_levels_and_games_that_are_kept_elsewhere() {
    let browser = author_of("Kept");
    let kept = browser.store().levels()[0].level.text();
    let mut tab = browser.open("");
    tab.paste(&format!(
        "pack = Box\n{kept}{}",
        kept.replace("Kept", "Gone").replace("@ *", "@* ")
    ));
    for level in ["1", "2"] {
        tab.choose(level);
        tab.keys("KeyO");
        win(&mut tab);
        tab.keys("Escape");
    }
    tab.choose(
        "This pack > Remove > Back > Back > Make a level > Removed > Box > Erase for good > Yes",
    );
    assert!(!browser.stored().contains("Box"));
    assert_eq!(
        (browser.store().levels().len(), browser.totals()[0]),
        (1, 1)
    );
}

#[test]
fn everything_asks_once_offers_a_backup_and_is_not_written_back() {
    let browser = author_of("Mine");
    let mut others = [editor(&browser), under_way(&browser, "seed=1", 1)];
    let mut tab = browser.open("");
    tab.keys("KeyN");
    tab.choose("Settings > Erase everything");
    assert_eq!(
        tab.labels(),
        ["Cancel", "Export a backup first", "Yes, erase", "Back"]
    );
    tab.choose("Export");
    let Some(Effect::SaveFile { text, .. }) = tab.effects().pop() else {
        panic!("no file")
    };
    tab.choose("Yes");
    assert_eq!(tab.effects(), [Effect::EraseEverything]);
    assert_eq!(
        (tab.notices(), tab.state().best),
        (vec!["Everything is erased."], 0)
    );

    browser.shared().database.clear();
    for other in &mut others {
        catch_up_and_close(other);
        assert!(matches!(other.instance.app.screen(), Screen::Menu(_)));
    }
    assert_eq!(browser.stored(), "");
    tab.paste(&text);
    assert_eq!(browser.backup(), text);
}
