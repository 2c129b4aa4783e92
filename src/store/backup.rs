//! All rows as a text file: a header, a line for each row, and an end line that counts them.
//! `docs/formats.md` describes the format.

use super::Store;
use super::documents::document_id;
use super::migrate::OldData;
use super::revision::{LEVEL, Origin, PACK};
use super::row::{Body, Id, Row};
use crate::codec::checksum;
use std::collections::HashSet;

pub const MAX_BACKUP_BYTES: usize = 256 << 20;
/// A longer backup is split into several files. Each still opens after an editor has doubled its
/// size by saving it as UTF-16.
const MOST_BYTES_A_FILE: usize = 100 << 20;

const HEADER: &str = "snake-backup ";
const VERSION: u32 = 4;
const BEFORE_CHECKSUM: &str = "&crc=";
const END: &str = "end ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NoHeader,
    CutShort,
    Damaged { line: usize },
    TooNew,
}

/// What the player should know of an import.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The backup's levels and packs that the player has removed since. They can be restored.
    pub removed: usize,
    /// Whether the backup has something that the player has erased since.
    pub has_erased: bool,
    /// The levels and packs that were changed both in this browser and in the backup.
    pub conflicts: usize,
    /// The lines whose checksum is right, but which this release cannot read.
    pub unreadable: usize,
}

/// Whether `text` looks like a backup. One that was mailed may follow a greeting, be quoted or have
/// lost its first line. It must still be recognised, or its replay codes would be taken for links
/// in a chat.
pub fn is_backup(text: &str) -> bool {
    const MOST_LINES_BEFORE: usize = 100;
    let is_of_backup = |line| {
        let start = String::from_iter(unquoted(line).take(HEADER.len()));
        start == HEADER || start.starts_with("kind=") || OldData::is_entry(&start)
    };
    let mut first_lines = text.split(['\n', '\r']).take(MOST_LINES_BEFORE);
    first_lines.any(is_of_backup) || text.contains("kind=game&id=")
}

impl Store {
    /// The files of a backup, of which there is nearly always one.
    pub fn export(&self) -> Vec<String> {
        self.export_in_files_of(MOST_BYTES_A_FILE)
    }

    pub fn export_in_files_of(&self, most_bytes: usize) -> Vec<String> {
        let header = format!("{HEADER}{VERSION}\n");
        let (mut files, mut file, mut count) = (Vec::new(), header.clone(), 0);
        for line in self.lines_to_export() {
            if count > 0 && file.len() + line.len() > most_bytes {
                files.push(
                    std::mem::replace(&mut file, header.clone()) + &format!("{END}{count}\n"),
                );
                count = 0;
            }
            file += &format!("{line}{BEFORE_CHECKSUM}{}\n", checksum(line.as_bytes()));
            count += 1;
        }
        files.push(file + &format!("{END}{count}\n"));
        files
    }

    fn lines_to_export(&self) -> impl Iterator<Item = String> {
        let removed = self.removed_documents();
        let is_wanted = move |row: &&Row| match &row.body {
            // Of a removed level or pack, a backup has only the revisions that remove it.
            Body::Revision(it) => it.content.is_none() || !removed.contains(&document_id(&row.id)),
            body => *body != Body::Seen,
        };
        let lines = self.rows.values().filter(is_wanted).map(|row| {
            let mut row = row.clone();
            // With no owner, an unfinished game is offered wherever the backup is opened.
            if let Body::Game(game) = &mut row.body {
                game.owner = None;
            }
            row.line()
        });
        // Only a damaged row is not printable ASCII. Its checksum would fail on import, and the
        // whole file would be refused.
        lines.filter(|line| line.bytes().all(|byte| byte.is_ascii_graphic()))
    }

    fn removed_documents(&self) -> Vec<&str> {
        let documents = [self.documents(LEVEL), self.documents(PACK)].concat();
        documents
            .iter()
            .filter(|it| it.is_removed)
            .map(|it| it.id)
            .collect()
    }

