//! Undo and redo.

use crate::rules::Level;
use std::mem;

/// With the largest field, this many take 4 MB.
const MOST_UNDOS: usize = 100;

/// Whole copies of the level. The nearest to the present is last in each list.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    earlier: Vec<Level>,
    later: Vec<Level>,
}

impl History {
    /// A change that made no difference takes no undo, and spares the redos.
    pub fn record(&mut self, before: Level, after: &Level) {
        if before == *after {
            return;
        }
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.remove(0);
        }
        self.earlier.push(before);
        self.later.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn undo(&mut self, present: &mut Level) {
        if let Some(level) = self.earlier.pop() {
            self.later.push(mem::replace(present, level));
        }
    }

    pub fn redo(&mut self, present: &mut Level) {
        if let Some(level) = self.later.pop() {
            self.earlier.push(mem::replace(present, level));
        }
    }
}
