//! Every screen as literal text, in `tests/screens/`. `INSTA_UPDATE=always` writes those files anew.

use crate::support::{Tab, Window, playing};
use crate::tour::{GAME, LEVELS, MATCHES, MENUS, REPLAYS, Stop};
use snake::Edition;
use snake::internals::{Language, char_width};

fn assert_literal<'a>(file: &str, screens: impl Iterator<Item = (&'a str, Tab)>) {
    let mut text = String::new();
    for (name, tab) in screens {
        tab.assert_legible();
        text += &format!("==== {name} ====\n");
        for line in tab.screen().trim_end().lines() {
            text += &format!("{}\n", line.trim_end());
        }
    }
    insta::with_settings!(
        { snapshot_path => "../screens", prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(file, text) }
    );
}

fn visits<'a>(
    stops: &'a [Stop],
    language: Language,
    query: &'a str,
) -> impl Iterator<Item = (&'a str, Tab)> {
    stops
        .iter()
        .map(move |stop| (stop.name, stop.visit(language, query)))
}

#[test]
fn every_edition_in_every_language() {
    for edition in Edition::ALL.iter().map(|it| it.name()) {
        for language in Language::ALL {
            let (query, tag) = (format!("edition={edition}&seed=3"), language.tag());
            let mut won = playing(&format!("{query}&lang={tag}&width=20&height=8"));
            won.win();
            assert_literal(
                &format!("{edition}.{tag}"),
                visits(GAME, language, &query).chain([("won", won)]),
            );
        }
    }
}

#[test]
fn every_other_screen_in_every_language() {
    for (file, stops) in [
        ("menus", MENUS),
        ("replays", REPLAYS),
        ("matches", MATCHES),
        ("levels", LEVELS),
    ] {
        for language in Language::ALL {
            assert_literal(
                &format!("{file}.{}", language.tag()),
                visits(stops, language, "seed=3"),
            );
        }
    }
}

#[test]
fn a_phone_held_upright() {
    let on_phone = |(name, tab): (_, Tab)| (name, tab.in_window(Window::touch(390, 844, 3.0)));
    assert_literal(
        "phone.en",
        visits(GAME, Language::English, "seed=3").map(on_phone),
    );
}

/// The text from a column on, with a wide glyph as two columns.
fn text_at(tab: &Tab, (column, row): (usize, usize)) -> String {
    let mut reached = 0;
    let is_before = |character: &char| {
        reached += char_width(*character);
        reached <= column
    };
    tab.frame()
        .pane
        .console
        .text()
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
        let mut tab = playing(&format!(
            "edition={edition}&lang=zh-Hans&seed=3&theme=legacy"
        ));
        assert_eq!(tab.frame().pane.console.rows(), rows);
        for places in [in_play, at_end] {
            for (place, text) in places {
                assert!(
                    text_at(&tab, place).starts_with(text),
                    "{edition}: {text} at {place:?}\n{}",
                    tab.screen()
                );
            }
            tab.keys("Escape");
        }
    }
}
