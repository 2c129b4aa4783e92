//! Matches, as people play them: seats, rounds, and what is kept.

use crate::support::{Browser, Tab, Window, arrow, gamepad, playing, point};
use snake::internals::PointerPhase::{Down, Move};
use snake::internals::*;
use snake::{Direction, Skill, Standings};

fn headings(tab: &Tab) -> Vec<Direction> {
    tab.world()
        .field()
        .snakes()
        .iter()
        .map(|snake| snake.heading())
        .collect()
}

fn turned(headings: &[Direction]) -> Vec<Direction> {
    headings.iter().map(|heading| heading.clockwise()).collect()
}

/// The first seat goes straight on into the wall, while the second goes round in circles.
fn lose_round(tab: &mut Tab) {
    while tab.phase() == "playing" {
        let direction = headings(tab)[1].clockwise();
        tab.act(Action::Play(PlayAction::Steer { seat: 1, direction }));
        tab.tick();
    }
}

#[test]
fn a_game_against_the_computer_or_a_friend_starts_from_versus() {
    for (path, players) in [("Versus > Next rival", 1), ("Versus > Two players", 2)] {
        let mut tab = Browser::new().open("");
        tab.choose(path);
        assert_eq!(
            (
                tab.phase(),
                tab.state().snakes.len(),
                tab.play().unwrap().players()
            ),
            ("ready", 2, players)
        );
    }
}

#[test]
fn the_setup_page_always_makes_two_to_four_snakes_and_is_remembered() {
    let mut tab = Browser::new().open("");
    tab.choose("Versus");
    for label in [["Players"; 6], ["Computers"; 6]].concat() {
        tab.choose(label);
        assert!((2..=4).contains(&tab.settings().versus.snakes()));
    }
    tab.choose("Skill > Skill > Skill > Skill > Wins needed");
    let lineup = tab.settings().versus;
    tab.reload();
    tab.choose("Versus > Start");
    assert_eq!(
        (
            tab.replay().unwrap().setup().lineup,
            lineup.skill,
            lineup.rounds
        ),
        (lineup, Skill::Hard, 4)
    );
}

#[test]
fn each_seat_has_its_own_keys_and_its_own_queue() {
    let keys = [
        ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"],
        ["KeyW", "KeyD", "KeyS", "KeyA"],
        ["KeyI", "KeyL", "KeyK", "KeyJ"],
        ["KeyT", "KeyH", "KeyG", "KeyF"],
    ];
    let mut tab = playing("players=4&seed=1");
    let first = turned(&headings(&tab));
    let turns = [first.clone(), turned(&first)];
    for (seat, direction) in turns.iter().flat_map(|turn| turn.iter().enumerate()) {
        tab.press(keys[seat][*direction as usize]);
    }
    for turn in turns {
        tab.tick();
        assert_eq!(headings(&tab), turn);
    }
    tab.press("Space");
    for controls in ["1P ↑↓←→", "2P W A S D", "3P I J K L", "4P T F G H"] {
        tab.assert_shows(controls);
    }
}

#[test]
fn each_gamepad_has_a_seat_which_it_keeps_when_another_is_unplugged() {
    let button = |direction: Direction| ["↑", "→", "↓", "←"][direction as usize];
    let mut tab = playing("players=2&seed=1");
    [3, 7]
        .map(gamepad)
        .into_iter()
        .for_each(|pad| tab.read_gamepad(pad));
    let turn = turned(&headings(&tab));
    tab.push(3, button(turn[0]));
    tab.push(7, button(turn[1]));
    tab.tick();
    assert_eq!(headings(&tab), turn);

    tab.unplug(3);
    tab.assert_shows("gamepad 2");
    tab.assert_hides("gamepad 1");
    tab.keys("Space");
    let turn = turned(&turn);
    tab.push(7, button(turn[1]));
    tab.push(4, button(turn[0]));
    tab.tick();
    assert_eq!(headings(&tab), turn);
}

fn seats_of_halves(tab: &Tab) -> Vec<usize> {
    tab.model().halves.iter().map(|it| it.seat).collect()
}

