//! A level or a pack stays the same one through its changes, for its author and for a friend.

use crate::drawings::{draw, editor};
use crate::support::{Browser, Tab};
use snake::internals::*;
use snake::{Level, Medal, Pack};

/// Two steps to the right win it.
pub const SNACK: &str =
    "name = Snack\nstart\n##########\n#@ *     #\n#        #\n#        #\n##########\nend\n";

pub fn set(tab: &mut Tab, key: &'static str, value: &str) {
    tab.act(Action::Edit(EditAction::Set(key, value.into())));
}

/// A browser in which the player has drawn that level, and named it so.
pub fn author_of(name: &str) -> Browser {
    let browser = Browser::numbered(1);
    let mut tab = browser.open("");
    tab.act(Action::OpenEditor(Subject::CopyOf(
        Level::parse(SNACK).unwrap().into(),
    )));
    set(&mut tab, "name", name);
    browser
}

pub fn level_link(author: &Browser) -> String {
    let mut tab = editor(author);
    tab.keys("KeyO");
    tab.choose("Copy the link");
    tab.copied()
}

/// From the level's page.
pub fn win(tab: &mut Tab) {
    tab.choose("Start");
    tab.keys("ArrowRight");
    tab.run_out();
    assert_eq!(tab.state().outcome, Some("won"));
}

fn prove(tab: &mut Tab) {
    tab.keys("KeyP");
    tab.run_out();
}

fn names(browser: &Browser) -> Vec<String> {
    let store = browser.store();
    let levels = store.levels().into_iter().map(|it| it.level.name().into());
    levels
        .chain(store.packs().into_iter().map(|it| it.name))
        .collect()
}

fn medal(browser: &Browser) -> Option<Medal> {
    let store = browser.store();
    store.best_finish(&store.levels()[0].level)?.medal
}

#[test]
fn a_friends_copy_follows_newer_links_and_keeps_its_medal_and_its_versions() {
    let (author, friend) = (author_of("First"), Browser::numbered(2));
    let first = level_link(&author);
    win(&mut friend.follow(&first));
    assert_eq!(medal(&friend), Some(Medal::Bronze));

    let mut tab = editor(&author);
    set(&mut tab, "name", "Second");
    prove(&mut tab);
    let second = level_link(&author);
    let mut tab = friend.follow(&second);
    tab.assert_shows("Your copy is brought up to date.");
    tab.assert_shows("Gold in 2 steps");
    tab.assert_shows("Watch or share your best");
    friend
        .follow(&first)
        .assert_shows("That was an older version.");
    assert_eq!(names(&friend), ["Second"]);

    tab.choose("Other versions > First");
    assert_eq!(names(&friend), ["First"]);
    friend.follow(&second);
    assert_eq!(names(&friend), ["Second"]);

    draw(&mut editor(&author), 5, 2);
    friend.follow(&level_link(&author));
    assert_eq!(
        (names(&friend), medal(&friend)),
        (vec!["Second".into()], None)
    );
}

#[test]
fn a_link_that_a_friend_passes_on_or_that_had_no_stamp_is_still_the_same_level() {
    let (author, friend, third) = (
        author_of("First"),
        Browser::numbered(2),
        Browser::numbered(3),
    );
    let first = level_link(&author);
    third.follow(&format!("#level={}", Level::read(&first).unwrap().code()));
    let mut tab = friend.follow(&first);
    tab.choose("Copy the link");
    third.follow(&tab.copied());
    set(&mut editor(&author), "name", "Second");
    third.follow(&level_link(&author));
    assert_eq!(names(&third), ["Second"]);
}

#[test]
fn no_link_changes_what_the_player_drew() {
    let laptop = author_of("First");
    let (first, phone) = (level_link(&laptop), Browser::numbered(2));
    phone.import(&laptop.backup());
    set(&mut editor(&laptop), "name", "Second");
    let backup = laptop.backup();
    let mut tab = laptop.follow(&first);
    tab.assert_shows("This is your own, as it is now.");
    tab.choose("Edit");
    assert_eq!(
        (tab.editor().draft().level().name(), laptop.backup()),
        ("Second", backup)
    );

    phone.wait(60_000);
    phone.follow(&level_link(&laptop));
    assert_eq!(names(&phone), ["Second", "First"]);
}

