//! The page that asks for confirmation before something is erased.

use crate::app::action::{Action, Outgoing};
use crate::app::content::Content;
use crate::app::page::Page;
use crate::ink::Ink;
use crate::store::Erasure;
use crate::text::Text;

pub fn ask(erasure: Erasure, name: String) -> Action {
    Action::Open(Page::Erase { erasure, name })
}

/// Cancel comes first, so that a key which is pressed twice erases nothing.
pub fn question(page: &mut Content, erasure: &Erasure, name: &str) {
    let (title, about) = match erasure {
        Erasure::Game(_) => (Text::EraseGame, Text::AboutEraseGame),
        Erasure::Friend(_) => (Text::EraseFriend, Text::AboutEraseFriend),
        Erasure::Document(_) => (Text::EraseForGood, Text::AboutEraseLevel),
        Erasure::Everything => (Text::EraseEverything, Text::AboutEraseEverything),
    };
    page.set_title(title);
    if !name.is_empty() {
        page.add_line(name, Ink::Accent);
    }
    page.add_line(page.language.text(about), Ink::Text);
    page.add(Text::Cancel, Action::Back).is_primary = true;
    if *erasure == Erasure::Everything {
        page.add(Text::BackUpFirst, Action::Send(Outgoing::Backup));
    }
    page.add(Text::ConfirmErase, Action::Erase(erasure.clone()));
}
