//! Making a pack, passing it on, and playing through one.

use crate::campaign::badges;
use crate::support::{Browser, Tab, playing};
use snake::internals::*;
use snake::{Direction, Level, Medal, Pace, Pack};

/// One step to the right wins it.
fn snack(name: &str, seed: u32) -> String {
    format!(
        "name = {name}\nseed = {seed}\nstart\n##########\n#@*      #\n#        #\n#        #\n##########\nend\n"
    )
}

pub fn trio() -> String {
    format!(
        "pack = Trio\n{}{}{}",
        snack("A", 1),
        snack("B", 2),
        snack("C", 3)
    )
}

pub fn win_snack(tab: &mut Tab) {
    tab.act(Action::Play(PlayAction::Steer {
        seat: 0,
        direction: Direction::Right,
    }));
    tab.tick();
    assert_eq!(tab.state().outcome, Some("won"));
}

fn level_name(tab: &Tab) -> &str {
    tab.replay().unwrap().setup().level.as_ref().unwrap().name()
}

fn shared(tab: &mut Tab) -> (String, Vec<String>) {
    tab.choose("Copy the link");
    let pack = Pack::read(&tab.copied()).unwrap();
    (
        pack.name().into(),
        pack.levels().iter().map(|it| it.name().into()).collect(),
    )
}

#[test]
fn an_author_opens_several_files_and_orders_them_into_a_pack_that_follows_its_levels() {
    let mut tab = Browser::new().open("");
    let files = [
        snack("A", 1),
        snack("B", 2).replace('@', " "),
        snack("C", 3),
    ];
    for (nth, text) in files.iter().enumerate() {
        tab.call(|it| {
            it.app
                .open_one_of_several(&format!("{nth}.txt"), text, text.len(), 3)
        });
    }
    assert_eq!(
        tab.notices(),
        [
            "1.txt: Cannot open it: line 4: there is no start.",
            "Files opened: 2 of 3."
        ]
    );
    tab.choose("New level");
    tab.act(Action::Edit(EditAction::Set("name", "Own".into())));
    tab.keys("Escape");
    tab.choose("New pack > Copy the link");
    tab.assert_shows("Choose its levels first.");
    tab.choose("Name");
    tab.answer(Some("三 & more"));
    tab.choose("Choose levels > [ ] C > [ ] A > [ ] Own > Back");
    tab.select("Own");
    tab.keys("ArrowLeft ArrowLeft ArrowLeft");
    assert_eq!(
        shared(&mut tab),
        (
            "三 & more".into(),
            vec!["Own".into(), "C".into(), "A".into()]
        )
    );

    tab.reload();
    tab.choose("Levels > Editor");
    tab.act(Action::Edit(EditAction::Set("name", "Better".into())));
    tab.keys("Escape");
    tab.choose("My levels > 三 & more > This pack > C,");
    tab.answer(Some("9"));
    assert_eq!(shared(&mut tab).1, ["Better", "A", "C"]);

    tab.act(Action::OpenEditor(Subject::Latest));
    tab.act(Action::Edit(EditAction::Set("goal", "9999".into())));
    tab.keys("Escape");
    tab.choose("Copy the link");
    tab.assert_shows("Better: Not yet playable");
    assert_eq!(tab.effects(), []);
}

#[test]
fn a_pack_keeps_to_one_of_two_versions_and_to_the_place_of_a_removed_level() {
    let browser = Browser::new();
    for (name, seed) in [("A", 1), ("B", 2)] {
        browser.open("").paste(&snack(name, seed));
    }
    let rename = |tab: &mut Tab, name: &str| {
        browser.wait(1000);
        tab.act(Action::Edit(EditAction::Set("name", name.into())));
    };
    let editing = |name: &str| {
        let mut tab = browser.open("");
        let mut levels = browser.store().levels().into_iter();
        let stored = levels.find(|it| it.level.name() == name).unwrap();
        tab.act(Action::OpenEditor(Subject::Stored(stored.into())));
        tab
    };
    let mut tab = browser.open("");
    tab.choose("Levels > My levels > New pack > Choose levels > [ ] A > [ ] B");
    let [mut one, mut other] = [editing("A"), editing("A")];
    rename(&mut one, "Easy");
    rename(&mut other, "Hard");
    rename(&mut other, "Harder");
    tab.hear_other_tabs();
    tab.choose("[ ] Harder > Back");
    assert_eq!(shared(&mut tab).1, ["Easy", "B", "Harder"]);

    let b = browser
        .store()
        .find_level(&Level::parse(&snack("B", 2)).unwrap());
    tab.act(Action::RemoveLevel(b.unwrap().into()));
    tab.choose("Name");
    tab.answer(Some("Renamed"));
    assert_eq!(shared(&mut tab).1, ["Easy", "Harder"]);
    tab.act(Action::RestoreLevel(
        browser.store().removed_levels().remove(0).into(),
    ));
    assert_eq!(shared(&mut tab).1, ["Easy", "B", "Harder"]);
}

