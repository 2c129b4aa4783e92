//! The level that each date makes.

use crate::bot;
use snake::{Date, Edition, Level, LevelTile, Setup, World};
use std::collections::HashSet;
use std::sync::LazyLock;

/// The checksum of every code in [`TEN_YEARS`].
const TEN_YEARS_CRC: u32 = 1_556_716_268;

fn setup(date: Date) -> Setup {
    Setup::for_challenge(date, Edition::Classic)
}

static TEN_YEARS: LazyLock<Vec<(Date, Level)>> = LazyLock::new(|| {
    let dates = (20261201..20361201).filter_map(Date::from_number);
    dates.map(|it| (it, setup(it).level.unwrap())).collect()
});

#[test]
fn the_generator_is_frozen() {
    let fixture = include_str!("../fixtures/v2/challenges.txt");
    let days = ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04"];
    let text = |day| setup(Date::parse(day).unwrap()).level.unwrap().text();
    assert_eq!(
        days.map(|day| format!("; {day}\n{}", text(day))).concat(),
        fixture
    );

    let codes: String = TEN_YEARS.iter().map(|(_, level)| level.code()).collect();
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    assert_eq!(crc.checksum(codes.as_bytes()), TEN_YEARS_CRC);
}

#[test]
fn every_day_of_ten_years_can_be_won_and_all_but_a_few_with_gold() {
    let mut days_without_gold = 0;
    for (date, level) in TEN_YEARS.iter() {
        let (setup, medals) = (
            Setup::for_level(level.clone(), Edition::Classic),
            level.medals(),
        );
        if bot::win_within(&setup, medals.gold.unwrap()).is_none() {
            assert!(
                bot::win_within(&setup, medals.silver.unwrap()).is_some(),
                "{date}"
            );
            days_without_gold += 1;
        }
    }
    assert!(days_without_gold <= 4, "{days_without_gold}");
}

#[test]
fn every_day_is_sound_and_symmetric() {
    for (date, level) in TEN_YEARS.iter() {
        assert_eq!(
            Level::from_code(&level.code()).as_ref(),
            Ok(level),
            "{date}"
        );
        let has = |wanted| level.tiles().any(|it| it.1 == wanted);
        assert_eq!(
            has(LevelTile::Key('a')),
            has(LevelTile::Gate('a')),
            "{date}"
        );
        let walls: Vec<bool> = level.tiles().map(|it| it.1 == LevelTile::Wall).collect();
        assert!(walls.iter().eq(walls.iter().rev()), "{date}");
    }
}

#[test]
fn no_game_comes_twice_and_no_field_within_three_weeks() {
    let seeds: HashSet<_> = TEN_YEARS.iter().map(|(_, level)| level.seed()).collect();
    assert_eq!(seeds.len(), TEN_YEARS.len());
    for days in TEN_YEARS.windows(22) {
        let (date, level) = &days[0];
        let has_same_field = |(_, other): &(Date, Level)| {
            other.rules(Edition::Classic) == level.rules(Edition::Classic)
                && other.tiles().eq(level.tiles())
        };
        assert!(!days[1..].iter().any(has_same_field), "{date}");
    }
}

#[test]
fn any_date_is_at_a_human_pace_in_every_edition() {
    for number in [10101, 20280229, 99991231] {
        let date = Date::from_number(number).unwrap();
        for &edition in Edition::ALL {
            let setup = Setup::for_challenge(date, edition);
            assert!(setup.earns_medals() && setup.date == Some(date));
            assert!((170..=200).contains(&World::new(&setup).unwrap().interval_ms()));
        }
    }
}
