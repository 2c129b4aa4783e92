//! Levels and packs as the rows of a page, each with its picture.

use super::content::{Content, Item, MenuKind};
use crate::app::action::Action;
use crate::app::packs::PackId;
use crate::app::wording;
use crate::rules::Level;
use crate::store::StoredPack;
use crate::text::{Language, say};
use std::rc::Rc;

/// Its picture is that of its first level.
pub fn add_pack<'a>(page: &'a mut Content, pack: &StoredPack, action: Action) -> &'a mut Item {
    page.kind = MenuKind::Gallery;
    let item = page.add_item(Item::new(pack_label(page.language, pack), action));
    item.thumbnail = pack.levels().next().map(Rc::new);
    item
}

pub fn add_level(page: &mut Content, level: Level, action: Action) -> &mut Item {
    page.kind = MenuKind::Gallery;
    let item = page.add_item(Item::new(
        wording::level_name(page.language, &level),
        action,
    ));
    item.thumbnail = Some(level.into());
    item
}

pub fn pack_label(language: Language, pack: &StoredPack) -> String {
    let name = wording::pack_name(language, &PackId::Stored(pack.id.clone()), &pack.name);
    say!(language, PackOf, name = name, count = pack.level_count())
}
