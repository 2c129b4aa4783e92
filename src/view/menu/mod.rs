//! Where the parts of a menu's page stand: its head, its items, and the aside that tells of the
//! selection. Nothing that changes on a page moves its items.

mod calendar;
mod items;
mod levels;
mod pages;

use super::column::Column;
use super::frame::Frame;
use super::layout::Constraint::{Between, Length, Min};
use super::layout::{Fit, TextSize, horizontal, require, vertical};
use super::pane::{Line, line};
use super::scene::Scene;
use super::theme::Ink;
use super::{help, message, picture};
use crate::app::{Content, MenuKind, Picture};
use crate::console::Console;
use crate::pixels::Area;
use crate::text::Text;

/// In columns: the items, those of a map where there is room, and the least of an aside beside them.
const ITEM_COLUMNS: usize = 44;
const MAP_COLUMNS: usize = 77;
const LEAST_ASIDE_COLUMNS: usize = 28;
/// In lines of text: the room that is kept for what is said below the items, and a picture's most.
const NOTE_LINES: usize = 2;
const ASIDE_LINES: usize = 4;
const PICTURE_LINES: usize = 11;
const BANNER_LINES: usize = 5;
/// In a window lower than so many lines, the items need all the height.
const LOW_LINES: usize = 21;

/// What is worked out once, however many sizes of text are tried.
struct Sheet<'a> {
    scene: Scene<'a>,
    content: &'a Content,
    explanation: Vec<Line>,
    notices: Vec<Line>,
    remarks: Vec<Line>,
    hint: Line,
    /// Whether room is kept for the picture of a field, and the field if there is one.
    has_preview: bool,
    field: Option<Console>,
}

pub fn draw(scene: Scene, content: &Content) -> Frame {
    let sheet = Sheet::new(scene, content);
    // Smaller text is better than a second page, as long as it can be read.
    let mut frame = scene.shrink_to_fit(&|size| {
        require(size.cell >= scene.least_readable_cell())?;
        sheet.lay_out(size, false)
    });
    if frame.panes.is_empty() {
        frame = scene.shrink_to_fit(&|size| sheet.lay_out(size, true));
    }
    let said = [sheet.explanation, sheet.remarks, sheet.notices].concat();
    frame.spoken_page = vec![content.title.clone()];
    frame
        .spoken_page
        .extend(said.into_iter().map(|line| line.text));
    let (item, selected) = (content.selected_item(), content.selected);
    let items_in = |rows: usize| content.rows[..rows].iter().map(Vec::len).sum::<usize>();
    let (place, count) = (
        items_in(selected.row) + selected.column + 1,
        items_in(content.rows.len()),
    );
    let status = format!("{} ({place}/{count}) {}", item.spoken(), item.note);
    frame.spoken_status = status.trim_end().into();
    frame
}

impl<'a> Sheet<'a> {
    fn new(scene: Scene<'a>, content: &'a Content) -> Self {
        let mut explanation = content.lines.clone();
        if content.has_help {
            explanation.extend(help::before_game(scene));
        }
        let setup = content.field();
        let players = setup.as_ref().map_or(0, |it| it.lineup.players.into());
        let beyond_halves = (help::TOUCH_SEATS..players).filter(|_| scene.is_touch());
        let seat_line = |seat| {
            line(
                format!("{}P  {}", seat + 1, help::steering(scene, seat, players)),
                Ink::Treat,
            )
        };
        let remarks = content.remarks.iter().map(|text| line(text, Ink::Dim));
        Self {
            scene,
            content,
            explanation: explanation
                .into_iter()
                .map(|text| line(text, Ink::Text))
                .collect(),
            notices: message::notices(scene),
            remarks: beyond_halves.map(seat_line).chain(remarks).collect(),
            hint: match content.takes_any_key() {
                _ if scene.is_touch() => Line::default(),
                true => line(scene.text(Text::AnyKey), Ink::Text),
                false => line(help::hints(scene, &|_| true).join("   "), Ink::Dim),
            },
            has_preview: !matches!(content.picture, None | Some(Picture::Banner)),
            field: setup.and_then(|setup| picture::starting_field(scene, &setup)),
        }
    }

    fn lay_out(&self, size: TextSize, may_page: bool) -> Fit<Frame> {
        let viewport = self.scene.viewport;
        let screen = size.within_margins(viewport.area())?;
        let items_width = match self.content.kind {
            MenuKind::Map => Between(size.columns(ITEM_COLUMNS), size.columns(MAP_COLUMNS)),
            MenuKind::List | MenuKind::Gallery | MenuKind::Calendar => {
                Length(size.columns(ITEM_COLUMNS))
            }
        };
        let aside_width = Between(
            size.columns(LEAST_ASIDE_COLUMNS),
            size.columns(ITEM_COLUMNS),
        );
        let is_low = viewport.height < size.lines(LOW_LINES);
        let stacked = || self.stacked(size, horizontal(screen, [items_width])?[0], may_page);
        let sides = horizontal(screen, [items_width, Length(size.cell), aside_width]);
        let (Ok([left, _, right]), true) = (sides, viewport.is_landscape()) else {
            return stacked();
        };
        if self.has_preview || is_low {
            return self.side_by_side(size, left, right, is_low, may_page);
        }
        // A long head moves aside before the text becomes too small to read.
        stacked().or_else(|_| {
            require(size.cell <= self.scene.least_readable_cell())?;
            self.side_by_side(size, left, right, true, may_page)
        })
    }

