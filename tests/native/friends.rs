//! Nicknames, and friends' games beside the player's own.

use crate::packs::trio;
use crate::support::{Browser, Tab, crc32, site};
use snake::internals::{Effect, Language, Site};
use snake::{Level, Pack, Replay};

/// What somebody of that name sends after a game of so many foods.
pub fn message(nickname: &str, options: &str, foods: u32) -> String {
    message_from(crc32(nickname.as_bytes()).into(), nickname, options, foods)
}

fn message_from(browser: u64, nickname: &str, options: &str, foods: u32) -> String {
    let mut tab = Browser::numbered(browser.wrapping_add(100)).open("");
    tab.set_nickname(nickname);
    tab.score_foods(options, foods);
    share(&mut tab)
}

fn share(tab: &mut Tab) -> String {
    tab.about_game();
    tab.choose("Copy the result");
    tab.copied()
}

fn names_in(text: &str) -> Vec<String> {
    Replay::parse(text).unwrap().setup().names.clone()
}

fn table_of_classic(browser: &Browser) -> Vec<String> {
    let mut tab = browser.open("");
    tab.choose("Scores > Friends > Classic");
    tab.table()
}

#[test]
fn the_first_share_asks_for_a_nickname_and_then_happens() {
    for (answer, names) in [
        (" 小明,\u{202e}Lee\n", vec!["小明 Lee"]),
        ("Bartholomew the Great", vec!["Bartholomew the"]),
        ("", vec![]),
    ] {
        let mut tab = Browser::new().open("");
        tab.score_foods("seed=1", 1);
        tab.about_game();
        tab.effects();
        tab.choose("Copy the link");
        assert_eq!(tab.effects(), []);
        tab.fill("Nickname", answer);
        assert_eq!(names_in(&tab.copied()), names);

        tab.reload();
        tab.choose("Scores > 1. > Save as a file");
        let [Effect::SaveFile { text, .. }] = &tab.effects()[..] else {
            panic!("it asks again");
        };
        assert_eq!(names_in(text), names);
    }
}

#[test]
fn the_nickname_is_changed_in_settings_and_never_signs_another_persons_game() {
    let mut tab = Browser::new().open("");
    tab.choose("Settings");
    tab.fill("Nickname", "Ann");
    tab.assert_shows("Nickname: Ann");
    tab.paste(&message("", "seed=1", 1));
    tab.about_game();
    tab.choose("Copy the link");
    assert_eq!(names_in(&tab.copied()), [""; 0]);

    tab.paste(&message("Bo", "seed=1", 2));
    tab.keys("KeyY Enter");
    tab.eat(1);
    tab.keys("Escape KeyV KeyO");
    tab.choose("Copy the link");
    assert_eq!(names_in(&tab.copied()), ["Ann"]);
}

#[test]
fn each_friends_best_stands_beside_the_players_and_counts_for_nothing_else() {
    let browser = Browser::new();
    browser.open("").score_foods("seed=9", 2);
    let own = (browser.totals(), browser.scores());
    for (name, foods) in [("Ann", 1), ("Ann", 4), ("Ann", 3), ("Bo", 2), ("", 1)] {
        let message = message(name, "seed=1", foods);
        let tab = browser.follow(message.rsplit(' ').next().unwrap());
        tab.assert_shows("Can you beat it?");
    }
    let lines = [
        "1. Ann Score: 40",
        "2. You Score: 20",
        "2. Bo Score: 20",
        "4. A friend Score: 10",
    ];
    assert_eq!(table_of_classic(&browser), lines);
    assert_eq!((browser.totals(), browser.scores()), own);
    browser.open("").assert_shows("The original · Best: 20");

    let restored = Browser::numbered(1);
    restored.import(&browser.backup());
    assert_eq!(table_of_classic(&restored), lines);
    assert_eq!((restored.totals(), restored.scores()), own);
}

#[test]
fn a_line_is_watched_raced_and_erased_for_good() {
    let browser = Browser::new();
    let (mut tab, best) = (browser.open(""), message("Ann", "seed=1", 2));
    tab.paste(&format!("{}\n{best}", message("Ann", "seed=1", 1)));
    tab.choose("1. Ann > Watch");
    tab.run_out();
    assert_eq!(tab.state().score, 20);
    tab.keys("Escape");
    tab.choose("Race");
    tab.keys("Enter");
    tab.eat(3);
    tab.keys("Escape Escape");
    assert_eq!(tab.table(), ["1. You Score: 30", "2. Ann Score: 20"]);

    let backup = browser.backup();
    tab.choose("2. Ann > Erase a friend > Cancel > Back");
    assert_eq!(tab.table().len(), 2);
    tab.choose("2. Ann > Erase a friend > Yes");
    assert_eq!(tab.table(), ["1. You Score: 30"]);
    tab.paste(&backup);
    tab.choose("Scores > Friends");
    assert_eq!(tab.labels(), ["Paste a link", "Back"]);
    tab.paste(&best);
    assert_eq!(table_of_classic(&browser).len(), 2);
}

