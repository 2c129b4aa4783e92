//! A game that is played or watched: what is on its field, and which layout it gets.

use super::around::{self, Pad, Parts};
use super::column::Column;
use super::field::{self, FieldPen};
use super::frame::Frame;
use super::panel::Panel;
use super::theme::Ink;
use super::{Scene, controls, help, message, original};
use crate::app::{Play, Watch};
use crate::console::{Console, Position, at};
use crate::input::Device;
use crate::rules::{Setup, Snake, Tile, World};
use crate::state::Phase;

const GHOST: char = '○';

#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub scene: Scene<'a>,
    pub world: &'a World,
    pub setup: &'a Setup,
    pub phase: Phase,
    /// One of these two is there.
    pub play: Option<&'a Play>,
    pub watch: Option<&'a Watch>,
}

impl<'a> GameView<'a> {
    pub fn played(scene: Scene<'a>, play: &'a Play) -> Self {
        let (world, setup) = (play.world(), play.replay().setup());
        Self {
            scene,
            world,
            setup,
            phase: play.phase(),
            play: Some(play),
            watch: None,
        }
    }

    pub fn watched(scene: Scene<'a>, watch: &'a Watch) -> Self {
        let (world, setup) = (watch.viewer().world(), watch.viewer().replay().setup());
        Self {
            scene,
            world,
            setup,
            phase: watch.phase(),
            play: None,
            watch: Some(watch),
        }
    }

    /// The people who are playing here and now.
    pub fn players(&self) -> usize {
        self.play.map_or(0, Play::players)
    }

    /// Whether it is a lone snake outside a level, as in the originals.
    pub fn is_simple(&self) -> bool {
        self.setup.level.is_none() && !self.setup.lineup.is_match()
    }

    pub fn draw_field(&self, console: &mut Console, corner: Position) {
        let (scene, field) = (self.scene, self.world.field());
        let mut pen = FieldPen {
            scene,
            console,
            corner,
        };
        pen.field(field);
        if self.world.is_over() {
            return pen.crashes(field);
        }
        let Some(play) = self.play else { return };
        if let Some(gain) = play
            .gain()
            .filter(|_| !scene.is_legacy() && !scene.app.context().site.reduced_motion)
        {
            pen.note(
                field,
                gain.cell,
                &format!("+{}", gain.points),
                Ink::Treat,
                Ink::Background,
            );
        }
        if let Some(ghost) = play.ghost() {
            for cell in ghost
                .world()
                .field()
                .body()
                .filter(|&cell| field.tile(cell) == Tile::Free)
            {
                pen.put(cell, Ink::Dim.glyph(GHOST));
            }
        }
        let (countdown, is_match) = (play.countdown(), self.setup.lineup.is_match());
        let tag = |pen: &mut FieldPen, snake: &Snake, text: &str| {
            pen.note(field, snake.head(), text, Ink::Background, Ink::Accent);
        };
        match countdown {
            Some(beats) if is_match => pen.large_digit(field, beats),
            Some(beats) if !scene.is_legacy() => {
                tag(&mut pen, &field.snakes()[0], &beats.to_string())
            }
            _ => {}
        }
        if is_match && (countdown.is_some() || self.phase == Phase::Ready) {
            for (number, snake) in (1..=play.players())
                .zip(field.snakes())
                .filter(|(_, it)| it.is_alive())
            {
                tag(&mut pen, snake, &format!("{number}P"));
            }
        }
    }

    fn follows_every_step(&self) -> bool {
        let field = self.world.field();
        let counts_steps = field.treat().is_some()
            || field.snakes()[0].combo_steps_left() > 0
            || self.world.rush_steps_left() > 0;
        !self.is_simple()
            || counts_steps
            || self
                .play
                .is_none_or(|play| play.ghost().is_some() || play.gain().is_some())
    }
}

/// The original console where it fits, and the field at its largest where not.
pub fn draw(view: GameView) -> Frame {
    let panel = Panel::new(view);
    let mut frame = original::draw(view, &panel).unwrap_or_else(|| draw_around(view, &panel));
    let said = message::in_box(view)
        .into_iter()
        .flatten()
        .chain(message::in_passing(view));
    frame.spoken_page = said.map(|line| line.text).collect();
    let is_between_rounds = view.phase == Phase::Over && view.setup.lineup.is_match();
    if view.phase == Phase::Ready || is_between_rounds {
        frame.spoken_page.extend(panel.spoken_details());
    }
    frame.spoken_status = panel.spoken();
    frame.follows_every_step = view.follows_every_step();
    frame
}

fn draw_around(view: GameView, panel: &Panel) -> Frame {
    let mut console = field::console_for(view.world.rules().width);
    view.draw_field(&mut console, at(0, 0));
    let boxed = message::in_box(view);
    let controls = |column: &mut Column| {
        match &boxed {
            Some(lines) => column.boxed(lines),
            None => column.skip(column.cell / 2),
        }
        controls::add_buttons(column, view);
        let said = message::in_passing(view);
        if !said.is_empty() {
            column.skip(column.cell / 4);
            column.lines(&said);
        }
    };
    let parts = Parts {
        field: console,
        status: &|column, is_stacked| panel.add_to(column, is_stacked),
        controls: &controls,
        least_columns: if view.is_simple() { 26 } else { 32 },
        pad: pad(view),
        help: if boxed.is_some() {
            Vec::new()
        } else {
            help::in_game(view)
        },
    };
    around::draw(view.scene, &parts)
}

fn pad(view: GameView) -> Pad {
    let (usage, is_landscape) = (view.scene.input.usage, view.scene.viewport.is_landscape());
    let (is_touch, is_steerable) = (
        usage.device == Device::Touch,
        view.play.is_some_and(Play::is_steerable),
    );
    let wants = |is_pointing| controls::wants_pad(view, is_pointing);
    match is_landscape && !is_touch {
        true if is_steerable && wants(usage.is_hovering) => Pad::AboveHelp,
        false if wants(is_touch || usage.has_pointed) => {
            if is_steerable {
                Pad::Shown
            } else {
                Pad::RoomKept
            }
        }
        _ => Pad::None,
    }
}
