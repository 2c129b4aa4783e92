//! The campaign's levels, read once, since the map shows them all.

use crate::rules::Level;
use std::sync::LazyLock;

pub fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        (1..=Level::CAMPAIGN_LENGTH)
            .filter_map(Level::campaign)
            .collect()
    });
    &LEVELS
}

/// From 1.
pub fn number_of(level: &Level) -> Option<usize> {
    Some(levels().iter().position(|it| it == level)? + 1)
}
