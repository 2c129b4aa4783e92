//! What a player sees of the pages: the ways in, progress, results, typing and long lists.

use crate::packs::{trio, win_snack};
use crate::support::{Browser, Tab, Window, playing, point, puzzle_count, row_text};
use crate::tour::{CORRIDOR, every_stop};
use crate::turns::{FIRST_PUZZLE, walk};
use crate::welcome::play_well;
use snake::internals::*;
use snake::{Direction, Edition, Level, Replay, Rules, Walls};

#[test]
fn on_a_first_visit_one_press_and_one_steer_play() {
    let mut tab = Browser::new().open("");
    tab.press("Enter");
    assert_eq!(
        (tab.phase(), *tab.world().rules()),
        ("ready", Rules::default())
    );
    tab.press("ArrowDown");
    tab.tick();
    assert_eq!((tab.phase(), tab.head()), ("playing", (15, 5)));
}

#[test]
fn two_presses_open_a_puzzle() {
    let mut tab = Browser::new().open("");
    tab.tap("Puzzles");
    tab.tap("1.");
    assert_eq!(tab.replay().unwrap().setup().level, Level::puzzle(1));
    assert!(tab.play().unwrap().is_steerable());
}

#[test]
fn the_home_page_shows_the_players_progress() {
    let browser = Browser::new();
    let notes = || {
        let tab = browser.open("");
        ["Play", "Today", "Puzzles", "Make a level"].map(|it| tab.item(it).note)
    };
    assert_eq!(
        notes(),
        [
            "The original",
            "A new challenge and puzzle",
            &format!("0 of {}", puzzle_count()),
            "Draw and share"
        ]
    );
    let mut tab = browser.open("");
    tab.score_foods("seed=1", 2);
    tab.score_foods("challenge=2026-12-25", 1);
    tab.start("puzzle=1").unwrap();
    walk(&mut tab, FIRST_PUZZLE);
    tab.act(Action::OpenEditor(Subject::Blank));
    tab.keys("Enter Enter");
    assert_eq!(
        notes(),
        [
            "The original · Best: 20",
            "1 day in a row · A new challenge and puzzle",
            &format!("1 of {} · ★ 1", puzzle_count()),
            "1 level"
        ]
    );
}

#[test]
fn a_custom_game_never_changes_play_or_the_address() {
    for (query, edition) in [("", Edition::Classic), ("edition=star", Edition::Star)] {
        let mut tab = Browser::new().open(query);
        tab.choose("Custom game > Block > Walls > Start");
        let rules = *tab.world().rules();
        assert_eq!((rules.edition, rules.walls), (Edition::Block, Walls::Wrap));
        tab.keys("KeyN");
        tab.choose("Back > Play");
        assert_eq!(*tab.world().rules(), Rules::new(edition));
        assert_eq!(tab.effects(), []);
    }
}

#[test]
fn menu_leads_back_to_where_the_game_was_chosen() {
    for (way, title) in [
        ("Play", "Snake"),
        ("Lively game", "Snake"),
        ("Today > Daily challenge", "Today"),
        ("Levels > 1.", "Levels"),
        ("Puzzles > 1.", "Puzzles"),
        ("Versus > Next rival", "Versus"),
        ("Custom game > Start", "Custom game"),
    ] {
        let mut tab = Browser::new().open("");
        tab.choose(way);
        tab.keys("Enter Escape");
        assert_eq!(tab.phase(), "over", "{way}");
        tab.browser.wait(1000);
        tab.tap("Menu");
        assert_eq!(tab.menu().title, title);
    }
}

#[test]
fn a_score_is_set_against_the_best() {
    let mut tab = Browser::new().open("");
    for (foods, goal) in [
        (3, "Now score more than 30."),
        (1, "20 short of your best, 30."),
        (4, "10 over your old best."),
    ] {
        tab.score_foods("seed=1", foods);
        tab.assert_shows(goal);
    }
}

#[test]
fn a_levels_result_tells_of_the_goal_then_of_gold_and_then_of_the_next_level() {
    let mut tab = playing("puzzle=1");
    walk(&mut tab, "RR");
    tab.keys("Escape");
    tab.assert_shows("5 foods short of the goal.");
    let level = Level::parse("pace = turns\ngold = 2\nstart\n##########\n#@ *     #\n#        #\n#        #\n##########\nend").unwrap();
    tab.start(&format!("level={}", level.code())).unwrap();
    walk(&mut tab, "DRRU");
    tab.assert_shows("2 steps from gold.");
    tab.start("puzzle=1").unwrap();
    walk(&mut tab, FIRST_PUZZLE);
    tab.assert_shows("Next: 2.");
    assert!(tab.item("Next level").is_primary);
}

