//! It is the demo of every level.

use snake::{Autopilot, Edition, Level, Outcome, Setup, World};

const MOST_STEPS: u32 = 20_000;

fn outcome(setup: &Setup) -> Option<Outcome> {
    let mut world = World::new(setup).unwrap();
    let mut autopilot = Autopilot::new(world.field());
    let outcome = |world: &World| world.field().snakes()[0].outcome();
    while outcome(&world).is_none() && world.field().steps() < MOST_STEPS {
        world.step(&[autopilot.steer(world.field())]);
    }
    outcome(&world)
}

/// The outcome of the level with these `rows` inside its ring.
fn outcome_of(settings: &str, rows: &[&str]) -> Option<Outcome> {
    let edge = "#".repeat(rows[0].len() + 2);
    let rows: String = rows.iter().map(|row| format!("#{row}#\n")).collect();
    let level = Level::parse(&format!("{settings}\nstart\n{edge}\n{rows}{edge}\nend\n"));
    outcome(&Setup::for_level(level.unwrap(), Edition::Classic))
}

#[test]
fn it_finishes_the_campaign() {
    for number in 1..=Level::CAMPAIGN_LENGTH {
        let setup = Setup::for_level(Level::campaign(number).unwrap(), Edition::Classic);
        assert_eq!(outcome(&setup), Some(Outcome::Won), "level {number}");
    }
}

#[test]
fn it_fills_a_bare_level_from_any_start() {
    for (width, height) in [(8, 3), (9, 3), (8, 4), (9, 5)] {
        for start in 0..width * height {
            let mut cells = " ".repeat(width * height);
            cells.replace_range(start..=start, "@");
            let rows = Vec::from_iter((0..height).map(|row| &cells[row * width..][..width]));
            assert_eq!(outcome_of("", &rows), Some(Outcome::Won), "{rows:#?}");
        }
    }
}

#[test]
fn it_fetches_a_key_through_a_portal_to_make_room_for_the_goal() {
    let rows = ["@  #   A      ", " 1 # 1 A      ", "   #  aA      "];
    assert_eq!(outcome_of("goal = 15", &rows), Some(Outcome::Won));
}

#[test]
fn a_level_with_no_safe_meal_still_ends() {
    let rows = ["@       ", "  # # # ", "  # # # "];
    assert!(matches!(
        outcome_of("", &rows),
        Some(Outcome::Wall | Outcome::Bitten)
    ));
}
