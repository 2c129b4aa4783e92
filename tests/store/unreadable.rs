//! Values that are damaged, from a later version, or somebody else's.

use crate::browser::Browser;
use crate::player::*;
use crate::writer::{body, entry, seal};
use snake::internals::*;
use snake::*;

fn holding(key_and_value: (String, String)) -> Browser {
    let browser = Browser::new();
    browser.shared().stored.extend([key_and_value]);
    browser
}

#[test]
fn what_cannot_be_read_is_kept_byte_for_byte_and_said_once() {
    let damages: [fn(&str) -> String; 4] = [
        |_| "{\"broken\"".into(),
        |_| String::new(),
        |value| value[..value.len() - 1].into(),
        |value| format!("9{value}"),
    ];
    let play = |player: &mut Player| {
        let daily = Setup::for_daily(player.browser.today());
        player.store.change(Change::Sound(false), 1);
        player.store.save_draft("draft", 1);
        player.begin(daily).eat(1).finish().begin(plain()).eat(1);
    };
    for damage in damages {
        let browser = Browser::new();
        play(&mut Player::open(&browser));
        for value in browser.shared().stored.values_mut() {
            *value = damage(value);
        }
        let damaged = browser.stored();

        let mut player = Player::open(&browser);
        assert_eq!(player.troubles(), [Trouble::Unreadable]);
        play(&mut player);
        let mut later = Player::open(&browser);
        assert_eq!(later.troubles(), []);
        assert!(later.game.is_some() && !later.store.settings().sound);
        assert_eq!(later.store.draft().as_deref(), Some("draft"));
        for (key, value) in &damaged {
            assert_eq!(browser.stored().get(key), Some(value));
        }

        let more = ("snake.v1.more".into(), "?".into());
        browser.shared().stored.extend([more]);
        assert_eq!(Player::open(&browser).troubles(), [Trouble::Unreadable]);
    }
}

#[test]
fn a_later_version_and_other_apps_are_left_alone() {
    for (key, troubles) in [
        ("snake.v2.score", &[Trouble::TooNew][..]),
        ("snake.v3.score", &[Trouble::TooNew]),
        ("snake.v10.score", &[Trouble::TooNew]),
        ("snakes", &[]),
        ("other", &[]),
    ] {
        let browser = holding((key.into(), "theirs".into()));
        let mut player = Player::open(&browser);
        assert_eq!(player.score(1).troubles(), troubles);
        assert_eq!(browser.stored()[key], "theirs");
        assert!(!player.store.export().contains("theirs"));
    }
}

#[test]
fn an_unfinished_game_by_later_rules_or_one_that_is_over_is_kept_and_passed_by() {
    const HAS_QUIT_AT: usize = 10;
    let mut over = body(5, &[]);
    over[HAS_QUIT_AT] = 1;
    for (body, trouble) in [(vec![1, 9], Trouble::TooNew), (over, Trouble::Unreadable)] {
        let value = format!("5,0,1,20261225,{}", seal(&body));
        let browser = holding(entry("unfinished.0-27-25-0-0-1-0.1-1", &value));
        let stored = browser.stored();
        let mut player = Player::open(&browser);
        assert!(player.game.is_none());
        assert_eq!(
            (player.troubles(), browser.stored()),
            (vec![trouble], stored)
        );
    }
}

#[test]
fn a_setting_that_no_player_could_choose_is_the_default() {
    for (name, value) in [
        ("setting.key0", "1,0,0,0,Enter"),
        ("setting.key0", "1,0,0,0,s\u{FFFD}ore\0"),
        ("setting.key0", &format!("1,0,0,0,{}", "K".repeat(99))),
        ("setting.theme", "1,5,0,0,"),
        ("setting.speed", "1,256,0,0,"),
        ("setting.rules", "1,0,0,0,0-99-25-0-0-1-0"),
        ("setting.versus", "1,0,0,0,4-3-0-3"),
    ] {
        let store = holding(entry(name, value)).store();
        assert_eq!(store.settings(), &Settings::default(), "{value}");
    }
}
