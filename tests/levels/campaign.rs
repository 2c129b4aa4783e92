//! The game's own levels.

use crate::world;
use snake::{Direction, Edition, Level, LevelTile, Medal, Replay, Setup, World};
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
fn a_level_keeps_its_number_under_any_name() {
    for (number, level) in campaign() {
        let changed = |from, to| Level::parse(&level.text().replace(from, to)).unwrap();
        let renamed = changed("name = ", "name = My ");
        assert_eq!(renamed.campaign_number(), Some(number));
        assert_eq!(renamed.name_in("zh-Hans"), renamed.name());
        assert_eq!(changed("seed = ", "seed = 1").campaign_number(), None);
    }
}

#[test]
fn every_level_has_a_name_of_its_own_in_three_languages() {
    for language in ["en", "zh-Hans", "zh-Hant"] {
        let names = campaign().map(|(_, level)| level.name_in(language).to_owned());
        let names: HashSet<String> = names.collect();
        assert_eq!(names.len(), 24);
        assert!(names.iter().all(|it| it.is_ascii() == (language == "en")));
    }
    let last = Level::from_code(&Level::campaign(24).unwrap().code()).unwrap();
    assert_eq!(
        ["zh-Hans", "zh-Hant"].map(|it| last.name_in(it)),
        ["龙门", "龍門"]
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
        let world = world(&level);
        let field = world.field();
        for cell in field.cells().filter(|&it| !field.tile(it).is_solid()) {
            let exits = Direction::ALL
                .into_iter()
                .filter_map(|it| field.neighbour(cell, it));
            let exits = exits.filter(|&it| !field.tile(it).is_solid());
            assert!(exits.count() >= 2, "{number}: {cell:?}");
        }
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
        assert_eq!(
            setup.level.as_ref().unwrap().campaign_number(),
            Some(number)
        );
        assert_eq!(setup.medal(&game), Some(Medal::Gold), "{number}");
        for steps in [game.steps(), level.medals().silver.unwrap()] {
            let seconds = steps * game.interval_ms() / 1000;
            assert!((60..=180).contains(&seconds), "{number}: {seconds}");
        }
    }
}
