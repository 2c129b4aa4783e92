//! Divides an area into named parts by constraints, in the manner of ratatui. All is in pixels.

use crate::pixels::Area;

/// The area has no room for what must be in it. The caller tries smaller text, or another layout.
#[derive(Clone, Copy)]
pub struct TooSmall;

pub type Fit<T> = Result<T, TooSmall>;

pub fn require(has_room: bool) -> Fit<()> {
    has_room.then_some(()).ok_or(TooSmall)
}

#[derive(Clone, Copy)]
pub enum Constraint {
    Length(usize),
    /// At least the first length, and up to the second where there is room.
    Between(usize, usize),
    /// At least this, and an equal share of all that is left.
    Min(usize),
}

impl Constraint {
    fn least(&self) -> usize {
        let (Self::Length(least) | Self::Between(least, _) | Self::Min(least)) = *self;
        least
    }

    fn stretch(&self) -> usize {
        match *self {
            Self::Between(least, most) => most.saturating_sub(least),
            Self::Length(_) | Self::Min(_) => 0,
        }
    }
}

/// The parts from the top down. If they do not fill the area, they stand in its middle.
pub fn vertical<const N: usize>(area: Area, constraints: [Constraint; N]) -> Fit<[Area; N]> {
    let mut parts = [area; N];
    divide(area.y, area.height, &constraints, &mut |nth, y, height| {
        (parts[nth].y, parts[nth].height) = (y, height);
    })?;
    Ok(parts)
}

/// As [`vertical`], from left to right.
pub fn horizontal<const N: usize>(area: Area, constraints: [Constraint; N]) -> Fit<[Area; N]> {
    let mut parts = [area; N];
    divide(area.x, area.width, &constraints, &mut |nth, x, width| {
        (parts[nth].x, parts[nth].width) = (x, width);
    })?;
    Ok(parts)
}

pub fn centred(area: Area, width: usize, height: usize) -> Fit<Area> {
    let [band] = vertical(area, [Constraint::Length(height)])?;
    let [middle] = horizontal(band, [Constraint::Length(width)])?;
    Ok(middle)
}

/// Tells `assign` the number, the start and the length of each part.
fn divide(
    start: usize,
    length: usize,
    constraints: &[Constraint],
    assign: &mut dyn FnMut(usize, usize, usize),
) -> Fit<()> {
    let least: usize = constraints.iter().map(Constraint::least).sum();
    require(least <= length)?;
    let wanted: usize = constraints.iter().map(Constraint::stretch).sum();
    let granted = wanted.min(length - least);
    let left_over = length - least - granted;
    let is_min = |it: &&Constraint| matches!(it, Constraint::Min(_));
    let sharers = constraints.iter().filter(is_min).count();
    let mut at = start + if sharers == 0 { left_over / 2 } else { 0 };
    for (nth, constraint) in constraints.iter().enumerate() {
        let extra = match constraint {
            Constraint::Min(_) => left_over / sharers,
            _ => constraint.stretch() * granted / wanted.max(1),
        };
        assign(nth, at, constraint.least() + extra);
        at += constraint.least() + extra;
    }
    Ok(())
}

/// The measures that follow from one size of text.
#[derive(Clone, Copy)]
pub struct TextSize {
    /// The height of a character, and the width of two columns.
    pub cell: usize,
    /// The height of a button.
    pub button: usize,
}

impl TextSize {
    /// The width of so many columns.
    pub fn columns(self, count: usize) -> usize {
        count * self.cell / 2
    }

    /// The height of so many lines.
    pub fn lines(self, count: usize) -> usize {
        count * (self.cell * 5 / 4)
    }

    /// Between things that do not belong together.
    pub fn gap(self) -> usize {
        self.cell / 2
    }

    /// Between things that do.
    pub fn small_gap(self) -> usize {
        self.cell / 4
    }

    /// The middle of `area`, with a small gap at each edge.
    pub fn within_margins(self, area: Area) -> Fit<Area> {
        let margin = Constraint::Length(self.small_gap());
        let [_, band, _] = vertical(area, [margin, Constraint::Min(0), margin])?;
        let [_, middle, _] = horizontal(band, [margin, Constraint::Min(0), margin])?;
        Ok(middle)
    }
}
