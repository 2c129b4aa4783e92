//! What earlier releases stored, and their backups, open whole. Each `contents.json` is what the
//! last of them read from the same data.

use crate::support::{Browser, Tab, body, entry, seal, site};
use serde_json::{Value, json};
use snake::internals::*;
use snake::{Date, Edition, Level, Pace, Replay, Setup, Skill, Walls};

pub fn fixture(path: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{path}")).unwrap()
}

pub fn with_storage(folder: &str) -> Browser {
    let browser = Browser::new();
    let storage = fixture(&format!("{folder}/storage.json"));
    browser.shared().local_storage = serde_json::from_str(&storage).unwrap();
    browser
}

/// Lists are sorted, and codes are in the newest format, so that equal contents are equal.
pub fn normalized(mut contents: Value) -> Value {
    let drafts = contents.as_object_mut().unwrap().remove("drafts");
    let levels = contents["levels"].as_array_mut().unwrap();
    levels.extend(drafts.iter().flat_map(|it| it.as_array().unwrap().clone()));
    for list in contents
        .as_object_mut()
        .unwrap()
        .values_mut()
        .filter_map(Value::as_array_mut)
    {
        for item in list.iter_mut().filter_map(Value::as_object_mut) {
            for code in item.values_mut() {
                if let Some(Ok(replay)) = code.as_str().map(Replay::parse) {
                    *code = replay.code().into();
                }
            }
        }
        list.sort_by_key(Value::to_string);
    }
    contents
}

pub fn contents_of(browser: &Browser) -> Value {
    let store = browser.store();
    let records = store.records();
    let rules = records.rules().into_iter();
    let campaign = (1..=24).map(|number| (number, Level::campaign(number).unwrap()));
    let levels = campaign
        .clone()
        .map(|(_, level)| Setup::for_level(level, Edition::Classic));
    let tables = rules
        .map(Table::of_rules)
        .chain(levels.filter_map(|it| Table::of(&it)));
    let best_games = tables.flat_map(|table| records.table(&table)).map(|it| {
        let replay = store.replay_of(it).map(|it| it.code());
        json!({ "score": it.score, "length": it.length, "date": it.date.to_string(), "steps": it.steps, "replay": replay })
    });
    let medal = |finish: Finish| finish.medal.map(|it| format!("{it:?}"));
    let finishes = campaign.filter_map(|(number, level)| {
        let finish = store.best_finish(&level)?;
        Some(json!({ "level": number, "medal": medal(finish), "steps": finish.steps }))
    });
    let dates = (20261220..=20261231).filter_map(Date::from_number);
    let days = dates
        .map(|date| (date, records.day(date)))
        .filter(|(_, day)| day.daily.was_played || day.challenge.was_played);
    let days = days.map(|(date, day)| {
        json!({
            "date": date.to_string(), "onItsDay": day.on_its_day,
            "dailyBest": day.daily.best, "challengeBest": day.challenge.best,
            "medal": day.challenge.finish.and_then(medal), "steps": day.challenge.finish.map(|it| it.steps),
        })
    });
    let matches = [Skill::Easy, Skill::Normal, Skill::Hard].map(|skill| {
        let results = records.match_results(skill);
        json!({ "skill": skill.name(), "wins": results.wins, "losses": results.losses })
    });
    let [games, foods, wins, longest] = browser.totals();
    let mut contents = json!({
        "totals": { "games": games, "foods": foods, "wins": wins, "longest": longest },
        "records": Vec::from_iter(best_games),
        "finishes": Vec::from_iter(finishes),
        "days": Vec::from_iter(days),
        "matches": matches,
        "levels": Vec::from_iter(store.levels().iter().map(|it| it.level.text())),
    });
    let places = [("", ""), ("/any", "#sidebar"), ("/article.html", ":1")];
    let mut unfinished = Vec::new();
    for place in places.map(|(page, element)| Owner {
        page: page.into(),
        element: element.into(),
    }) {
        for game in store.unfinished(&place, None) {
            let saved = store.resume(&game.record.id, &place).unwrap();
            let ghost = saved.ghost.map(|it| it.code());
            let game = json!({ "replay": saved.simulation.replay().code(), "ghost": ghost });
            if !unfinished.contains(&game) {
                unfinished.push(game);
            }
        }
    }
    contents["unfinished"] = unfinished.into();
    normalized(contents)
}

#[track_caller]
pub fn assert_holds(browser: &Browser, contents: &str) {
    let expected = normalized(serde_json::from_str(&fixture(contents)).unwrap());
    let found = contents_of(browser);
    for (name, expected) in expected.as_object().unwrap() {
        assert_eq!(&found[name], expected, "{name} of {contents}");
    }
}

#[test]
fn storage_and_backups_open_whole_and_count_once_in_any_order() {
    for folder in ["v1", "v2", "v2/played"] {
        let backup = fixture(&format!("{folder}/backup.txt"));
        let (migrated, imported, later) = (with_storage(folder), Browser::new(), Browser::new());
        assert_eq!(migrated.open("").notices(), [""; 0]);
        imported.import(&backup);
        later.import(&imported.backup());
        for browser in [migrated, imported, later] {
            assert_holds(&browser, &format!("{folder}/contents.json"));
            browser.shared().local_storage = with_storage(folder).shared().local_storage.clone();
            browser.import(&backup);
            assert_holds(&browser, &format!("{folder}/contents.json"));
            assert!(
                !browser
                    .shared()
                    .local_storage
                    .keys()
                    .any(|it| it.starts_with("snake.v"))
            );
        }
    }
}

