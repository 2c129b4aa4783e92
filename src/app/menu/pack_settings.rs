//! Naming, filling, ordering, sharing and removing a stored pack.

use super::gallery::add_level;
use super::situation::Situation;
use super::versions::add_removal;
use crate::app::action::{Action, Outgoing};
use crate::app::content::{Content, Widget};
use crate::app::packs::{PackChange, PackId};
use crate::app::page::Page;
use crate::app::wording;
use crate::text::{Text, say};
use std::rc::Rc;

pub fn pack_settings(page: &mut Content, now: &Situation, id: &str) {
    let (language, pack) = (page.language, now.context.store.pack(id));
    page.title = wording::pack_name(language, &PackId::Stored(id.into()), &pack.name);
    if pack.members.is_some() {
        let own_id = String::from(id);
        let rename =
            move |name: &str| Action::ChangePack(own_id.clone(), PackChange::Rename(name.into()));
        page.add_field(Text::Name, Widget::name(&pack.name, Rc::new(rename)));
        page.add(
            Text::ChooseLevels,
            Action::Open(Page::PackMembers(id.into())),
        )
        .is_primary = true;
    }
    page.add(
        Text::CopyLink,
        Action::Send(Outgoing::CopyStoredLink(id.into())),
    );
    page.add_beside(
        Text::SaveFile,
        Action::Send(Outgoing::StoredFile(id.into())),
    );
    add_removal(page, now, id, pack.is_removed);
    for (from, (level, member)) in pack.levels().zip(pack.members.iter().flatten()).enumerate() {
        if from == 0 {
            page.add_heading(Text::OrderOfPlay);
        }
        let own_id = String::from(id);
        let put_at = move |place: &str| {
            let to = place
                .trim()
                .parse()
                .map_or(from, |place: u32| place.saturating_sub(1) as usize);
            Action::ChangePack(own_id.clone(), PackChange::Move { from, to })
        };
        let place = Widget::number(Some(from as u32 + 1), 1, Rc::new(put_at));
        let field = page.add_field(Text::OrderOfPlay, place);
        (field.id, field.label) = (member.clone(), wording::level_name(language, &level));
    }
}

pub fn members(page: &mut Content, now: &Situation, id: &str) {
    let (language, store) = (page.language, &now.context.store);
    let (members, levels) = (store.pack(id).members.unwrap_or_default(), store.levels());
    page.set_title(Text::ChooseLevels);
    page.add_remark(if levels.is_empty() {
        Text::NoLevels
    } else {
        Text::AboutChooseLevels
    });
    for stored in levels {
        let place = members.iter().position(|it| *it == stored.id);
        let toggle = Action::ChangePack(id.into(), PackChange::Toggle(stored.id));
        let item = add_level(page, stored.level, toggle);
        item.widget = Widget::Toggle(place.is_some());
        item.note = place.map_or(String::new(), |index| {
            say!(language, Place, number = index + 1)
        });
    }
}
