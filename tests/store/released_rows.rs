//! What version 3 stored, exported and shared opens whole.

use crate::released::{assert_holds, contents_of, fixture, normalized, with_storage};
use crate::support::Browser;
use serde_json::{Value, json};
use snake::internals::*;
use snake::{Date, Level};

fn with_database(file: &str) -> Browser {
    let browser = Browser::new();
    browser.wait(24 * 3_600_000);
    browser.shared().database = serde_json::from_str(&fixture(file)).unwrap();
    browser
}

/// What `contents.json` has beyond that of earlier versions.
fn all_contents_of(browser: &Browser) -> Value {
    let (store, mut contents) = (browser.store(), contents_of(browser));
    let finish = |level: &Level| {
        let finish = store.best_finish(level)?;
        Some(json!({ "medal": finish.medal.map(|it| format!("{it:?}")), "steps": finish.steps }))
    };
    let history = |it: &StoredLevel| {
        let mut store = browser.store();
        let undoing = std::iter::successors(Some(it.clone()), |it| store.undo_change(it, 0));
        json!({
            "name": it.level.name(), "origin": format!("{:?}", it.origin), "canRedo": it.can_redo(),
            "undoing": Vec::from_iter(undoing.map(|it| it.level.code())), "finish": finish(&it.level),
        })
    };
    let pack = |it: &StoredPack| {
        let levels = it
            .levels()
            .map(|it| json!({ "text": it.text(), "finish": finish(&it) }));
        json!({ "name": it.name, "isOwn": it.members.is_some(), "isRemoved": it.is_removed, "levels": Vec::from_iter(levels) })
    };
    let standings = store
        .contests()
        .into_iter()
        .flat_map(|it| store.standings(&it));
    let friends = standings.filter_map(|it| {
        let replay = store.replay_of(&it.record)?.code();
        Some(json!({ "name": it.friend?.name, "score": it.record.score, "replay": replay }))
    });
    contents["histories"] = store.levels().iter().map(history).collect();
    contents["removedLevels"] = store
        .removed_levels()
        .iter()
        .map(|it| it.level.text())
        .collect();
    contents["packs"] = store.packs().iter().map(pack).collect();
    contents["friends"] = friends.collect();
    contents["puzzle1"] = json!(finish(&Level::puzzle(1).unwrap()));
    normalized(contents)
}

/// What version 3 read, and the two things that it hid: the medal on a level that was proven
/// afterwards, and a day of the streak that was played a day early.
fn expected() -> Value {
    let mut contents: Value = serde_json::from_str(&fixture("v3/contents.json")).unwrap();
    let gold = json!({ "medal": "Gold", "steps": 73 });
    contents["histories"][3]["finish"] = gold.clone();
    contents["packs"][2]["levels"][1]["finish"] = gold;
    contents["days"][0]["onItsDay"] = true.into();
    normalized(contents)
}

#[track_caller]
fn assert_is_whole(browser: &Browser) {
    let found = all_contents_of(browser);
    for (name, expected) in expected().as_object().unwrap() {
        assert_eq!(&found[name], expected, "{name}");
    }
}

#[test]
fn its_database_and_backups_open_whole_and_count_once_in_any_order() {
    let (migrated, imported, in_order) = (
        with_database("v3/database.json"),
        Browser::new(),
        Browser::new(),
    );
    assert_eq!(migrated.open("").notices(), [""; 0]);
    imported.import(&fixture("v3/backup.txt"));
    in_order.import(&fixture("v3/earlier-backup.txt"));
    in_order.import(&fixture("v3/backup.txt"));
    for browser in [migrated, imported, in_order] {
        assert_is_whole(&browser);
        for backup in [
            fixture("v3/earlier-backup.txt"),
            fixture("v3/backup.txt"),
            browser.backup(),
        ] {
            browser.import(&backup);
            assert_is_whole(&browser);
        }
        let store = browser.store();
        assert!(
            store
                .levels()
                .iter()
                .all(|it| store.other_versions(&it.id).is_empty())
        );
    }
}

#[test]
fn each_of_its_rows_gets_a_value_of_its_own_and_a_removed_friend_leaves() {
    let browser = with_database("v3/database.json");
    let tab = browser.open("");
    let today = Date::parse("2026-12-25").unwrap();
    assert_eq!(
        (
            tab.state().steps,
            tab.context().store.records().streak(today)
        ),
        (5, 2)
    );
    let settings = tab.settings();
    assert_eq!(
        (
            settings.nickname.as_deref(),
            settings.theme,
            settings.rules.foods
        ),
        (Some("Ann"), Theme::Light, 2)
    );
    assert!(
        browser
            .shared()
            .database
            .values()
            .all(|it| it.lines().count() == 1)
    );
    assert!(!browser.stored().contains("Zed"));
    let stored = browser.stored();
    browser.open("");
    assert_eq!(browser.stored(), stored);
}

#[test]
fn its_links_and_files_lead_to_the_authors_own_and_open_for_a_friend() {
    let links: Value = serde_json::from_str(&fixture("v3/links.json")).unwrap();
    let link = |name: &str| links[name].as_str().unwrap().to_owned();
    let author = with_database("v3/database.json");
    for (text, shown) in [
        (link("replay"), "Score: 50"),
        (link("level"), "Garden"),
        (link("pack"), "Ann's 关卡"),
        (fixture("v3/pack.txt"), "Ann's 关卡"),
    ] {
        for browser in [&author, &Browser::numbered(1)] {
            let mut tab = browser.open("");
            tab.paste(&text);
            tab.assert_shows(shown);
        }
        assert_is_whole(&author);
    }
}

#[test]
fn what_it_took_over_from_version_2_counts_once_beside_the_old_entries() {
    let browser = with_database("v3/upgraded-database.json");
    assert_holds(&browser, "v2/played/contents.json");
    browser.shared().local_storage = with_storage("v2/played").shared().local_storage.clone();
    assert_eq!(browser.open("").notices(), [""; 0]);
    assert_holds(&browser, "v2/played/contents.json");
}
