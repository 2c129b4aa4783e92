//! Everything stored, as one text file: a header, an entry a line, and an end line that counts them.

use super::Store;
use super::entries::Entry;
use super::entries::kind::{JOURNAL, UNFINISHED, game_in, version_of};

pub const MAX_BACKUP_BYTES: usize = 16 << 20;
const HEADER: &str = "snake-backup ";
/// A backup has the keys of the default store, whichever namespace it comes from.
const BEFORE_KEY: &str = "snake.";
const END: &str = "end ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    CutShort,
    Damaged { line: u32 },
    TooNew,
}

pub fn is_backup(text: &str) -> bool {
    let start = plain(text).skip_while(|&character| character == ' ');
    start.take(HEADER.len()).eq(HEADER.chars())
}

/// The format is printable ASCII. Control characters are left out, since UTF-16 with no
/// byte-order mark arrives with a NUL beside each letter. Anything else counts as a space.
fn plain(text: &str) -> impl Iterator<Item = char> {
    let visible = text.chars().filter(|it| !it.is_ascii_control());
    visible.map(|it| if it.is_ascii() { it } else { ' ' })
}

impl Store {
    /// A backup of the oldest version that can hold it all.
    pub fn export(&mut self) -> String {
        self.entries.survey();
        for name in [self.names(UNFINISHED), self.names(JOURNAL)].concat() {
            self.mark_shared(game_in(&name));
        }
        let (mut lines, mut count, mut version) = (String::new(), 0, 1);
        for name in self.names("") {
            let entry = match name.starts_with(JOURNAL) {
                true => self.journal_as_whole(&name),
                false => self.entries.get(&name),
            };
            let Some(entry) = entry else { continue };
            let key = Entry::key_for(&entry.name);
            lines += &format!("{BEFORE_KEY}{key}={}\n", entry.encode());
            count += 1;
            version = version.max(version_of(&entry.name));
        }
        format!("{HEADER}{version}\n{lines}{END}{count}\n")
    }

    fn names(&self, prefix: &str) -> Vec<String> {
        let rows = self.entries.index.starting_with(prefix);
        rows.map(|(name, _)| name.clone()).collect()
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
        let line: String = plain(line).collect();
        let line = line.trim_ascii();
        let fault = BackupError::Damaged {
            line: self.lines_read,
        };
        if line.is_empty() {
            return Ok(false);
        }
        if !self.has_header {
            match line
                .strip_prefix(HEADER)
                .and_then(|it| it.parse::<u32>().ok())
            {
                Some(1 | 2) => self.has_header = true,
                Some(3..) => return Err(BackupError::TooNew),
                _ => return Err(fault),
            }
        } else if let Some(count) = line.strip_prefix(END) {
            if count.parse() != Ok(self.entries.len() as u32) {
                self.first_fault.get_or_insert(fault);
            }
            return self.first_fault.map_or(Ok(true), Err);
        } else if let Some((key, value)) = line.split_once('=')
            && let Some(entry) = key
                .strip_prefix(BEFORE_KEY)
                .and_then(|key| Entry::decode(key, value))
        {
            self.entries.push(entry);
        } else {
            // A broken line may only be where the file was cut.
            self.first_fault.get_or_insert(fault);
        }
        Ok(false)
    }
}
