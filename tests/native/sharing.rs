//! Watching, racing and passing on replays.

use crate::support::{Browser, Tab, body, playing, seal};
use snake::internals::{Effect, Language, Site, State};

/// A finished game's code, and its state after each step.
pub fn recorded() -> (String, Vec<State>) {
    let mut tab = playing("seed=5");
    let mut states = vec![tab.state()];
    while tab.world().eaten() < 5 {
        tab.step_greedily();
        if states.len() == 9 {
            tab.keys("F3");
        }
        states.push(tab.state());
    }
    tab.keys("Escape");
    (tab.replay_code().unwrap(), states)
}

fn assert_at(tab: &Tab, expected: &State) {
    let essence = |it: &State| {
        (
            it.steps,
            it.score,
            it.interval_ms,
            it.body.clone(),
            it.foods.clone(),
        )
    };
    assert_eq!(essence(&tab.state()), essence(expected));
}

#[test]
fn the_viewer_plays_pauses_steps_and_seeks_both_ways() {
    let (code, states) = recorded();
    let leap = (states.len() - 1) / 20 + 1;
    let mut tab = Browser::new().open("");
    tab.open_fragment(&format!("#Replay={code}"));
    tab.ticks(20);
    for (keys, step) in [
        ("Space", 20),
        ("ArrowRight", 21),
        ("ArrowLeft ArrowLeft", 19),
        ("ArrowDown", 19 + leap),
        ("ArrowUp ArrowUp", 19 - leap),
    ] {
        tab.keys(keys);
        tab.tick();
        assert_at(&tab, &states[step]);
    }
    tab.keys("Space NumpadSubtract");
    assert_eq!(tab.interval_ms(), 340);
    tab.keys("NumpadAdd NumpadAdd");
    assert_eq!(tab.interval_ms(), 85);
    tab.ticks(1000);
    assert_eq!((tab.state().outcome, tab.interval_ms()), (Some("quit"), 0));
    for state in states.iter().rev() {
        assert_at(&tab, state);
        tab.keys("ArrowLeft");
    }
}

#[test]
fn with_reduced_motion_a_replay_waits_to_be_started() {
    let site = Site {
        reduced_motion: true,
        ..Site::default()
    };
    let mut tab = Browser::new().open_site(site, Language::English, "");
    tab.open_file(recorded().0.as_bytes());
    assert_eq!(tab.phase(), "paused");
}

#[test]
fn watching_and_verifying_leave_the_visitors_game_and_records_alone() {
    let (browser, (code, _)) = (Browser::new(), recorded());
    let mut tab = browser.open("");
    tab.start("seed=1").unwrap();
    tab.eat(1);
    tab.keys("Space");
    let (state, totals) = (tab.state(), browser.totals());
    assert_eq!(tab.verify(&code).unwrap().score, 60);
    tab.open_file(code.as_bytes());
    tab.ticks(1000);
    tab.start("pilot=auto").unwrap();
    tab.ticks(100);
    tab.keys("Escape KeyN");
    tab.choose("Continue");
    assert_eq!((tab.state(), browser.totals()), (state, totals));
    assert!(browser.scores().is_empty());
}

#[test]
fn a_bad_code_names_its_cause_and_changes_nothing() {
    let code = recorded().0;
    for (text, english, chinese) in [
        (
            "hello".into(),
            "it is not a replay, a level or a backup",
            "不是回放、关卡或存档",
        ),
        (code[..30].into(), "it is cut short", "内容不完整"),
        (
            format!("{code}x"),
            "it is damaged or was altered",
            "内容已损坏",
        ),
        (seal(&[3, 1]), "from a newer version", "来自新版本"),
        ("x".repeat(3 << 20), "over 2 MiB", "超过 2 MiB"),
        (
            seal(&body(u32::MAX, &[])),
            "over 10 million steps",
            "超过 10,000,000 步",
        ),
    ] {
        for (language, cause) in [
            (Language::English, english),
            (Language::Simplified, chinese),
        ] {
            let mut tab = playing(&format!("lang={}", language.tag()));
            let before = tab.state();
            tab.open_fragment(&format!("#replay={text}"));
            assert!(tab.notices()[0].contains(cause), "{:?}", tab.notices());
            assert_eq!(tab.verify(&text), Err(tab.notices()[0].into()));
            assert_eq!(tab.state(), before);
        }
    }
}

#[test]
fn the_link_leaves_the_address_once_the_visitor_moves_on() {
    let mut tab = Browser::new().open("");
    tab.open_fragment(&format!("#replay={}", seal(&body(5, &[]))));
    assert_eq!(tab.all_effects(), [Effect::RestartTimer]);
    tab.keys("Space ArrowRight");
    assert_eq!(tab.effects(), []);
    tab.keys("KeyO");
    assert_eq!(tab.effects(), [Effect::DropFragment]);
    tab.start("").unwrap();
    assert_eq!(tab.effects(), []);
}

