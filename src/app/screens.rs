//! The screen that is up, and those that Back leads to.

use super::editor::Editor;
use super::menu::Menu;
use super::page::Page;
use super::watch::Watch;

pub enum Layer {
    Menu(Menu),
    /// The field, with the current game on it.
    Field,
    Watch(Box<Watch>),
    Editor(Box<Editor>),
}

impl Layer {
    pub fn page(&self) -> Option<&Page> {
        match self {
            Self::Menu(menu) => Some(&menu.page),
            _ => None,
        }
    }

    /// Whether Back from a game leads to this screen. Starting a game closes the screens down to
    /// the nearest of these.
    pub fn is_return_point(&self) -> bool {
        use Page::{Custom, Day, Home, Map, MyLevels, Scores, Standings, Today, Versus};
        matches!(self, Self::Editor(_))
            || matches!(
                self.page(),
                Some(
                    Home | Custom
                        | Scores(_)
                        | Versus
                        | Map(_)
                        | MyLevels
                        | Today
                        | Day(_)
                        | Standings(_)
                )
            )
    }
}

/// A stack, with the home page at its bottom.
pub struct Screens {
    pub top: Layer,
    below: Vec<Layer>,
}

impl Default for Screens {
    fn default() -> Self {
        Self {
            top: Layer::Menu(Menu::new(Page::Home)),
            below: Vec::new(),
        }
    }
}

impl Screens {
    /// How many screens Back leads through.
    pub fn depth(&self) -> usize {
        self.below.len()
    }

    /// The screen that Back leads to.
    pub fn previous(&self) -> Option<&Layer> {
        self.below.last()
    }

    pub fn push(&mut self, layer: Layer) {
        self.below.push(std::mem::replace(&mut self.top, layer));
    }

    /// `None` at the bottom, which stays.
    pub fn pop(&mut self) -> Option<Layer> {
        let next = self.below.pop()?;
        Some(std::mem::replace(&mut self.top, next))
    }

    /// Closes the screens that are not `wanted`, wherever they stand. The home page stays.
    pub fn retain(&mut self, wanted: &dyn Fn(&Layer) -> bool) {
        self.below.retain(wanted);
        if !wanted(&self.top) {
            self.pop();
        }
    }

    /// The editor that is up, or that the present screen was opened from.
    pub fn editor(&self) -> Option<&Editor> {
        self.below
            .iter()
            .chain([&self.top])
            .find_map(|layer| match layer {
                Layer::Editor(editor) => Some(&**editor),
                _ => None,
            })
    }

    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        self.below
            .iter_mut()
            .chain([&mut self.top])
            .find_map(|layer| match layer {
                Layer::Editor(editor) => Some(&mut **editor),
                _ => None,
            })
    }
}
