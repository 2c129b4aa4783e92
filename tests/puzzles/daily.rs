//! The puzzle that each date makes.

use crate::player::{TRIES_FOR_A_DAY, traps_on, traps_per_win};
use crate::search::{nearest, start, steps_by_nearest_food};
use crate::solver::{played, solve};
use snake::{Date, Edition, Level, LevelTile, Medal, Setup, Verdict, Walls, World};
use std::collections::HashSet;
use std::sync::LazyLock;

/// The checksum of every code in [`TEN_YEARS`].
const TEN_YEARS_CRC: u32 = 2_291_634_152;

/// From a Monday on, for as long as it takes the puzzles to come round again.
static TEN_YEARS: LazyLock<Vec<(Date, Level)>> = LazyLock::new(|| {
    let dates = (20270104..20370119).filter_map(Date::from_number);
    dates.map(|it| (it, puzzle(it))).collect()
});

pub fn puzzle(date: Date) -> Level {
    Setup::for_puzzle(date, Edition::Classic).level.unwrap()
}

fn gold(level: &Level) -> u32 {
    level.medals().gold.unwrap()
}

#[test]
fn the_generator_is_frozen() {
    let week = TEN_YEARS[..7]
        .iter()
        .map(|(date, level)| format!("; {date}\n{}", level.text()));
    assert_eq!(
        String::from_iter(week),
        include_str!("../fixtures/v4/puzzles.txt")
    );

    let codes: String = TEN_YEARS.iter().map(|(_, level)| level.code()).collect();
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    assert_eq!(crc.checksum(codes.as_bytes()), TEN_YEARS_CRC);
}

#[test]
fn each_is_small_sound_and_new_and_can_be_won_with_gold() {
    let mut seen = HashSet::new();
    for (date, level) in TEN_YEARS.iter() {
        let rules = level.rules(Edition::Classic);
        assert!(
            rules.width <= 12 && rules.height <= 10 && level.is_by_turns(),
            "{date}"
        );
        assert_eq!(
            Level::from_code(&level.code()).as_ref(),
            Ok(level),
            "{date}"
        );
        assert!(
            (12..=60).contains(&gold(level)) && level.solution().is_empty(),
            "{date}"
        );
        assert!(seen.insert(level.code()), "{date}");
        let Verdict::Won(moves) = solve(level) else {
            panic!("{date} cannot be won");
        };
        let setup = Setup::for_level(level.clone(), Edition::Classic);
        assert_eq!(
            setup.medal(&played(level, &moves)),
            Some(Medal::Gold),
            "{date}"
        );
    }
}

#[test]
fn going_to_the_nearest_food_never_wins() {
    for (date, level) in TEN_YEARS.iter() {
        assert_eq!(steps_by_nearest_food(level), None, "{date}");
    }
}

/// These take too long for every day. Each weekday meets each twist among every 25th.
#[test]
fn no_win_is_shorter_than_gold_and_the_week_grows_harder() {
    for (nth, (date, level)) in TEN_YEARS.iter().enumerate().step_by(25) {
        let shortest = nearest(start(level), World::is_over);
        assert_eq!(shortest[0].steps(), gold(level), "{date}");
        let traps = traps_per_win(&start(level), gold(level) as usize, TRIES_FOR_A_DAY);
        assert!(traps_on(nth % 7).contains(&traps), "{date}: {traps}");
    }
}

#[test]
fn open_edges_portals_and_keys_take_turns() {
    for days in TEN_YEARS.windows(4) {
        let count = |has: &dyn Fn(&Level) -> bool| days.iter().filter(|it| has(&it.1)).count();
        let with = |tile| count(&|level| level.tiles().any(|it| it.1 == tile));
        let wrapping = count(&|level| level.rules(Edition::Classic).walls == Walls::Wrap);
        assert_eq!(
            [
                wrapping,
                with(LevelTile::Portal('1')),
                with(LevelTile::Key('a'))
            ],
            [1; 3]
        );
    }
}

#[test]
fn any_date_has_one() {
    for number in [10101, 20000229, 99991231] {
        assert!(gold(&puzzle(Date::from_number(number).unwrap())) >= 12);
    }
}