#[test]
fn a_pack_that_has_grown_apart_in_two_browsers_is_kept_both_ways() {
    let (laptop, phone) = (Browser::numbered(1), Browser::numbered(2));
    let mut tab = laptop.open("");
    for (name, seed) in [("A", 1), ("B", 2), ("C", 3)] {
        tab.paste(&snack(name, seed));
    }
    let mut tab = laptop.open("");
    tab.choose("Levels > My levels > New pack > Choose levels > [ ] A");
    let first_backup = laptop.store().export();
    phone.import(&first_backup);
    tab.choose("[ ] B");
    phone.wait(1000);
    let mut tab = phone.open("");
    tab.choose("Levels > My levels");
    tab.choose(&format!(
        "{} > This pack",
        tab.language().text(Text::UnnamedPack)
    ));
    tab.choose("Choose levels > [ ] C");

    let backups = [&laptop, &phone].map(|it| it.store().export());
    for browser in [laptop, phone] {
        for backup in backups.iter().chain([&first_backup]).chain(&backups) {
            browser.import(backup);
        }
        let names =
            |pack: &StoredPack| String::from_iter(pack.levels().map(|it| it.name().to_owned()));
        assert_eq!(
            Vec::from_iter(browser.store().packs().iter().map(names)),
            ["AC", "AB"]
        );
    }
}

#[test]
fn a_friend_plays_a_pack_to_its_end_and_finds_it_again() {
    let link = format!(
        "https://example.org/#level={}",
        Pack::read(&trio()).unwrap().code()
    );
    let browser = Browser::new();
    let mut tab = browser.follow(&link);
    tab.choose("1 > Start");
    win_snack(&mut tab);
    tab.keys("Enter");
    assert_eq!(level_name(&tab), "B");
    tab.keys("Backspace");
    assert_eq!(tab.menu().selected_item().label, "2");

    let elsewhere = Browser::numbered(1);
    elsewhere.follow(&link);
    elsewhere.import(&browser.store().export());
    let mut tab = elsewhere.open("");
    tab.choose("Levels > My levels");
    assert_eq!(tab.labels()[..2], ["Trio (pack of 3)", "Back"]);
    tab.keys("Enter");
    assert_eq!(
        badges(&tab),
        [Some(Badge::Medal(Medal::Bronze)), None, None]
    );
    tab.assert_shows("1/3  Gold 0  Silver 0  Bronze 1");
    tab.keys("Enter Enter");
    for _ in ["B", "C"] {
        win_snack(&mut tab);
        tab.keys("Enter");
    }
    tab.assert_shows("Trio: the end");
    tab.assert_shows("Every level is won.");

    tab.choose("Back > This pack > Remove > Back > Back");
    tab.assert_hides("Trio");
    tab.choose("Removed > Trio > Back > Trio");
    tab.assert_shows("3/3");
}

#[test]
fn a_stage_opens_from_any_link_and_its_pack_goes_on_after_a_reload() {
    let options = format!("level={}&stage=2", Pack::read(&trio()).unwrap().code());
    let mut pasted = Browser::new().open("");
    pasted.paste(&format!("Try https://example.org/#{options}, it is good"));
    let linked = ['#', '?']
        .map(|mark| Browser::new().follow(&format!("https://example.org/{mark}{options}")));
    for tab in linked.iter().chain([&pasted]) {
        tab.assert_shows("Trio  2/3");
    }
    let mut tab = playing(&options);
    tab.suspend();
    tab.reload();
    tab.keys("Space");
    win_snack(&mut tab);
    tab.keys("Enter");
    assert_eq!(level_name(&tab), "C");
}

#[test]
fn whoever_chose_turns_for_a_level_has_them_in_the_next() {
    let mut tab = Browser::new().open("");
    tab.paste(&trio());
    tab.choose("1 > Pace > Start");
    win_snack(&mut tab);
    tab.keys("Enter");
    assert_eq!(
        (level_name(&tab), tab.world().rules().pace),
        ("B", Pace::Turns)
    );
}

#[test]
fn the_puzzles_have_a_map_of_their_own() {
    let mut tab = Browser::new().open("");
    tab.choose("Levels > Puzzles");
    assert_eq!(badges(&tab).len(), 30);
    tab.keys("Enter");
    assert_eq!(tab.plan().setup.level, Level::puzzle(1));
    tab.assert_hides("proof");
}