#[test]
fn a_won_match_names_the_next_rival() {
    let mut tab = Browser::new().open("");
    tab.choose("Versus > Next rival: Beginner");
    play_well(&mut tab);
    tab.assert_shows("Next rival: Easy");
}

#[test]
fn share_is_one_press_once_a_nickname_is_known() {
    let mut tab = Browser::new().open("");
    tab.set_nickname("Ann");
    tab.score_foods("seed=1", 1);
    tab.browser.wait(1000);
    tab.tap("Share");
    assert_eq!(tab.phase(), "over");
    assert_eq!(Replay::parse(&tab.copied()).unwrap().setup().names, ["Ann"]);
}

fn typing_a_nickname() -> Tab {
    let mut tab = Browser::new().open("");
    tab.choose("Settings");
    tab.type_into("Nickname", "José");
    tab
}

fn stored_nickname(tab: &Tab) -> Option<String> {
    tab.browser.open("").settings().nickname.clone()
}

#[test]
fn typed_text_survives_another_tabs_write() {
    let mut tab = typing_a_nickname();
    tab.browser.open("").choose("Settings > Sound");
    tab.hear_other_tabs();
    tab.assert_shows("Sound: Off");
    assert!(tab.instance.markup().into_html().contains("José"));
    assert_eq!(stored_nickname(&tab), None);
    tab.keys("Enter");
    assert_eq!(stored_nickname(&tab).as_deref(), Some("José"));
}

#[test]
fn typed_text_is_kept_on_leaving_the_page_or_the_tab() {
    for leave in [|tab: &mut Tab| tab.tap("Back"), Tab::go_back, Tab::suspend] {
        let mut tab = typing_a_nickname();
        leave(&mut tab);
        assert_eq!(stored_nickname(&tab).as_deref(), Some("José"));
    }
}

#[test]
fn escape_takes_back_what_was_typed_and_then_leaves() {
    let mut tab = typing_a_nickname();
    tab.press("Escape");
    assert!(!tab.instance.markup().into_html().contains("José"));
    assert_eq!(tab.menu().title, "Settings");
    tab.press("Escape");
    assert_eq!((&*tab.menu().title, stored_nickname(&tab)), ("Snake", None));
}

#[test]
fn cancel_at_the_nickname_stores_and_shares_nothing() {
    let mut tab = Browser::new().open("");
    tab.score_foods("seed=1", 1);
    tab.effects();
    tab.keys("KeyR");
    tab.type_into("Nickname", "Ann");
    tab.tap("Cancel");
    assert_eq!(
        (tab.phase(), tab.effects(), stored_nickname(&tab)),
        ("over", vec![], None)
    );
}

#[test]
fn a_long_list_shows_a_part_and_show_more_reaches_the_rest() {
    let mut tab = Browser::new().open("");
    for nth in 0..300 {
        tab.paste(
            &CORRIDOR
                .replace("Corridor", &format!("Mine {nth}"))
                .replace("seed = 1", &format!("seed = {nth}")),
        );
    }
    tab.act(Action::Open(Page::MyLevels));
    let shown = |tab: &Tab| {
        tab.labels()
            .iter()
            .filter(|it| it.starts_with("Mine"))
            .count()
    };
    assert!((50..150).contains(&shown(&tab)));
    while tab.button("Show more").is_some() {
        let before = shown(&tab);
        tab.tap("Show more");
        assert!(shown(&tab) > before);
        tab.assert_legible();
    }
    assert_eq!(shown(&tab), 300);
}

#[test]
fn a_game_by_turns_has_a_table_that_names_each_cell() {
    let level = Level::parse(
        "pace = turns\nstart\n##########\n#@ #*    #\n#        #\n#        #\n##########\nend",
    )
    .unwrap();
    let mut tab = playing(&format!("level={}", level.code()));
    let first_row = |tab: &Tab| row_text(&tab.model().cells.unwrap().rows[0]);
    assert_eq!(first_row(&tab), "1 Head Free Wall Food Free Free Free Free");
    walk(&mut tab, "R");
    assert_eq!(first_row(&tab), "1 Tail Head Wall Food Free Free Free Free");
    assert!(playing("").model().cells.is_none());
}

#[test]
fn an_own_key_on_m_or_n_neither_mutes_nor_leaves_in_a_pause() {
    let mut tab = Browser::new().open("");
    tab.choose("Settings > Your own keys");
    for (control, code) in [("Left", "KeyM"), ("Down", "KeyN")] {
        tab.choose(control);
        tab.press(code);
    }
    tab.start("seed=1").unwrap();
    tab.press("Space KeyM KeyN");
    assert_eq!((tab.phase(), tab.settings().sound), ("paused", true));
    tab.assert_hides("N: Menu");
}

