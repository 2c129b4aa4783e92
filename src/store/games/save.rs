//! Saving a game that is under way.

use super::journal::{self, Journal};
use super::{GameName, Progress, Save, SaveSlot, has_player};
use crate::Simulation;
use crate::replay::Replay;
use crate::store::entries::kind::{JOURNAL, UNFINISHED};
use crate::store::entries::{BEFORE_GHOST, Entry};
use crate::store::{Store, Table};

impl Store {
    /// To be called at each food and pause. What it costs does not grow with the game.
    pub fn save_unfinished(
        &mut self,
        slot: &mut SaveSlot,
        recorder: &Simulation,
        ghost: Option<&Replay>,
        now_s: u32,
    ) {
        if !has_player(recorder) || slot.is_up_to_date(recorder) {
            return self.catch_up();
        }
        let (replay, progress) = (recorder.replay(), Progress::of(recorder));
        let is_at_food = progress.foods > slot.saved.unwrap_or_default().foods;
        let table = Table::of(replay.setup()).name();
        let is_long = journal::is_needed(replay, ghost);
        let kind = if is_long { JOURNAL } else { UNFINISHED };
        self.check_for_copies(slot, &table);
        if slot.is_shared || is_long && slot.journal.is_none() {
            self.rename(slot, &table, kind);
        }

        slot.note_saved(recorder);
        // A save must win over the one before it, even if the clock was set back.
        slot.saved_s = slot.saved_s.max(now_s);
        let save = Save {
            steps: progress.steps,
            score: progress.score,
            saved_s: slot.saved_s,
            begun: slot.begun,
        };
        let name = GameName::new(&table, &slot.id).entry(kind);
        let is_stored = match is_long {
            true => {
                let journal = slot.journal.get_or_insert_with(Journal::default);
                journal.write(&mut self.entries, &name, save, replay, ghost, is_at_food)
            }
            false => self.entries.put(whole_game(name, save, replay, ghost)),
        };
        if progress.steps > 0 {
            self.note_day(replay.setup(), progress.score, None, &[slot.begun]);
        }

        if !is_at_food {
            self.entries.retry_all();
        } else if is_stored {
            self.entries.retry_quickly();
        }
        self.remove_replaced_games();
    }
}

pub(super) fn whole_game(
    name: String,
    save: Save,
    replay: &Replay,
    ghost: Option<&Replay>,
) -> Entry {
    let mut codes = replay.code();
    if let Some(ghost) = ghost {
        codes.push(BEFORE_GHOST);
        codes.push_str(&ghost.code());
    }
    Entry::new(name, save.into(), &codes)
}
