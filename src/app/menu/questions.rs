//! The pages that ask for one text, or hand one over.

use super::settings::add_nickname;
use crate::app::action::Action;
use crate::app::content::{Content, TextField, TextKind, Widget};
use crate::app::page::{Page, Question};
use crate::text::Text;
use std::rc::Rc;

/// What is typed stays in the page until it is confirmed, so Cancel changes nothing.
pub fn question(page: &mut Content, question: &Question, text: &str) {
    let own = question.clone();
    let then = Rc::new(move |text: &str| {
        Action::TurnTo(Page::Question {
            question: own.clone(),
            text: text.into(),
        })
    });
    let (title, label, kind) = match question {
        Question::Nickname(_) => {
            page.set_title(Text::ShareResult);
            add_nickname(page, text, then).action = Action::Answer;
            return add_answers(page, Text::ShareResult);
        }
        Question::Paste => (Text::Paste, Text::PasteHere, TextKind::ToPaste),
        Question::Copy => (Text::ShareResult, Text::CopyThis, TextKind::ToCopy),
    };
    page.set_title(title);
    page.add_field(
        label,
        Widget::Text(TextField {
            text: text.into(),
            kind,
            then,
        }),
    )
    .action = Action::Answer;
    match question {
        Question::Copy => page.add(Text::Done, Action::Back).is_primary = true,
        _ => add_answers(page, Text::Open),
    }
}

fn add_answers(page: &mut Content, confirm: Text) {
    page.add(confirm, Action::Answer).is_primary = true;
    page.add_beside(Text::Cancel, Action::Back);
}
