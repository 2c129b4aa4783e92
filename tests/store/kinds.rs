//! What version 2 adds: the steady pace, levels, matches, challenges and the editor's data.

use crate::browser::{Browser, import};
use crate::player::*;
use snake::internals::*;
use snake::*;

/// An open room, won with two foods.
pub fn level(header: &str) -> Level {
    let room = format!("#@{}#\n", " ".repeat(9)) + &format!("#{}#\n", " ".repeat(10)).repeat(7);
    let wall = "#".repeat(12);
    let text = format!(
        "{header}\ngoal = 2\nseed = 3\ngold = 30\nsilver = 60\nbronze = 90\nstart\n{wall}\n{room}{wall}\nend\n"
    );
    Level::parse(&text).unwrap()
}

pub fn level_setup() -> Setup {
    Setup::for_level(level(""), Edition::Classic)
}

pub fn challenge(date: u32) -> Setup {
    let mut setup = level_setup();
    setup.date = Date::from_number(date);
    setup
}

pub fn steady() -> Setup {
    let mut setup = plain();
    setup.rules.pace = Pace::Steady;
    setup
}

/// Wins the level after wasting some steps, and returns all the steps that it took.
pub fn win(player: &mut Player, setup: Setup, wasted: u32) -> u32 {
    reach_food(player.begin(setup).idle(wasted).eat(1).recorder());
    let steps = player.recorder().world().steps();
    player.finish();
    steps
}

fn date(number: u32) -> Date {
    Date::from_number(number).unwrap()
}

#[test]
fn new_kinds_of_game_are_saved_and_recorded_out_of_the_released_versions_reach() {
    for setup in [steady(), level_setup()] {
        let [home, away] = [0, 1].map(Browser::numbered);
        let mut player = Player::open(&home);
        player.begin(setup.clone()).eat(1);
        assert_eq!(
            Player::open(&home).recorder().replay(),
            player.recorder().replay()
        );
        player.finish();
        let is_safe =
            |key: &String| key.starts_with("snake.v2.") || key.starts_with("snake.v1.totals.");
        assert!(home.stored().keys().all(is_safe));
        assert!(home.store().export().starts_with("snake-backup 2\n"));

        assert_eq!(Player::open(&away).import_from(&home), Imported::Whole);
        let store = away.store();
        let records = store.records(Table::of(&setup));
        let replay = store.replay_of(&records[0]).unwrap();
        assert_eq!(
            (replay.setup(), replay.play().unwrap().score()),
            (&setup, records[0].score)
        );
        assert_eq!((store.best(plain_table()), store.totals().games), (0, 1));
    }
}

#[test]
fn a_level_is_known_by_how_it_plays() {
    let id = |header| LevelId::of(&level(header));
    assert_eq!(id(""), id("name = Another\nauthor = Somebody"));
    assert_ne!(id(""), id("foods = 2"));
}

#[test]
fn the_best_finish_stands_among_tabs_and_backups_and_ranks_first() {
    let [home, away] = [0, 1].map(Browser::numbered);
    let id = LevelId::of(&level(""));
    let (mut first, mut second) = (Player::open(&home), Player::open(&home));
    first.begin(level_setup()).eat(1).finish();
    assert_eq!(first.store.best_finish(id), None);
    let steps = win(&mut first, level_setup(), 100);
    assert_eq!(
        first.store.best_finish(id),
        Some(Finish { medal: None, steps })
    );

    let steps = win(&mut second, level_setup(), 0);
    win(&mut first, level_setup(), 40);
    win(&mut Player::open(&away), level_setup(), 40);
    assert_eq!(
        away.store().best_finish(id).unwrap().medal,
        Some(Medal::Silver)
    );
    Player::open(&home).import_from(&away);
    Player::open(&away).import_from(&home);
    for store in [home.store(), away.store()] {
        assert_eq!(
            store.best_finish(id),
            Some(Finish {
                medal: Some(Medal::Gold),
                steps
            })
        );
        assert_eq!(store.records(Table::of(&level_setup()))[0].steps, steps);
    }
}

