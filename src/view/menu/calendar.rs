//! Days, a week to a row, under the names of the weekdays.

use super::items;
use crate::app::{Action, Content, Item};
use crate::console::{at, text_width};
use crate::rules::Date;
use crate::text::Text;
use crate::view::column::Column;
use crate::view::scene::Scene;
use crate::view::theme::Ink;

const WEEK: usize = 7;

fn date_of(item: &Item) -> Option<Date> {
    match item.action {
        Action::OpenDay(date) => Some(date),
        _ => None,
    }
}

pub fn has_days(content: &Content, row: usize) -> bool {
    date_of(&content.rows[row][0]).is_some()
}

pub fn is_first_week(content: &Content, row: usize) -> bool {
    has_days(content, row) && (row == 0 || !has_days(content, row - 1))
}

pub fn add_week(column: &mut Column, scene: Scene, content: &Content, row: usize) {
    let days = &content.rows[row];
    if let Some(first) = date_of(&days[0]).filter(|_| is_first_week(content, row)) {
        let names = scene
            .text(Text::Weekdays)
            .split(' ')
            .cycle()
            .skip(weekday(first));
        let mut pane = column.new_pane(1, column.size.lines(1));
        for (nth, name) in names.take(WEEK).enumerate() {
            let place = column.grid_place(nth, WEEK);
            pane.print(
                at(place.start + (place.len() - text_width(name)) / 2, 0),
                name,
                Ink::Dim,
            );
        }
        column.add(pane);
    }
    let today = Some(scene.app.context().host.today());
    let mut buttons = items::buttons(content, row);
    if let Some(nth) = days.iter().position(|day| date_of(day) == today) {
        let button = &mut buttons[nth];
        button.ink = Ink::Accent;
        // The brackets take the place of the padding. A badge may leave room for only the first.
        button.face.insert(0, '[');
        if button.columns() - 1 <= column.grid_place(nth, WEEK).len() {
            button.face.push(']');
        } else {
            button.face.replace_range(..1, ">");
        }
    }
    column.grid(buttons, WEEK);
}

/// From 0 for Monday. The year is taken to begin in March, so that a leap day is its last.
fn weekday(date: Date) -> usize {
    let number = date.number() as usize;
    let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
    let (year, months_since_march) = (year - usize::from(month < 3), (month + 9) % 12);
    let leap_days = year / 4 - year / 100 + year / 400;
    let days_since_march = (153 * months_since_march + 2) / 5 + day;
    (365 * year + leap_days + days_since_march + 1) % WEEK
}
