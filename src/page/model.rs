//! All that the page shows of one screen.

use crate::app::{Action, Content, DataTable};
use crate::ink::Line;

/// A variant's name is a class in the style sheets of `www/style/`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    #[default]
    Home,
    Menu,
    /// The field, and a panel beside or below it.
    Panel,
    Editor,
    /// The original console. The buttons and messages are laid over its blank parts.
    Console,
    /// The field, and one line.
    Bare,
    /// Two people at one touch screen, each with a half to swipe on.
    Halves,
}

#[derive(Clone, Default)]
pub struct Model {
    pub layout: Layout,
    /// A small line above the title.
    pub kicker: String,
    pub content: Content,
    /// Whether the focus is to be on the selected item, and not on the field or the title.
    pub has_selection: bool,
    /// What the selected text field holds in place of its own text, while the player types.
    pub typed: Option<String>,
    pub is_result: bool,
    /// Only a menu has these. A game or the editor puts its notices in its message.
    pub notices: Vec<String>,
    /// The instructions and the countdown are laid over the field.
    pub instructions: Vec<String>,
    pub countdown: Option<u8>,
    /// The left or upper one first.
    pub halves: Vec<Half>,
    /// What a click on the field does.
    pub field_action: Option<Action>,
    /// The remaining fields are only for screen readers. `announcement` and `status` are live
    /// regions, which are read out whenever they change.
    pub announcement: String,
    pub status: String,
    pub cells: Option<DataTable>,
}

#[derive(Clone)]
pub struct Half {
    pub seat: usize,
    pub lines: Vec<Line>,
}

impl Model {
    pub(super) fn new(layout: Layout, content: Content) -> Self {
        Self {
            layout,
            content,
            ..Self::default()
        }
    }
}