    /// Merges a backup of any version. The whole file is checked first, so after an error nothing
    /// has changed. Its scores are trusted, and its replays are not played to check them.
    pub fn import(&mut self, file: &str) -> Result<Imported, BackupError> {
        let Backup {
            mut rows,
            old,
            unreadable,
        } = Backup::read(file)?;
        let migration = old.into_rows(self);
        rows.extend(migration.rows);
        let (mut documents, mut removals) = (HashSet::<Id>::new(), HashSet::<Id>::new());
        for row in &rows {
            if let Some(revision) = row.revision() {
                let set = if revision.content.is_some() {
                    &mut documents
                } else {
                    &mut removals
                };
                set.insert(document_id(&row.id).into());
            }
        }
        let has_erased = rows.iter().any(|row| self.has_erased_since(row));
        let conflicts_before = self.count_conflicts(&documents);
        self.add_all(rows);
        self.drop_own_from_friends();
        let is_left_out = |id: &&str| documents.contains(*id) && !removals.contains(*id);
        Ok(Imported {
            removed: self
                .removed_documents()
                .into_iter()
                .filter(is_left_out)
                .count(),
            has_erased,
            conflicts: self
                .count_conflicts(&documents)
                .saturating_sub(conflicts_before),
            unreadable: unreadable + migration.unreadable.len(),
        })
    }

    fn has_erased_since(&self, row: &Row) -> bool {
        let tombstone = self
            .rows
            .get(document_id(&row.id))
            .filter(|it| it.body == Body::Erased);
        let has_content = row.any_game().is_some() || row.revision().is_some();
        has_content && tombstone.is_some_and(|it| it.wins_over(row))
    }

    fn count_conflicts(&self, documents: &HashSet<Id>) -> usize {
        let is_own = |id: &&Id| {
            self.document(id)
                .is_some_and(|it| it.revision.origin == Origin::Drawn)
        };
        let own = documents.iter().filter(is_own);
        own.filter(|id| !self.other_versions(id).is_empty()).count()
    }
}

#[derive(Default)]
struct Backup {
    rows: Vec<Row>,
    old: OldData,
    unreadable: usize,
}

impl Backup {
    /// Reads each backup in `file`, and ignores what stands between them.
    fn read(file: &str) -> Result<Self, BackupError> {
        let line_end = if file.contains('\n') { '\n' } else { '\r' };
        let mut lines = (1..)
            .zip(file.split(line_end))
            .filter_map(|(number, line)| {
                let line = String::from(String::from_iter(unquoted(line)).trim_ascii());
                (!line.is_empty()).then_some((number, line))
            });
        let mut backup = None;
        while let Some((line, header)) = lines.find(|(_, line)| line.starts_with(HEADER)) {
            match header[HEADER.len()..].parse() {
                Ok(version @ 1..=VERSION) => backup
                    .get_or_insert_with(Self::default)
                    .read_rows(version, &mut lines)?,
                Ok(later) if later > VERSION => return Err(BackupError::TooNew),
                _ => return Err(BackupError::Damaged { line }),
            }
        }
        backup.ok_or(BackupError::NoHeader)
    }

    fn read_rows(
        &mut self,
        version: u32,
        lines: &mut dyn Iterator<Item = (usize, String)>,
    ) -> Result<(), BackupError> {
        for count in 0_usize.. {
            let Some((number, line)) = lines.next() else {
                break;
            };
            let damaged = BackupError::Damaged { line: number };
            if let Some(stated) = line.strip_prefix(END) {
                return (stated.parse() == Ok(count)).then_some(()).ok_or(damaged);
            }
            // A broken last line means that the file was cut short, and not that it was altered.
            if self.add(version, &line).is_none() && lines.next().is_some() {
                return Err(damaged);
            }
        }
        Err(BackupError::CutShort)
    }

    /// `None` if the line is damaged.
    fn add(&mut self, version: u32, line: &str) -> Option<()> {
        if version <= OldData::LAST_VERSION_OF_ENTRIES {
            return self.old.add_entry(line);
        }
        let (row, sum) = line.rsplit_once(BEFORE_CHECKSUM)?;
        (sum.parse() == Ok(checksum(row.as_bytes()))).then_some(())?;
        if version < VERSION {
            self.old.add_row(row);
        } else if let Some(row) = Row::parse(row) {
            self.rows.push(row);
        } else {
            self.unreadable += 1;
        }
        Some(())
    }
}

/// A line without the spaces and `>` marks that mail puts before it. The format is printable ASCII.
/// Control characters are left out, since UTF-16 with no byte-order mark arrives with a NUL beside
/// each letter. Any other character counts as a space.
fn unquoted(line: &str) -> impl Iterator<Item = char> {
    let visible = line.chars().filter(|it| !it.is_ascii_control());
    let plain = visible.map(|it| if it.is_ascii() { it } else { ' ' });
    plain.skip_while(|it| matches!(it, ' ' | '>'))
}
