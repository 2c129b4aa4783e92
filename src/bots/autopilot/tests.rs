//! The guarantee, checked: the streets have the shape that its proof needs, and on small fields no
//! sequence of foods beats the autopilot.

use super::streets::{Node, Streets};
use super::{Autopilot, endgame};
use crate::rules::{Cell, Edition, Field, Rules, Tile, Walls};
use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

const WALLS: [Walls; 2] = [Walls::Solid, Walls::Wrap];

fn rules(width: u8, height: u8, walls: Walls) -> Rules {
    Rules {
        width,
        height,
        walls,
        ..Rules::default()
    }
}

fn every_size() -> impl Iterator<Item = Rules> {
    Rules::SIDES.flat_map(|width| {
        Rules::SIDES.flat_map(move |height| WALLS.map(|walls| rules(width, height, walls)))
    })
}

fn body(field: &Field) -> Vec<Node> {
    field.body().map(|cell| field.index(cell)).collect()
}

/// The invariant: the body lies along the streets, and the head has an open exit.
fn assert_invariant(field: &Field, streets: &Streets) {
    let body = body(field);
    let on_streets = body
        .windows(2)
        .all(|pair| streets.exits(pair[1]).contains(&pair[0]));
    assert!(on_streets, "off the streets: {field:?}");
    let all_but_tail = &body[..body.len() - 1];
    let has_exit = streets
        .exits(body[0])
        .iter()
        .any(|exit| !all_but_tail.contains(exit));
    assert!(has_exit || field.unfilled() == 0, "shut in: {field:?}");
}

/// For each node, those that have it as an exit.
fn entrances(streets: &Streets) -> Vec<Vec<Node>> {
    let mut entrances = vec![Vec::new(); streets.nodes()];
    for node in 0..streets.nodes() {
        for &exit in streets.exits(node) {
            entrances[exit].push(node);
        }
    }
    entrances
}

fn count_reachable<'a>(nodes: usize, start: Node, next: impl Fn(Node) -> &'a [Node]) -> usize {
    let mut is_seen = vec![false; nodes];
    let mut pending = vec![start];
    while let Some(node) = pending.pop() {
        if !core::mem::replace(&mut is_seen[node], true) {
            pending.extend(next(node));
        }
    }
    is_seen.iter().filter(|&&seen| seen).count()
}

fn assert_connected(field: &Field, streets: &Streets, entrances: &[Vec<Node>]) {
    let head = field.index(field.head());
    let from_head = count_reachable(streets.nodes(), head, |node| streets.exits(node));
    let to_head = count_reachable(streets.nodes(), head, |node| &entrances[node]);
    let room = field.unfilled() + field.body().len();
    assert_eq!((from_head, to_head), (room, room), "{:?}", field.rules());
}

/// Nodes that share one exit share all their exits, and there are as many such nodes as exits.
/// The only exceptions are the fork before the twins, and the junction after them.
fn assert_junctions_balance(rules: &Rules, streets: &Streets, entrances: &[Vec<Node>]) {
    let (mut forks_into_twins, mut twins) = (Vec::new(), Vec::new());
    for node in 0..streets.nodes() {
        let exits = streets.exits(node);
        let sharers = &entrances[exits[0]];
        assert!(
            exits.iter().all(|&exit| entrances[exit] == *sharers),
            "{rules:?}"
        );
        match (sharers.len(), exits.len()) {
            (1, 1) | (2, 2) => {}
            (1, 2) => forks_into_twins.extend_from_slice(exits),
            (2, 1) => twins.push(node),
            other => panic!("a junction of {other:?} in {rules:?}"),
        }
    }
    forks_into_twins.sort_unstable();
    assert_eq!(forks_into_twins, twins, "{rules:?}");
    assert_eq!(twins.len(), streets.nodes() % 2 * 2, "{rules:?}");
}

#[test]
fn every_start_is_on_sound_streets() {
    for size in every_size() {
        let mut starts_seen = BTreeSet::new();
        for &edition in Edition::ALL {
            let field = Field::new(Rules { edition, ..size });
            let (head, tail) = (field.head(), field.tail());
            if starts_seen.insert((head.x, head.y, tail.x)) {
                let streets = Streets::one_way(&field);
                let entrances = entrances(&streets);
                assert_invariant(&field, &streets);
                assert_connected(&field, &streets, &entrances);
                assert_junctions_balance(&size, &streets, &entrances);
            }
        }
    }
}

fn assert_mazes_connected(longest_side: u8) {
    for size in every_size().filter(|size| size.width.max(size.height) <= longest_side) {
        let mazes = (1..=8).map(|maze| Rules { maze, ..size });
        for rules in mazes.filter(|rules| rules.check().is_ok()) {
            let field = Field::new(rules);
            let streets = Streets::one_way(&field);
            assert_connected(&field, &streets, &entrances(&streets));
        }
    }
}

#[test]
fn streets_connect_narrow_mazes() {
    assert_mazes_connected(32);
}

#[test]
#[ignore = "slow"]
fn streets_connect_every_maze() {
    assert_mazes_connected(64);
}

/// Plays every sequence of foods, with the roundabouts turning either way.
///
/// The autopilot plans afresh after each meal. So a body that has come up before would play the
/// same again, and is skipped.
fn assert_always_wins(width: u8, height: u8, walls: Walls) {
    let rules = rules(width, height, walls);
    for row in [0, 1] {
        let start = Field::with_snake(rules, Cell::new(2, row), 3);
        let mut bodies_seen = BTreeSet::new();
        let mut pending = vec![(Autopilot::new(&start), start)];
        let mut wins = 0;
        while let Some((autopilot, field)) = pending.pop() {
            wins += usize::from(field.unfilled() == 0);
            for food in field.cells().filter(|&cell| field.tile(cell) == Tile::Free) {
                let (mut autopilot, mut field) = (autopilot.clone(), field.clone());
                field.put_food(food);
                play_until_fed(&mut autopilot, &mut field);
                if bodies_seen.insert(body(&field)) {
                    pending.push((autopilot, field));
                }
            }
        }
        assert!(wins > 0, "{rules:?}");
    }
}

fn play_until_fed(autopilot: &mut Autopilot, field: &mut Field) {
    for _ in 0..10 * autopilot.one_way.nodes() {
        let found = field.advance(autopilot.steer(field));
        assert!(found.is_ok(), "crashed: {field:?}");
        // The endgame leaves the streets, and keeps to a ring instead.
        if endgame::steps(field, &autopilot.two_way).is_none() && field.unfilled() > 0 {
            assert_invariant(field, &autopilot.one_way);
        }
        if found == Ok(Tile::Food) {
            return;
        }
    }
    panic!("the food is never reached: {field:?}");
}

#[test]
fn no_foods_beat_it_on_small_solid_fields() {
    for (width, height) in [(4, 4), (6, 4), (5, 4), (4, 5), (6, 5), (3, 7), (5, 5)] {
        assert_always_wins(width, height, Walls::Solid);
    }
}

#[test]
fn no_foods_beat_it_on_small_wrapped_fields() {
    for (width, height) in [(4, 4), (5, 4), (4, 5), (3, 5), (5, 5)] {
        assert_always_wins(width, height, Walls::Wrap);
    }
}

#[test]
#[ignore = "slow"]
fn no_foods_beat_it_on_larger_fields() {
    assert_always_wins(6, 6, Walls::Solid);
    assert_always_wins(7, 5, Walls::Solid);
    assert_always_wins(5, 7, Walls::Solid);
    assert_always_wins(6, 4, Walls::Wrap);
}
