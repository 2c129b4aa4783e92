//! It goes by what it sees, whatever happened before.

use crate::{any_rules, finish, play_until, seeded, sized};
use proptest::prelude::*;
use proptest::sample::select;
use snake::{Autopilot, Direction, Outcome, Rules, Setup, World};

#[test]
fn an_earlier_game_does_not_change_how_it_plays() {
    let game = World::new(&Setup::new(sized(11, 9), 5)).unwrap();
    let mut earlier = World::new(&Setup::new(sized(11, 9), 6)).unwrap();
    let mut veteran = Autopilot::new(earlier.field());
    for _ in 0..300 {
        earlier.step(&[veteran.steer(earlier.field())]);
    }
    let mut later = game.clone();
    while later.outcome().is_none() {
        later.step(&[veteran.steer(later.field())]);
    }
    assert_eq!(later, finish(game));
}

#[test]
fn a_new_autopilot_wins_the_game_that_another_began() {
    for length in 6..11 * 9 {
        let game = World::new(&Setup::new(sized(11, 9), length as u32)).unwrap();
        let begun = play_until(game, |game| game.field().body().len() == length);
        assert_eq!(finish(begun).outcome(), Some(Outcome::Won), "from {length}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn it_never_reverses_when_ignored_or_shown_another_game(
        rules in any_rules(20, 0..=8u8),
        seed: u32,
        rolls in prop::collection::vec(prop::option::weighted(0.05, select(&Direction::ALL)), 300),
    ) {
        let mut autopilot = Autopilot::new(World::new(&Setup::new(Rules::default(), 0)).unwrap().field());
        let mut game = World::new(&Setup::new(rules, seed)).unwrap();
        for roll in rolls {
            // A game that is over still gets an answer.
            let advice = autopilot.steer(game.field());
            if game.outcome().is_some() {
                break;
            }
            prop_assert_ne!(advice, game.field().heading().opposite());
            game.step(&[roll.unwrap_or(advice)]);
        }
    }
}
