//! One round between bots.

use snake::{Bot, Lineup, Rules, Setup, World};

/// The world at the end of a round with a bot in each seat.
pub fn play(rules: Rules, seed: u32, bots: &mut [&mut dyn Bot]) -> World {
    let mut setup = Setup::new(rules, seed);
    setup.lineup = Lineup::new(bots.len() as u8, 0);
    let mut world = World::new(&setup).expect("the field has room for the bots");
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