#[test]
fn a_crash_as_a_level_is_won_leaves_its_medal_or_the_game() {
    for changes in 0..8 {
        let browser = Browser::new();
        let mut player = Player::open(&browser);
        reach_food(player.begin(challenge(20261225)).eat(1).recorder());
        browser.shared().changes_until_crash = changes;
        player.finish();
        browser.shared().changes_until_crash = usize::MAX;

        let mut player = Player::open(&browser);
        if player.game.is_some() {
            reach_food(player.recorder());
            player.finish();
        }
        let finish = player.store.best_finish(LevelId::of(&level("")));
        assert_eq!(finish.unwrap().medal, Some(Medal::Gold));
        assert_eq!(player.store.day(browser.today()).finish, finish);
    }
}

#[test]
fn another_seed_earns_no_medal_and_the_autopilot_leaves_no_trace() {
    let browser = Browser::new();
    let (mut piloted, mut reseeded) = (level_setup(), level_setup());
    (piloted.pilot, reseeded.seed) = (Pilot::Auto, 4);
    win(&mut Player::open(&browser), piloted, 0);
    assert!(browser.stored().is_empty());
    win(&mut Player::open(&browser), reseeded, 0);
    assert_eq!(browser.store().best_finish(LevelId::of(&level(""))), None);
    assert_eq!(browser.store().totals().wins, 1);
}

#[test]
fn one_streak_runs_over_dailies_and_challenges_and_each_day_has_its_own_results() {
    let browser = Browser::new();
    let mut player = Player::open(&browser);
    let daily_score = player
        .begin(Setup::for_daily(date(20261225)))
        .eat(1)
        .recorder()
        .world()
        .score();
    player.finish();
    browser.shared().today = 20261226;
    let steps = win(&mut player, challenge(20261226), 0);
    win(&mut player, challenge(20261226), 40);
    win(&mut player, challenge(20261224), 40);

    let days = [23, 24, 25, 26].map(|day| player.store.day(date(20261200 + day)));
    assert_eq!(
        days.map(|it| (it.was_played, it.on_its_day)),
        [(false, false), (true, false), (true, true), (true, true)]
    );
    assert_eq!(
        days.map(|it| (it.daily_best, it.challenge_best)),
        [(0, 0), (0, 20), (daily_score, 0), (0, 20)]
    );
    assert_eq!(
        days[3].finish,
        Some(Finish {
            medal: Some(Medal::Gold),
            steps
        })
    );
    assert_eq!(
        [26, 27, 28].map(|day| player.store.streak(date(20261200 + day))),
        [2, 2, 0]
    );

    // A backup fills the gap in a streak that has been counted already.
    let away = Browser::numbered(1);
    away.shared().today = 20261224;
    win(&mut Player::open(&away), challenge(20261224), 0);
    assert_eq!(player.store.streak(date(20261226)), 2);
    player.import_from(&away);
    assert_eq!(player.store.streak(date(20261226)), 3);
}

#[test]
fn the_later_draft_wins_whatever_its_text() {
    let [home, away] = [0, 1].map(Browser::numbered);
    let text = "name = 后门, \"one\"=:\r\n\0#@ #";
    home.store().save_draft("older", 1);
    away.store().save_draft(text, 2);
    Player::open(&away).import_from(&home);
    Player::open(&home).import_from(&away);
    assert_eq!(home.store().draft().as_deref(), Some(text));
    home.store().save_draft("", 2);
    Player::open(&home).import_from(&away);
    assert_eq!(home.store().draft(), None);
}

#[test]
fn a_level_that_was_removed_stays_removed_until_it_is_added_again() {
    let browser = Browser::new();
    let mut store = browser.store();
    let [one, two, three] = ["name = One", "name = 二", "name = Three"].map(level);
    for (now_s, level) in (1..).zip([&one, &two, &three]) {
        store.add_level(level, now_s);
    }
    let backup = store.export();
    store.remove_level(&two, 0);
    import(&mut store, backup).unwrap();
    assert_eq!(store.my_levels(), [three.clone(), one.clone()]);
    store.add_level(&two, 9);
    assert_eq!(browser.store().my_levels(), [two, three, one]);
}
