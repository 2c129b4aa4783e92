//! What must hold of every screen in every window.

use super::Tab;
use snake::internals::*;

pub fn overlap(one: Area, other: Area) -> bool {
    one.x < other.x + other.width
        && other.x < one.x + one.width
        && one.y < other.y + other.height
        && other.y < one.y + one.height
}

fn any_overlap(areas: &[Area]) -> bool {
    (0..areas.len()).any(|nth| areas[..nth].iter().any(|&other| overlap(areas[nth], other)))
}

/// What overlaps or lies off the canvas, if anything does. A console itself asserts that nothing is
/// clipped or overprinted.
pub fn misplacement(frame: &Frame, viewport: Viewport) -> Option<&'static str> {
    let mut panes = Vec::from_iter(frame.panes.iter().map(|pane| pane.area()));
    panes.extend(frame.thumbnails.iter().map(|it| it.area));
    let targets = Vec::from_iter(frame.targets.iter().map(|target| target.area));
    let is_off = |it: &Area| it.x + it.width > viewport.width || it.y + it.height > viewport.height;
    if panes.iter().chain(&targets).any(is_off) {
        return Some("something lies off the canvas");
    }
    // The other panes stand on the original console, so there only what is written counts.
    if frame.is_original {
        panes.remove(0);
        let (original, mut is_covered) = (&frame.panes[0], false);
        original.console.diff(None, &mut |place, glyph| {
            let area = original.area_of(place, char_width(glyph.character), 1);
            is_covered |=
                !glyph.character.is_whitespace() && panes.iter().any(|&it| overlap(it, area));
        });
        if is_covered {
            return Some("a pane covers part of the original console");
        }
    }
    if any_overlap(&panes) {
        Some("panes overlap")
    } else if any_overlap(&targets) {
        Some("buttons overlap")
    } else {
        None
    }
}

/// What the player needs and cannot see, if there is any such thing.
pub fn omission(frame: &Frame, app: &App) -> Option<&'static str> {
    let text = frame.text();
    if !text.chars().any(char::is_alphabetic) {
        return Some("the screen is blank");
    }
    let Screen::Menu(menu) = app.screen() else {
        return frame.field.is_none().then_some("there is no field");
    };
    let content = &menu.content;
    let is_shown = |item: &Item| {
        let names = [item.spoken(), item.note.trim_end().into()];
        frame
            .targets
            .iter()
            .any(|target| names.contains(&target.label))
    };
    if !text
        .replace([' ', '\n'], "")
        .contains(&content.title.replace(' ', ""))
    {
        Some("there is no title")
    } else if !is_shown(content.selected_item()) {
        Some("the selection is out of view")
    } else if !content.rows[content.rows.len() - 1].iter().all(is_shown) {
        Some("the last row is out of view")
    } else {
        None
    }
}

impl Tab {
    #[track_caller]
    pub fn assert_legible(&self) {
        let frame = self.frame();
        let fault = omission(&frame, self).or(misplacement(&frame, self.viewport));
        assert_eq!(fault, None, "in {:?}\n{}", self.viewport, frame.text());
    }
}