#[test]
fn other_fragments_are_not_ours() {
    let mut tab = Browser::new().open("");
    ["", "#", "#top", "#replays=1"]
        .iter()
        .for_each(|it| tab.open_fragment(it));
    assert!(tab.notices().is_empty());
}

#[test]
fn a_finished_game_is_a_link_a_file_and_something_to_watch() {
    let mut tab = Browser::new().open("");
    assert_eq!(tab.replay_code(), Err("There is no replay.".into()));
    tab.score_foods("seed=5", 2);
    tab.about_game();
    tab.effects();
    assert_eq!(
        tab.labels()[..5],
        [
            "Watch",
            "Race",
            "Copy the result",
            "Copy the link",
            "Save as a file"
        ]
    );
    tab.choose("Copy the link");
    let link = tab.copied();
    assert!(tab.is_replay_in(&link));
    let code = link.strip_prefix("https://example.org/#replay=").unwrap();
    tab.choose("Save as a file");
    let file = Effect::SaveFile {
        name: "snake-replay-20.txt".into(),
        text: format!("{code}\n"),
    };
    assert_eq!(tab.effects(), [file]);
    tab.keys("Escape");
    assert_eq!(tab.phase(), "over");
    tab.keys("KeyV");
    assert_eq!((tab.phase(), tab.state().steps), ("playing", 0));
    tab.keys("Escape");
    tab.assert_shows("Score: 20  Length: 7");
}

#[test]
fn a_long_game_is_offered_as_a_file_first() {
    let mut tab = playing("pilot=auto&seed=1");
    tab.ticks(12_000);
    tab.keys("Escape KeyV KeyO");
    assert!(tab.replay_code().unwrap().len() > 2000);
    assert_eq!(
        tab.labels()[2..5],
        ["Save as a file", "Copy the result", "Copy the link"]
    );
}

#[test]
fn a_ghost_runs_beside_the_player_and_does_not_collide() {
    let (browser, (code, states)) = (Browser::new(), recorded());
    let mut tab = browser.open("");
    tab.open_file(code.as_bytes());
    tab.about_game();
    tab.choose("Race");
    assert_eq!(
        (tab.phase(), tab.state().foods),
        ("ready", states[0].foods.clone())
    );
    tab.keys("Enter");
    tab.eat(2);
    assert!(!tab.screen().contains("○○"), "the ghost is under the snake");
    tab.assert_shows("○ Score to beat: 60");
    assert_eq!(tab.play().unwrap().ghost().unwrap().world().score(), 24);
    let turn = tab.world().field().heading().clockwise();
    tab.keys(crate::support::arrow(turn));
    tab.ticks(2);
    tab.suspend();

    let mut later = browser.open("");
    let ghost = later.play().unwrap().ghost().unwrap();
    assert!(
        ghost
            .world()
            .field()
            .body()
            .map(|cell| [cell.x, cell.y])
            .eq(states[later.state().steps as usize].body.clone())
    );
    assert!(later.screen().matches('○').count() > 1);
    later.keys("Escape Enter");
    assert_eq!(
        later
            .play()
            .unwrap()
            .ghost()
            .map(|it| (it.world().seed(), it.world().steps())),
        Some((5, 0))
    );
}

#[test]
fn records_can_be_watched_and_the_best_raced() {
    let mut tab = Browser::new().open("");
    tab.score_foods("edition=star&seed=3", 1);
    tab.score_foods("seed=1", 3);
    tab.assert_shows("A new best!");
    tab.score_foods("seed=2", 3);
    assert!(!tab.screen().contains("A new best!"));
    tab.score_foods("seed=4", 4);
    tab.keys("KeyN");
    tab.choose("Scores");
    tab.assert_shows("Games: 4  Foods: 11  Wins: 0  Longest: 9");
    tab.choose("Rules: Classic > 1. 10 6 2026-12-25");
    tab.assert_shows("Star");
    tab.keys("Escape");
    tab.choose("Rules: Star");
    tab.choose("Race your best");
    assert_eq!(tab.play().unwrap().ghost().unwrap().world().seed(), 4);
}

#[test]
fn the_daily_link_carries_the_date() {
    let mut tab = Browser::new().open("daily=2026-12-25");
    tab.choose("Copy the link");
    assert_eq!(tab.copied(), "https://example.org/?daily=2026-12-25");
    tab.choose("Back > Today > Fr 25 > Daily challenge > Copy the link");
    assert_eq!(tab.copied(), "https://example.org/?challenge=2026-12-25");
}

#[test]
fn a_closed_replay_leaves_the_address_and_a_demos_replay_says_what_it_is() {
    let mut tab = Browser::new().open("");
    tab.start("pilot=auto").unwrap();
    tab.ticks(9);
    let link = format!("#replay={}", tab.replay_code().unwrap());
    tab.open_fragment(&link);
    tab.assert_shows("Demo: Classic");
    tab.keys("Enter");
    tab.assert_shows("Demo x1  0/9");
    tab.effects();
    tab.keys("Escape");
    assert_eq!(tab.effects(), [Effect::DropFragment]);
}
