//! A long game is saved in pages, so that a food writes only the last of them.
//!
//! Page 0 is the whole game, with its ghost, as it was when the journal began. Each later page has
//! the inputs that follow those of the page before it.

use super::Save;
use super::save::whole_game;
use crate::replay::Replay;
use crate::store::entries::{BEFORE_GHOST, Entries, Entry};
use base64ct::{Base64UrlUnpadded, Encoding};

/// A game with more bytes of inputs than this, its ghost's included, gets a journal.
const MOST_WHOLE_BYTES: usize = 1500;
const PAGE_BYTES: usize = 512;
/// While storage refuses a long page, it is tried again only at one food in so many.
const FOODS_BETWEEN_TRIES: u8 = 16;

pub fn is_needed(replay: &Replay, ghost: Option<&Replay>) -> bool {
    replay.input_bytes().len() + ghost.map_or(0, |it| it.input_bytes().len()) > MOST_WHOLE_BYTES
}

/// The writer's place in a journal.
#[derive(Clone, Debug, Default)]
pub struct Journal {
    page: u32,
    /// The bytes of inputs on the pages before that one.
    bytes_before: usize,
    foods_to_skip: u8,
    /// Whether the last save was refused or skipped, so that the next pause has to make up for it.
    pub(super) is_behind: bool,
}

impl Journal {
    /// True if the game is now stored.
    pub(super) fn write(
        &mut self,
        entries: &mut Entries,
        name: &str,
        save: Save,
        replay: &Replay,
        ghost: Option<&Replay>,
        is_at_food: bool,
    ) -> bool {
        if is_at_food && self.foods_to_skip > 0 {
            self.foods_to_skip -= 1;
            return false;
        }
        // Storage may have been cleared.
        if entries.index.get(name).is_none() {
            *self = Self::default();
        }
        let inputs = &replay.input_bytes()[self.bytes_before..];
        let page = match self.page {
            0 => whole_game(name.into(), save, replay, ghost),
            page => Entry::new(
                page_name(name, page),
                save.into(),
                &Base64UrlUnpadded::encode_string(inputs),
            ),
        };
        let is_full = self.page == 0 || inputs.len() >= PAGE_BYTES;
        let is_stored = entries.put(page);
        self.is_behind = !is_stored;
        self.foods_to_skip = if is_full && !is_stored {
            FOODS_BETWEEN_TRIES
        } else {
            0
        };
        if is_full && is_stored {
            self.page += 1;
            self.bytes_before += inputs.len();
        }
        is_stored
    }
}

fn page_name(journal: &str, page: u32) -> String {
    format!("{journal}.{page}")
}

/// A saved game as it was read. One that was saved whole has a single page.
pub struct Pages {
    pub first: Entry,
    later: Vec<Entry>,
}

impl Pages {
    pub fn read(entries: &Entries, name: &str) -> Option<Self> {
        Some(Self {
            first: entries.get(name)?,
            later: (1..)
                .map_while(|page| entries.get(&page_name(name, page)))
                .collect(),
        })
    }

    pub(super) fn last_save(&self) -> Save {
        self.later.last().unwrap_or(&self.first).numbers.into()
    }

    /// The player's replay, as far as the last page.
    pub fn replay(&self) -> Result<Replay, crate::replay::ReplayError> {
        let mut replay = Replay::parse(self.codes().0)?;
        for page in &self.later {
            // Inputs that are missing show up when the replay is played.
            let inputs = Base64UrlUnpadded::decode_vec(&page.text).unwrap_or_default();
            replay.extend(&inputs, Save::from(page.numbers).steps);
        }
        Ok(replay)
    }

    pub fn ghost(&self) -> Option<Replay> {
        Replay::parse(self.codes().1).ok()
    }

    /// The last page goes first, so that what is left at any moment is still a game.
    pub fn remove(&self, entries: &mut Entries) {
        for page in self.later.iter().rev().chain([&self.first]) {
            entries.remove(&page.name);
        }
    }

    fn codes(&self) -> (&str, &str) {
        let text = &self.first.text;
        text.split_once(BEFORE_GHOST).unwrap_or((text, ""))
    }
}
