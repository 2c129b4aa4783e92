//! The games that friends have sent, and the table of each.

use super::erasing;
use super::situation::Situation;
use super::unfinished::add_start;
use crate::app::action::{Action, GameChoice};
use crate::app::content::{Arrangement, Content, DataTable, Item, Part, Picture};
use crate::app::effect::Effect;
use crate::app::page::Page;
use crate::app::wording;
use crate::level::DailyKind;
use crate::options::Plan;
use crate::rules::Setup;
use crate::store::Erasure;
use crate::text::Text;
use std::rc::Rc;

pub fn friends(page: &mut Content, now: &Situation) {
    let contests = now.context.store.contests();
    page.set_title(Text::Friends);
    page.add_remark(Text::AboutFriends);
    page.add(Text::Paste, Action::Request(Effect::Paste));
    if !contests.is_empty() {
        page.add_beside(Text::EraseFriend, Action::Open(Page::EraseFriend));
    }
    for setup in contests {
        let table = Action::Open(Page::standings_of(&setup, now.edition()));
        page.add_row(
            Arrangement::Cards,
            Item::new(wording::game(page.language, &setup), table),
        );
    }
}

pub fn people(page: &mut Content, now: &Situation) {
    page.set_title(Text::EraseFriend);
    for friend in now.context.store.friends() {
        let name = wording::friend(page.language, &friend);
        let erase = erasing::ask(Erasure::Friend(friend.id), name.clone());
        page.add_row(Arrangement::Cards, Item::new(name, erase));
    }
}

pub fn standings(page: &mut Content, now: &Situation, plan: &Rc<Plan>) {
    let (language, setup) = (page.language, &plan.setup);
    let start = Action::Begin(GameChoice::Offered(plan.clone()));
    page.title = wording::game(language, setup);
    page.picture = Picture::of_start(setup);
    add_start(page, now, setup, Text::Start, start);
    add_standings(page, now, setup);
}

pub fn add_standings(page: &mut Content, now: &Situation, setup: &Setup) {
    let (language, store) = (page.language, &now.context.store);
    let is_sealed = store.is_sealed(setup);
    if is_sealed {
        page.add_remark(match DailyKind::of(setup) {
            Some(DailyKind::Puzzle) => Text::SolveFirst,
            _ => Text::PlayFirst,
        });
    }
    let standings = store.standings(setup);
    let mut table = DataTable::new(language, &[Text::RankLabel, Text::Name, Text::ResultLabel]);
    for standing in &standings {
        let open = Item {
            badge: standing.finish.map(Into::into),
            ..Item::new(
                language.text(Text::Replay),
                match is_sealed && standing.friend.is_some() {
                    true => Action::Nothing,
                    false => Action::AboutRecord(standing.record.clone()),
                },
            )
        };
        table.add_standing(language, &standings, standing, Some(open));
    }
    if !standings.is_empty() {
        page.parts.push(Part::Table(table));
    }
}

/// Adds a button to the last row that opens the friends' results, if any friend has sent such a
/// game.
pub fn add_standings_button(page: &mut Content, now: &Situation, setup: &Setup) {
    if now.context.store.has_friends_in(setup) {
        let table = Page::standings_of(setup, now.edition());
        page.add_beside(Text::FriendsResults, Action::Open(table));
    }
}
