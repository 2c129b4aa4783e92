//! The end of a game. Its results and score are written first, and only then is its save removed.

use super::{GameName, Progress, Removal, SaveSlot, has_player};
use crate::Simulation;
use crate::rules::{Date, Outcome};
use crate::store::entries::Entry;
use crate::store::entries::kind::SCORE;
use crate::store::records::Score;
use crate::store::totals::match_result;
use crate::store::{Finish, Store, Table, Totals};

impl Store {
    /// Counts a game or match that has ended, unless the snake never moved.
    pub fn finish(&mut self, slot: &mut SaveSlot, recorder: &Simulation, today: Date) {
        if !has_player(recorder) {
            return;
        }
        let (table, progress) = (Table::of(recorder.replay().setup()), Progress::of(recorder));
        let table_name = table.name();
        self.check_for_copies(slot, &table_name);
        if slot.is_shared && !slot.is_up_to_date(recorder) {
            self.rename(slot, &table_name, SCORE);
        } else if slot.is_shared && self.is_continued_at(&slot.id, progress) {
            // This copy was quit where another has played on. That one is the game.
            return;
        }
        slot.note_saved(recorder);

        let game = GameName::new(&table_name, &slot.id);
        let record_name = game.entry(SCORE);
        let is_counted = table != Table::Match && progress.steps > 0;
        if is_counted {
            // Once the record is stored, the game is over for good, and cannot earn its medal again.
            self.keep_results(table, slot, recorder, today);
            self.keep_record(&record_name, recorder, today);
        } else {
            self.keep_match_result(slot, recorder);
        }
        self.plan_removal(Removal {
            game,
            progress,
            replacement: record_name.clone(),
            // Nothing else would tell another copy that a match was quit.
            is_continued: slot.is_shared && !is_counted,
        });
        self.remove_replaced_games();
        // The count comes after the save has gone, so that no crash can make it count twice.
        if is_counted {
            self.count(slot, recorder);
        }
        self.catch_up();
        self.entries.insist_on_replay(&record_name);
    }

    fn keep_record(&mut self, name: &str, recorder: &Simulation, today: Date) {
        let game = recorder.world();
        let score = Score {
            points: game.score(),
            length: game.field().body().len() as u32,
            date: today.number(),
            steps: game.steps(),
        };
        if score.points > 0 && !self.is_outranked(name, score.into()) {
            let record = Entry::new(name.into(), score.into(), &recorder.replay().code());
            self.has_set_record |= self.entries.put(record);
        }
    }

    /// Those of a level, and of a day's challenge.
    fn keep_results(&mut self, table: Table, slot: &SaveSlot, recorder: &Simulation, today: Date) {
        let (setup, game) = (recorder.replay().setup(), recorder.world());
        let has_finished = setup.earns_medals() && game.outcome() == Some(Outcome::Won);
        let finish = has_finished.then(|| Finish {
            medal: setup.medal(game),
            steps: game.steps(),
        });
        if let (Table::Level(level, _), Some(finish)) = (table, finish) {
            self.note_finish(level, finish);
        }
        self.note_day(setup, game.score(), finish, &[slot.begun, today.number()]);
    }

    fn keep_match_result(&mut self, slot: &SaveSlot, recorder: &Simulation) {
        let lineup = recorder.replay().setup().lineup;
        if let Some(champion) = recorder.world().standings().and_then(|it| it.champion())
            && lineup.rivals > 0
        {
            self.entries
                .put(match_result(lineup.skill, slot.family(), champion == 0));
        }
    }

    fn count(&mut self, slot: &SaveSlot, recorder: &Simulation) {
        let game = recorder.world();
        let totals = Totals {
            games: 1,
            foods: game.eaten(),
            wins: (game.outcome() == Some(Outcome::Won)).into(),
            longest: game.field().body().len() as u32,
        };
        match slot.is_shared {
            true => self.count_shared_game(&slot.id, totals),
            false => self.count_own_game(totals),
        }
    }
}
