//! Messages that stand on the screen until the player moves on.

use strum::EnumString;

const MOST_NOTICES: usize = 3;

/// Why the database does not have all that it should.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum StorageTrouble {
    /// The database is still opening, or still storing a large write.
    Busy,
    Blocked,
    Full,
    Failed,
}

#[derive(Default)]
pub struct Notices(Vec<String>);

impl Notices {
    /// The oldest first.
    pub fn all(&self) -> &[String] {
        &self.0
    }

    pub fn add(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        self.remove(&notice);
        if self.0.len() == MOST_NOTICES {
            self.0.remove(0);
        }
        self.0.push(notice);
    }

    pub fn remove(&mut self, notice: &str) {
        self.0.retain(|it| it != notice);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
