//! How the player's games have gone lately. Each game is added as it ends, so reading the history
//! costs the same however many games there are.

use super::game::{Game, OUTCOMES};
use super::row::{Id, Row};
use crate::rules::Outcome;

#[derive(Default)]
pub struct History {
    /// The latest first.
    latest: Vec<Played>,
    /// How many of all the games ended in each way, in the order of [`OUTCOMES`].
    endings: [u32; OUTCOMES.len()],
}

struct Played {
    time_ms: u64,
    id: Id,
    score: u32,
}

impl History {
    pub const LENGTH: usize = 30;

    /// The oldest first.
    pub fn scores(&self) -> Vec<u32> {
        self.latest.iter().rev().map(|it| it.score).collect()
    }

    /// How many games ended in each way. An outcome that never happened is left out.
    pub fn endings(&self) -> impl Iterator<Item = (Outcome, u32)> {
        OUTCOMES
            .into_iter()
            .zip(self.endings)
            .filter(|&(_, count)| count > 0)
    }

    /// The latest first.
    pub(super) fn ids(&self) -> impl Iterator<Item = &Id> {
        self.latest.iter().map(|it| &it.id)
    }

    pub(super) fn add(&mut self, row: &Row, game: &Game) {
        if let Some(nth) = OUTCOMES.iter().position(|&it| Some(it) == game.outcome) {
            self.endings[nth] += 1;
        }
        let place = self
            .latest
            .partition_point(|it| (it.time_ms, &it.id) > (row.time_ms, &row.id));
        if place < Self::LENGTH {
            self.latest.insert(
                place,
                Played {
                    time_ms: row.time_ms,
                    id: row.id.clone(),
                    score: game.score,
                },
            );
            self.latest.truncate(Self::LENGTH);
        }
    }
}