#[test]
fn space_is_refused_as_an_own_key_with_the_reason() {
    let mut tab = Browser::new().open("");
    tab.choose("Settings > Your own keys > Up");
    tab.press("Space");
    assert!(tab.settings().own_key(Control::Up).is_none());
    tab.assert_shows("That key works the menus, so it cannot be taken.");
}

#[test]
fn the_winners_rounds_come_first() {
    let mut tab = playing("players=2&rounds=3&seed=1");
    for seat in [0, 0, 1, 1, 1] {
        // The winner goes round in circles, while the other goes into the wall.
        while tab.phase() == "playing" {
            let direction: Direction = tab.world().field().snakes()[seat].heading().clockwise();
            tab.act(Action::Play(PlayAction::Steer { seat, direction }));
            tab.tick();
        }
        if !tab.world().is_finished() {
            tab.keys("Enter");
        }
    }
    tab.about_game();
    tab.assert_shows("Player 2 won, 3:2");
}

#[test]
fn a_guest_without_the_focus_names_no_key() {
    for options in ["width=16&height=16", "seed=1", "puzzle=1", "rivals=1"] {
        let mut tab = playing(options);
        tab.instance.input.state.lacks_focus = true;
        tab.suspend();
        assert!(
            tab.model()
                .content
                .rows()
                .concat()
                .iter()
                .all(|it| it.key.is_none())
        );
        tab.assert_hides("Space");
    }
}

#[test]
fn one_of_anything_is_no_plural() {
    let mut tabs = Vec::from_iter(every_stop().map(|it| it.visit(Language::English, "seed=3")));
    for keys in ["KeyQ", "KeyV KeyO", "KeyN", "KeyN Enter KeyO"] {
        let mut tab = Browser::new().open("");
        tab.paste(&trio().replace("seed = 1", "solution = R\ngold = 1"));
        tab.keys("Enter");
        win_snack(&mut tab);
        tab.keys(keys);
        tabs.push(tab);
    }
    for tab in tabs {
        let text = format!("{} {}", tab.screen(), tab.heard());
        let words = Vec::from_iter(text.split(|it: char| !it.is_alphanumeric()));
        let is_wrong = |pair: &[&str]| {
            pair[0] == "1" && ["steps", "days", "levels", "packs", "foods"].contains(&pair[1])
        };
        assert!(
            !words.windows(2).any(is_wrong) && !text.contains("(s)"),
            "{text}"
        );
    }
}

#[test]
fn the_selection_stays_on_its_item_when_a_row_comes_above_it() {
    let mut tab = Browser::new().open("");
    tab.choose("Puzzles > 1.");
    tab.keys("ArrowRight KeyN Escape");
    assert_eq!(tab.labels()[0], "Continue");
    assert_eq!(tab.menu().selected_item().label, "Puzzles");
}

#[test]
fn a_field_that_is_clicked_stays_the_same_while_what_was_typed_moves_it() {
    let mut tab = Browser::new().open("");
    for name in ["A", "B", "C"] {
        tab.paste(&CORRIDOR.replace("Corridor", name));
    }
    tab.keys("Escape");
    tab.choose("Make a level > New pack > Choose levels > A > B > C > Back");
    tab.type_into("A:", "3");
    let spot = tab.find("B:");
    tab.call(|it| it.focus(spot));
    assert_eq!(tab.menu().selected, tab.find("B: 1"));
}

#[test]
fn a_value_that_is_refused_on_the_way_out_is_told_of() {
    let mut tab = Browser::new().open("");
    tab.choose("Make a level > New level");
    tab.keys("KeyO");
    tab.type_into("Width", "999");
    tab.tap("Back");
    tab.assert_shows("width must be");
}

#[test]
fn the_first_press_counts_after_the_pad_has_ended_a_game() {
    let mut tab = playing("puzzle=1").in_window(Window::PHONE);
    walk(&mut tab, &FIRST_PUZZLE[..FIRST_PUZZLE.len() - 1]);
    let tap = [PointerPhase::Down, PointerPhase::Up].map(|phase| (phase, point(0, 0)));
    tab.finger_on(Surface::Pad(Direction::Left), 1, &tap);
    tab.browser.wait(1000);
    tab.press_at(Some(tab.find("Next level")), point(0, 0), true);
    assert_eq!(tab.replay().unwrap().setup().level, Level::puzzle(2));
}
