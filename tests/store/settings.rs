//! Settings, and stores under a namespace.

use crate::browser::{Browser, import};
use crate::player::*;
use crate::released::list;
use snake::internals::*;
use snake::*;

fn key(code: &str, label: &str) -> Option<OwnKey> {
    Some(OwnKey {
        code: code.into(),
        label: label.into(),
    })
}

pub fn change_everything(store: &mut Store) {
    let mut lineup = Lineup::new(2, 1);
    (lineup.skill, lineup.rounds) = (Skill::Hard, 5);
    for change in [
        Change::Language(Some(Language::Traditional)),
        Change::Theme(Theme::ColourBlind),
        Change::Sound(false),
        Change::Vibration(false),
        Change::Pad(PadMode::Off),
        Change::HanziWall(true),
        Change::OwnKey(Control::Left, key("KeyQ", "Ф")),
        Change::Rule(RuleChange::Pace(Pace::Steady)),
        Change::Speed(Some(4)),
        Change::HasReadInstructions(true),
        Change::Versus(lineup),
    ] {
        store.change(change, 1_798_200_000);
    }
}

pub fn assert_everything_changed(it: &Settings) {
    assert_eq!(
        (it.language, it.theme),
        (Some(Language::Traditional), Theme::ColourBlind)
    );
    assert_eq!(
        (it.sound, it.vibration, it.pad, it.hanzi_wall),
        (false, false, PadMode::Off, true)
    );
    assert_eq!(it.own_key(Control::Left).cloned(), key("KeyQ", "Ф"));
    assert_eq!(
        (it.rules.pace, it.speed, it.has_read_instructions),
        (Pace::Steady, Some(4), true)
    );
    let lineup = it.versus.unwrap();
    assert_eq!(
        (lineup.players, lineup.rivals, lineup.skill, lineup.rounds),
        (2, 1, Skill::Hard, 5)
    );
}

#[test]
fn every_setting_outlasts_a_reload_and_a_backup_of_version_1() {
    let [home, away] = [0, 1].map(Browser::numbered);
    change_everything(&mut home.store());
    assert!(home.store().export().starts_with("snake-backup 1\n"));
    let mut player = Player::open(&away);
    player.import_from(&home);
    assert_everything_changed(home.store().settings());
    assert_everything_changed(player.store.settings());
}

#[test]
fn a_rule_changed_in_an_older_tab_leaves_the_others_as_they_are_stored() {
    let browser = Browser::new();
    let (mut older, mut newer) = (browser.store(), browser.store());
    newer.change(Change::Rule(RuleChange::Walls(Walls::Wrap)), 1);
    newer.change(Change::Rule(RuleChange::Pace(Pace::Steady)), 1);
    older.change(Change::Rule(RuleChange::Foods(3)), 1);
    let rules = browser.store().settings().rules;
    assert_eq!(
        (rules.walls, rules.pace, rules.foods),
        (Walls::Wrap, Pace::Steady, 3)
    );
    // The released version can still read them.
    assert_eq!(list(&browser, "setting.rules")[0].2, "0-27-25-1-0-3-0");

    newer.notice_change(Some("snake.v1.setting.rules"));
    assert_eq!(newer.settings().rules, rules);
    newer.change(Change::Rule(RuleChange::Pace(Pace::Manual)), 1);
    assert_eq!(browser.store().settings().rules.pace, Pace::Manual);
}

#[test]
fn a_key_has_one_job_and_a_label_that_is_no_typed_text_is_not_kept() {
    let mut store = Browser::new().store();
    store.change(Change::OwnKey(Control::Up, key("KeyQ", "A")), 1);
    store.change(Change::OwnKey(Control::Pause, key("KeyQ", "Dead")), 1);
    assert_eq!(store.settings().own_key(Control::Up), None);
    assert_eq!(
        store.settings().own_key(Control::Pause).cloned(),
        key("KeyQ", "")
    );
}

#[test]
fn namespaces_see_nothing_of_each_other_but_can_swap_backups() {
    let browser = Browser::new();
    let open = |name| Player {
        store: Store::new(browser.storage(), 5, name),
        browser: browser.clone(),
        game: None,
    };
    let names = ["blog", "blog/", "blog%2F", "blog/.v1", "博客", ""];
    for (foods, name) in (1..).zip(names) {
        // All that the released version looks at.
        assert!(!browser.stored().keys().any(|key| key.starts_with("snake.")));
        open(name).score(foods);
    }
    for (foods, name) in (1..).zip(names) {
        let mut player = open(name);
        assert_eq!(
            (
                player.store.best(plain_table()),
                player.store.totals().games
            ),
            (foods * 10, 1)
        );
        assert_eq!(player.troubles(), []);
    }
    import(&mut browser.store(), open("blog").store.export()).unwrap();
    assert_eq!(scores(&browser), [60, 10]);
}
