//! Everything stored, as one text file: a header, an entry a line, and an end line that counts them.

use super::entry::{Entry, UNFINISHED};
use super::{Store, VERSION_1_KEYS, is_later_version};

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
        let mut file = format!("{}1\n", HEADER);
        for entry in &entries {
            file.push_str(&format!(
                "{}{}={}\n",
                VERSION_1_KEYS,
                entry.name,
                entry.encode()
            ));
        }
        file.push_str(&format!("{}{}\n", END, entries.len()));
        file
    }
}

/// Reads a backup a line at a time.
#[derive(Default)]
pub struct Reader {
    pub entries: Vec<Entry>,
    file: String,
    line_end: char,
    bytes_read: usize,
    lines_read: u32,
    has_header: bool,
    first_fault: Option<BackupError>,
}

impl Reader {
    pub fn new(file: String) -> Self {
        Self {
            line_end: if file.contains('\n') { '\n' } else { '\r' },
            file,
            ..Self::default()
        }
    }

    /// True once the end line is read, and every line before it was sound.
    pub fn read_line(&mut self) -> Result<bool, BackupError> {
        let rest = self.file.get(self.bytes_read..);
        let line = rest.and_then(|rest| rest.split(self.line_end).next());
        let line = line.ok_or(BackupError::CutShort)?;
        self.bytes_read += line.len() + 1;
        self.lines_read += 1;
        let line = line.trim_ascii();
        let fault = BackupError::Damaged {
            line: self.lines_read,
        };
        if line.is_empty() {
            return Ok(false);
        }
        if !self.has_header {
            match line.strip_prefix(HEADER) {
                Some("1") => self.has_header = true,
                Some(version) if is_later_version(version) => return Err(BackupError::TooNew),
                _ => return Err(fault),
            }
        } else if let Some(count) = line.strip_prefix(END) {
            if self.entries.len().to_string() != count {
                self.first_fault.get_or_insert(fault);
            }
            return self.first_fault.map_or(Ok(true), Err);
        } else if let Some((key, value)) = line.split_once('=')
            && let Some(entry) = Entry::decode(key, value)
        {
            self.entries.push(entry);
        } else {
            // A broken line may only be where the file was cut.
            self.first_fault.get_or_insert(fault);
        }
        Ok(false)
    }
}