#[test]
fn ones_own_link_in_a_new_browser_gives_way_to_the_backup() {
    let (old, new) = (author_of("Mine"), Browser::numbered(2));
    new.wait(60_000);
    new.follow(&level_link(&old));
    new.import(&old.backup());
    let origins = Vec::from_iter(new.store().levels().iter().map(|it| it.origin));
    assert_eq!(origins, [Origin::Drawn]);
}

#[test]
fn a_pack_is_one_pack_by_link_and_by_file() {
    let (author, friend) = (author_of("First"), Browser::numbered(2));
    let mut tab = author.open("");
    tab.choose("Make a level > New pack");
    tab.fill("Name", "Box");
    tab.choose("Choose levels > First > Back > Copy the link");
    let link = tab.copied();
    friend.follow(&link);

    let mut tab = author.follow(&link);
    tab.keys("Enter KeyO");
    tab.choose("Edit");
    set(&mut tab, "name", "Second");
    let mut tab = author.follow(&link);
    tab.choose("This pack > Save as a file");
    let Some(Effect::SaveFile { text, .. }) = tab.effects().pop() else {
        panic!("no file")
    };
    assert_eq!(names(&author), ["Second", "Box"]);

    let mut tab = friend.open("");
    tab.paste(&text.replace('\n', "\r\n"));
    tab.assert_shows("Your copy is brought up to date.");
    tab.assert_shows("Second");
    assert_eq!(names(&friend), ["Box"]);
    tab.choose("This pack > Other versions > Box > Back > 1");
    tab.assert_shows("First");

    let by_hand = text.replace("Box", "Crate");
    assert_eq!(Pack::read(&by_hand).unwrap().stamp(), None);
    tab.paste(&by_hand);
    assert_eq!(names(&friend), ["Crate", "Box"]);
}

#[test]
fn a_win_proves_ones_own_level_and_new_limits_lose_no_run() {
    let author = author_of("Mine");
    let mut tab = author.open("");
    tab.choose("Make a level > Mine");
    win(&mut tab);
    tab.keys("Escape");
    tab.choose("Mine");
    tab.assert_shows("Proven: won in 2 steps.");
    assert_eq!(medal(&author), Some(Medal::Gold));
    set(&mut editor(&author), "gold", "");
    assert_eq!(medal(&author), Some(Medal::Silver));
    set(&mut editor(&author), "goal", "7");
    assert_eq!(author.store().levels()[0].level.proven_steps(), Some(2));
}

#[test]
fn a_friends_level_that_the_player_has_won_is_not_called_unwon() {
    let mut tab = Browser::new().open("");
    tab.paste(SNACK);
    win(&mut tab);
    tab.paste(SNACK);
    tab.assert_shows("Bronze in 2 steps");
    tab.assert_hides("nobody has shown a win");
}

#[test]
fn undo_after_a_proof_takes_back_the_stroke() {
    let mut tab = editor(&author_of("Mine"));
    let before = tab.editor().draft().level().clone();
    draw(&mut tab, 5, 2);
    prove(&mut tab);
    tab.keys("KeyZ");
    assert_eq!(tab.editor().draft().level(), &before);
    tab.keys("KeyY");
    tab.assert_shows("Proven");
}

#[test]
fn a_copy_loses_the_originals_medals_on_a_later_visit_too() {
    let browser = Browser::new();
    let mut tab = browser.open("level=1");
    tab.choose("Edit a copy");
    set(&mut tab, "name", "Mine");
    let mut tab = editor(&browser);
    set(&mut tab, "goal", "60");
    prove(&mut tab);
    let level = tab.editor().level().unwrap();
    assert_eq!(level.medals().gold, Some(level.proven_steps().unwrap()));
}

#[test]
fn a_link_leaves_the_address_when_its_level_is_removed_here_or_in_another_tab() {
    let code = Level::parse(SNACK).unwrap().code();
    for (link, effect) in [
        (format!("#level={code}"), Effect::DropFragment),
        (
            format!("?lang=en&level={code}"),
            Effect::SetQuery {
                query: "lang=en".into(),
            },
        ),
    ] {
        let browser = Browser::new();
        let (mut tab, mut other) = (browser.follow(&link), browser.follow(&link));
        assert_eq!(tab.effects(), []);
        tab.choose("Remove");
        other.hear_other_tabs();
        assert_eq!(
            [tab.effects(), other.effects()],
            [[effect.clone()], [effect]]
        );
    }
}
