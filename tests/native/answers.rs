//! How a game answers the player: points, the countdown, the result and the verdict of a race.

use crate::support::{Browser, Tab, playing, site, under_way};
use crate::windows::COMMON_WINDOWS;
use snake::Edition;
use snake::internals::*;

fn has_note_on_field(tab: &Tab) -> bool {
    let (frame, mut has_note) = (tab.frame(), false);
    frame.pane.console.diff(None, &mut |_, glyph| {
        has_note |= matches!(glyph.form, Form::Note(_))
    });
    has_note
}

#[test]
fn eating_shows_its_points_for_a_moment() {
    for (theme, reduced_motion, is_shown) in [
        ("default", false, true),
        ("default", true, false),
        ("legacy", false, false),
    ] {
        let mut tab = Browser::new().open_site(
            Site {
                reduced_motion,
                ..site()
            },
            Language::English,
            "",
        );
        tab.start(&format!("seed=1&walls=wrap&theme={theme}"))
            .unwrap();
        tab.eat(1);
        assert_eq!(has_note_on_field(&tab), is_shown);
        tab.ticks(5);
        assert!(!has_note_on_field(&tab));
    }
}

#[test]
fn passing_the_best_is_marked_when_it_happens() {
    let mut tab = Browser::new().open("");
    tab.score_foods("seed=1", 2);
    tab.start("seed=1").unwrap();
    let cues = [1, 2, 3, 4].map(|foods| {
        tab.effects();
        tab.eat(1);
        assert_eq!(tab.shows("New best"), foods > 2);
        tab.effects().contains(&Effect::Sound { cue: Cue::Record })
    });
    assert_eq!(cues, [false, false, true, false]);
    assert!(tab.heard().contains("New best: 40"));
}

fn after_a_long_pause() -> Tab {
    let mut tab = playing("seed=1");
    tab.press("Space");
    tab.browser.wait(5000);
    tab
}

#[test]
fn resuming_by_hand_gives_a_moment_to_get_ready_and_a_script_does_not_wait() {
    let mut tab = after_a_long_pause();
    tab.press("Space");
    for beats in [3, 2, 1] {
        tab.assert_shows(&format!("Get ready: {beats}"));
        assert_eq!((tab.interval_ms(), tab.state().steps), (300, 0));
        tab.tick();
    }
    tab.tick();
    assert_eq!((tab.interval_ms(), tab.state().steps), (200, 1));

    let mut tab = after_a_long_pause();
    tab.keys("Space");
    tab.tick();
    assert_eq!(tab.state().steps, 1);
}

#[test]
fn steering_ends_the_countdown_and_a_pause_begins_it_again() {
    let mut tab = after_a_long_pause();
    tab.press("Space");
    tab.tick();
    tab.press("Space Space");
    tab.assert_shows("Get ready: 3");
    tab.press("ArrowDown");
    tab.tick();
    assert_eq!(tab.head(), (15, 5));
}

#[test]
fn the_result_has_its_figures_and_leaves_the_crash_in_view() {
    let mut tab = Browser::new().open("");
    tab.score_foods("seed=1", 3);
    tab.start("seed=1").unwrap();
    tab.eat(2);
    tab.run_out();
    let State { steps, body, .. } = tab.state();
    for window in COMMON_WINDOWS {
        tab.resize(window);
        for text in [
            "You hit the wall.",
            "Score: 20  Length: 7",
            &format!("Time: 0:{:02}", steps / 5),
            "Rank: 2",
            "10 short of your best, 30.",
            "Play again",
        ] {
            tab.assert_shows(text);
        }
        for &[x, y] in &body {
            assert_eq!(
                (tab.glyph(x, y).character, tab.glyph(x, y).ink),
                ('●', Ink::Crash as u8)
            );
        }
        let (frame, mut crosses) = (tab.frame(), 0);
        frame.pane.console.diff(None, &mut |_, glyph| {
            crosses += u32::from(glyph.form == Form::Cross)
        });
        assert_eq!(crosses, 1);
    }
}

#[test]
fn a_race_shows_the_score_to_beat_and_ends_with_both_scores_and_a_verdict() {
    for edition in Edition::ALL.iter().map(|it| it.name()) {
        let mut friend = Browser::new().open("");
        friend.score_foods(&format!("edition={edition}&seed=1"), 2);
        let (ghost, code) = (friend.state().score, friend.replay_code().unwrap());
        for (foods, verdict) in [
            (1, "A friend wins the race."),
            (2, "The race is a tie."),
            (3, "You win the race!"),
        ] {
            let mut tab = Browser::new().follow(&format!("#replay={code}"));
            tab.keys("KeyY");
            tab.assert_shows(&format!("Score to beat: {ghost}"));
            tab.keys("Enter");
            tab.eat(foods);
            tab.keys("Escape");
            for text in [
                &format!("You: {}  A friend: {ghost}", tab.state().score),
                verdict,
            ] {
                tab.assert_shows(text);
                assert!(tab.heard().contains(text));
            }
            assert_eq!(tab.shows("A new best!"), foods == 3);
        }
    }
}

#[test]
fn a_race_starts_at_the_ghosts_speed() {
    let mut tab = Browser::new().open("");
    tab.score_foods("seed=1&speed=8", 1);
    tab.about_game();
    tab.choose("Race");
    assert_eq!(tab.state().interval_ms, 110);
}

#[test]
fn a_friend_who_gets_the_result_sees_the_score_and_can_watch_to_the_end_or_race() {
    let mut tab = under_way(&Browser::new(), "seed=1", 2);
    tab.run_out();
    tab.about_game();
    tab.choose("Copy the result");
    let line = tab.copied();
    let start =
        "Snake (Classic). Score: 20  Length: 7. Can you beat it? https://example.org/#replay=";
    assert!(line.starts_with(start) && tab.is_replay_in(&line), "{line}");

    let mut friend = Browser::new().open("");
    friend.paste(&line);
    friend.assert_shows("Score: 20  Length: 7");
    assert_eq!(friend.labels()[..2], ["Watch", "Race"]);
    friend.press("End");
    assert_eq!(friend.state().outcome, Some("wall"));
    friend.assert_shows("The snake hit the wall.");
    friend.assert_hides("You hit");
}

#[test]
fn going_between_a_replay_and_its_page_leaves_no_trail_to_go_back_along() {
    let mut tab = Browser::new().open("");
    tab.score_foods("seed=1", 1);
    tab.keys("KeyV KeyO Enter KeyO Enter KeyO Escape Escape");
    assert_eq!(tab.phase(), "over");
}

#[test]
fn the_page_around_the_game_hears_of_its_start_its_points_and_its_end() {
    let mut tab = Browser::new().open("");
    tab.score_foods("seed=1&sound=off", 2);
    let milestones = tab
        .all_effects()
        .into_iter()
        .filter_map(|effect| match effect {
            Effect::Announce { milestone } => Some(milestone),
            _ => None,
        });
    use Milestone::*;
    assert_eq!(Vec::from_iter(milestones), [Start, Score, Score, End]);
}
