//! The one question before something is erased.

use super::content::Content;
use crate::app::action::{Action, Outgoing};
use crate::app::page::Page;
use crate::store::Erasure;
use crate::text::Text;

pub fn ask(erasure: Erasure, name: String) -> Action {
    Action::Open(Page::Erase { erasure, name })
}

/// The way out comes first, so that a key which is pressed twice erases nothing.
pub fn question(page: &mut Content, erasure: &Erasure, name: &str) {
    let (title, about) = match erasure {
        Erasure::Game(_) => (Text::EraseGame, Text::AboutEraseGame),
        Erasure::Friend(_) => (Text::EraseFriend, Text::AboutEraseFriend),
        Erasure::Document(_) => (Text::EraseForGood, Text::AboutEraseLevel),
        Erasure::Everything => (Text::EraseEverything, Text::AboutEraseEverything),
    };
    page.set_title(title);
    page.lines.extend((!name.is_empty()).then(|| name.into()));
    page.lines.push(page.language.text(about).into());
    page.add(Text::Cancel, Action::Back);
    if *erasure == Erasure::Everything {
        page.add(Text::BackUpFirst, Action::Send(Outgoing::Backup));
    }
    page.add(Text::ConfirmErase, Action::Erase(erasure.clone()));
}
