//! The game's own levels.

use crate::records_of;
use snake::internals::Table;
use snake::{Campaign, Edition, Level, LevelTile, Medal, Replay, Setup, World};
use std::collections::HashSet;

fn campaign() -> impl Iterator<Item = (u8, Level)> {
    (1..=Level::CAMPAIGN_LENGTH).map(|number| (number, Level::campaign(number).unwrap()))
}

#[test]
fn there_are_24_sound_levels_that_fit_a_phone_and_a_short_link() {
    assert_eq!([0, 25].map(Level::campaign), [None, None]);
    for (number, level) in campaign() {
        assert_eq!(Level::parse(&level.text()).as_ref(), Ok(&level));
        let rules = level.rules(Edition::Classic);
        assert!(rules.width <= 27 && rules.height <= 25, "{number}");
        assert!(level.code().len() < 450, "{number}");
    }
}

#[test]
fn every_level_has_a_name_of_its_own_in_three_languages() {
    for language in ["en", "zh-Hans", "zh-Hant"] {
        let names = (1..=24).filter_map(|number| Campaign::Levels.level_name(number, language));
        let names: HashSet<&str> = names.collect();
        assert_eq!(names.len(), 24);
        assert!(names.iter().all(|it| it.is_ascii() == (language == "en")));
    }
    assert_eq!(
        ["zh-Hans", "zh-Hant"].map(|it| Campaign::Levels.level_name(24, it)),
        [Some("龙门"), Some("龍門")]
    );
}

#[test]
fn walls_come_first_then_wrap_then_portals_then_keys() {
    let first_with = |mark| campaign().find(|it| it.1.tiles().any(|it| it.1 == mark));
    let first_to_wrap = campaign().find(|it| it.1.text().contains("walls = wrap"));
    let firsts = [
        first_to_wrap,
        first_with(LevelTile::Portal('1')),
        first_with(LevelTile::Key('a')),
    ];
    assert_eq!(firsts.map(|it| it.unwrap().0), [6, 9, 12]);
}

#[test]
fn no_level_runs_faster_than_80_ms_a_step() {
    for (number, level) in campaign() {
        for &edition in Edition::ALL {
            let mut world = World::new(&Setup::for_level(level.clone(), edition)).unwrap();
            while world.faster() {}
            assert!(world.interval_ms() >= 80, "{number}");
        }
    }
}

#[test]
fn food_never_lands_in_a_dead_end() {
    for (number, level) in campaign() {
        assert_eq!(level.dead_ends(), [], "{number}");
    }
}

/// It also holds the levels still: a changed one would lose its players' medals.
#[test]
fn a_stored_replay_earns_gold_in_each_and_takes_one_to_three_minutes() {
    let codes: Vec<&str> = include_str!("gold.txt").lines().collect();
    assert_eq!(codes.len(), 24);
    for (code, (number, level)) in codes.into_iter().zip(campaign()) {
        let replay = Replay::parse(code).unwrap();
        let (setup, game) = (replay.setup(), replay.play().unwrap());
        assert_eq!(Table::of(setup), records_of(&level), "{number}");
        assert_eq!(setup.medal(&game), Some(Medal::Gold), "{number}");
        for steps in [game.steps(), level.medals().silver.unwrap()] {
            let seconds = steps * game.interval_ms() / 1000;
            assert!((60..=180).contains(&seconds), "{number}: {seconds}");
        }
    }
}
