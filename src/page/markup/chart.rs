//! The last scores as bars.

use super::element::{Element, element};
use crate::app::wording;
use crate::text::{Language, say};

/// The chart always has room for this many bars, so that a few games do not get very wide ones.
const LEAST_BARS: usize = 20;
const HEIGHT: u64 = 100;

pub fn chart(language: Language, scores: &[u32]) -> Element {
    let highest = scores.iter().copied().max().unwrap_or(0);
    let (mut others, mut best) = (String::new(), String::new());
    for (nth, &score) in scores.iter().enumerate() {
        // A score of 0 still shows that a game was played.
        let height = (u64::from(score) * HEIGHT / u64::from(highest.max(1))).max(2);
        let path = if score == highest && score > 0 {
            &mut best
        } else {
            &mut others
        };
        *path += &format!("M{} {HEIGHT}v-{height}h8v{height}z", 10 * nth);
    }
    let bars = element("svg", "")
        .with(
            "viewBox",
            &format!("0 0 {} {HEIGHT}", 10 * scores.len().max(LEAST_BARS)),
        )
        .with("preserveAspectRatio", &"none")
        .with("role", &"img")
        .with("aria-label", &wording::chart(language, scores))
        .and(element("path", "dim").with("d", &others))
        .and(element("path", "treat").with("d", &best));
    let caption = say!(
        language,
        ChartCaption,
        count = scores.len(),
        score = highest
    );
    element("figure", "chart")
        .and(bars)
        .and(element("figcaption", "dim").saying(&caption))
}
