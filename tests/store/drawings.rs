//! No drawing is ever lost.

use crate::support::{Browser, Tab};
use snake::internals::*;
use snake::{Cell, Level, LevelTile};

pub fn draw(tab: &mut Tab, x: u8, y: u8) {
    tab.act(Action::Edit(EditAction::Press(Cell::new(x, y))));
    tab.act(Action::Edit(EditAction::Release));
}

pub fn walls(level: &Level) -> Vec<[u8; 2]> {
    let walls = level.tiles().filter(|(_, tile)| *tile == LevelTile::Wall);
    walls.map(|(cell, _)| [cell.x, cell.y]).collect()
}

/// The walls of each of "My levels", from the top of the list.
fn listed(browser: &Browser) -> Vec<Vec<[u8; 2]>> {
    let mut tab = browser.open("");
    tab.act(Action::Open(Page::MyLevels));
    let rows = tab.menu().rows().into_iter();
    rows.filter_map(|row| match &row[0].picture {
        Some(Picture::Level(level)) => Some(walls(level)),
        _ => None,
    })
    .collect()
}

pub fn editor(browser: &Browser) -> Tab {
    let mut tab = browser.open("");
    tab.edit_latest();
    tab
}

fn set(tab: &mut Tab, choices: &str) {
    tab.keys("KeyO");
    tab.choose(choices);
}

#[test]
fn a_new_level_leaves_the_old_ones_and_undo_outlasts_the_editor() {
    let browser = Browser::new();
    let mut tab = editor(&browser);
    for x in 1..=3 {
        set(&mut tab, "New level");
        draw(&mut tab, x, 0);
    }
    draw(&mut tab, 3, 1);
    editor(&browser).keys("KeyZ Escape");
    assert_eq!(listed(&browser), [[[3, 0]], [[2, 0]], [[1, 0]]]);
    editor(&browser).keys("KeyY");
    assert_eq!(listed(&browser)[0], [[3, 0], [3, 1]]);
}

#[test]
fn an_editor_that_was_left_open_catches_up() {
    let browser = Browser::new();
    draw(&mut editor(&browser), 0, 0);
    let (mut one, mut other) = (editor(&browser), editor(&browser));
    draw(&mut one, 1, 0);
    other.hear_other_tabs();
    draw(&mut other, 2, 0);
    assert_eq!(listed(&browser), [[[0, 0], [1, 0], [2, 0]]]);
    other.keys("KeyZ KeyZ");
    assert_eq!(listed(&browser), [[[0, 0]]]);
}

#[test]
fn a_level_that_is_changed_in_two_browsers_stays_one_and_keeps_both_versions() {
    let (here, there) = (Browser::numbered(1), Browser::numbered(2));
    draw(&mut editor(&here), 0, 0);
    there.import(&here.backup());
    draw(&mut editor(&here), 1, 0);
    there.wait(60_000);
    draw(&mut editor(&there), 2, 0);
    let mut tab = here.open("");
    tab.paste(&there.backup());
    tab.assert_shows("Levels and packs changed in both: 1.");
    assert_eq!(listed(&here), [[[0, 0], [2, 0]]]);
    tab.choose("Make a level > Unnamed level > Other versions > Unnamed level");
    assert_eq!(listed(&here), [[[0, 0], [1, 0]]]);
    assert_eq!(
        walls(tab.plan().setup.level.as_ref().unwrap()),
        [[0, 0], [1, 0]]
    );
}

#[test]
fn what_a_smaller_size_cut_off_can_be_got_back_on_a_later_visit() {
    let browser = Browser::new();
    let mut tab = editor(&browser);
    draw(&mut tab, 26, 0);
    tab.keys("KeyO");
    tab.select("Width");
    tab.keys("ArrowLeft ArrowRight");
    editor(&browser).keys("KeyZ KeyZ");
    assert_eq!(listed(&browser), [[[26, 0]]]);
}

#[test]
fn a_level_that_is_named_and_set_stays_one() {
    let browser = Browser::new();
    let mut tab = editor(&browser);
    draw(&mut tab, 0, 0);
    tab.act(Action::Edit(EditAction::Set("name", "Mine".into())));
    tab.keys("KeyO");
    tab.fill("Goal", "5");
    tab.reload();
    tab.choose("Make a level > Mine > Edit");
    draw(&mut tab, 1, 0);
    assert_eq!(listed(&browser), [[[0, 0], [1, 0]]]);
}

#[test]
fn a_removal_can_be_undone_at_once_or_later_and_an_import_tells_of_it() {
    let browser = Browser::new();
    draw(&mut editor(&browser), 0, 0);
    let backup = browser.backup();
    draw(&mut editor(&browser), 1, 0);
    let mut tab = browser.open("");
    tab.choose("Make a level > Unnamed level > Remove > Undo the removal");
    assert_eq!(listed(&browser).len(), 1);

    tab.choose("Remove");
    tab.paste(&backup);
    tab.assert_shows("Left out, since you removed them: 1 of its levels and packs.");
    assert!(listed(&browser).is_empty());
    tab.choose("Make a level > Removed > Unnamed level > Restore");
    assert_eq!(listed(&browser), [[[0, 0], [1, 0]]]);
    editor(&browser).keys("KeyZ");
    assert_eq!(listed(&browser), [[[0, 0]]]);
}

#[test]
fn a_level_that_cannot_be_played_opens_in_the_editor_and_can_be_removed() {
    let browser = Browser::new();
    draw(&mut editor(&browser), 4, 12);
    let mut tab = browser.open("");
    tab.choose("Make a level > Unnamed level");
    tab.assert_shows("there is no start");
    set(&mut tab, "Remove");
    assert!(listed(&browser).is_empty());
    tab.choose("Unnamed level > Restore");
    assert_eq!(listed(&browser), [[[4, 12]]]);
}

#[test]
fn a_friends_level_is_listed_once_and_stays_beside_its_copies() {
    let mut author = editor(&Browser::numbered(1));
    draw(&mut author, 0, 0);
    set(&mut author, "Copy the link");
    let (link, browser) = (author.copied(), Browser::new());
    for x in [1, 2] {
        browser.wait(1000);
        let mut tab = browser.follow(&link);
        tab.choose("Edit a copy");
        draw(&mut tab, x, 0);
    }
    assert_eq!(
        listed(&browser),
        [vec![[0, 0], [2, 0]], vec![[0, 0], [1, 0]], vec![[0, 0]]]
    );
    author.paste(&link);
    assert_eq!(listed(&author.browser).len(), 1);
}

#[test]
fn a_copy_has_no_author_and_keeps_its_medals_only_while_it_plays_the_same() {
    let mut tab = Browser::new().open("");
    tab.paste(&format!(
        "author = Ann\n{}",
        Level::campaign(1).unwrap().text()
    ));
    tab.choose("Edit a copy");
    tab.act(Action::Edit(EditAction::Set("name", "Mine".into())));
    let facts = |tab: &Tab| {
        let level = tab.editor().level().unwrap();
        (level.author().to_owned(), level.medals().gold)
    };
    assert_eq!(facts(&tab), ("".into(), Some(330)));
    set(&mut tab, "Speed > Back");
    assert_eq!(facts(&tab), ("".into(), None));
    tab.keys("KeyZ");
    assert_eq!(facts(&tab).1, Some(330));
}