#[test]
fn two_people_swipe_marked_halves_beside_their_starts() {
    let windows = [Window::TABLET, Window::PHONE, Window::touch(844, 390, 1.0)];
    for (window, seed) in windows.into_iter().cycle().zip(1..=12) {
        let mut tab = playing(&format!("players=2&seed={seed}")).in_window(window);
        let heads = [0, 1].map(|seat| tab.state().snakes[seat].body[0]);
        tab.ticks(2);
        tab.reload();
        tab.keys("Space");
        tab.assert_legible();
        let seats = seats_of_halves(&tab);
        let along = |seat: usize| heads[seat][usize::from(!window.room().is_wide())];
        assert!(
            seats.len() == 2 && along(seats[0]) <= along(seats[1]),
            "{seed}"
        );
        assert!(tab.model().halves.iter().all(|it| {
            it.lines[0]
                .text
                .contains(&format!("Player {}", it.seat + 1))
        }));
        let (turn, at) = (turned(&headings(&tab)), point(200, 200));
        for seat in 0..2 {
            tab.finger_on(Surface::Half { seat }, seat as i32, &[(Down, at)]);
        }
        for (id, direction) in (0..).zip(&turn) {
            let (x, y) = [(0, -40), (40, 0), (0, 40), (-40, 0)][*direction as usize];
            tab.finger(id, &[(Move, point(at.x + x, at.y + y))]);
        }
        tab.tick();
        assert_eq!(headings(&tab), turn);
    }
}

#[test]
fn two_people_keep_their_halves_from_round_to_round() {
    let mut tab = playing("players=2&seed=1&rounds=9").in_window(Window::PHONE);
    let (seats, mut starts) = (seats_of_halves(&tab), Vec::new());
    for _ in 0..6 {
        starts.push(tab.head());
        assert_eq!(seats_of_halves(&tab), seats);
        tab.run_out();
        tab.keys("Enter");
    }
    assert!(starts.iter().any(|&it| it != starts[0]));
}

#[test]
fn a_third_person_at_a_touch_screen_is_told_what_they_lack() {
    let mut tab = Browser::new().open("players=3").in_window(Window::TABLET);
    tab.keys("Enter");
    tab.assert_shows("3P  needs a keyboard or a gamepad");
    tab.assert_hides("I J K L");
}

#[test]
fn one_escape_or_a_second_tap_only_pauses_a_match() {
    let mut tab = playing("rivals=1&seed=1");
    tab.press("Escape");
    assert_eq!(tab.phase(), "paused");
    tab.press("Escape");
    tab.assert_shows("The match was ended.");

    for options in ["rivals=1", "players=2", ""] {
        let mut tab = playing(options).in_window(Window::PHONE);
        let pause = tab.find("Pause");
        for _ in 0..2 {
            tab.press_at(Some(pause), point(0, 0), true);
        }
        assert_eq!(tab.phase(), "paused", "{options}");
    }
}

#[test]
fn a_replay_keeps_the_result_for_its_end_and_tells_of_each_round() {
    let mut tab = playing("players=2&rounds=2&seed=1&names=Ann,Bo");
    lose_round(&mut tab);
    let one_round = tab.replay_code().unwrap();
    tab.keys("Enter");
    lose_round(&mut tab);
    tab.paste(&tab.replay_code().unwrap());
    assert!(!tab.shows("won") && !tab.shows("wins") && !tab.shows("0:2"));
    tab.keys("Enter");
    tab.keys(&["NumpadAdd"; 8].join(" "));
    for headline in ["Bo wins the round.", "Bo wins the match!"] {
        tab.tick();
        while !tab.world().is_over() {
            tab.tick();
        }
        tab.assert_shows(headline);
        tab.assert_shows("Ann hit the wall.");
    }
    tab.paste(&one_round);
    tab.assert_hides("★");
}

#[test]
fn a_draw_on_time_says_so() {
    let mut tab = playing("players=2&seed=1");
    while tab.phase() == "playing" {
        for (seat, direction) in turned(&headings(&tab)).into_iter().enumerate() {
            tab.act(Action::Play(PlayAction::Steer { seat, direction }));
        }
        tab.tick();
    }
    tab.assert_shows("Time is up, and the longest are equally long.");
    tab.assert_hides("is not the longest");
}

