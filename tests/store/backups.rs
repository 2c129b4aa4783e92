//! Export and import.

use crate::support::{Browser, crc32};
use snake::internals::*;

/// A browser with a setting, records, a daily result and an unfinished game.
fn well_used(number: u64) -> Browser {
    let browser = Browser::numbered(number);
    let mut tab = browser.open("");
    tab.keys("KeyM");
    tab.score_foods("daily=2026-12-25", 1);
    (1..=3).for_each(|foods| tab.score_foods("seed=1", foods));
    tab.start("seed=2&edition=star").unwrap();
    tab.eat(2);
    browser
}

#[test]
fn an_import_into_an_empty_browser_brings_everything() {
    let (old, new) = (well_used(1), Browser::new());
    let mut tab = new.open("");
    tab.open_file(old.backup().as_bytes());
    tab.assert_shows("The backup is merged in.");
    assert_eq!(
        (new.backup(), tab.settings()),
        (old.backup(), old.open("").settings())
    );
    tab.choose("Continue");
    assert_eq!(tab.state(), old.open("").state());
}

#[test]
fn an_old_backup_does_not_bring_back_a_game_that_has_ended() {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.start("seed=1").unwrap();
    tab.eat(1);
    let backup = browser.backup();
    tab.eat(1);
    tab.keys("Escape");
    let stored = browser.stored();
    tab.open_file(backup.as_bytes());
    assert_eq!((browser.stored(), &tab.labels()[0][..]), (stored, "Play"));
}

#[test]
fn the_later_setting_wins_an_import() {
    let (old, new) = (Browser::numbered(1), Browser::numbered(2));
    old.open("").choose("Settings > Language");
    new.wait(60_000);
    new.open_in(Language::Simplified, "").choose("设置 > 语言");
    for (from, into) in [(&old, &new), (&new, &old)] {
        let mut tab = into.open("");
        tab.open_file(from.backup().as_bytes());
        assert_eq!(tab.language(), Language::Traditional);
    }
}

fn as_editors_save(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    vec![
        marked.clone().into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \n\n").into(),
        text.trim_end().into(),
        format!("\n{text}\nmy 游戏, from the old laptop\n").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(&format!("\u{FEFF}{}。", text.trim_end()), u16::to_be_bytes),
    ]
}

#[test]
fn files_saved_again_by_an_editor_open_the_same() {
    let old = well_used(1);
    for file in as_editors_save(&old.backup()) {
        let new = Browser::new();
        new.open("").open_file(&file);
        assert_eq!(new.backup(), old.backup());
    }
    let code = old.open("").replay_code().unwrap();
    for file in as_editors_save(&format!("{code}\n")) {
        let mut tab = Browser::new().open("");
        tab.open_file(&file);
        assert_eq!(tab.replay_code().as_ref(), Ok(&code));
    }
}

#[test]
fn a_backup_in_a_mail_is_no_chat() {
    let backup = well_used(1).backup();
    let quoted = |mark| String::from_iter(backup.lines().map(|line| format!("{mark}{line}\r\n")));
    for mail in [
        format!("Hi,\r\n\r\nyour backup:\r\n{backup}\r\nBye"),
        "Blah.\n".repeat(500) + &backup,
        format!("Ann wrote:\n{}", quoted("> ")),
        quoted(">> > "),
    ] {
        let new = Browser::new();
        new.import(&mail);
        assert_eq!(new.backup(), backup);
    }
}

#[test]
fn a_sound_row_that_cannot_be_read_is_left_out_and_told_of() {
    let (backup, new) = (well_used(1).backup(), Browser::new());
    let mut lines = Vec::from_iter(backup.lines().map(String::from));
    lines.pop();
    for row in [
        "kind=setting&id=smell&time=1&value=mint",
        "kind=setting&id=theme&time=18446744073709551615&value=light",
    ] {
        lines.push(format!("{row}&crc={}", crc32(row.as_bytes())));
    }
    let mut tab = new.open("");
    tab.paste(&format!("{}\nend {}", lines.join("\n"), lines.len() - 1));
    tab.assert_shows("merged in. Left out, as too new or unreadable: 2 of its lines.");
    assert_eq!(new.backup(), backup);
}

