//! Everything stored, as one text file: a header, an entry a line, and an end line that counts them.

use super::entry::{Entry, SCORE, UNFINISHED};
use super::space::SpareReplays;
use super::{Store, Trouble, VERSION_1_KEYS, is_later_version};
use crate::ascii::{cut, decimal, fill, parts};
use alloc::string::String;
use alloc::vec::Vec;

pub const MAX_BACKUP_BYTES: usize = 16 << 20;
const HEADER: &str = "snake-backup ";
const END: &str = "end ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    CutShort,
    Damaged { line: u32 },
    TooNew,
}

pub fn is_backup(text: &str) -> bool {
    text.trim_ascii_start().starts_with(HEADER)
}

impl Store {
    pub fn export(&mut self) -> String {
        for unfinished in self.list(UNFINISHED) {
            self.mark_shared(&unfinished);
        }
        let entries = self.list("");
        let mut file = fill("{}1\n", &[HEADER]);
        for entry in &entries {
            file.push_str(&fill(
                "{}{}={}\n",
                &[VERSION_1_KEYS, &entry.name, &entry.encode()],
            ));
        }
        file.push_str(&fill("{}{}\n", &[END, &decimal(entries.len() as u32)]));
        file
    }

    /// Merges a backup, which is checked whole before anything changes.
    pub fn import(&mut self, file: &str) -> Result<(), BackupError> {
        let entries = parse(file)?;
        let mut spare = SpareReplays::default();
        for entry in &entries {
            if entry.is(SCORE) {
                self.put_dropping(entry.without_text(), &mut spare);
            } else if !(entry.is(UNFINISHED) && self.has_ended(entry)) {
                self.put_dropping(entry.clone(), &mut spare);
            }
        }
        self.prune(SCORE);
        // Replays take only the room that is left, or a second import would swap them round.
        for mut score in entries {
            if score.is(SCORE)
                && self.slot(&score.name).1.is_some()
                && self.merge(&mut score) == Err(Trouble::Full)
            {
                self.meet(Trouble::ReplaysDropped);
            }
        }
        Ok(())
    }
}

fn parse(file: &str) -> Result<Vec<Entry>, BackupError> {
    let mut entries = Vec::new();
    let mut has_header = false;
    let mut first_fault = None;
    let line_end = cut(file, b'\n').1.map_or(b'\r', |_| b'\n');
    for (number, line) in (1..).zip(parts(file, line_end)) {
        let line = line.trim_ascii();
        let fault = BackupError::Damaged { line: number };
        if line.is_empty() {
            continue;
        }
        if !has_header {
            match line.strip_prefix(HEADER) {
                Some("1") => has_header = true,
                Some(version) if is_later_version(version) => return Err(BackupError::TooNew),
                _ => return Err(fault),
            }
        } else if let Some(count) = line.strip_prefix(END) {
            if decimal(entries.len() as u32) != count {
                first_fault.get_or_insert(fault);
            }
            return first_fault.map_or(Ok(entries), Err);
        } else if let (key, Some(value)) = cut(line, b'=')
            && let Some(entry) = Entry::decode(key, value)
        {
            entries.push(entry);
        } else {
            // A broken line may only be where the file was cut.
            first_fault.get_or_insert(fault);
        }
    }
    Err(BackupError::CutShort)
}
