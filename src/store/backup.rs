//! Everything stored, as one text file: a header, an entry a line, and an end line that counts them.

use super::entry::{Entry, UNFINISHED};
use super::{Store, VERSION_1_KEYS, is_later_version};
use crate::ascii::{cut, decimal, fill};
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
}

/// Reads a backup a line at a time.
#[derive(Default)]
pub struct Reader {
    pub entries: Vec<Entry>,
    file: String,
    line_end: u8,
    bytes_read: usize,
    lines_read: u32,
    has_header: bool,
    first_fault: Option<BackupError>,
}

impl Reader {
    pub fn new(file: String) -> Self {
        Self {
            line_end: cut(&file, b'\n').1.map_or(b'\r', |_| b'\n'),
            file,
            ..Self::default()
        }
    }

    /// True once the end line is read, and every line before it was sound.
    pub fn read_line(&mut self) -> Result<bool, BackupError> {
        let rest = self.file.get(self.bytes_read..);
        let (line, _) = cut(rest.ok_or(BackupError::CutShort)?, self.line_end);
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
            if decimal(self.entries.len() as u32) != count {
                self.first_fault.get_or_insert(fault);
            }
            return self.first_fault.map_or(Ok(true), Err);
        } else if let (key, Some(value)) = cut(line, b'=')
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