#[test]
fn a_pasted_chat_gives_all_its_friends_games_and_names_what_is_wrong() {
    let mut tab = Browser::new().open("");
    tab.set_nickname("Me");
    tab.score_foods("seed=9", 1);
    tab.about_game();
    tab.choose("Copy the result");
    let (own, ann) = (tab.copied(), message("Ann", "seed=1", 2));
    let (cut, star) = (message("Cy", "seed=1", 1), message("Bo", "edition=star", 1));
    let demo = message("", "pilot=auto&seed=1", 1);
    tab.paste(&format!(
        "[9:01] Ann: {ann}\r\n> {ann}\nlol\nCy: {}…\n我：{own}。\n{demo}\n{star} bye",
        &cut[..cut.len() - 9]
    ));
    assert_eq!(
        tab.notices(),
        ["Links read: 5. Friends' games: 2. Your own: 1. Levels and packs: 0."]
    );
    assert_eq!(
        tab.table(),
        [
            "Link 2, on line 4 Cannot open it: it is damaged or was altered.",
            "Link 4, on line 6 There is nothing to keep of it. Open it by itself."
        ]
    );
    tab.choose("Back");
    assert_eq!(tab.labels()[2..4], ["Star", "Classic"]);
    tab.choose("Classic");
    assert_eq!(tab.table(), ["1. Ann Score: 20", "2. You Score: 10"]);
    tab.paste(&format!("{ann}\n").repeat(201));
    assert_eq!(tab.notices(), ["Cannot open it: it has over 200 links."]);
}

#[test]
fn a_friends_daily_leads_to_the_challenge_and_shows_the_way_only_afterwards() {
    let mut ann = Browser::numbered(7).open("");
    ann.set_nickname("Ann");
    ann.start("challenge=2026-12-24&edition=star").unwrap();
    ann.win();
    let line = format!("1. Ann Steps: {}", ann.state().steps);
    ann.about_game();
    ann.choose("Copy the result");
    let message = ann.copied();

    let browser = Browser::new();
    let mut tab = browser.follow(message.lines().last().unwrap());
    tab.assert_shows("Daily challenge 2026-12-24");
    tab.assert_shows("Play it first.");
    tab.choose("1. Ann");
    assert_eq!(tab.table(), [&*line]);
    tab.choose("Start");
    assert!(tab.play().unwrap().ghost().is_none());
    tab.keys("Enter");
    tab.eat(1);
    tab.paste(&message);
    tab.assert_shows("Play it first.");

    tab.keys("Escape");
    tab.choose("Continue");
    tab.keys("Escape Escape");
    tab.choose("Today > Th 24");
    assert_eq!((&tab.table()[0], &tab.table()[1][..6]), (&line, "2. You"));
    tab.choose("1. Ann > Watch");
    tab.run_out();
    assert_eq!(tab.state().outcome, Some("won"));
    assert_eq!(
        browser
            .store()
            .records()
            .day(snake::Date::parse("2026-12-24").unwrap())
            .challenge
            .finish,
        None
    );
}

#[test]
fn beside_a_share_sheet_there_are_still_three_ways_to_share() {
    let site = Site {
        can_share: true,
        ..site()
    };
    let mut tab = Browser::new().open_site(site, Language::English, "");
    tab.score_foods("seed=1", 1);
    tab.about_game();
    assert_eq!(
        tab.labels()[2..6],
        [
            "Share",
            "Copy the result",
            "Save as a file",
            "Race your best"
        ]
    );
    tab.choose("Share");
    tab.fill("Nickname", "Ann");
    assert!(
        matches!(tab.effects().last(), Some(Effect::Share { text }) if names_in(text) == ["Ann"])
    );
}

