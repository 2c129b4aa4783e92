//! What the player can get back of levels and packs: removed ones, and other versions.

use super::erasing;
use super::gallery::{add_level, add_pack, pack_label};
use super::situation::Situation;
use crate::app::action::Action;
use crate::app::content::Content;
use crate::app::page::Page;
use crate::app::wording;
use crate::store::Erasure;
use crate::text::Text;

pub fn removed_levels(page: &mut Content, now: &Situation) {
    let store = &now.context.store;
    page.set_title(Text::RemovedLevels);
    page.add_remark(Text::AboutRemovedLevels);
    for pack in store.packs().iter().filter(|pack| pack.is_removed) {
        add_pack(page, pack, Action::Open(Page::Removed(pack.id.clone())));
    }
    for stored in store.removed_levels() {
        add_level(page, stored.level, Action::Open(Page::Removed(stored.id)));
    }
}

pub fn removed(page: &mut Content, now: &Situation, id: &str) {
    let store = &now.context.store;
    page.title = match store.level(id) {
        Some(stored) => wording::level_name(page.language, &stored.level),
        None => pack_label(page.language, &store.pack(id)),
    };
    page.add(
        Text::Restore,
        Action::SetRemoved {
            id: id.into(),
            is_removed: false,
        },
    );
    page.add(
        Text::EraseForGood,
        erasing::ask(Erasure::Document(id.into()), page.title.clone()),
    );
}

pub fn versions(page: &mut Content, now: &Situation, id: &str) {
    let store = &now.context.store;
    page.set_title(Text::OtherVersions);
    page.add_remark(Text::AboutOtherVersions);
    for revision in store.other_versions(id) {
        let (version, restore) = (store.version(&revision), Action::RestoreVersion(revision));
        match version
            .levels()
            .next()
            .filter(|_| store.level(id).is_some())
        {
            Some(level) => _ = add_level(page, level, restore),
            None => {
                let names = Vec::from_iter(
                    version
                        .levels()
                        .map(|it| wording::level_name(page.language, &it)),
                );
                add_pack(page, &version, restore).note = names.join(", ");
            }
        }
    }
}

/// Adds a row that removes a level or a pack, or undoes that, and leads to its other versions.
pub fn add_removal(page: &mut Content, now: &Situation, id: &str, is_removed: bool) {
    let label = if is_removed {
        Text::UndoRemoval
    } else {
        Text::RemoveLevel
    };
    page.add(
        label,
        Action::SetRemoved {
            id: id.into(),
            is_removed: !is_removed,
        },
    );
    if !now.context.store.other_versions(id).is_empty() {
        page.add_beside(Text::OtherVersions, Action::Open(Page::Versions(id.into())));
    }
}
