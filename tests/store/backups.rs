//! Export and import.

use crate::browser::{Browser, figures};
use crate::player::*;
use snake::internals::*;
use snake::*;

/// A browser with a setting, records, a daily result and an unfinished game.
fn well_used(number: u64) -> Browser {
    let browser = Browser::numbered(number);
    let mut player = Player::open(&browser);
    player.store.change(Change::Sound(false), 1);
    player.begin(Setup::for_daily(browser.today())).eat(1);
    player.finish().score(1).score(2).score(3);
    player.begin(plain()).eat(2);
    browser
}

#[test]
fn importing_merges_and_a_second_time_changes_nothing() {
    let (one, other) = (well_used(1), well_used(2));
    let mut player = Player::open(&other);
    player.finish();
    (4..=9).for_each(|foods| _ = player.score(foods));
    for _ in 0..2 {
        one.import(other.store().export()).unwrap();
        other.import(one.store().export()).unwrap();
        assert_eq!(one.stored(), other.stored());
        assert_eq!(scores(&one), [90, 80, 70, 60, 50, 40, 30, 30, 20, 20]);
        assert_eq!(figures(one.store().totals()), [15, 55, 0, 14]);
    }
}

#[test]
fn an_old_backup_does_not_bring_back_a_game_that_has_ended_with_a_record_or_without() {
    for (better_records, foods, later_foods) in [(0, 1, 1), (0, 1, 0), (10, 1, 0), (10, 0, 0)] {
        let browser = Browser::new();
        let mut player = Player::open(&browser);
        (0..better_records).for_each(|_| _ = player.score(2));
        player.begin(plain()).eat(foods).idle(1).save();
        let backup = browser.store().export();
        player.eat(later_foods).finish();
        let stored = browser.stored();
        browser.import(backup).unwrap();
        assert_eq!(browser.stored(), stored);
    }
}

#[test]
fn a_game_played_on_after_a_copy_of_it_ended_comes_through_a_backup() {
    for foods_of_copy in [0, 2] {
        let [browser, fresh, with_copy] = [0, 1, 2].map(Browser::numbered);
        let mut player = Player::open(&browser);
        player.begin(plain()).eat(foods_of_copy).idle(1).save();
        Player::open(&browser).finish();
        Player::open(&with_copy).import_from(&browser);
        player.eat(3);
        for into in [fresh, with_copy] {
            Player::open(&into).import_from(&browser);
            assert_eq!(
                Player::open(&into).recorder().world(),
                player.recorder().world()
            );
            assert_eq!((scores(&into), into.store().totals().games), (vec![], 0));
        }
    }
}

#[test]
fn the_later_setting_wins_an_import() {
    let [old, new] = [0, 1].map(Browser::numbered);
    old.store().change(Change::Theme(Theme::Light), 1);
    new.store().change(Change::Theme(Theme::Legacy), 60);
    for (from, into) in [(&old, &new), (&new, &old)] {
        let mut player = Player::open(into);
        player.import_from(from);
        assert_eq!(player.store.settings().theme, Theme::Legacy);
    }
}

#[test]
fn an_import_into_little_room_keeps_the_scores_says_so_and_can_be_repeated() {
    let old = well_used(1);
    old.store().export();
    for (lack, outcome) in [(0, Imported::Whole), (20, Imported::WithoutSomeReplays)] {
        let new = Browser::new();
        new.shared().quota = old.used() - lack;
        assert_eq!(Player::open(&new).import_from(&old), outcome);
        assert_eq!(scores(&new), [30, 20, 10]);
        assert_eq!(replays(&new), replays(&old) - usize::from(lack > 0));
        let stored = new.stored();
        assert_eq!(Player::open(&new).import_from(&old), outcome);
        assert_eq!(new.stored(), stored);
    }
}

#[test]
fn a_backup_saved_again_by_an_editor_opens_the_same() {
    let old = well_used(1);
    let text = old.store().export();
    // How UTF-16 with no byte-order mark arrives, since the browser reads it as UTF-8.
    let misread = |text: &str, unit: fn(u16) -> [u8; 2]| {
        let bytes = Vec::from_iter(text.encode_utf16().flat_map(unit));
        String::from_utf8_lossy(&bytes).into_owned()
    };
    for file in [
        format!("\u{FEFF}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \n\n\t"),
        text.trim_end().into(),
        format!("\n{text}\nmy 游戏, from the old laptop\n"),
        format!("{}\u{1A}", text.trim_end()),
        misread(&text, u16::to_le_bytes),
        misread(&text.replace('\n', "\r\n"), u16::to_be_bytes),
        text,
    ] {
        assert!(is_backup(&file));
        let new = Browser::new();
        new.import(file).unwrap();
        assert_eq!(new.stored(), old.stored());
    }
}

#[test]
fn a_bad_backup_names_its_cause_and_changes_nothing() {
    let backup = well_used(1).store().export();
    let lines = Vec::from_iter(backup.lines());
    let damaged = |line: usize| BackupError::Damaged { line: line as u32 };
    let mut files = vec![
        (backup.replace("backup 1", "backup 3"), BackupError::TooNew),
        (backup.replace("backup 1", "backup x"), damaged(1)),
        (
            backup.replace(lines[3], &lines[3].replace('=', "=9")),
            damaged(4),
        ),
        (backup.replace(lines[3], ""), damaged(lines.len())),
    ];
    let cuts = lines[0].len()..backup.rfind("end").unwrap() + 4;
    files.extend(cuts.map(|cut| (backup[..cut].into(), BackupError::CutShort)));
    for (file, cause) in files {
        let browser = Browser::new();
        assert_eq!(browser.import(file), Err(cause));
        assert!(browser.stored().is_empty());
    }
}

#[test]
fn a_days_best_and_its_place_in_the_streak_merge_apart() {
    let [on_the_day, later] = [0, 1].map(Browser::numbered);
    let day = on_the_day.today();
    later.shared().today += 1;
    for (browser, foods) in [(&on_the_day, 1), (&later, 2)] {
        Player::open(browser)
            .begin(Setup::for_daily(day))
            .eat(foods)
            .finish();
    }
    let best = later.store().daily_best(day);
    assert!(best > on_the_day.store().daily_best(day));
    assert_eq!(later.store().streak(day), 0);
    Player::open(&later).import_from(&on_the_day);
    assert_eq!(
        (later.store().daily_best(day), later.store().streak(day)),
        (best, 1)
    );
}
