//! Rounds between bots.

use snake::{Bot, Lineup, Rival, Rules, Setup, Skill, World};
use std::collections::BTreeMap;
use std::ops::Range;

/// The world before a round's first step.
pub fn start(rules: Rules, seed: u32, snakes: usize) -> World {
    let mut setup = Setup::new(rules, seed);
    setup.lineup = Lineup::new(snakes as u8, 0);
    World::new(&setup).expect("the field has room for the snakes")
}

/// The rounds that `normal` rivals win against each other, by the `(x, y)` that their heads start on.
pub fn wins_by_place(rules: Rules, snakes: usize, seeds: Range<u32>) -> BTreeMap<(u8, u8), u32> {
    let mut rivals = vec![Rival::new(Skill::Normal); snakes];
    let mut bots = Vec::from_iter(rivals.iter_mut().map(|it| it as &mut dyn Bot));
    let mut wins = BTreeMap::new();
    for seed in seeds {
        if let Some(seat) = play(rules, seed, &mut bots).winner() {
            let head = start(rules, seed, snakes).field().snakes()[seat].head();
            *wins.entry((head.x, head.y)).or_default() += 1;
        }
    }
    wins
}

/// The world at the end of a round with a bot in each seat.
pub fn play(rules: Rules, seed: u32, bots: &mut [&mut dyn Bot]) -> World {
    let mut world = start(rules, seed, bots.len());
    while !world.is_over() {
        let field = world.field();
        let seats = bots.iter_mut().zip(field.snakes()).enumerate();
        let moves = Vec::from_iter(seats.map(|(seat, (bot, snake))| match snake.is_alive() {
            true => bot.choose(field, seat),
            false => snake.heading(),
        }));
        world.step(&moves);
    }
    world
}
