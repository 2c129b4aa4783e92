//! The computer's snakes. `examples/rival_strength` measures them at length.

use crate::opponents::Opponent;
use crate::round;
use crate::support::*;
use proptest::prelude::*;
use proptest::sample::select;
use snake::*;

fn wins_against_the_baseline(skill: Skill, rules: Rules, rounds: u32) -> usize {
    let play = |seed| {
        round::play(
            rules,
            seed,
            &mut [&mut Rival::new(skill), &mut Opponent::Baseline],
        )
    };
    let winners = (2000..2000 + rounds).map(|seed| play(seed).winner());
    winners.filter(|&winner| winner == Some(0)).count()
}

fn with_rivals(mut setup: Setup, skill: Skill) -> Setup {
    setup.lineup = Lineup::new(1, setup.lineup.players - 1);
    setup.lineup.skill = skill;
    setup
}

#[test]
fn easy_loses_to_the_baseline_hard_beats_it_and_normal_is_between() {
    let wins = |skill| wins_against_the_baseline(skill, sized(16, 14), 30);
    let [easy, normal, hard] = [Skill::Easy, Skill::Normal, Skill::Hard].map(wins);
    assert!(
        easy <= 6 && (10..=21).contains(&normal) && hard >= 27,
        "{easy}, {normal}, {hard}"
    );
}

#[test]
fn beginner_hardly_ever_beats_the_baseline_and_strong_mostly_does() {
    let wins = |skill| wins_against_the_baseline(skill, Rules::default(), 40);
    let [beginner, strong] = [Skill::Beginner, Skill::Strong].map(wins);
    assert!(
        beginner <= 2 && (26..=38).contains(&strong),
        "{beginner}, {strong}"
    );
}

#[test]
fn beginner_goes_where_it_could_meet_a_head_only_if_it_has_no_other_way() {
    let mut escapes = 0;
    for seed in 0..200 {
        let mut setup = Setup::new(sized(10, 8), seed);
        setup.lineup = Lineup::new(2, 0);
        let mut world = World::new(&setup).unwrap();
        while !world.is_over() {
            let field = world.field();
            let cell = |seat: usize, way| field.neighbour(field.snakes()[seat].head(), way);
            let is_open = |way| cell(0, way).is_some_and(|it| field.tile(it) != Tile::Snake);
            let is_risky =
                |way| is_open(way) && Direction::ALL.iter().any(|&it| cell(1, it) == cell(0, way));
            let way = Rival::new(Skill::Beginner).choose(field, 0);
            if Direction::ALL
                .iter()
                .any(|&it| is_open(it) && !is_risky(it))
            {
                assert!(!is_risky(way), "seed {seed}, step {}", field.steps());
                escapes += u32::from(Direction::ALL.into_iter().any(is_risky));
            }
            world.step(&[way, Opponent::Hunter.choose(field, 1)]);
        }
    }
    assert!(escapes > 50, "{escapes}");
}

#[test]
fn hard_beats_the_baseline_across_open_edges_and_in_a_maze() {
    let (mut wrapped, mut rooms) = (sized(12, 10), sized(15, 15));
    (wrapped.walls, rooms.maze) = (Walls::Wrap, 5);
    for rules in [wrapped, rooms] {
        let wins = wins_against_the_baseline(Skill::Hard, rules, 10);
        assert!(wins >= 8, "{wins} by {rules:?}");
    }
}

#[test]
fn every_skill_finds_its_way_to_food_in_every_maze() {
    for (maze, &skill) in (1..=8).flat_map(|maze| Skill::ALL.iter().map(move |it| (maze, it))) {
        let mut rules = sized(20, 20);
        rules.maze = maze;
        let eats = |seed| {
            let mut game = World::new(&Setup::new(rules, seed)).unwrap();
            while game.outcome().is_none() && game.eaten() < 2 && game.steps() < 600 {
                game.step(&[Rival::new(skill).choose(game.field(), 0)]);
            }
            game.eaten() == 2
        };
        // Only the two weakest may crash on the way.
        let tries = match skill {
            Skill::Beginner => 40,
            Skill::Easy => 5,
            _ => 1,
        };
        assert!((0..tries).any(eats), "{skill:?} in maze {maze}");
    }
}

