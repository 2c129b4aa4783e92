//! What all games add up to, and the wins and losses against the computer.

use super::entries::kind::{MATCH, TOTALS};
use super::entries::{Entry, Numbers};
use super::{Store, random_id};
use crate::rules::Skill;

/// Up to this many entries of totals, each visit has its own, as in version 1.
const MOST_SEPARATE_TOTALS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u32,
    pub foods: u32,
    pub wins: u32,
    /// The length of the longest snake.
    pub longest: u32,
}

impl Totals {
    pub(super) fn decode([games, foods, wins, longest]: Numbers) -> Self {
        Self {
            games,
            foods,
            wins,
            longest,
        }
    }

    fn encode(self) -> Numbers {
        [self.games, self.foods, self.wins, self.longest]
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games.saturating_add(other.games),
            foods: self.foods.saturating_add(other.foods),
            wins: self.wins.saturating_add(other.wins),
            longest: self.longest.max(other.longest),
        }
    }

    /// The longest snake stays.
    fn minus(self, other: Self) -> Self {
        Self {
            games: self.games.saturating_sub(other.games),
            foods: self.foods.saturating_sub(other.foods),
            wins: self.wins.saturating_sub(other.wins),
            longest: self.longest,
        }
    }
}

/// How the first seat has fared in matches with rivals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchResults {
    pub wins: u32,
    pub losses: u32,
}

/// The index keeps these up to date as entries come, change and go.
#[derive(Default)]
pub struct Sums {
    totals: Totals,
    against: [MatchResults; Skill::ALL.len()],
}

impl Sums {
    pub fn replace(&mut self, name: &str, old: Numbers, new: Numbers) {
        if name.starts_with(TOTALS) {
            self.totals = self
                .totals
                .minus(Totals::decode(old))
                .plus(Totals::decode(new));
        } else if let Some(rest) = name.strip_prefix(MATCH)
            && let Some(skill) = Skill::ALL.iter().find(|it| rest.starts_with(it.name()))
        {
            let ([had_won, had_lost, ..], [has_won, has_lost, ..]) = (old, new);
            let results = &mut self.against[*skill as usize];
            results.wins = results.wins.wrapping_sub(had_won).wrapping_add(has_won);
            results.losses = results.losses.wrapping_sub(had_lost).wrapping_add(has_lost);
        }
    }
}

impl Store {
    pub fn totals(&self) -> Totals {
        self.entries.index.sums.totals
    }

    pub fn match_results(&self, skill: Skill) -> MatchResults {
        self.entries.index.sums.against[skill as usize]
    }

    /// Adds a game that only this tab has held.
    ///
    /// Visits are folded into one entry for the whole browser, so that they take no more room as
    /// the years pass. Old entries stay: a backup or an older tab may still hold their names.
    pub(super) fn count_own_game(&mut self, game: Totals) {
        let random = self.draw_random();
        if self.entries.index.totals_count >= MOST_SEPARATE_TOTALS
            && let Some(browser) = self.entries.disk.browser_number(random)
            && self
                .entries
                .write_making_room(&self.totals_plus(browser, game))
        {
            return;
        }
        // Only the visit's own entry can wait for room, since no other tab adds to it meanwhile.
        self.entries.put(self.totals_plus(self.visit, game));
    }

    /// Adds a game that others may hold too. All copies merge into one entry, so it counts once.
    pub(super) fn count_shared_game(&mut self, id: &str, game: Totals) {
        self.entries
            .put(Entry::new(totals_name(id), game.encode(), ""));
    }

    fn totals_plus(&self, owner: u64, game: Totals) -> Entry {
        let mut entry = self.entries.get_or_empty(&totals_name(&random_id(owner)));
        entry.numbers = Totals::decode(entry.numbers).plus(game).encode();
        entry
    }
}

pub fn totals_name(id: &str) -> String {
    format!("{TOTALS}{id}")
}

/// All copies of a match have one `family`, so it counts once. A win stands over a loss.
pub fn match_result(skill: Skill, family: &str, has_won: bool) -> Entry {
    let name = format!("{MATCH}{}.{family}", skill.name());
    Entry::new(name, [has_won.into(), (!has_won).into(), 0, 0], "")
}