#[test]
fn every_level_and_pack_of_a_chat_is_kept() {
    let link = |code: String| format!("https://example.org/#level={code}");
    let level = |name| {
        link(
            Level::parse(&Level::puzzle(1).unwrap().text().replace("Breakfast", name))
                .unwrap()
                .code(),
        )
    };
    let (pack, ann) = (
        link(Pack::read(&trio()).unwrap().code()),
        message("Ann", "seed=1", 1),
    );
    let mut tab = Browser::new().open("");
    tab.paste(&format!(
        "try {} or {}!\n> {0}\n{pack}",
        level("One"),
        level("Two")
    ));
    assert_eq!(tab.labels()[2..5], ["Trio (pack of 3)", "Two", "One"]);

    let day = "https://example.org/?challenge=2026-12-25";
    tab.paste(&format!("{ann}\n{}\n{day}", level("Three")));
    assert_eq!(
        tab.notices(),
        ["Links read: 3. Friends' games: 1. Your own: 0. Levels and packs: 1."]
    );
    assert!(matches!(&tab.table()[..], [row] if row.starts_with("Link 3, on line 3")));
    assert_eq!(tab.browser.store().levels()[0].level.name(), "Three");
}

#[test]
fn backing_out_of_the_nickname_shares_nothing_and_no_name_outranks_none() {
    let old = Browser::numbered(1);
    old.open("").set_nickname("Ann");
    let mut tab = Browser::new().open("");
    tab.browser.wait(60_000);
    tab.score_foods("seed=1", 1);
    tab.about_game();
    tab.choose("Copy the link");
    tab.effects();
    tab.keys("Escape");
    assert_eq!((tab.effects(), &tab.settings().nickname), (vec![], &None));
    tab.choose("Copy the link");
    tab.fill("Nickname", "");
    tab.paste(&old.backup());
    assert_eq!(tab.settings().nickname.as_deref(), Some("Ann"));
}

#[test]
fn friends_are_told_apart_whatever_they_call_themselves() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.score_foods("seed=9", 1);
    let sent = [
        (1, "Ann", 8),
        (2, "Ann", 7),
        (3, "", 6),
        (3, "", 2),
        (4, "", 5),
        (5, "you", 4),
        (6, "Bo", 3),
        (6, "Bob", 2),
    ];
    for (person, name, foods) in sent {
        tab.paste(&message_from(person, name, "seed=1", foods));
    }
    let lines = table_of_classic(&browser);
    let names = Vec::from_iter(
        lines
            .iter()
            .map(|it| it[3..].split(" Score").next().unwrap()),
    );
    let without_numbers =
        Vec::from_iter(names.iter().map(|it| it.trim_end_matches(char::is_numeric)));
    assert_eq!(
        without_numbers,
        [
            "Ann #",
            "Ann #",
            "A friend #",
            "A friend #",
            "you #",
            "Bob",
            "You"
        ]
    );
    assert!(names[0] != names[1] && names[2] != names[3], "{names:?}");
}

#[test]
fn a_friend_with_the_same_moves_ties() {
    let win = |browser, name: &str, options: &str| {
        let mut tab = Browser::numbered(browser).open("");
        tab.set_nickname(name);
        tab.start(options).unwrap();
        crate::turns::walk(&mut tab, "RRRRRRRDDLLLLLL");
        tab
    };
    let signed = share(&mut win(1, "Bo", "puzzle=1"));
    let unsigned = win(2, "", "puzzle=1&names=Bo").replay_code().unwrap();
    for link in [signed, unsigned] {
        let mut tab = win(3, "Ann", "puzzle=1");
        tab.paste(&link);
        tab.keys("Escape");
        assert_eq!(tab.table(), ["1. You Steps: 15", "1. Bo Steps: 15"]);
    }
}

#[test]
fn unfinished_challenges_rank_by_foods_in_any_edition() {
    let mut tab = Browser::new().open("");
    let day = |name, edition, foods| {
        message(
            name,
            &format!("challenge=2026-12-25&edition={edition}"),
            foods,
        )
    };
    tab.paste(&(day("Ann", "classic", 1) + "\n" + &day("Bo", "plain", 3)));
    assert_eq!(
        tab.table(),
        ["1. Bo Foods eaten: 3", "2. Ann Foods eaten: 1"]
    );
}

#[test]
fn ones_own_link_in_a_new_browser_is_no_friend_once_the_backup_is_there() {
    let mut old = Browser::numbered(1).open("");
    old.set_nickname("Ann");
    old.score_foods("seed=1", 1);
    let first = share(&mut old);
    let backup = old.browser.backup();
    old.score_foods("seed=1", 2);
    let mut tab = Browser::numbered(2).open("");
    tab.paste(&format!("{first}\n{}", share(&mut old)));
    assert_eq!(tab.table(), ["1. Ann Score: 20"]);
    tab.paste(&backup);
    tab.paste(&message("Bo", "seed=1", 3));
    assert_eq!(
        table_of_classic(&tab.browser),
        ["1. Bo Score: 30", "2. You Score: 20"]
    );
}
