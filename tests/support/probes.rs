//! Each probe makes an input out of any bytes, and panics if the game mishandles it.
//! The fuzzers in tests/fuzz and the seeded tests in tests/native/fuzz.rs both call them.

use super::{Browser, CAMPAIGN, Tab, clumsy, crc32, entry, greedy, seal};
use arbitrary::Unstructured;
use snake::internals::*;
use snake::{Replay, Simulation};

/// Longer replays are sound, but would slow a fuzzer to a crawl.
const MOST_STEPS: u32 = 20_000;

pub fn options(bytes: &[u8]) {
    let query = String::from_utf8_lossy(bytes);
    let options = Options::parse(&query);
    assert!(options.plan.unwrap_or_default().begin(0).is_ok());

    let mut tab = Browser::new().open(&query);
    tab.assert_legible();
    let before = tab.state();
    match tab.start(&query) {
        Ok(()) => assert_eq!((tab.phase(), options.error), ("playing", None)),
        Err(_) => assert_eq!(tab.state(), before),
    }
}

/// Takes the bytes as a code, and as the body of one, which a fuzzer could never give a checksum.
pub fn replay(bytes: &[u8]) {
    let steps = bytes
        .get(19..23)
        .map_or(0, |it| u32::from_be_bytes(it.try_into().unwrap()));
    let is_slow = (MOST_STEPS..=10_000_000).contains(&steps);
    for file in [bytes.to_vec(), seal(bytes).into()]
        .iter()
        .take(2 - usize::from(is_slow))
    {
        let text = String::from_utf8_lossy(file);
        let mut tab = Browser::new().open("");
        tab.paste(&text);
        let is_watched = tab.replay_code().is_ok();
        tab.keys("ArrowDown ArrowRight ArrowUp ArrowLeft KeyO");
        tab.assert_legible();

        let Ok(replay) = Replay::parse(&text) else {
            assert!(!is_watched);
            continue;
        };
        assert_eq!(Replay::parse(&replay.code()).as_ref(), Ok(&replay));
        assert_eq!(replay.play().is_ok(), is_watched);
        if let Ok(mut simulation) = Simulation::resume(replay) {
            simulation.step(&[Some(greedy(simulation.world().field()))]);
            assert_eq!(simulation.replay().play().as_ref(), Ok(simulation.world()));
        }
    }
}

/// A line `key=value` is taken as it is, and a line `name:numbers,text` gets key and checksum.
fn entries(bytes: &[u8]) -> Vec<(String, String)> {
    let text = String::from_utf8_lossy(bytes);
    let read = |line: &str| match line.split_once('=') {
        Some((key, value)) => Some((key.into(), value.into())),
        None => line.split_once(':').map(|(name, value)| entry(name, value)),
    };
    text.lines().filter_map(read).collect()
}

/// Takes the bytes as what an earlier release has left, and as rows of the database.
pub fn stored(bytes: &[u8]) {
    let browser = Browser::new();
    browser.shared().local_storage.extend(entries(bytes));
    let rows = String::from_utf8_lossy(bytes).into();
    browser.shared().database.insert("any".into(), rows);
    for (nth, row) in String::from_utf8_lossy(bytes).lines().enumerate() {
        browser
            .shared()
            .database
            .insert(format!("v4.{nth}"), row.into());
    }
    use_a_page(&mut browser.open(""), bytes.len());
    Browser::new().import(&browser.backup());
}

/// The lines as a backup, with the checksums and the count that a fuzzer could never give them.
/// Rows make one of version 3 or 4, and anything else one of version 1.
fn sealed_backup(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let (version, lines): (_, Vec<_>) = if text.starts_with("kind=") {
        let sealed = |row: &str| format!("{row}&crc={}\n", crc32(row.as_bytes()));
        (3 + bytes.len() % 2, text.lines().map(sealed).collect())
    } else {
        let line = |(key, value)| format!("{key}={value}\n");
        (1, entries(bytes).into_iter().map(line).collect())
    };
    let (body, count) = (lines.concat(), lines.len());
    format!("snake-backup {version}\n{body}end {count}\n")
}

/// Takes the bytes as a file, and as the lines of one.
pub fn import(bytes: &[u8]) {
    for file in [bytes, sealed_backup(bytes).as_bytes()] {
        let browser = Browser::new();
        let mut tab = browser.open("lang=en");
        tab.score_foods("seed=1", 1);
        let before = browser.stored();
        tab.open_file(file);
        let once = browser.stored();
        // Of a chat, the good links are kept, and then the last notice counts them.
        if tab
            .notices()
            .pop()
            .is_some_and(|it| it.starts_with("Cannot open"))
        {
            assert_eq!(once, before);
        }
        tab.open_file(file);
        assert_eq!(browser.stored(), once);
        if once != before {
            use_a_page(&mut tab, bytes.len());
        }
    }
}

/// Opens one of the pages that show stored data, and plays a game over it. Drawing is most of the
/// cost, so each input gets one page.
fn use_a_page(tab: &mut Tab, choice: usize) {
    let pages = [
        Page::Today,
        Page::Settings,
        Page::Keys { waiting: None },
        Page::Versus,
        CAMPAIGN,
        Page::PUZZLES,
        Page::MyLevels,
        Page::RemovedLevels,
        Page::EraseFriend,
        Page::Custom,
        Page::Scores(tab.plan().setup.rules),
    ];
    tab.act(Action::Open(pages[choice % pages.len()].clone()));
    for _ in 0..choice / pages.len() % 3 {
        tab.keys("Enter");
    }
    tab.assert_legible();
    tab.start("seed=1").unwrap();
    for _ in 0..30 {
        let direction = greedy(tab.world().field());
        tab.act(Action::Play(PlayAction::Steer { seat: 0, direction }));
        tab.tick();
    }
    tab.keys("Escape");
    assert_eq!(tab.phase(), "over");
}

/// Takes the bytes as things that can happen to a page.
pub fn calls(bytes: &[u8]) {
    let mut bytes = Unstructured::new(bytes);
    let next = || {
        (!bytes.is_empty())
            .then(|| bytes.arbitrary().ok())
            .flatten()
    };
    clumsy::suffer(&Vec::from_iter(std::iter::from_fn(next)));
}
