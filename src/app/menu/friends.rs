//! The games that friends have sent, and the table of each.

use super::content::{Content, Item, Picture};
use super::erasing;
use super::situation::Situation;
use super::unfinished::add_start;
use crate::app::action::{Action, GameChoice};
use crate::app::effect::Effect;
use crate::app::page::Page;
use crate::app::wording;
use crate::options::Plan;
use crate::rules::Setup;
use crate::store::Erasure;
use crate::text::Text;
use std::rc::Rc;

pub fn friends(page: &mut Content, now: &Situation) {
    page.set_title(Text::Friends);
    page.lines
        .push(page.language.text(Text::AboutFriends).into());
    for setup in now.context.store.contests() {
        let table = Action::Open(Page::standings_of(&setup, now.edition()));
        page.add_item(Item::new(wording::game(page.language, &setup), table));
    }
    if !page.rows.is_empty() {
        page.add(Text::EraseFriend, Action::Open(Page::People));
    }
    page.add(Text::Paste, Action::Ask(Effect::Paste));
    page.add_beside(Text::Back, Action::Back);
}

pub fn people(page: &mut Content, now: &Situation) {
    page.set_title(Text::EraseFriend);
    for friend in now.context.store.friends() {
        let name = wording::friend(page.language, &friend);
        page.add_item(Item::new(
            &name,
            erasing::ask(Erasure::Friend(friend.id), name.clone()),
        ));
    }
    page.add_back();
}

pub fn standings(page: &mut Content, now: &Situation, plan: &Rc<Plan>) {
    let (language, store, setup) = (page.language, &now.context.store, &plan.setup);
    let start = Action::Begin(GameChoice::Offered(plan.clone()));
    page.title = wording::game(language, setup);
    page.picture = Some(Picture::Field(setup.clone().into()));
    add_start(page, now, setup, Text::Start, start);

    // A replay would give the way away.
    let is_sealed = store.is_unplayed_challenge(setup);
    if is_sealed {
        page.remarks.push(language.text(Text::PlayFirst).into());
    }
    let standings = store.standings(setup);
    for standing in &standings {
        let place = standings.partition_point(|it| it.rank() < standing.rank()) + 1;
        let action = match is_sealed {
            true => Action::Nothing,
            false => Action::AboutRecord(standing.record.clone()),
        };
        let label = wording::table_line(language, place, standing);
        page.add_item(Item::new(label, action)).badge = standing.finish.map(Into::into);
    }
    page.add_back();
}

/// Adds a way to the table of such games to the last row, if any friend has sent one.
pub fn add_way_to_standings(page: &mut Content, now: &Situation, setup: &Setup) {
    if now.context.store.has_friends_in(setup) {
        let table = Page::standings_of(setup, now.edition());
        page.add_beside(Text::Friends, Action::Open(table));
    }
}
