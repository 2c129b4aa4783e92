//! Each probe makes an input out of any bytes, and panics if the game mishandles it.
//! The fuzzers in tests/fuzz and the seeded tests in tests/native/fuzz.rs both call them.

use super::{Browser, Tab, arrow, entry, greedy, seal};
use snake::internals::*;
use snake::{Game, Recorder, Replay};

/// Longer replays are sound, but would slow a fuzzer to a crawl.
const MOST_STEPS: u32 = 20_000;

pub fn options(bytes: &[u8]) {
    let query = String::from_utf8_lossy(bytes);
    let options = Options::parse(&query);
    assert!(Game::new(options.plan.unwrap_or_default().rules, 0).is_ok());

    let mut tab = Browser::new().open(&query);
    assert_legible(&tab);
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
        let mut tab = Browser::new().open("");
        tab.open_file(file);
        tab.keys("ArrowDown ArrowRight ArrowUp ArrowLeft KeyR");
        assert_legible(&tab);

        let Ok(replay) = Replay::parse(&String::from_utf8_lossy(file)) else {
            continue;
        };
        assert_eq!(Replay::parse(&replay.code()).as_ref(), Ok(&replay));
        // The page reads a file that begins so as UTF-16.
        if !matches!(file[..], [0 | 0xFE, ..] | [_, 0 | 0xFE, ..]) {
            assert_eq!(replay.play().is_ok(), tab.replay_code().is_ok());
        }
        if let Ok(mut recorder) = Recorder::resume(replay) {
            recorder.step(greedy(recorder.game().field()));
            assert_eq!(recorder.replay().play().as_ref(), Ok(recorder.game()));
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

pub fn stored(bytes: &[u8]) {
    let browser = Browser::new();
    browser.shared().stored.extend(entries(bytes));
    let readable = browser.store().export();
    let mut unreadable = browser.stored();
    unreadable.retain(|_, value| !readable.contains(value.as_str()));

    use_everything(&mut browser.open(""));
    let after = browser.stored();
    for (key, value) in &unreadable {
        assert_eq!(after.get(key), Some(value), "{key}");
    }
    assert_eq!(Browser::new().import(browser.store().export()), Ok(()));
}

/// Takes the bytes as a file, and as the entries of one.
pub fn import(bytes: &[u8]) {
    let lines: Vec<_> = entries(bytes)
        .iter()
        .map(|(key, value)| format!("{key}={value}\n"))
        .collect();
    let backup = format!("snake-backup 1\n{}end {}\n", lines.concat(), lines.len());
    for file in [bytes, backup.as_bytes()] {
        let browser = Browser::new();
        let mut tab = browser.open("lang=en");
        tab.score_foods("seed=1", 1);
        let before = browser.stored();
        tab.open_file(file);
        let once = browser.stored();
        if tab.notices().iter().any(|it| it.starts_with("Cannot open")) {
            assert_eq!(once, before);
        }
        tab.open_file(file);
        assert_eq!(browser.stored(), once);
        use_everything(&mut tab);
    }
}

/// Opens the pages that show stored data, and plays a game over it.
fn use_everything(tab: &mut Tab) {
    assert_legible(tab);
    tab.perform(Command::Home);
    for page in [
        Page::Daily,
        Page::Settings,
        Page::Keys(None),
        Page::Rules,
        Page::Records(tab.plan().rules),
    ] {
        tab.perform(Command::Open(page));
        assert_legible(tab);
    }
    for _ in 0..3 {
        tab.keys("Enter");
        assert_legible(tab);
    }
    tab.start("seed=1").unwrap();
    for _ in 0..30 {
        let turn = greedy(tab.game().field());
        tab.perform(Command::Field(Order::Steer(turn)));
        tab.tick();
    }
    tab.perform(Command::Field(Order::Quit));
    assert_eq!(tab.phase(), "over");
}

const KEYS: [&str; 20] = [
    "ArrowUp",
    "ArrowRight",
    "ArrowDown",
    "ArrowDown",
    "ArrowLeft",
    "Enter",
    "Enter",
    "Space",
    "Escape",
    "NumpadAdd",
    "NumpadSubtract",
    "KeyY",
    "KeyN",
    "KeyR",
    "KeyF",
    "KeyM",
    "KeyQ",
    "F3",
    "Tab",
    "Gamepad1",
];
const STARTS: [&str; 8] = [
    "seed=1",
    "edition=record&walls=wrap&lang=zh-TW",
    "edition=block&pace=arcade&foods=5",
    "edition=plain&width=8&height=8&pilot=auto",
    "edition=star&width=64&height=8&maze=1",
    "width=8&height=9&walls=wrap&pace=arcade&lang=zh",
    "daily=2026-12-25",
    "maze=9",
];

/// Every four bytes are one thing that can happen to a page.
pub fn calls(bytes: &[u8]) {
    let browser = Browser::new();
    let mut tab = browser.open("");
    tab.resize(390, 844, 1.0, true);
    for &[what, a, b, c] in bytes.as_chunks().0 {
        let (a, b, c) = (usize::from(a), usize::from(b), usize::from(c));
        let key = Key {
            code: KEYS[a % KEYS.len()],
            typed: "",
        };
        match what % 24 {
            0..6 => _ = tab.key(key),
            6 => _ = tab.press(key, b % 2 == 0),
            7 | 8 => tab.ticks(a % 8),
            9 | 10 => {
                for _ in 0..a % 64 {
                    let turn = tab.play().map(|play| greedy(play.game().field()));
                    tab.keys(turn.map_or("Enter", arrow));
                    tab.tick();
                }
            }
            11 => _ = tab.start(STARTS[a % STARTS.len()]),
            12..16 => {
                use PointerEvent::*;
                let at = (a as i32 * 4 - 8, b as i32 * 4 - 8);
                let events: [&[_]; 5] = [&[Down, Up], &[Down], &[Move], &[Up], &[Cancel]];
                for &event in events[c % 5] {
                    tab.display.point(&mut tab.session, event, at, c < 128);
                }
            }
            16 | 17 => tab.display.activate(&mut tab.session, a % 12),
            18 => tab.resize(a * 5, b * 4, [1.0, 1.25, 3.0][c % 3], c < 128),
            19 => tab.suspend(),
            20 => browser.wait(a as u64 * 10),
            21 => {
                let code = tab.replay_code().ok().filter(|_| a % 2 == 0);
                tab.open_file(code.unwrap_or_else(|| browser.store().export()).as_bytes());
            }
            22 => browser.shared().quota = [a * 8, usize::MAX][b % 2],
            _ => tab.session = browser.open("").session,
        }
        tab.display.repaint(&mut tab.session);
        assert_eq!(tab.interval_ms() > 0, tab.phase() == "playing");
        assert!(tab.phase() != "menu" || tab.menu().is_some());
    }
    assert_legible(&tab);
    if let Some(play) = tab.play().filter(|play| !play.is_replay()) {
        assert_eq!(play.replay().play().as_ref(), Ok(play.game()));
    }
}

fn assert_legible(tab: &Tab) {
    let frame = tab.frame();
    let text = frame.text();
    assert!(
        frame.panes.iter().all(|pane| !pane.console.is_spoiled()),
        "{text}"
    );
    assert!(
        text.chars().all(|it| it.is_ascii() || has_glyph(it)),
        "{text}"
    );
}
