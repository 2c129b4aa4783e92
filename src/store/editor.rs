//! What the level editor keeps: its draft, and the player's own levels.

use super::Store;
use super::entries::Queue;
use super::entries::kind::{DRAFT, MY_LEVEL};
use super::table::hash;
use crate::rules::Level;
use base64ct::{Base64UrlUnpadded, Encoding};

impl Store {
    pub fn draft(&self) -> Option<String> {
        String::from_utf8(self.bytes_in(&draft_name())?).ok()
    }

    /// An empty text clears the draft.
    pub fn save_draft(&mut self, text: &str, now_s: u32) {
        self.put_bytes(&draft_name(), text.as_bytes(), now_s);
    }

    /// The latest first.
    pub fn my_levels(&self) -> Vec<Level> {
        let mut by_time = Queue::default();
        for (name, summary) in self.entries.index.starting_with(MY_LEVEL) {
            let [changed_s, ..] = summary.numbers;
            if summary.has_text {
                by_time.insert(changed_s, name);
            }
        }
        let level = |name| Level::from_bytes(&self.bytes_in(name)?).ok();
        by_time.names().rev().filter_map(level).collect()
    }

    pub fn add_level(&mut self, level: &Level, now_s: u32) {
        self.put_bytes(&level_name(level), &level.to_bytes(), now_s);
    }

    /// An empty entry stays behind, so that an old backup does not bring the level back.
    pub fn remove_level(&mut self, level: &Level, now_s: u32) {
        self.put_bytes(&level_name(level), &[], now_s);
    }

    fn bytes_in(&self, name: &str) -> Option<Vec<u8>> {
        let bytes = Base64UrlUnpadded::decode_vec(&self.entries.get(name)?.text).ok()?;
        (!bytes.is_empty()).then_some(bytes)
    }

    fn put_bytes(&mut self, name: &str, bytes: &[u8], now_s: u32) {
        self.entries.put_latest(
            name,
            [0; 3],
            &Base64UrlUnpadded::encode_string(bytes),
            now_s,
        );
        self.catch_up();
    }
}

fn draft_name() -> String {
    format!("{DRAFT}level")
}

fn level_name(level: &Level) -> String {
    format!("{MY_LEVEL}{}", hash(&level.to_bytes()))
}
