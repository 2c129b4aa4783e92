//! Every screen as literal text, in `tests/screens/`. `UPDATE_SCREENS=1` writes those files anew.

use crate::support::{Browser, Tab, playing};
use snake::internals::{Language, has_glyph};
use snake::{Autopilot, Edition};
use std::fmt::Write;

/// Calls `look` on each screen of a game.
pub fn tour_game(tab: &mut Tab, options: &str, look: &mut dyn FnMut(&str, &mut Tab)) {
    look("welcome", tab);
    tab.keys("Enter");
    if tab.phase() == "menu" {
        look("instructions", tab);
        tab.keys("Enter");
    }
    look("ready", tab);
    tab.keys("Enter");
    tab.eat(4);
    look("playing", tab);
    tab.keys("Space");
    look("paused", tab);
    tab.keys("Escape");
    look("quit, with a new best", tab);
    tab.keys("Enter ArrowUp");
    tab.ticks(64);
    look("wall", tab);

    tab.start(options).unwrap();
    tab.eat(2);
    for _ in 0..4 {
        tab.keys(crate::support::arrow(
            tab.game().field().heading().clockwise(),
        ));
        tab.tick();
    }
    look("self", tab);
}

/// Calls `look` on each of the other screens, which are the same in every edition.
pub fn tour_menus(tab: &mut Tab, options: &str, look: &mut dyn FnMut(&str, &mut Tab)) {
    tab.score_foods(&format!("{options}&foods=5&walls=wrap"), 1);
    (1..=10).for_each(|foods| tab.score_foods(options, foods));
    tab.keys("KeyR");
    look("about a replay", tab);
    tab.keys("Enter");
    tab.ticks(40);
    look("watching", tab);
    tab.keys("KeyR ArrowUp ArrowUp ArrowUp Enter ArrowUp");
    tab.ticks(3);
    look("racing", tab);
    tab.keys("Gamepad1 Gamepad1");
    tab.open_file(b"SnkRAAA");
    look("welcome, with a game held and a notice", tab);
    tab.keys("ArrowDown ArrowDown ArrowDown");
    for page in ["rules", "daily", "", "records", "files", "settings"] {
        tab.keys("ArrowDown");
        if !page.is_empty() {
            tab.keys("Enter");
            look(page, tab);
            tab.keys("Escape");
        }
    }
    tab.keys("Enter ArrowUp ArrowUp ArrowUp Enter Enter");
    look("own keys", tab);
    tab.keys("Escape");
    tab.start(&format!(
        "{options}&pilot=auto&maze=5&pace=arcade&walls=wrap&foods=2"
    ))
    .unwrap();
    while tab.game().field().treat().is_none() {
        tab.step_greedily();
    }
    look("a demo with every variation", tab);
}

fn win(tab: &mut Tab) {
    let mut pilot = Autopilot::new(tab.game().field());
    while tab.phase() == "playing" {
        tab.keys(crate::support::arrow(pilot.steer(tab.game().field())));
        tab.tick();
    }
}

fn assert_literal(file: &str, write: impl FnOnce(&mut dyn FnMut(&str, &mut Tab))) {
    let mut actual = String::new();
    write(&mut |name, tab| {
        let frame = tab.frame();
        assert!(
            frame.panes.iter().all(|pane| !pane.console.is_spoiled()),
            "{file}: {name}"
        );
        assert!(
            frame.text().chars().all(|it| it == '\n' || has_glyph(it)),
            "{file}: {name}"
        );
        writeln!(actual, "==== {name} ====").unwrap();
        frame
            .text()
            .lines()
            .for_each(|line| writeln!(actual, "{}", line.trim_end()).unwrap());
    });
    let path = format!("tests/screens/{file}.txt");
    if std::env::var_os("UPDATE_SCREENS").is_some() {
        std::fs::write(&path, &actual).unwrap();
    }
    let expected = std::fs::read_to_string(&path).unwrap();
    for (number, (actual, expected)) in (1..).zip(actual.lines().zip(expected.lines())) {
        assert_eq!(actual, expected, "{path}:{number}");
    }
    assert_eq!(actual.lines().count(), expected.lines().count(), "{path}");
}

#[test]
fn every_edition_in_every_language() {
    for (edition, language) in Edition::ALL
        .iter()
        .flat_map(|it| Language::ALL.map(|language| (it.name(), language.tag())))
    {
        let options = format!("edition={edition}&lang={language}&seed=3");
        assert_literal(&format!("{edition}.{language}"), |look| {
            let mut tab = Browser::new().open(&options);
            tour_game(&mut tab, &options, look);
            tab.start(&format!("{options}&width=20&height=8")).unwrap();
            win(&mut tab);
            look("won", &mut tab);
        });
    }
}

#[test]
fn every_menu_in_every_language() {
    for language in Language::ALL.map(Language::tag) {
        assert_literal(&format!("menus.{language}"), |look| {
            tour_menus(
                &mut Browser::new().open(""),
                &format!("lang={language}&seed=3"),
                look,
            );
        });
    }
}

#[test]
fn a_phone_held_upright() {
    assert_literal("phone.en", |look| {
        let mut tab = Browser::new().open("seed=3");
        tab.resize(390, 844, 3.0, true);
        tour_game(&mut tab, "seed=3", look);
    });
}

/// The text from a column on, with a wide glyph as two columns.
fn text_at(tab: &Tab, (column, row): (usize, usize)) -> String {
    let mut reached = 0;
    let is_before = |character: &char| {
        reached += if character.is_ascii() { 1 } else { 2 };
        reached <= column
    };
    tab.screen()
        .lines()
        .nth(row)
        .unwrap()
        .chars()
        .skip_while(is_before)
        .collect()
}

#[test]
fn chinese_text_stands_where_the_originals_had_it() {
    #[rustfmt::skip]
    let editions = [
        ("classic", 30, vec![((0, 0), "□□"), ((56, 26), "□ "), ((24, 5), "●●●●● "), ((64, 9), "得分：0 "), ((75, 7), "贪吃蛇"), ((64, 10), "↑"), ((64, 16), "M")], vec![((24, 12), "你"), ((20, 15), "再")]),
        ("star", 30, vec![((64, 10), "得分：00000"), ((64, 11), "食物分值：10"), ((62, 15), "↑"), ((62, 18), "Esc")], vec![((20, 12), "你")]),
        ("record", 30, vec![((65, 11), "得分：0"), ((63, 17), "↑"), ((63, 21), "不")], vec![((15, 10), "你"), ((15, 8), "再")]),
        ("block", 40, vec![((3, 4), "██"), ((61, 32), "█ "), ((15, 10), "███ "), ((73, 6), "得分：0"), ((65, 15), "↑"), ((65, 18), "Esc")], vec![]),
        ("plain", 30, vec![((58, 26), "■ "), ((64, 9), "已吃食物：0")], vec![((0, 0), "  ")]),
    ];
    for (edition, rows, in_play, at_end) in editions {
        let mut tab = playing(&format!("edition={edition}&lang=zh-Hans&seed=3"));
        assert_eq!(tab.screen().lines().count(), rows);
        for places in [in_play, at_end] {
            for (place, text) in places {
                assert!(
                    text_at(&tab, place).starts_with(text),
                    "{edition}: {text} at {place:?}"
                );
            }
            tab.keys("Escape");
        }
    }
}