#[test]
fn the_cross_never_covers_a_snake_that_survived() {
    let mut meetings = 0;
    for seed in 1..40 {
        let mut tab = playing(&format!(
            "players=0&rivals=2&skill=easy&width=12&height=10&seed={seed}"
        ));
        while !tab.world().is_over() {
            tab.tick();
        }
        let snakes = tab.world().field().snakes();
        let has_met = snakes
            .iter()
            .any(|it| it.outcome() == Some(snake::Outcome::HeadOn));
        for cell in snakes
            .iter()
            .filter(|it| it.is_alive())
            .flat_map(|it| it.body())
        {
            assert_ne!(tab.glyph(cell.x, cell.y).form, Form::Cross, "{seed}");
            meetings += usize::from(has_met);
        }
    }
    assert!(meetings > 0);
}

#[test]
fn every_player_is_tagged_in_every_maze() {
    for maze in 0..=8 {
        let mut tab = Browser::new().open(&format!("players=2&maze={maze}"));
        tab.keys("Enter");
        let forms = Vec::from_iter(
            tab.world()
                .field()
                .cells()
                .map(|it| tab.glyph(it.x, it.y).form),
        );
        assert!(
            forms.contains(&Form::Note(*b"1P")) && forms.contains(&Form::Note(*b"2P")),
            "{maze}"
        );
    }
}

#[test]
fn the_skill_and_the_tally_stand_beside_the_match() {
    let mut tab = playing("rivals=1&skill=normal&rounds=1&seed=1");
    tab.assert_shows("Normal: won 0, lost 0");
    tab.run_out();
    tab.assert_shows("Normal: won 0, lost 1");
}

#[test]
fn snakes_differ_in_shape_in_every_edition_and_theme() {
    for edition in ["classic", "block", "plain"] {
        for theme in ["default", "legacy"] {
            let tab = playing(&format!("players=4&edition={edition}&theme={theme}"));
            let state = tab.state();
            let cells = state
                .snakes
                .iter()
                .map(|snake| snake.body[1])
                .chain([state.foods[0]]);
            let shapes = std::collections::HashSet::<char>::from_iter(
                cells.map(|[x, y]| tab.glyph(x, y).character),
            );
            assert_eq!(shapes.len(), 5, "{edition}, {theme}");
        }
    }
}

#[test]
fn a_countdown_comes_before_each_round_and_only_the_last_key_in_it_counts() {
    let mut tab = Browser::new().open("players=2&seed=1");
    tab.press("Enter");
    for _ in 0..2 {
        tab.press("Enter");
        let meant = headings(&tab)[0].clockwise();
        tab.press(&[meant.opposite(), meant].map(arrow).join(" "));
        for beats in [3, 2, 1] {
            tab.assert_shows(&format!("Get ready: {beats}"));
            tab.tick();
        }
        tab.tick();
        assert_eq!((tab.state().steps, headings(&tab)[0]), (1, meant));
        lose_round(&mut tab);
        tab.browser.wait(1000);
    }
}

#[test]
fn each_round_ends_with_who_won_and_why_and_the_match_with_a_rematch() {
    let mut tab = playing("players=2&rounds=2&seed=1");
    tab.assert_shows("Steps left: 1000");
    lose_round(&mut tab);
    assert_eq!(tab.state().winner, Some(1));
    for text in [
        "Player 2 wins the round.",
        "Player 1 hit the wall.",
        "★1/2",
        "Next round",
    ] {
        tab.assert_shows(text);
    }
    tab.keys("Enter");
    tab.assert_shows("Round 2");
    lose_round(&mut tab);
    tab.assert_shows("Player 2 wins the match!");
    assert_eq!(tab.verify(&tab.replay_code().unwrap()), Ok(tab.state()));
    tab.keys("Enter");
    assert_eq!((tab.phase(), tab.state().snakes.len()), ("ready", 2));
    tab.assert_hides("★1/2");
}

