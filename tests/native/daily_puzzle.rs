//! The daily puzzle: the Today page, the streak, and what friends learn from a share.

use crate::challenge::calendar;
use crate::hints::follow_hints;
use crate::support::{Browser, Tab, arrow, playing};
use snake::internals::Badge;
use snake::{Date, Edition, Medal, Setup, Solver, Verdict};

/// The date of every test's browser.
const TODAY: &str = "puzzle=2026-12-25";

fn solve(tab: &mut Tab) {
    let level = tab.replay().unwrap().setup().level.clone().unwrap();
    let Some(Verdict::Won(moves)) = Solver::new(&level).unwrap().search(u32::MAX) else {
        panic!("it cannot be won");
    };
    moves.into_iter().for_each(|it| _ = tab.keys(arrow(it)));
}

fn anns_message() -> String {
    let mut ann = Browser::numbered(7).open("");
    ann.set_nickname("Ann");
    ann.start(TODAY).unwrap();
    solve(&mut ann);
    ann.about_game();
    ann.choose("Copy the result");
    ann.copied()
}

#[test]
fn two_presses_open_it_and_gold_keeps_the_streak() {
    let browser = Browser::new();
    browser.shared().today = 20261224;
    browser.open("").score_foods("challenge=2026-12-24", 1);
    browser.shared().today = 20261225;
    let mut tab = browser.open("");
    tab.choose("Today > Daily puzzle");
    assert!(tab.world() == playing(TODAY).world());
    solve(&mut tab);
    tab.assert_shows("Days in a row: 2");
    tab.browser.wait(1000);
    tab.tap("Menu");
    let gold = Some(Badge::Medal(Medal::Gold));
    assert_eq!(
        (
            tab.item("Daily puzzle").badge,
            tab.item("Daily challenge").badge
        ),
        (gold, None)
    );
    assert_eq!(calendar(&tab)[26..], [Some(Badge::Tried), gold]);
    tab.keys("Escape");
    tab.assert_shows("A new challenge");
}

#[test]
fn an_earlier_days_is_in_the_calendar_with_a_link_of_its_own() {
    let mut tab = Browser::new().open("");
    tab.choose("Today > Mo 21 > Daily puzzle");
    tab.assert_shows("Daily puzzle 2026-12-21");
    tab.choose("Copy the link");
    let link = tab.copied();
    assert_eq!(link, "https://example.org/?puzzle=2026-12-21");
    let mut friend = Browser::numbered(1).open("");
    friend.paste(&link);
    friend.choose("Start");
    assert!(friend.world() == playing("puzzle=2026-12-21").world());
    solve(&mut friend);
    friend.assert_shows("Days in a row: 0");
}

#[test]
fn its_share_tells_the_steps_and_a_friend_sees_the_way_only_after_solving_it() {
    let message = anns_message();
    let setup = Setup::for_puzzle(Date::parse("2026-12-25").unwrap(), Edition::Classic);
    let gold = setup.level.unwrap().medals().gold.unwrap();
    assert_eq!(
        Vec::from_iter(message.rsplit_once('=').unwrap().0.lines()),
        [
            "🐍 Snake, daily puzzle 2026-12-25",
            &format!("🥇 Gold in {gold} steps (par {gold})"),
            "🔥 Days in a row: 1",
            "https://example.org/#replay",
        ]
    );
    let (mut tab, row) = (Browser::new().open(""), format!("1. Ann Steps: {gold}"));
    for has_given_up in [false, true] {
        if has_given_up {
            tab.start(&format!("{TODAY}&edition=star")).unwrap();
            tab.keys("ArrowUp ArrowRight ArrowDown ArrowLeft");
            tab.start("seed=1").unwrap();
        }
        tab.paste(&message);
        tab.assert_shows("Solve it first.");
        assert_eq!(tab.table()[0], row);
        tab.choose("1. Ann");
        assert_eq!(tab.phase(), "menu");
        tab.assert_shows("Solve it first.");
    }
    tab.start(TODAY).unwrap();
    follow_hints(&mut tab);
    assert_eq!(
        tab.table(),
        [row.clone(), format!("2. You Steps: {gold}, with a hint")]
    );
    assert!(tab.button("Send your answer").is_some());
    tab.keys("KeyN");
    tab.choose("Today");
    assert_eq!(tab.table()[0], row);
    tab.choose("1. Ann > Watch");
    tab.run_out();
    assert_eq!(tab.state().outcome, Some("won"));
}

#[test]
fn a_shared_demo_spoils_nothing_either() {
    let mut demo = playing(&format!("{TODAY}&pilot=auto"));
    demo.run_out();
    let mut tab = Browser::numbered(1).open("");
    tab.paste(&demo.replay_code().unwrap());
    tab.assert_shows("Solve it first.");
}

#[test]
fn a_date_that_does_not_exist_is_refused_by_name() {
    let mut tab = Browser::new().open("");
    for date in ["2027-02-29", "2027-13-01", "2027-1-5", "0000-01-01"] {
        let error = tab.start(&format!("puzzle={date}")).unwrap_err();
        assert_eq!(error, format!("Bad option: puzzle={date}"));
    }
    assert!(
        tab.start("puzzle=2028-02-29&seed=1")
            .unwrap_err()
            .contains("seed")
    );
    assert_eq!(tab.phase(), "menu");
}