#[test]
fn the_same_rival_wins_as_often_in_every_seat() {
    const ROUNDS: u32 = 1000;
    for snakes in 2..=4 {
        let mut rivals = vec![Rival::new(Skill::Normal); snakes];
        let mut bots = Vec::from_iter(rivals.iter_mut().map(|it| it as &mut dyn Bot));
        let mut wins = vec![0.0; snakes];
        for seed in 0..ROUNDS {
            if let Some(seat) = round::play(sized(10, 8), seed, &mut bots).winner() {
                wins[seat] += 1.0;
            }
        }
        let (decided, share) = (wins.iter().sum::<f64>(), 1.0 / snakes as f64);
        let deviation = (decided * share * (1.0 - share)).sqrt();
        // Of nine fair seats, chance puts one beyond three deviations too often.
        let is_fair = |wins: &f64| (wins - decided * share).abs() <= 3.5 * deviation;
        assert!(decided > 900.0 && wins.iter().all(is_fair), "{wins:?}");
    }
}

#[test]
fn a_rival_plays_the_same_round_from_any_seat() {
    // With food where the test puts it, a seed decides only which seat has which place.
    let play = |seed, skill| {
        let mut game = World::new(&seating(4, sized(12, 10), seed)).unwrap();
        let first_place = game.field().head();
        game.move_food(Cell::new(4, 4));
        let mut heads = Vec::new();
        while !game.is_over() && heads.len() < 30 {
            let field = game.field();
            let moves = [0, 1, 2, 3].map(|seat| Rival::new(skill).choose(field, seat));
            game.step(&moves);
            let field = game.field();
            let mut cells =
                Vec::from_iter(field.snakes().iter().map(|it| (it.head().x, it.head().y)));
            cells.sort();
            heads.push(cells);
            let free = field.cells().find(|&it| field.tile(it) != Tile::Snake);
            game.move_food(free.unwrap());
        }
        (first_place, heads)
    };
    for &skill in Skill::ALL {
        let (places, rounds): (Vec<_>, Vec<_>) = (0..8).map(|seed| play(seed, skill)).unzip();
        assert!(places.iter().any(|place| *place != places[0]));
        assert!(rounds.iter().all(|round| *round == rounds[0]), "{skill:?}");
    }
}

#[test]
fn a_replay_holds_the_rivals_moves_and_so_outlives_the_rivals() {
    // The second seat is labelled `hard`, but turns once and walks into the wall as no rival would.
    let rules_and_seed = [2, 2, 0, 7, 0, 27, 25, 0, 0, 1, 0, 1, 1, 7];
    let body = [
        &rules_and_seed[..],
        &[2, 1, 7],
        &[6, 4, 1, 1, 2, 3],
        &[8, 1, 4],
    ]
    .concat();
    let game = Replay::parse(&crate::probe::seal(&body))
        .unwrap()
        .play()
        .unwrap();
    assert_eq!(game.field().snakes()[1].outcome(), Some(Outcome::Wall));
}

#[test]
fn a_rival_that_is_alone_is_the_autopilot() {
    let [mut rival, mut autopilot] = [0, 1].map(|players| seating(players, sized(8, 8), 7));
    (rival.lineup.rivals, autopilot.pilot) = (1, Pilot::Auto);
    let [rival, autopilot] = [rival, autopilot].map(|setup| {
        let mut simulation = Simulation::new(setup).unwrap();
        while !simulation.world().is_over() {
            simulation.step(&[]);
        }
        simulation.replay().clone()
    });
    assert_eq!(rival, autopilot);
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn rivals_go_on_alike_after_a_reload_and_whatever_the_player_does_in_that_step(
        setup in crowded(2..=4u8),
        skill in select(Skill::ALL),
        rolls in any::<[[u8; 4]; 20]>(),
    ) {
        let rivals_headings = |simulation: &Simulation| {
            Vec::from_iter(simulation.world().field().snakes()[1..].iter().map(Snake::heading))
        };
        let mut simulation = Simulation::new(with_rivals(setup, skill)).unwrap();
        for rolls in rolls {
            let mut reloaded = Simulation::resume(simulation.replay().clone()).unwrap();
            let player = careless_moves(simulation.world().field(), rolls)[0];
            simulation.step(&[Some(player)]);
            reloaded.step(&[Some(player.clockwise())]);
            prop_assert_eq!(rivals_headings(&reloaded), rivals_headings(&simulation));
        }
    }
}