    /// Head, items and aside, from the top down.
    fn stacked(&self, size: TextSize, area: Area, may_page: bool) -> Fit<Frame> {
        let (mut main, mut aside) = (Column::across(size, area), Column::across(size, area));
        self.add_head(&mut main);
        aside.lines(&self.notices);
        let (gap, least_aside) = (
            Length(size.gap()),
            size.lines(ASIDE_LINES).max(aside.height),
        );
        let [_, items_room, _, _] = vertical(
            area,
            [Length(main.height), Min(0), gap, Length(least_aside)],
        )?;
        pages::add(
            &mut main,
            self.scene,
            self.content,
            items_room.height,
            may_page,
        )?;

        let most_aside = least_aside + usize::from(self.has_preview) * size.lines(PICTURE_LINES);
        let [main_area, _, mut aside_area] = vertical(
            area,
            [Length(main.height), gap, Between(least_aside, most_aside)],
        )?;
        aside_area.height = area.bottom() - aside_area.y;
        self.finish_aside(&mut aside, 0, aside_area.height);
        let mut frame = Frame::default();
        main.place(&mut frame, main_area)?;
        aside.place(&mut frame, aside_area)?;
        Ok(frame)
    }

    /// The items on the left and the aside on the right. The head is above whichever has room.
    fn side_by_side(
        &self,
        size: TextSize,
        left: Area,
        right: Area,
        is_low: bool,
        may_page: bool,
    ) -> Fit<Frame> {
        let (mut main, mut aside) = (Column::across(size, left), Column::across(size, right));
        self.add_head(if is_low { &mut aside } else { &mut main });
        let head_height = main.height;
        let [_, items_room] = vertical(left, [Length(head_height), Min(0)])?;
        pages::add(
            &mut main,
            self.scene,
            self.content,
            items_room.height,
            may_page,
        )?;
        let [main_area] = vertical(left, [Length(main.height)])?;

        // The aside begins level with the items, unless it needs the room above.
        let above_items = main_area.y + head_height - right.y;
        let full_aside = (aside.height + size.lines(ASIDE_LINES + PICTURE_LINES)).min(right.height);
        let [_, aside_area] = vertical(right, [Between(0, above_items), Min(full_aside)])?;
        let notes_top = aside.height;
        aside.lines(&self.notices);
        self.finish_aside(&mut aside, notes_top, aside_area.height);
        let mut frame = Frame::default();
        main.place(&mut frame, main_area)?;
        aside.place(&mut frame, aside_area)?;
        Ok(frame)
    }

    fn add_head(&self, column: &mut Column) {
        let (content, size) = (self.content, column.size);
        let banner_lines = if content.has_help {
            BANNER_LINES / 2
        } else {
            BANNER_LINES
        };
        if matches!(content.picture, Some(Picture::Banner))
            && let Ok(banner) =
                picture::banner(self.scene, column.next_area(size.lines(banner_lines)))
        {
            column.add(banner);
            column.skip(size.gap());
        }
        column.lines(&[line(&content.title, Ink::Accent)]);
        column.skip(size.gap());
        if !self.explanation.is_empty() {
            match content.has_help {
                true => column.block(&self.explanation),
                false => column.lines(&self.explanation),
            }
            column.skip(size.gap());
        }
    }

    /// Adds, below the notices that begin at `top`, the selection's note, the remarks, the picture
    /// and the hint, as far as `height` allows.
    fn finish_aside(&self, column: &mut Column, top: usize, height: usize) {
        let (size, note) = (column.size, &self.content.selected_item().note);
        if !note.is_empty() {
            column.lines_within(&[line(note, Ink::Text)], height);
        }
        // The picture and the hint keep their places as the note grows and shrinks.
        let skip_to = |column: &mut Column, lines| {
            column.height = column.height.max(height.min(top + size.lines(lines)));
        };
        column.lines_within(&self.remarks, height);
        if let Some(field) = &self.field {
            skip_to(column, NOTE_LINES + self.remarks.len());
            let kept_for_hint = size.gap() + size.lines(usize::from(!self.hint.text.is_empty()));
            let room = height.saturating_sub(column.height + kept_for_hint);
            if let Ok(preview) = picture::preview(
                self.scene,
                field,
                column.next_area(room.min(size.lines(PICTURE_LINES))),
            ) {
                column.skip(size.small_gap());
                column.add(preview);
                column.skip(size.small_gap());
            }
        }
        skip_to(column, ASIDE_LINES - 1);
        column.lines_within(std::slice::from_ref(&self.hint), height);
    }
}