#[test]
fn a_match_survives_a_reload_within_a_round_and_between_two() {
    let mut tab = playing("rivals=2&skill=easy&seed=1&width=16&height=16");
    tab.ticks(2);
    tab.keys("Space");
    let paused = tab.state();
    tab.reload();
    assert_eq!(tab.state(), paused);
    tab.keys("Space");
    lose_round(&mut tab);
    let (over, screen) = (tab.state(), tab.screen());
    tab.reload();
    assert_eq!((tab.state(), tab.screen()), (over, screen));
    tab.keys("Enter");
    tab.assert_shows("Round 2");
}

#[test]
fn a_match_enters_no_solo_record_and_counts_against_its_skill() {
    let mut tab = playing("rivals=1&skill=normal&rounds=1&seed=1");
    tab.eat(1);
    lose_round(&mut tab);
    tab.keys("KeyN");
    assert_eq!(tab.state().best, 0);
    tab.choose("Scores");
    tab.assert_shows("No records yet.");
    tab.reload();
    tab.choose("Versus");
    tab.assert_shows("Normal: won 0, lost 1");
    tab.choose("Skill");
    tab.assert_shows("won 0, lost 0");
}

#[test]
fn a_match_is_a_link_that_plays_every_round_and_cannot_be_raced() {
    let mut tab = playing("players=2&rounds=2&seed=1");
    lose_round(&mut tab);
    tab.keys("Enter");
    lose_round(&mut tab);
    tab.about_game();
    tab.choose("Copy the link");
    let mut friend = Browser::new().follow(&tab.copied());
    assert_eq!(friend.button("Race"), None);
    friend.run_out();
    friend.assert_shows("Player 2 wins the match!");
}

#[test]
fn options_that_make_no_match_name_the_cause() {
    let mut tab = playing("seed=1");
    for (options, cause) in [
        ("players=3&rivals=2", "1 to 4 snakes, not 5"),
        ("players=0", "1 to 4 snakes, not 0"),
        ("players=5", "players=5"),
        ("rounds=0&rivals=1", "rounds=0"),
        ("skill=godlike", "skill=godlike"),
        ("players=4&width=8&height=8", "too small for 4 snakes"),
        ("level=1&rivals=1", "level cannot go with rivals"),
        (
            "challenge=2026-12-25&players=2",
            "challenge cannot go with players",
        ),
    ] {
        let error = tab.start(options).unwrap_err();
        assert!(error.contains(cause), "{options}: {error}");
        Browser::new().open(options).assert_shows(cause);
    }
}

#[test]
fn a_matchs_options_make_no_difference_to_a_lone_snake() {
    assert_eq!(
        playing("seed=1&skill=hard&rounds=5&players=1&rivals=0").replay_code(),
        playing("seed=1").replay_code()
    );
}

#[test]
fn a_person_who_is_out_does_not_wait_long_for_the_rivals() {
    let mut tab = playing("rivals=2&skill=normal&seed=1");
    while tab.state().snakes[0].alive {
        tab.tick();
    }
    assert_eq!((tab.interval_ms(), tab.state().interval_ms), (25, 200));
    tab.assert_shows("Player 1 hit the wall.");
    tab.assert_shows("Enter: Skip");
    tab.press("Enter");
    let ticks_left = Standings::ROUND_STEPS as usize / 20;
    tab.ticks(ticks_left);
    assert_eq!(tab.phase(), "over");
}

#[test]
fn escape_between_rounds_keeps_the_match() {
    let mut tab = playing("rivals=1&seed=1");
    tab.run_out();
    tab.keys("Escape");
    tab.choose("Continue");
    tab.assert_shows("Next round");
}

#[test]
fn a_shared_match_names_its_winner_to_the_friend_too() {
    let mut tab = playing("rivals=1&rounds=1&seed=1");
    tab.run_out();
    tab.about_game();
    tab.choose("Copy the result");
    let line = tab.copied();
    assert!(
        line.starts_with("Snake (A match of 2 snakes, Normal: won 0, lost 1). Computer won, 1:0. Watch it: https:"),
        "{line}"
    );
    tab.paste(&line);
    tab.run_out();
    tab.assert_shows("Computer wins the match!");
}
