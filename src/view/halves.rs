//! Two people at one touch screen. Each swipes on a marked half, which has no buttons.

use super::around::field_within;
use super::column::Column;
use super::frame::Frame;
use super::game_view::GameView;
use super::layout::Constraint::{Between, Length, Min};
use super::layout::{Fit, TextSize, horizontal, vertical};
use super::pane::{Line, line};
use super::panel::Panel;
use super::theme::Ink;
use super::{controls, message, playfield, snake};
use crate::console::{Console, wrap};
use crate::input::{Response, Target};
use crate::pixels::Area;
use crate::state::Phase;
use crate::text::Text;

const MOST_BAR_COLUMNS: usize = 56;
const LEAST_BAR_COLUMNS: usize = 43;
/// The least of a player's box: beside the field in columns, and above or below it in lines.
const BOX_COLUMNS: usize = 20;
const BOX_LINES: usize = 4;

pub fn are_needed(view: GameView) -> bool {
    let has_fingers = view.scene.is_touch() || view.scene.input.state.has_touched;
    has_fingers && view.players() > 1 && view.phase != Phase::Over
}

pub fn draw(view: GameView, panel: &Panel) -> Frame {
    let field = playfield::console(view);
    view.scene
        .shrink_to_fit(&|size| lay_out(view, panel, &field, size))
}

fn lay_out(view: GameView, panel: &Panel, field: &Console, size: TextSize) -> Fit<Frame> {
    let (scene, screen) = (view.scene, view.scene.viewport.area());
    let bar = bar(view, panel, size, size.within_margins(screen)?)?;
    let [bar_area, table] = vertical(screen, [Length(bar.height), Min(0)])?;

    let is_wide = scene.viewport.is_landscape();
    let (split, least_box): (fn(_, _) -> _, _) = match is_wide {
        true => (horizontal::<3>, size.columns(BOX_COLUMNS) + size.gap()),
        false => (vertical::<3>, size.lines(BOX_LINES) + size.gap()),
    };
    let [_, field_room, _] = split(table, [Length(least_box), Min(0), Length(least_box)])?;
    let field = field_within(scene, field, size, field_room)?;
    let Area { width, height, .. } = field.area();
    let field_length = Length(if is_wide { width } else { height });
    let [first_box, _, second_box] = split(table, [Min(0), field_length, Min(0)])?;
    let [first_half, _, second_half] = split(table, [Min(0), Length(0), Min(0)])?;

    // The left or upper half is that of the snake which began the match further that way.
    // Later rounds deal the starts anew, but the people stay in their seats.
    let starts = view.play.map_or(&[][..], |play| play.starts());
    let along = |seat: usize| match is_wide {
        true => (starts[seat].x, starts[seat].y),
        false => (starts[seat].y, starts[seat].x),
    };
    let first_seat = usize::from(along(1) < along(0));
    let mut frame = Frame::default();
    bar.place(&mut frame, bar_area)?;
    frame.add_field(field);
    for (seat, half, area) in [
        (first_seat, first_half, first_box),
        (1 - first_seat, second_half, second_box),
    ] {
        let area = size.within_margins(area)?;
        players_box(view, panel, seat, size, area).place(&mut frame, area)?;
        frame
            .targets
            .push(Target::unlabelled(half, Response::Swipe { seat }));
    }
    Ok(frame)
}

/// What belongs to neither player: the round, the other snakes, the buttons and the messages.
fn bar(view: GameView, panel: &Panel, size: TextSize, area: Area) -> Fit<Column> {
    let width = Between(
        size.columns(LEAST_BAR_COLUMNS),
        size.columns(MOST_BAR_COLUMNS),
    );
    let [area] = horizontal(area, [width])?;
    let mut bar = Column::across(size, area);
    bar.one_line(&[&panel.figure, &panel.best]);
    for line in panel.seats[2..]
        .iter()
        .chain(&panel.extras)
        .chain(&panel.treat)
    {
        bar.one_line(&[line]);
    }
    controls::add_buttons(&mut bar, view, true);
    // One line is always kept, so that the field stays put when the countdown ends.
    let mut said = Vec::from_iter(message::state_of_play(view));
    if view.phase != Phase::Playing {
        said.extend((2..view.players()).map(|seat| message::seat_controls(view, seat)));
    }
    said.extend(message::notices(view.scene));
    said.resize(said.len().max(1), Line::default());
    bar.lines(&said);
    Ok(bar)
}

/// It fills `area`, in the colour of the player's snake.
fn players_box(view: GameView, panel: &Panel, seat: usize, size: TextSize, area: Area) -> Column {
    let mut column = Column::across(size, area);
    let (standing, ink) = (&panel.seats[seat], snake::text_ink(seat));
    let hint = format!("{}P  {}", seat + 1, view.scene.text(Text::SwipeHere));
    // Its frame takes two rows, and two columns at each side.
    let (rows, columns) = (area.height / size.lines(1) - 2, column.columns - 4);
    let mut lines = Vec::new();
    for Line { text, ink } in [standing, &line(hint, Ink::Dim)] {
        lines.extend(wrap(text, columns).into_iter().map(|it| line(it, *ink)));
    }
    let above = rows.saturating_sub(lines.len()) / 2;
    lines.splice(..0, vec![Line::default(); above]);
    lines.resize(rows, Line::default());
    column.boxed(&lines, ink);
    column
}
