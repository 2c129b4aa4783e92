//! A game's field, with all that is laid over it: crashes, points, a ghost and the countdown.

use super::field::{self, FieldPen, GHOST};
use super::fireworks;
use super::game_view::GameView;
use crate::app::Play;
use crate::console::{Console, Coord, Form, Glyph, at};
use crate::ink::Ink;
use crate::input::ARROWS;
use crate::rules::{Snake, Tile};
use crate::solver::Hint;
use crate::state::Phase;

/// Draws the field on a new console of exactly its size.
pub fn console(view: GameView) -> Console {
    let mut console = field::console_for(view.world.rules().width);
    draw(view, &mut console, at(0, 0));
    console
}

pub fn draw(view: GameView, console: &mut Console, corner: Coord) {
    let (scene, field) = (view.scene, view.world.field());
    let mut pen = FieldPen {
        scene,
        console,
        corner,
        floor: field::free_cell(scene),
    };
    pen.field(field);
    if view.world.is_over() {
        pen.crashes(field);
    } else if let Some(play) = view.play {
        draw_gain_and_ghost(&mut pen, play);
        draw_countdown(&mut pen, play);
        draw_hint(&mut pen, play);
    }
    if let Some(celebration) = scene.celebration() {
        fireworks::draw(&mut pen, field, celebration);
    }
}

fn draw_gain_and_ghost(pen: &mut FieldPen, play: &Play) {
    let field = play.world().field();
    let shows_points = !pen.scene.is_legacy()
        && !pen.scene.app.context().site.reduced_motion
        && play.world().goal().is_none();
    if let Some(gain) = play.gain().filter(|_| shows_points) {
        let points = format!("+{}", gain.points);
        pen.note(field, gain.cell, &points, Ink::Treat, Ink::Background);
    }
    if let Some(ghost) = play.ghost() {
        let body = ghost.world().field().body();
        for cell in body.filter(|&cell| field.tile(cell) == Tile::Free) {
            pen.put(cell, Ink::Dim.glyph(GHOST));
        }
    }
}

/// The arrow is only painted, so the cell keeps its character in the screen's text.
fn draw_hint(pen: &mut FieldPen, play: &Play) {
    let field = play.world().field();
    if let Some(Hint::Move(direction)) = play.hint()
        && let Some(cell) = field.adjacent(field.head(), direction)
    {
        let arrow = ARROWS[direction as usize]
            .chars()
            .next()
            .unwrap_or_default();
        let under = pen.console.glyph(field::position(pen.corner, cell));
        pen.put(
            cell,
            Glyph {
                paper: Ink::Accent as u8,
                form: Form::Symbol(arrow),
                ..Ink::Background.glyph(under.character)
            },
        );
    }
}

/// Before a match's round, it also tags each player's snake with their number.
fn draw_countdown(pen: &mut FieldPen, play: &Play) {
    let field = play.world().field();
    let tag = |pen: &mut FieldPen, snake: &Snake, text: &str| {
        let (ink, paper) = (Ink::Background, Ink::Accent);
        // In a narrow lane the tag goes on the snake's own neck.
        if !pen.note(field, snake.head(), text, ink, paper)
            && let Some(neck) = snake.body().nth(1)
        {
            pen.write(neck, text, ink, paper);
        }
    };
    match play.countdown() {
        // The page shows a large digit.
        Some(_) if play.is_match() => {}
        Some(beats) if !pen.scene.is_legacy() => tag(pen, &field.snakes()[0], &beats.to_string()),
        _ => {}
    }
    if play.is_match() && (play.countdown().is_some() || play.phase() == Phase::Ready) {
        let people = (1..=play.players()).zip(field.snakes());
        for (number, snake) in people.filter(|(_, snake)| snake.is_alive()) {
            tag(pen, snake, &format!("{number}P"));
        }
    }
}
