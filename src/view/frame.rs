//! A drawn screen: consoles, each at its own place and size, and what can be pressed on them.

use super::pane::Pane;
use super::thumbnail::Thumbnail;
use crate::console::{Console, Coord, at, char_width};
use crate::input::Target;

/// Where a step can be painted without drawing the frame again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldPlace {
    pub pane: usize,
    /// Of the wall.
    pub corner: Coord,
}

#[derive(Clone, Default)]
pub struct Frame {
    /// In reading order.
    pub panes: Vec<Pane>,
    pub thumbnails: Vec<Thumbnail>,
    pub targets: Vec<Target>,
    pub field: Option<FieldPlace>,
    /// Whether a step changes more than the snake's ends.
    pub follows_every_step: bool,
    /// Whether the first pane is the original console, and the others stand on blank parts of it.
    pub is_original: bool,
    /// For a screen reader: a page's heading and lines, or a game's message.
    pub spoken_page: Vec<String>,
    /// The selected item, or the score. It changes often, so it is kept short.
    pub spoken_status: String,
}

impl Frame {
    /// Takes in what `other` has drawn from its own top left, and puts that at `x`, `y`.
    pub(super) fn add(&mut self, other: Self, x: usize, y: usize) {
        for mut pane in other.panes.into_iter().filter(|it| it.console.rows() > 0) {
            (pane.x, pane.y) = (pane.x + x, pane.y + y);
            self.panes.push(pane);
        }
        for mut thumbnail in other.thumbnails {
            thumbnail.area = thumbnail.area.moved(x, y);
            self.thumbnails.push(thumbnail);
        }
        for mut target in other.targets {
            target.area = target.area.moved(x, y);
            self.targets.push(target);
        }
    }

    /// The pane holds a field and its wall, and nothing else.
    pub(super) fn add_field(&mut self, pane: Pane) {
        self.field = Some(FieldPlace {
            pane: self.panes.len(),
            corner: at(0, 0),
        });
        self.panes.push(pane);
    }

    pub fn text(&self) -> String {
        match self.panes.split_first() {
            Some((original, others)) if self.is_original => merge(original, others).text(),
            _ => {
                let panes = self.panes.iter().filter(|pane| !pane.is_picture);
                Vec::from_iter(panes.map(|pane| pane.console.text())).join("\n")
            }
        }
    }
}

/// The console of `base`, with each glyph of `others` in the cell that it stands nearest to.
fn merge(base: &Pane, others: &[Pane]) -> Console {
    let mut console = base.console.clone();
    for pane in others.iter().filter(|pane| !pane.is_picture) {
        pane.console.diff(None, &mut |place, glyph| {
            let area = pane.area_of(place, char_width(glyph.character), 1);
            let column = (area.x - base.x) * 2 / base.cell;
            console.put(
                at(column, (area.y + area.height / 2 - base.y) / base.cell),
                glyph,
            );
        });
    }
    console
}
