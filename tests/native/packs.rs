//! Making a pack, passing it on, and playing through one.

use crate::campaign::badges;
use crate::support::{Browser, Tab, playing, puzzle_count};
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
        tab.table(),
        ["1.txt Cannot open it: line 4: there is no start."]
    );
    tab.assert_shows("Files opened: 2 of 3.");
    tab.choose("Back");
    tab.choose("New level");
    tab.act(Action::Edit(EditAction::Set("name", "Own".into())));
    tab.keys("Escape");
    tab.choose("New pack > Copy the link");
    tab.assert_shows("Choose its levels first.");
    tab.fill("Name", "三 & more");
    tab.choose("Choose levels > C > A > Own > Back");
    tab.fill("Own", "1");
    assert_eq!(
        shared(&mut tab),
        (
            "三 & more".into(),
            vec!["Own".into(), "C".into(), "A".into()]
        )
    );

    tab.reload();
    tab.edit_latest();
    tab.act(Action::Edit(EditAction::Set("name", "Better".into())));
    tab.keys("Escape");
    tab.choose("三 & more > This pack");
    tab.fill("C:", "9");
    assert_eq!(shared(&mut tab).1, ["Better", "A", "C"]);

    tab.act(Action::OpenEditor(tab.latest_drawing()));
    tab.act(Action::Edit(EditAction::Set("goal", "9999".into())));
    tab.keys("Escape");
    tab.choose("This pack > Copy the link");
    tab.assert_shows("Better: Not yet playable");
    assert_eq!(tab.effects(), []);
}

#[test]
fn a_pack_keeps_the_place_of_a_removed_level_and_tells_of_it() {
    let browser = Browser::new();
    for (name, seed) in [("A", 1), ("B", 2), ("C", 3)] {
        browser.open("").paste(&snack(name, seed));
    }
    let mut tab = browser.open("");
    tab.choose("Make a level > New pack > Choose levels > A > B > C > Back");
    let mut other = browser.open("");
    other.choose("Make a level > B > Remove");
    other.assert_shows("It has left the pack \"Unnamed pack\" too.");
    tab.hear_other_tabs();
    tab.fill("Name", "Renamed");
    assert_eq!(shared(&mut tab).1, ["A", "C"]);
    tab.assert_shows("Levels not proven: 2. The first is \"A\".");
    other.choose("Undo the removal");
    tab.hear_other_tabs();
    assert_eq!(shared(&mut tab).1, ["A", "B", "C"]);
}

#[test]
fn a_pack_that_has_grown_apart_in_two_browsers_is_kept_both_ways() {
    let (laptop, phone) = (Browser::numbered(1), Browser::numbered(2));
    let mut tab = laptop.open("");
    for (name, seed) in [("A", 1), ("B", 2), ("C", 3)] {
        tab.paste(&snack(name, seed));
    }
    let mut tab = laptop.open("");
    tab.choose("Make a level > New pack > Choose levels > A");
    let first_backup = laptop.backup();
    phone.import(&first_backup);
    tab.choose("B");
    phone.wait(60_000);
    let mut tab = phone.open("");
    tab.choose("Make a level");
    tab.choose(&format!(
        "{} > This pack",
        tab.language().text(Text::UnnamedPack)
    ));
    tab.choose("Choose levels > C");

    let backups = [&laptop, &phone].map(|it| it.backup());
    for browser in [laptop, phone] {
        for backup in backups.iter().chain([&first_backup]).chain(&backups) {
            browser.import(backup);
        }
        let names =
            |pack: &StoredPack| String::from_iter(pack.levels().map(|it| it.name().to_owned()));
        let packs = || Vec::from_iter(browser.store().packs().iter().map(names));
        assert_eq!(packs(), ["AC"]);
        let mut tab = browser.open("");
        tab.choose("Make a level > Unnamed pack > This pack");
        for restored in ["AB", "AC"] {
            tab.choose("Other versions > Unnamed pack");
            assert_eq!(packs(), [restored]);
        }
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
    tab.choose("1");
    win_snack(&mut tab);
    tab.keys("Enter");
    assert_eq!(level_name(&tab), "B");
    tab.keys("Backspace");
    assert_eq!(tab.menu().selected_item().label, "2. B");

    let elsewhere = Browser::numbered(1);
    elsewhere.follow(&link);
    elsewhere.import(&browser.backup());
    let mut tab = elsewhere.open("");
    tab.choose("Make a level");
    assert_eq!(tab.labels()[2..], ["Trio (pack of 3)", "Back"]);
    tab.choose("Trio");
    assert_eq!(
        badges(&tab),
        [Some(Badge::Medal(Medal::Bronze)), None, None]
    );
    tab.assert_shows("Won: 1/3  Gold: 0  Silver: 0  Bronze: 1");
    tab.keys("Enter");
    for _ in ["B", "C"] {
        win_snack(&mut tab);
        tab.keys("Enter");
    }
    tab.assert_shows("Trio: the end");
    tab.assert_shows("Every level is won.");

    tab.choose("Back > This pack > Remove > Back > Back");
    tab.assert_hides("Trio");
    tab.choose("Removed > Trio > Restore > Back > Trio");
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
        tab.assert_shows("Trio · 2/3");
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
    tab.keys("Enter KeyO");
    tab.choose("Pace > Start");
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
    tab.choose("Puzzles");
    assert_eq!(badges(&tab).len(), usize::from(puzzle_count()));
    tab.keys("Enter KeyO");
    assert_eq!(tab.plan().setup.level, Level::puzzle(1));
    tab.assert_hides("proof");
}

#[test]
fn a_last_level_with_no_goal_is_not_called_won() {
    let endless = snack("B", 2).replace('*', " ");
    for (first, farewell) in [
        (snack("A", 1), "Those that you have not won are waiting."),
        (
            endless.replace("= 2", "= 1"),
            "That was the last level. Thank you",
        ),
    ] {
        let mut tab = Browser::new().open("");
        tab.paste(&format!("{first}{endless}"));
        tab.choose("2");
        tab.keys("Enter");
        tab.run_out();
        tab.keys("Enter");
        tab.assert_shows(farewell);
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    let (written, by_hand) = (Pack::read(&trio()).unwrap().text(), trio());
    for cut in written.find("start").unwrap()..written.len() - 1 {
        assert!(Pack::read(&written[..cut]).is_err(), "{}", &written[..cut]);
    }
    // Without the count of levels, only a cut just between two of them cannot be seen.
    for cut in 0..by_hand.len() {
        let is_between = by_hand[..cut].trim_end().ends_with("end");
        assert_eq!(
            Pack::read(&by_hand[..cut]).is_ok(),
            is_between,
            "{}",
            &by_hand[..cut]
        );
    }
    let mut tab = Browser::new().open("");
    tab.paste(&written[..written.find("name = C").unwrap()]);
    assert_eq!(
        tab.notices(),
        ["Cannot open it: line 1: it should have 3 levels, and is cut short."]
    );
}
