//! The one check of a level, whether it comes from a file, a code, a replay or the editor.
//!
//! Codes and replays that have been shared must go on opening. So the check may never begin to
//! refuse a level that an earlier release accepted.

use super::{LevelError, LevelFault};
use crate::rules::{Cell, Level, LevelTile, Rules, name};
use alloc::vec;
use alloc::vec::Vec;

/// The length that the snake grows to without a meal.
const FIRST_LENGTH: usize = 3;

/// A setting whose value is a whole number.
pub(super) struct NumericSetting {
    pub key: &'static str,
    least: u32,
    most: u32,
    pub get: fn(&Level) -> Option<u32>,
    /// The value must be in range. `None` takes the setting away.
    pub set: fn(&mut Level, Option<u32>),
}

#[rustfmt::skip]
pub(super) const NUMERIC_SETTINGS: [NumericSetting; 7] = [
    NumericSetting { key: "goal", least: 1, most: 9_999,
        get: |it| it.goal.map(u32::from), set: |it, goal| it.goal = goal.map(|it| it as u16) },
    NumericSetting { key: "foods", least: 1, most: *Rules::FOODS.end() as u32,
        get: |it| (it.foods != 1).then_some(it.foods.into()),
        set: |it, foods| it.foods = foods.unwrap_or(1) as u8 },
    NumericSetting { key: "speed", least: 1, most: *Level::SPEEDS.end() as u32,
        get: |it| it.speed.map(u32::from), set: |it, speed| it.speed = speed.map(|it| it as u8) },
    NumericSetting { key: "seed", least: 0, most: u32::MAX,
        get: |it| it.seed, set: |it, seed| it.seed = seed },
    NumericSetting { key: "gold", least: 1, most: MOST_STEPS,
        get: |it| it.medals.gold, set: |it, steps| it.medals.gold = steps },
    NumericSetting { key: "silver", least: 1, most: MOST_STEPS,
        get: |it| it.medals.silver, set: |it, steps| it.medals.silver = steps },
    NumericSetting { key: "bronze", least: 1, most: MOST_STEPS,
        get: |it| it.medals.bronze, set: |it, steps| it.medals.bronze = steps },
];

/// The most steps that a medal may allow, which are those of the longest replay.
const MOST_STEPS: u32 = 10_000_000;

impl NumericSetting {
    pub fn allows(&self, value: u32) -> bool {
        (self.least..=self.most).contains(&value)
    }

    pub fn out_of_range(&self) -> LevelFault {
        let Self {
            key, least, most, ..
        } = *self;
        LevelFault::OutOfRange { key, least, most }
    }
}

/// Whether `text` may name a level, its author or a pack.
pub(super) fn is_good_name(text: &str) -> bool {
    // U+FFFD is what is left of a letter from a file in another encoding.
    name::is_valid(text, Level::LONGEST_NAME) && !text.contains('\u{fffd}')
}

impl Level {
    /// All that keeps the level from being played. What the snake can reach is checked only if the
    /// settings and the tiles are sound.
    pub(crate) fn faults(&self) -> Vec<LevelError> {
        if !Self::is_allowed_size(self.width.into(), self.height.into()) {
            return vec![LevelFault::WrongSize.into()];
        }
        let mut faults = Vec::new();
        self.check_settings(&mut faults);
        self.check_tiles(&mut faults);
        if faults.is_empty() {
            self.check_reach(&mut faults);
        }
        // Version 2 of the game shared levels without checking their medals. Those levels must
        // still open, so medals are checked only in a level that uses a later feature.
        let could_be_older =
            !self.is_by_turns && self.solution.is_empty() && !self.has_placed_foods();
        if faults.is_empty() && !could_be_older {
            faults.extend(self.medal_fault());
        }
        faults
    }

    pub(super) fn is_allowed_size(width: usize, height: usize) -> bool {
        u8::try_from(width).is_ok_and(|it| Self::WIDTHS.contains(&it))
            && u8::try_from(height).is_ok_and(|it| Self::HEIGHTS.contains(&it))
    }

    pub(super) fn check_settings(&self, faults: &mut Vec<LevelError>) {
        for (key, text) in [("name", &self.name), ("author", &self.author)] {
            if !is_good_name(text) {
                faults.push(LevelFault::BadText(key).into());
            }
        }
        for setting in &NUMERIC_SETTINGS {
            if (setting.get)(self).is_some_and(|value| !setting.allows(value)) {
                faults.push(setting.out_of_range().into());
            }
        }
    }

    fn check_tiles(&self, faults: &mut Vec<LevelError>) {
        // Each kind of tile is checked once, where it first appears.
        let mut seen = Vec::new();
        let marks = self
            .tiles_where(&|it| !matches!(it, LevelTile::Free | LevelTile::Wall | LevelTile::Food));
        for &(first, tile) in &marks {
            if seen.contains(&tile) {
                continue;
            }
            seen.push(tile);
            let cells = Vec::from_iter(marks.iter().filter(|it| it.1 == tile).map(|it| it.0));
            faults.push(match (tile, &cells[1..]) {
                (LevelTile::Start, &[second, ..]) => LevelFault::SecondStart.at(second),
                (LevelTile::Portal(digit), &[]) => LevelFault::UnpairedPortal(digit).at(first),
                (LevelTile::Portal(digit), &[_, third, ..]) => {
                    LevelFault::UnpairedPortal(digit).at(third)
                }
                (LevelTile::Gate(letter), _)
                    if !marks.iter().any(|it| it.1 == LevelTile::Key(letter)) =>
                {
                    LevelFault::GateWithoutKey(tile.to_char()).at(first)
                }
                _ => continue,
            });
        }
        if !seen.contains(&LevelTile::Start) {
            faults.push(LevelFault::NoStart.into());
        }
    }

    fn check_reach(&self, faults: &mut Vec<LevelError>) {
        let mut field = self.field();
        if field.unfilled() == 0 {
            return faults.push(LevelFault::StartShutIn.at(field.head()));
        }
        field.take_keys_in_reach();
        for key in field.keys() {
            if field.gates().iter().any(|gate| gate.letter == key.letter) {
                faults.push(LevelFault::KeyOutOfReach(key.letter).at(key.cell));
            }
        }
        if self.has_placed_foods() {
            let lost = field.foods().iter().filter(|&&it| !field.is_in_reach(it));
            return faults.extend(lost.map(|&it| LevelFault::FoodOutOfReach.at(it)).next());
        }
        let most = (field.unfilled() + 1).saturating_sub(FIRST_LENGTH) as u32;
        if self.goal.is_some_and(|goal| u32::from(goal) > most) {
            faults.push(LevelFault::NoRoomForGoal { most }.into());
        }
    }

    pub(super) fn cells_with(&self, wanted: LevelTile) -> Vec<Cell> {
        let tiles = self.tiles_where(&|tile| tile == wanted);
        tiles.into_iter().map(|(cell, _)| cell).collect()
    }
}
