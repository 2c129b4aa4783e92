//! The one pass over all that is stored.

use super::kind::SETTING;
use super::{Entries, Entry, Index};
use crate::codec::checksum;
use crate::store::Trouble;

impl Entries {
    /// Builds the index. The player hears of unreadable values once, and not on every visit.
    pub fn survey(&mut self) {
        let (mut index, mut troubles, mut fingerprint) = (Index::default(), self.troubles, 0u32);
        self.disk
            .scan(&mut |key, value| match Entry::decode(key, value) {
                Some(entry) => index.update(&entry.name, Some(&entry), entry.spare_len()),
                None => {
                    troubles.report(match is_from_later_version(key) {
                        true => Trouble::TooNew,
                        false => Trouble::Unreadable,
                    });
                    fingerprint = fingerprint.wrapping_add(checksum(value.as_bytes()) | 1);
                }
            });
        self.index = index;
        self.index_waiting();

        let name = format!("{SETTING}noticed");
        let [_, noticed, ..] = self.index.numbers(&name);
        if fingerprint != 0 && fingerprint != noticed {
            self.troubles = troubles;
            self.put_latest(&name, [fingerprint, 0, 0], "", 0);
        }
    }
}

/// Whether the key has a version above 1, and is not one that this version would write.
fn is_from_later_version(key: &str) -> bool {
    let is_above_1 = matches!(
        key.as_bytes(),
        [b'v', b'2'..=b'9', ..] | [b'v', b'1', b'0'..=b'9', ..]
    );
    is_above_1 && Entry::name_in(key).is_none()
}
