//! All rows as one text file: a header, a line for each row, and an end line that counts them.

use super::row::{Body, Row};
use super::{Store, legacy};
use crate::codec::checksum;
use std::collections::HashSet;

pub const MAX_BACKUP_BYTES: usize = 256 << 20;
const HEADER: &str = "snake-backup ";
const VERSION: u32 = 3;
const BEFORE_CHECKSUM: &str = "&crc=";
const END: &str = "end ";
/// A backup that was mailed may follow a greeting. Its games must not be taken for a chat's links.
const MOST_LINES_BEFORE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    CutShort,
    Damaged { line: usize },
    TooNew,
}

/// What an import left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The backup's levels that the player has removed since. They can be restored.
    pub removed_levels: usize,
    /// Whether a backup of an earlier release held a game or a level that does not open.
    pub has_damaged_entries: bool,
}

pub fn is_backup(text: &str) -> bool {
    let is_header = |line| {
        let start = plain(line).skip_while(|&character| character == ' ');
        start.take(HEADER.len()).eq(HEADER.chars())
    };
    text.split(['\n', '\r'])
        .take(MOST_LINES_BEFORE)
        .any(is_header)
}

/// The format is printable ASCII. Control characters are left out, since UTF-16 with no
/// byte-order mark arrives with a NUL beside each letter. Anything else counts as a space.
fn plain(text: &str) -> impl Iterator<Item = char> {
    let visible = text.chars().filter(|it| !it.is_ascii_control());
    visible.map(|it| if it.is_ascii() { it } else { ' ' })
}

impl Store {
    pub fn export(&self) -> String {
        let (mut file, mut count) = (format!("{HEADER}{VERSION}\n"), 0);
        for row in self.rows.values().filter(|row| row.body != Body::Seen) {
            let line = row.without_owner().line();
            // Only damage puts other characters in a row, and they would spoil the whole file.
            if !line.bytes().all(|byte| byte.is_ascii_graphic()) {
                continue;
            }
            file += &format!("{line}{BEFORE_CHECKSUM}{}\n", checksum(line.as_bytes()));
            count += 1;
        }
        file + &format!("{END}{count}\n")
    }

    /// Merges a backup of any version. After an error nothing has changed.
    pub fn import(&mut self, file: &str) -> Result<Imported, BackupError> {
        let mut imported = Imported::default();
        let mut rows = match read(file)? {
            Backup::Rows(rows) => rows,
            Backup::Legacy(entries) => {
                let migration = legacy::to_rows(&entries, &self.rows);
                imported.has_damaged_entries = !migration.is_whole;
                migration.rows
            }
        };
        let levels = levels_in(&rows);
        rows.extend(Vec::from_iter(
            rows.iter().filter_map(|row| self.pack_to_rescue(row)),
        ));
        self.add(rows);
        imported.removed_levels = self.count_removed(&levels);
        Ok(imported)
    }
}

/// The ids of the newest revisions that are no tombstones.
fn levels_in(rows: &[Row]) -> Vec<String> {
    let parents = rows
        .iter()
        .filter_map(|row| row.revision()?.parent.as_ref());
    let parents: HashSet<&String> = parents.collect();
    let drawn = rows
        .iter()
        .filter(|row| row.revision().is_some_and(|it| it.drawing.is_some()));
    drawn
        .map(|row| &row.id)
        .filter(|id| !parents.contains(id))
        .cloned()
        .collect()
}

enum Backup {
    Rows(Vec<Row>),
    Legacy(Vec<legacy::Entry>),
}

impl Backup {
    /// `None` if the line is damaged.
    fn add(&mut self, line: &str) -> Option<()> {
        match self {
            Self::Legacy(entries) => entries.push(legacy::Entry::in_backup(line)?),
            Self::Rows(rows) => {
                let (row, sum) = line.rsplit_once(BEFORE_CHECKSUM)?;
                let is_sound = sum.parse() == Ok(checksum(row.as_bytes()));
                rows.push(Row::parse(row).filter(|_| is_sound)?);
            }
        }
        Some(())
    }
}

fn read(file: &str) -> Result<Backup, BackupError> {
    let line_end = if file.contains('\n') { '\n' } else { '\r' };
    let mut lines = (1..)
        .zip(file.split(line_end))
        .filter_map(|(number, line)| {
            let line = String::from(String::from_iter(plain(line)).trim_ascii());
            (!line.is_empty()).then_some((BackupError::Damaged { line: number }, line))
        });
    let (damaged, header) = lines
        .find(|(_, line)| line.starts_with(HEADER))
        .ok_or(BackupError::CutShort)?;
    let mut backup = match header.strip_prefix(HEADER).and_then(|it| it.parse().ok()) {
        Some(1 | 2) => Backup::Legacy(Vec::new()),
        Some(VERSION) => Backup::Rows(Vec::new()),
        Some(later) if later > VERSION => return Err(BackupError::TooNew),
        _ => return Err(damaged),
    };
    for count in 0_usize.. {
        let Some((damaged, line)) = lines.next() else {
            break;
        };
        if let Some(stated) = line.strip_prefix(END) {
            return (stated.parse() == Ok(count))
                .then_some(backup)
                .ok_or(damaged);
        }
        // A broken last line is only where the file was cut.
        if backup.add(&line).is_none() && lines.next().is_some() {
            return Err(damaged);
        }
    }
    Err(BackupError::CutShort)
}
