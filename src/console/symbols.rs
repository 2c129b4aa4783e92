//! ● ▲ □ and the other square symbols, drawn as shapes.

use super::shapes::{Point, outline, point};
use super::{Bead, BeadPart};

#[rustfmt::skip]
const TRIANGLE: [Point; 3] = [point(0.0, -0.44), point(0.46, 0.4), point(0.0, 0.4)];
#[rustfmt::skip]
const STAR: [Point; 6] = [
    point(0.0, -0.47), point(0.14, -0.15), point(0.48, -0.12),
    point(0.22, 0.12), point(0.3, 0.45), point(0.0, 0.28),
];
#[rustfmt::skip]
const SPARK: [Point; 5] = [
    point(0.0, -0.5), point(0.14, -0.14), point(0.5, 0.0), point(0.14, 0.14), point(0.0, 0.5),
];
#[rustfmt::skip]
const ARROW: [Point; 5] = [
    point(0.0, -0.4), point(0.33, -0.02), point(0.07, -0.02), point(0.07, 0.38), point(0.0, 0.38),
];

/// The square that a symbol is drawn in. Its size in pixels lets straight edges fall between
/// pixels.
#[derive(Clone, Copy)]
pub struct SymbolBox {
    pub pixels: f32,
}

impl SymbolBox {
    /// The distance from `place` to a symbol; `None` if the character is no symbol.
    pub fn symbol(self, character: char, place: Point) -> Option<f32> {
        let stroke = self.whole_pixels(1.0 / 16.0);
        Some(match character {
            '●' => place.disc(0.44),
            '○' => outline(place.disc(0.42), 0.11),
            '◎' => outline(place.disc(0.45), 0.11).min(place.disc(0.2)),
            '▲' => place.symmetric_polygon(&TRIANGLE),
            '★' => place.symmetric_polygon(&STAR),
            '✦' => place.symmetric_polygon(&SPARK),
            '◆' => place.diamond(0.48),
            '◇' => outline(place.diamond(0.5), 0.14),
            '□' => outline(self.inset(place, 1.0 / 16.0), stroke),
            '■' => self.inset(place, 1.0 / 16.0),
            '█' => -1.0,
            // In a small square two whole pixels would be too heavy.
            '∙' if self.pixels < 12.0 => place.disc(0.6 / self.pixels),
            '∙' => self.inset(place, (0.47 * self.pixels).floor() / self.pixels),
            '∷' => point(place.x.abs(), place.y.abs())
                .relative_to(point(0.25, 0.25))
                .disc(0.07),
            '↑' => place.symmetric_polygon(&ARROW),
            '→' => place.turned(1).symmetric_polygon(&ARROW),
            '↓' => place.turned(2).symmetric_polygon(&ARROW),
            '←' => place.turned(3).symmetric_polygon(&ARROW),
            _ => return None,
        })
    }

    /// A symbol with a bar toward each bead that it is joined to.
    pub fn bead(self, character: char, Bead { joins, part }: Bead, place: Point) -> f32 {
        let is_square = matches!(character, '█' | '■');
        let is_hollow = matches!(character, '○' | '◇');
        let solid = match (part, character) {
            (BeadPart::Last, _) if is_square => self.inset(place, 0.28),
            (BeadPart::First { .. }, _) if is_square => self.inset(place, 0.06),
            _ if is_square => self.inset(place, 0.14),
            (BeadPart::Last, '◇') => place.diamond(0.34),
            (BeadPart::Middle, '◇') => place.diamond(0.48),
            (BeadPart::First { .. }, '◇') => place.diamond(0.62).max(self.inset(place, 0.0)),
            (BeadPart::Last, _) => place.disc(0.32),
            (BeadPart::Middle, _) => place.disc(0.43),
            (BeadPart::First { .. }, _) => place.disc(0.47),
        };
        let bar_margin = match character {
            '█' if part != BeadPart::Last => 0.14,
            _ if is_hollow => 0.39,
            _ if is_square => 0.28,
            _ => 0.38,
        };
        let half_bar = 0.5 - self.whole_pixels(bar_margin);
        let mut distance = solid;
        for quarter_turns in (0..4).filter(|&side| joins[usize::from(side)]) {
            let bar = place.turned(quarter_turns).relative_to(point(0.0, -0.5));
            distance = distance.min(bar.rectangle(half_bar, 0.5));
        }
        match part {
            BeadPart::First { quarter_turns } => {
                let eye = place
                    .turned(quarter_turns)
                    .mirrored()
                    .relative_to(point(0.18, -0.15));
                distance.max(-eye.disc(0.105))
            }
            BeadPart::Middle if is_hollow => distance.max(-solid - 0.16),
            _ => distance,
        }
    }

    pub fn cross(self, place: Point) -> f32 {
        point(place.x.abs(), place.y.abs()).line(point(0.0, 0.0), point(0.34, 0.34), 0.12)
    }

    /// An upright key in the left half of the square.
    pub fn key(self, place: Point) -> f32 {
        let bow = outline(place.relative_to(point(-0.23, -0.23)).disc(0.25), 0.14);
        let shaft = place.relative_to(point(-0.27, 0.23)).rectangle(0.07, 0.25);
        let bit = place.relative_to(point(-0.15, 0.34)).rectangle(0.12, 0.09);
        bow.min(shaft).min(bit)
    }

    /// The whole square less a margin, with sharp edges.
    pub fn inset(self, place: Point, margin: f32) -> f32 {
        let half = 0.5
            - if margin > 0.0 {
                self.whole_pixels(margin)
            } else {
                0.0
            };
        place.rectangle(half, half)
    }

    /// The nearest length that is a whole number of pixels, and at least one.
    fn whole_pixels(self, length: f32) -> f32 {
        (length * self.pixels + 0.5).floor().max(1.0) / self.pixels
    }
}
