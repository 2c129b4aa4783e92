//! What must hold of every screen in every window.

use super::Tab;
use snake::internals::*;

/// What is wrong with the canvas, if anything is. A console itself asserts that nothing is clipped
/// or overprinted.
fn blemish(frame: &Frame, viewport: Viewport, settings: &Settings) -> Option<String> {
    // What is printed on the player's own keys may be in any script.
    let own_keys = [
        Control::Up,
        Control::Right,
        Control::Down,
        Control::Left,
        Control::Pause,
        Control::Faster,
        Control::Slower,
    ];
    let has_foreign_key = own_keys
        .iter()
        .filter_map(|&it| settings.own_key(it))
        .any(|it| !it.name().is_ascii());
    let mut blemish = None;
    for pane in frame.panes().filter(|it| it.cell > 0) {
        let area = pane.area();
        if area.x + area.width > viewport.width || area.y + area.height > viewport.height {
            blemish = Some("something lies off the canvas".into());
        }
        pane.console.diff(None, &mut |_, glyph| {
            if glyph.form == Form::Foreign && !has_foreign_key {
                blemish = Some(format!(
                    "the font lacks part of a line: {}",
                    glyph.character
                ));
            }
        });
    }
    blemish
}

/// What the player needs and cannot see, if there is any such thing.
pub fn omission(model: &Model, frame: Option<&Frame>, app: &App) -> Option<&'static str> {
    let (content, is_menu) = (&model.content, matches!(app.screen(), Screen::Menu(_)));
    let (rows, text) = (content.rows(), screen_text(None, model));
    let has_back = |row: &&[Item]| matches!(row[0].action, Action::Back);
    if content.title.is_empty() {
        Some("there is no title")
    } else if rows
        .iter()
        .flat_map(|it| it.iter())
        .any(|it| it.label.is_empty())
    {
        Some("an item has no name")
    } else if !app.notices().all(|it| text.contains(it)) {
        Some("a notice is missing")
    } else if !is_menu {
        frame.is_none().then_some("there is no field")
    } else if content.item(content.selected).is_none() {
        Some("the selection is on nothing")
    } else if app.depth() > 0 && !rows.last().is_some_and(has_back) {
        Some("there is no way back")
    } else {
        None
    }
}

impl Tab {
    #[track_caller]
    pub fn assert_legible(&self) {
        let (model, frame, viewport) =
            (self.model(), self.instance.frame(), self.window.viewport());
        let fault = omission(&model, frame.as_ref(), self)
            .map(String::from)
            .or_else(|| blemish(frame.as_ref()?, viewport, self.settings()));
        assert_eq!(fault, None, "in {:?}\n{}", self.window, self.screen());
        assert!(!markup(self.instance.scene(), &model).children.is_empty());
    }
}
