//! The links and files that could not be used, each with its cause.

use crate::app::content::{Content, DataTable, Part};
use crate::app::page::Refusal;
use crate::text::Text;

pub fn refusals(page: &mut Content, refusals: &[Refusal]) {
    page.set_title(Text::NotOpened);
    let mut table = DataTable::new(page.language, &[Text::Name, Text::CauseLabel]);
    for Refusal { name, cause } in refusals {
        table.add(&[name, cause], None);
    }
    page.parts.push(Part::Table(table));
}
