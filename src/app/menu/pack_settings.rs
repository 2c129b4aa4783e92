//! Naming, filling, ordering, sharing and removing a stored pack.

use super::content::Content;
use super::gallery::add_level;
use super::situation::Situation;
use super::versions::add_removal;
use crate::app::action::{Action, Outgoing};
use crate::app::packs::{PackChange, PackId};
use crate::app::page::Page;
use crate::app::wording;
use crate::text::{Text, say};

pub fn pack_settings(page: &mut Content, now: &Situation, id: &str) {
    let (language, pack) = (page.language, now.context.store.pack(id));

    page.title = wording::pack_name(language, &PackId::Stored(id.into()), &pack.name);
    if pack.members.is_some() {
        let own_id = String::from(id);
        let rename =
            move |name: &str| Action::ChangePack(own_id.clone(), PackChange::Rename(name.into()));
        page.add_text(Text::Name, &pack.name, Box::new(rename));
        page.add(
            Text::ChooseLevels,
            Action::Open(Page::PackMembers(id.into())),
        );
    }
    page.add(
        Text::CopyLink,
        Action::Send(Outgoing::CopyStoredLink(id.into())),
    );
    page.add_beside(
        Text::SaveFile,
        Action::Send(Outgoing::StoredFile(id.into())),
    );
    for (from, level) in pack.levels().enumerate().filter(|_| pack.members.is_some()) {
        let own_id = String::from(id);
        let put_at = move |place: &str| {
            let to = place
                .trim()
                .parse()
                .map_or(from, |place: u32| place.saturating_sub(1) as usize);
            Action::ChangePack(own_id.clone(), PackChange::Move { from, to })
        };
        let name = wording::level_name(language, &level);
        let item = page.add_number(Text::Place, Some(from as u32 + 1), 1, Box::new(put_at));
        item.rename(name.clone());
        item.note = say!(language, AboutPlace, name = name);
    }
    add_removal(page, now, id, pack.is_removed);
    page.add_back();
}

pub fn members(page: &mut Content, now: &Situation, id: &str) {
    let (language, store) = (page.language, &now.context.store);
    let members = store.pack(id).members.unwrap_or_default();
    page.set_title(Text::ChooseLevels);
    for stored in store.levels() {
        let place = members.iter().position(|it| *it == stored.id);
        let toggle = Action::ChangePack(id.into(), PackChange::Toggle(stored.id));
        let item = add_level(page, stored.level, toggle);
        item.label = match place {
            Some(index) => format!("[{}] {}", index + 1, item.label),
            None => format!("[ ] {}", item.label),
        };
    }
    let hint = if page.rows.is_empty() {
        Text::NoLevels
    } else {
        Text::AboutChooseLevels
    };
    page.lines.push(language.text(hint).into());
    page.add_back();
}