#[test]
fn an_earlier_backup_brings_back_no_game_that_went_on() {
    let browser = with_storage("v2/played");
    let mut tab = browser.open("");
    let before = contents_of(&browser);
    tab.paste(&fixture("v2/played/earlier-backup.txt"));
    for name in ["totals", "records", "unfinished"] {
        assert_eq!(contents_of(&browser)[name], before[name]);
    }
}

#[test]
fn a_migration_that_is_cut_off_or_runs_in_two_tabs_counts_once() {
    let browser = with_storage("v2/played");
    browser.shared().is_full = true;
    let tabs = [browser.open(""), browser.open(""), browser.open("")];
    browser.shared().is_full = false;
    tabs.into_iter()
        .skip(1)
        .for_each(|mut tab: Tab| tab.hear_other_tabs());
    assert_holds(&browser, "v2/played/contents.json");
}

#[test]
fn a_released_game_is_played_on_and_counts_once() {
    let browser = with_storage("v1");
    let mut tab = browser.open("");
    tab.keys("Space");
    tab.eat(4);
    tab.keys("Escape");
    browser.import(&fixture("v1/backup.txt"));
    assert_eq!(
        (browser.scores(), browser.totals()[0]),
        (vec![60, 50, 40, 30, 10], 8)
    );
    assert_eq!(browser.open("").phase(), "menu");
}

#[test]
fn a_namespace_gets_its_own_data_alone() {
    let in_namespace = |name| {
        let browser = with_storage("v2/played");
        browser.visit(site(), Language::English, name, "", "");
        browser
    };
    assert_holds(&in_namespace("blog"), "v2/played/contents-of-blog.json");
    assert_eq!(in_namespace("a/b%").scores(), [40]);
    assert_eq!(in_namespace("other").stored(), "");
}

#[test]
fn the_settings_of_both_versions_stand() {
    let settings = |folder| with_storage(folder).open("").settings().clone();
    let (v1, v2) = (settings("v1"), settings("v2"));
    assert_eq!(
        (v1.language, v1.theme, v1.pad),
        (Some(Language::Simplified), Theme::Light, PadMode::On)
    );
    assert_eq!(
        (v1.sound, v1.vibration, v1.hanzi_wall),
        (false, false, true)
    );
    assert_eq!(
        (v1.rules.edition, v1.control_of("KeyI")),
        (Edition::Star, Some(Control::Up))
    );
    assert_eq!(
        (v2.language, v2.theme, v2.pad),
        (
            Some(Language::Traditional),
            Theme::ColourBlind,
            PadMode::Off
        )
    );
    assert_eq!(
        (v2.rules.pace, v2.speed, v2.has_read_instructions),
        (Pace::Steady, Some(4), true)
    );
    assert_eq!(
        (v2.versus.players, v2.versus.skill, v2.versus.rounds),
        (2, Skill::Hard, 5)
    );
    assert_eq!(v2.own_key(Control::Left).unwrap().name(), "Ф");
    let rules = settings("v2/played").rules;
    assert_eq!(
        (rules.edition, rules.walls, rules.pace),
        (Edition::Star, Walls::Wrap, Pace::Steady)
    );
}

#[test]
fn a_damaged_entry_is_skipped_and_told_of_once_on_whichever_screen_opens() {
    let mut over = body(5, &[]);
    over[10] = 1;
    let save = |code| {
        entry(
            "unfinished.0-27-25-0-0-1-0.1-1",
            &format!("5,0,1,20261225,{code}"),
        )
    };
    for (damaged, link) in [
        (("snake.v1.totals.1-1".into(), "1,0,0,0,,7".into()), ""),
        (
            ("snake.v1.more".into(), "{\"broken\"\n".into()),
            "?daily=2026-12-25",
        ),
        (entry("setting.theme", "1,5,0,0,"), "#level=3"),
        (save(seal(&[1, 2])), ""),
        (save(seal(&over)), ""),
    ] {
        let browser = with_storage("v2/played");
        browser.shared().local_storage.extend([damaged]);
        browser
            .follow(link)
            .assert_shows("Some saved data is damaged");
        assert!(browser.open("").notices().is_empty());
        assert_eq!(browser.totals()[0], 29);
    }
}

#[test]
fn copies_that_parted_under_one_name_in_version_1_both_stand() {
    let saved = |foods, steps| {
        let mut tab = crate::support::under_way(&Browser::new(), "seed=1&walls=wrap", foods);
        tab.ticks(steps);
        let value = format!("0,0,1,20261225,{}", tab.replay_code().unwrap());
        let (key, value) = entry("unfinished.0-27-25-1-0-1-0.1-1", &value);
        format!("snake-backup 1\n{key}={value}\nend 1\n")
    };
    let browser = Browser::new();
    for backup in [saved(4, 0), saved(1, 500), saved(1, 0), saved(1, 500)] {
        browser.import(&backup);
    }
    assert_eq!(
        contents_of(&browser)["unfinished"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}
