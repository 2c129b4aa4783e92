//! Levels and packs as cards, each with its picture.

use crate::app::action::Action;
use crate::app::content::{Arrangement, Content, Item, Picture};
use crate::app::packs::PackId;
use crate::app::wording;
use crate::rules::Level;
use crate::store::StoredPack;
use crate::text::{Language, say};

/// A pack's card shows its first level.
pub fn add_pack<'a>(page: &'a mut Content, pack: &StoredPack, action: Action) -> &'a mut Item {
    let item = Item {
        picture: pack.levels().next().map(|it| Picture::Level(it.into())),
        ..Item::new(pack_label(page.language, pack), action)
    };
    page.add_row(Arrangement::Cards, item)
}

pub fn add_level(page: &mut Content, level: Level, action: Action) -> &mut Item {
    let mut item = Item::new(wording::level_name(page.language, &level), action);
    item.picture = Some(Picture::Level(level.into()));
    page.add_row(Arrangement::Cards, item)
}

pub fn pack_label(language: Language, pack: &StoredPack) -> String {
    let name = wording::pack_name(language, &PackId::Stored(pack.id.clone()), &pack.name);
    say!(language, PackOf, name = name, count = pack.level_count())
}