#[test]
fn too_much_for_one_file_goes_into_several_that_open_in_any_order_or_joined() {
    let (old, one_by_one, joined) = (well_used(1), Browser::new(), Browser::new());
    let files = old.store().export_in_files_of(500);
    assert!(
        files.len() > 2 && files.iter().all(|it| it.len() < 550),
        "{files:?}"
    );
    files.iter().rev().for_each(|file| one_by_one.import(file));
    joined.import(&files.concat());
    assert_eq!(
        [one_by_one.backup(), joined.backup()],
        [old.backup(), old.backup()]
    );
}

#[test]
fn a_bad_backup_names_its_cause_and_changes_nothing() {
    let backup = well_used(1).backup();
    let lines: Vec<_> = backup.lines().collect();
    let mut files = vec![
        (
            backup.replace("backup 4", "backup 5"),
            "it is from a newer version of the game".to_string(),
        ),
        (
            backup.replace("backup 4", "backup x"),
            "line 1 is damaged".into(),
        ),
        (
            backup.replace(lines[3], &lines[3].replace('=', "=9")),
            "line 4 is damaged".into(),
        ),
        (
            backup.replace(lines[3], ""),
            format!("line {} is damaged", lines.len()),
        ),
    ];
    files.push((
        lines[1..].join("\n"),
        "it is a backup whose first line is missing".into(),
    ));
    let end = backup.rfind("end").unwrap();
    files.extend(
        (14..end + 4)
            .step_by(7)
            .map(|cut| (backup[..cut].into(), "it is cut short".into())),
    );
    for (file, cause) in files {
        let browser = Browser::new();
        let mut tab = browser.open("");
        tab.open_file(file.as_bytes());
        assert_eq!(tab.notices(), [format!("Cannot open it: {cause}.")]);
        assert!(browser.stored().is_empty());
    }
}

#[test]
fn a_game_with_no_score_yet_comes_through_a_backup() {
    let (old, new) = (Browser::numbered(1), Browser::numbered(2));
    let mut tab = old.open("");
    tab.start("seed=1").unwrap();
    tab.tick();
    tab.suspend();
    new.import(&old.backup());
    assert_eq!(new.open("").world(), tab.world());
}

#[test]
fn only_a_backup_may_pass_16_mib() {
    let backup = well_used(1).backup();
    for (text, byte_count, notice) in [
        (&*backup, 256 << 20, "The backup is merged in."),
        (
            &*backup,
            (256 << 20) + 1,
            "Cannot open it: the file is too large, over 256 MiB.",
        ),
        (
            "hello",
            (16 << 20) + 1,
            "Cannot open it: the file is too large, over 16 MiB.",
        ),
    ] {
        let mut tab = Browser::new().open("");
        tab.call(|it| it.app.open_text(text, byte_count));
        assert_eq!(tab.notices(), [notice]);
    }
}

#[test]
fn a_game_that_was_finished_elsewhere_is_not_offered_again() {
    let (here, elsewhere) = (Browser::numbered(1), Browser::numbered(2));
    let mut tab = crate::support::under_way(&here, "seed=1", 1);
    tab.keys("Space");
    elsewhere.import(&here.backup());
    let mut copy = elsewhere.open("");
    copy.keys("Space");
    copy.eat(1);
    copy.keys("Escape");
    tab.paste(&elsewhere.backup());
    assert_eq!(tab.labels()[0], "Play");
    tab.reload();
    assert_eq!((tab.phase(), here.scores()), ("menu", vec![20]));
}

#[test]
fn a_damaged_row_in_the_database_does_not_spoil_the_backup() {
    let (old, new) = (well_used(1), Browser::new());
    let damaged = "kind=game&id=\u{0}é&time=1";
    old.shared().database.insert("other".into(), damaged.into());
    new.import(&old.backup());
    assert_eq!(new.scores(), [30, 20, 10]);
}
