//! What a game counts as: its score, totals, medal, day and match result.

use super::game::{Daily, Finish, Game, Totals, Versus};
use super::table::Table;
use crate::level::DailyKind;
use crate::replay::Replay;
use crate::rules::{Date, Outcome, World};

/// The row of a game. `world` is the state in which `replay` ends.
pub fn summarize(replay: &Replay, world: &World, begun: Date, today: Date) -> Game {
    let setup = replay.setup();
    let (steps, is_unfinished) = (replay.steps(), !world.is_finished());
    let last_day = if is_unfinished { begun } else { today };
    let mut game = Game {
        is_unfinished,
        table: Some(Table::of_any(setup)),
        date: Some(last_day),
        steps,
        replay: Some(replay.code()),
        ..Game::default()
    };
    // A game in which no snake has moved does not count.
    if steps == 0 {
        return game;
    }
    if let Some(standings) = world.standings() {
        let players = usize::from(setup.lineup.players);
        // The people are one side, and to quit is to lose.
        let has_won = standings.champion().map(|seat| seat < players);
        let has_won = has_won.or(world.has_quit().then_some(false));
        (game.totals.games, game.totals.wins) = (1, (has_won == Some(true)).into());
        game.versus = has_won
            .filter(|_| setup.lineup.rivals > 0)
            .map(|has_won| Versus {
                skill: setup.lineup.skill,
                has_won,
            });
        return game;
    }
    let has_won = world.outcome() == Some(Outcome::Won);
    Game {
        score: world.score(),
        outcome: world.outcome(),
        totals: Totals {
            games: 1,
            foods: world.eaten(),
            wins: has_won.into(),
            longest: world.field().body().len() as u32,
        },
        finish: (has_won && setup.earns_medals()).then(|| Finish {
            medal: setup.medal(world),
            steps,
        }),
        daily: setup
            .date
            .zip(DailyKind::of(setup))
            .map(|(date, kind)| Daily {
                date,
                kind,
                is_on_its_day: is_in_time(date, begun) || is_in_time(date, last_day),
            }),
        ..game
    }
}

/// Whether a day's game counts for the streak. A day early counts too, since a friend further east
/// may send the link before that day has begun here.
pub fn is_in_time(day: Date, played: Date) -> bool {
    day == played || day.day_before() == Some(played)
}
