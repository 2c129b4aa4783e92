//! Replays and backups on their way in and out: links, pasted text and files.

use super::viewer::Viewer;
use super::{Change, Deed, Effect, Page, Session, wording};
use crate::ascii::{self, decimal, fill};
use crate::replay::{Replay, ReplayError};
use crate::rules::Rules;
use crate::store::{BackupError, Import, MAX_BACKUP_BYTES, Table, is_backup};
use crate::text::Text;
use alloc::string::String;

/// The replay that [`Page::Replay`] is about.
pub struct Subject {
    pub replay: Replay,
    pub link: String,
    pub score: u32,
    pub length: u32,
}

/// How long an import may keep the page busy at a stretch.
const SLICE_MS: u64 = 30;
/// Places in [`Text::Faults`], after those of [`ReplayError`].
const FILE_TOO_LARGE: usize = 6;
const DAMAGED_LINE: usize = 7;

impl Session {
    /// The present or just-ended game as a replay code.
    pub fn replay_code(&self) -> Result<String, String> {
        let play = self.play().or(self.held.as_ref()).or(self.current.as_ref());
        let replay = play
            .map(|play| play.replay())
            .or(self.subject.as_ref().map(|it| &it.replay));
        replay
            .map(Replay::code)
            .ok_or_else(|| self.language.text(Text::NoReplay).into())
    }

    /// Opens the replay in a URL's fragment, if it names one.
    pub fn open_fragment(&mut self, fragment: &str) {
        let (name, code) = ascii::cut(fragment, b'=');
        let code = code.unwrap_or("");
        let name = ascii::unescape_url(name.strip_prefix('#').unwrap_or(name));
        if name.trim_ascii().eq_ignore_ascii_case(b"replay") {
            self.has_fragment = true;
            let outcome = self.open_replay(code);
            self.report(outcome);
        }
    }

    /// Once the visitor has left a link's replay, a reload must not bring it back.
    pub(super) fn drop_fragment(&mut self) {
        if core::mem::take(&mut self.has_fragment) {
            self.emit(Effect::DropFragment);
        }
    }

    /// Opens a replay, or begins to import a backup. `bytes` may be cut off just past the limit.
    pub fn open_file(&mut self, bytes: &[u8]) {
        if bytes.len() > MAX_BACKUP_BYTES {
            return self.report(Err(self.fault(FILE_TOO_LARGE, 0)));
        }
        let text = ascii::from_file(bytes);
        if is_backup(&text) {
            // An earlier import must not be left half done.
            while self.work() {}
            self.import = Some(Import::new(text));
            self.notify(self.language.choice(Text::Import, 0).into());
        } else {
            let outcome = self.open_replay(&text);
            self.report(outcome);
        }
    }

    /// Takes an import further, for a moment. True if there is more to do.
    pub fn work(&mut self) -> bool {
        let began = self.host.now_ms();
        while let Some(import) = &mut self.import
            && self.host.now_ms().wrapping_sub(began) < SLICE_MS
        {
            let progress = import.advance(&mut self.store);
            if progress != Ok(None) {
                self.import = None;
                self.notices.clear();
                let outcome = self.end_import(progress.err());
                self.report(outcome);
            }
        }
        self.import.is_some()
    }

    /// The page has put a link on the clipboard.
    pub fn copied(&mut self) {
        self.notify(self.language.text(Text::Copied).into());
    }

    fn report(&mut self, outcome: Result<(), String>) {
        self.change = Change::Anything;
        if let Err(message) = outcome {
            self.notify(message);
        }
        self.report_troubles();
    }

    fn open_replay(&mut self, text: &str) -> Result<(), String> {
        let viewer = Replay::parse(text).and_then(Viewer::new);
        let viewer = viewer.map_err(|error| self.replay_fault(error))?;
        self.watch(viewer);
        Ok(())
    }

    fn end_import(&mut self, error: Option<BackupError>) -> Result<(), String> {
        if let Some(error) = error {
            return Err(match error {
                BackupError::CutShort => self.replay_fault(ReplayError::CutShort),
                BackupError::TooNew => self.replay_fault(ReplayError::TooNew),
                BackupError::Damaged { line } => self.fault(DAMAGED_LINE, line),
            });
        }
        let before = core::mem::replace(&mut self.settings, self.store.settings().clone());
        if self.settings != before {
            self.plan.rules = self
                .plan
                .daily
                .map_or(self.settings.rules, |_| self.plan.rules);
            self.follow_language_setting();
        }
        self.go_home();
        if self.held.is_none() {
            self.take_up_unfinished();
        }
        self.notify(self.language.choice(Text::Import, 1).into());
        Ok(())
    }

    pub(super) fn replay_fault(&self, error: ReplayError) -> String {
        self.fault(error as usize, 0)
    }

    fn fault(&self, nth: usize, line: u32) -> String {
        let cause = fill(self.language.choice(Text::Faults, nth), &[&decimal(line)]);
        self.language.with(Text::CannotOpen, &[&cause])
    }

    pub(super) fn share(&mut self, deed: Deed) {
        let today = wording::date(self.host.today().number());
        let effect = match (deed, &self.subject) {
            (Deed::AboutGame, _) => {
                return self.open_about(self.play().map(|play| play.replay().clone()));
            }
            (Deed::AboutRecord(place), _) => return self.open_about(self.recorded(place.into())),
            (Deed::PickFile, _) => Effect::PickFile,
            (Deed::Paste, _) => Effect::Paste,
            (Deed::CopyDailyLink, _) => {
                Effect::Copy(fill("{}?daily={}", &[&self.site.address, &today]))
            }
            (Deed::Export, _) => Effect::SaveFile {
                name: fill("snake-backup-{}.txt", &[&today]),
                text: self.store.export(),
            },
            (_, None) => return,
            (Deed::Watch, Some(subject)) => {
                let outcome = self.open_replay(&subject.replay.code());
                return self.report(outcome);
            }
            (Deed::CopyLink, Some(subject)) => Effect::Copy(subject.link.clone()),
            (Deed::ShareLink, Some(subject)) => Effect::Share(subject.link.clone()),
            (Deed::SaveFile, Some(subject)) => Effect::SaveFile {
                name: fill("snake-replay-{}.txt", &[&decimal(subject.score)]),
                text: fill("{}\n", &[&subject.replay.code()]),
            },
        };
        self.emit(effect);
    }

    fn open_about(&mut self, replay: Option<Replay>) {
        let Some((Ok(game), replay)) = replay.map(|replay| (replay.play(), replay)) else {
            return self.notify(self.language.text(Text::NoReplay).into());
        };
        self.subject = Some(Subject {
            link: fill("{}#replay={}", &[&self.site.address, &replay.code()]),
            score: game.score(),
            length: game.field().body().len() as u32,
            replay,
        });
        self.open(Page::Replay);
    }

    /// The replay of a record under the rules that the open page is about; 0 is the best.
    pub(super) fn recorded(&self, place: usize) -> Option<Replay> {
        let rules: Rules = match self.page()? {
            Page::Records(rules) => rules,
            _ => self.subject.as_ref()?.replay.rules(),
        };
        self.store
            .replay_of(self.store.records(Table::Rules(rules)).get(place)?)
    }
}
