//! The steady pace: its speeds, combos and treats.

use snake::*;

fn steady(edition: Edition) -> Rules {
    let mut rules = Rules::new(edition);
    rules.pace = Pace::Steady;
    rules
}

/// The step times that the pace may use, slowest first.
fn ladder(edition: Edition) -> Vec<u32> {
    let mut game = World::new(&Setup::new(Rules::new(edition), 0)).unwrap();
    while game.slower() {}
    let mut ladder = vec![game.interval_ms()];
    while game.faster() && game.interval_ms() >= 80 {
        ladder.push(game.interval_ms());
    }
    ladder
}

/// The free cell that is nearest to the treat, or else to a food.
fn greedy(field: &Field) -> Direction {
    let goal = field.treat().map_or(field.foods()[0], |treat| treat.cell);
    let distance = |direction: &Direction| match field.neighbour(field.head(), *direction) {
        Some(cell) if field.tile(cell) != Tile::Snake => crate::support::apart(cell, goal),
        _ => u8::MAX,
    };
    Direction::ALL.into_iter().min_by_key(distance).unwrap()
}

/// The pace, kept by the numbers of the steps in which things happened.
#[derive(Default)]
struct Model {
    rung: usize,
    eaten: u32,
    last_meal: Option<u32>,
    multiplier: u32,
    last_step_of_rush: u32,
    score: u32,
}

/// Plays a game beside the model, and returns its events and its shortest step.
fn play_beside_model(edition: Edition, seed: u32) -> (Vec<Event>, u32) {
    let (rules, ladder) = (steady(edition), ladder(edition));
    let (crossing, top) = (u32::from(rules.width + rules.height), ladder.len() - 1);
    let mut world = World::new(&Setup::new(rules, seed)).unwrap();
    let mut model = Model {
        rung: ladder.iter().position(|&ms| ms == 200).unwrap(),
        ..Model::default()
    };
    let (mut all_events, mut shortest) = (Vec::new(), u32::MAX);
    for step in 1.. {
        let is_rushing = step <= model.last_step_of_rush;
        let rung = top.min(model.rung + usize::from(is_rushing));
        assert_eq!(world.interval_ms(), ladder[rung], "step {step}");
        shortest = shortest.min(world.interval_ms());
        let value = world.food_value() * (1 + u32::from(is_rushing));
        let (food, treat) = (world.field().foods()[0], world.field().treat());

        all_events.extend(world.step(&[greedy(world.field())]));
        if world.is_over() {
            break;
        }
        let head = world.field().head();
        if head == food {
            let is_quick = |last| step - last <= crossing / 5 * 2;
            model.multiplier = match model.last_meal.is_some_and(is_quick) {
                true => 5.min(model.multiplier + 1),
                false => 1,
            };
            model.score += value * model.multiplier;
            (model.last_meal, model.eaten) = (Some(step), model.eaten + 1);
            model.rung = top.min(model.rung + usize::from(model.eaten.is_multiple_of(8)));
            if treat.is_none() {
                let due = match model.eaten % 20 {
                    4 | 12 => Some(TreatKind::Bonus),
                    8 | 16 => Some(TreatKind::Rush),
                    0 => Some(TreatKind::Slow),
                    _ => None,
                };
                assert_eq!(world.field().treat().map(|it| it.kind), due);
            }
        } else if let Some(treat) = treat.filter(|it| it.cell == head) {
            match treat.kind {
                TreatKind::Bonus => model.score += value + value * u32::from(treat.steps_left) / 5,
                TreatKind::Slow => model.rung = model.rung.saturating_sub(1),
                _ => model.last_step_of_rush = step + crossing,
            }
        }
        assert_eq!(
            world.field().snakes()[0].score(),
            model.score,
            "step {step}"
        );
    }
    (all_events, shortest)
}

#[test]
fn speed_treats_and_combo_follow_the_rules_in_every_edition() {
    // The last figure is the most that a food can score: the top rung's, in a rush and a full combo.
    for (edition, fastest_ms, most_points) in [
        (Edition::Classic, 80, 180),
        (Edition::Star, 80, 180),
        (Edition::Record, 80, 180),
        (Edition::Block, 100, 400),
        (Edition::Plain, 100, 10),
    ] {
        let games = (0..60).map(|seed| play_beside_model(edition, seed));
        let (events, shortest): (Vec<_>, Vec<_>) = games.unzip();
        assert_eq!(shortest.into_iter().min(), Some(fastest_ms));
        let points = events.iter().flatten().filter_map(|event| match event {
            Event::AteFood { points, .. } => Some(*points),
            _ => None,
        });
        assert_eq!(points.max(), Some(most_points), "{edition:?}");
        for wanted in [TreatKind::Bonus, TreatKind::Slow, TreatKind::Rush] {
            let is_it = |it: &Event| matches!(it, Event::AteTreat { kind, .. } if *kind == wanted);
            assert!(events.iter().flatten().any(is_it), "{edition:?} {wanted:?}");
        }
    }
}

#[test]
fn the_speed_keys_do_nothing() {
    let mut game = World::new(&Setup::new(steady(Edition::Classic), 0)).unwrap();
    assert!(!game.faster() && !game.slower());
    assert_eq!(game.interval_ms(), 200);
}
