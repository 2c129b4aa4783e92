//! Seeded histories of three tabs in two browsers, with reloads, crashes and backups.

use crate::drawings::{draw, walls};
use crate::support::{Browser, Tab};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake::Cell;
use snake::internals::*;

#[derive(Clone, Copy, Debug)]
enum Event<T> {
    Own(T),
    Reload,
    /// The tab dies with no last word.
    Crash,
    HearOtherTabs,
    Export,
    Import(prop::sample::Index),
}

fn history<T: Copy + std::fmt::Debug + 'static>(
    own: impl Strategy<Value = T> + 'static,
) -> impl Strategy<Value = Vec<(usize, Event<T>)>> {
    let event = prop_oneof![
        8 => own.prop_map(Event::Own),
        2 => Just(Event::Reload),
        1 => Just(Event::Crash),
        1 => Just(Event::HearOtherTabs),
        1 => Just(Event::Export),
        1 => any::<prop::sample::Index>().prop_map(Event::Import),
    ];
    vec((0..3_usize, event), 0..60)
}

/// Returns the first browser, with all of the second merged into it.
fn live_through<T: Copy>(
    history: &[(usize, Event<T>)],
    mut act: impl FnMut(&mut Tab, T),
) -> Browser {
    let browsers = [Browser::numbered(1), Browser::numbered(2)];
    let mut tabs = [0, 0, 1].map(|nth| browsers[nth].open(""));
    let mut backups = vec![browsers[0].backup()];
    for &(nth, event) in history {
        let tab = &mut tabs[nth];
        match event {
            Event::Own(own) => act(tab, own),
            Event::Reload => tab.reload(),
            Event::Crash => *tab = tab.browser.open(""),
            Event::HearOtherTabs => tab.hear_other_tabs(),
            Event::Export => backups.push(tab.context().store.export().concat()),
            Event::Import(index) => tab.paste(index.get::<String>(&backups)),
        }
    }
    // A backup leaves out what is removed.
    for browser in &browsers {
        let mut tab = browser.open("");
        browser.wait(1_000_000);
        for StoredLevel { id, .. } in browser.store().removed_levels() {
            tab.act(Action::SetRemoved {
                id,
                is_removed: false,
            });
        }
    }
    let [one, other] = browsers.each_ref().map(|it| it.backup());
    browsers[0].import(&other);
    browsers[1].import(&one);
    assert_eq!(browsers[0].backup(), browsers[1].backup());
    browsers[0].clone()
}

#[derive(Clone, Copy, Debug)]
enum Editing {
    Stroke,
    Undo,
    Redo,
    Shrink,
    NewLevel,
    Remove,
}

#[derive(Clone, Copy, Debug)]
enum Playing {
    NewGame,
    Eat,
    Quit,
}

/// Whether Undo or Redo, pressed often enough, shows the wall in a version of one of the levels.
fn can_find(browser: &Browser, wall: [u8; 2]) -> bool {
    let mut store = browser.store();
    for StoredLevel { id, .. } in store.levels() {
        let present = store.level(&id).unwrap();
        let others = store.other_versions(&id);
        for version in [None].into_iter().chain(others.iter().map(Some)) {
            version.inspect(|it| store.restore_version(it, 0));
            let first = version.map_or(Some(present.clone()), |_| store.level(&id));
            for step in [Store::undo_change, Store::redo_change] {
                let mut history =
                    std::iter::successors(first.clone(), |it| step(&mut store, it, 0));
                if history.any(|it| walls(&it.level).contains(&wall)) {
                    return true;
                }
            }
        }
    }
    false
}

fn resize(tab: &mut Tab, width: u8, height: u8) {
    for (key, side) in [("width", width), ("height", height)] {
        tab.act(Action::Edit(EditAction::Set(key, side.to_string())));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_stroke_is_found_again_unless_its_author_undid_it(history in history({
        use Editing::*;
        prop::sample::select(&[Stroke, Stroke, Stroke, Stroke, Undo, Redo, Shrink, NewLevel, Remove][..])
    })) {
        let (mut strokes, mut count) = (Vec::new(), 0);
        let browser = live_through(&history, |tab, editing| {
            if !matches!(tab.instance.app.screen(), Screen::Editor(_)) {
                tab.act(Action::OpenEditor(tab.latest_drawing()));
            }
            let before = walls(tab.editor().draft().level());
            match editing {
                Editing::Stroke => {
                    let Cell { x, y } = Cell::new(count % 8, count / 8);
                    count += 1;
                    draw(tab, x, y);
                    strokes.push([x, y]);
                }
                Editing::Undo => {
                    tab.keys("KeyZ");
                    let after = walls(tab.editor().draft().level());
                    strokes.retain(|it| after.contains(it) || !before.contains(it));
                }
                Editing::Redo => _ = tab.keys("KeyY"),
                Editing::Shrink => {
                    resize(tab, 8, 3);
                    resize(tab, 27, 25);
                }
                Editing::NewLevel => tab.act(Action::OpenEditor(Subject::Blank)),
                Editing::Remove => {
                    if let Some(stored) = tab.editor().stored().cloned() {
                        tab.act(Action::SetRemoved { id: stored.id, is_removed: true });
                    }
                }
            }
            // An undo may have left the field small.
            if matches!(tab.instance.app.screen(), Screen::Editor(_)) {
                resize(tab, 27, 25);
            }
        });
        for stroke in strokes {
            prop_assert!(can_find(&browser, stroke), "{stroke:?} is lost");
        }
    }

    #[test]
    fn every_game_counts_and_only_copies_that_part_count_again(history in history(
        prop::sample::select(&[Playing::NewGame, Playing::Eat, Playing::Eat, Playing::Quit][..])
    )) {
        // Each game has a field of its own, and so a table of its own.
        let (mut games, mut meals) = (0, Vec::new());
        let browser = live_through(&history, |tab, playing| {
            match playing {
                Playing::NewGame => {
                    games += 1;
                    tab.start(&format!("seed=1&walls=wrap&width=60&height={}", 19 + games)).unwrap();
                }
                Playing::Eat if tab.phase() == "paused" => _ = tab.keys("Space"),
                Playing::Quit if tab.phase() == "paused" => {
 tab.keys("Escape");
 return;
 }
                _ => return,
            }
            tab.eat(1);
            tab.keys("Space");
            meals.push((*tab.world().rules(), tab.world().score()));
        });
        let mut tab = browser.open("");
        for game in tab.context().unfinished(None) {
            tab.act(Action::Continue(game.record.id));
            tab.keys("Escape");
        }
        let (store, mut counted) = (browser.store(), 0);
        let mut fields = Vec::from_iter(meals.iter().map(|&(rules, _)| rules));
        fields.sort_by_key(|rules| rules.height);
        fields.dedup();
        for rules in fields {
            let eaten = meals.iter().filter(|meal| meal.0 == rules).map(|meal| meal.1);
            let eaten = Vec::from_iter(eaten);
            let table = store.records().table(&Table::of_rules(rules));
            prop_assert_eq!(Some(table[0].score), eaten.iter().copied().max());
            // Copies have parted only if one of them ate a food that another had eaten before.
            let repeats = (0..eaten.len()).filter(|&at| eaten[..at].contains(&eaten[at])).count();
            prop_assert!(table.len() <= 1 + repeats, "{table:?} after {eaten:?}");
            prop_assert!(repeats == 0 || table.len() > 1, "{table:?} after {eaten:?}");
            counted += table.len() as u32;
        }
        prop_assert_eq!(browser.totals()[0], counted);
    }
}
