//! The lines that name keys and buttons, for the device in use.

use super::game_view::GameView;
use super::scene::Scene;
use crate::app::{Action, PlayAction, wording};
use crate::ink::{Ink, Line, line};
use crate::input::{Binding, Device, Shown, Signal, bindings};
use crate::rules::{Pace, Walls};
use crate::state::Phase;
use crate::store::Theme;
use crate::text::{Text, say};

/// How many people can share a touch screen, each with a half to swipe on.
pub const TOUCH_SEATS: usize = 2;

fn hint(scene: Scene, key: &str, job: Text) -> String {
    say!(scene.language(), Hint, key = key, job = scene.text(job))
}

/// A line for each binding that has a key and is `wanted`. Faster and Slower share a line.
fn hints(scene: Scene, wanted: &dyn Fn(&Binding) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut follows_slower = false;
    for binding in bindings(scene.app)
        .iter()
        .filter(|it| it.shown != Shown::Never && wanted(it))
    {
        let Some(key) = scene.input.name_of(binding, scene.app) else {
            continue;
        };
        let hint = hint(scene, &key, binding.label);
        match lines
            .last_mut()
            .filter(|_| follows_slower && binding.signals == [Signal::Faster])
        {
            Some(slower) => *slower = format!("{hint}  {slower}"),
            None => lines.push(hint),
        }
        follows_slower = binding.signals == [Signal::Slower];
    }
    lines
}

/// Names the keys or the device that steer `seat`, when `seats` people play.
pub fn steering(scene: Scene, seat: usize, seats: usize) -> String {
    let input = scene.input.state;
    let gamepad = (seats > 1 && input.has_gamepad[seat])
        .then(|| say!(scene.language(), Gamepad, number = seat + 1));
    match input.device {
        Device::Touch if seat < TOUCH_SEATS => scene.text(Text::Swipe).into(),
        Device::Touch => gamepad.unwrap_or(scene.text(Text::NothingToSteer).into()),
        Device::Gamepad if seats == 1 => scene.text(Text::Stick).into(),
        _ => {
            let mut ways = scene.input.steering_keys(seat, seats, scene.app);
            ways.extend(gamepad);
            ways.join(" / ")
        }
    }
}

pub fn steering_hint(scene: Scene) -> String {
    hint(scene, &steering(scene, 0, 1), Text::Steer)
}

/// The help for the original console and for screen readers, the most needed line first. A replay
/// has none, since its buttons name their keys.
pub fn in_game(view: GameView) -> Vec<Line> {
    let (scene, Some(play)) = (view.scene, view.play) else {
        return Vec::new();
    };
    // A touch screen has room for only two lines, and its player was told how to steer at the
    // start.
    let tells_steering = play.players() == 1 && play.is_steerable() && !scene.is_touch();
    let mut lines = Vec::from_iter(tells_steering.then(|| steering_hint(scene)));
    lines.extend(hints(scene, &|binding| {
        binding.shown != Shown::Link && !matches!(binding.action, Action::ToggleSound)
            || matches!(binding.action, Action::Play(PlayAction::Quit))
    }));
    lines.extend(tips(view).into_iter().map(|text| scene.text(text).into()));
    lines.extend(hints(scene, &|binding| {
        matches!(binding.action, Action::ToggleSound)
    }));
    if scene.input.state.lacks_focus {
        lines = Vec::from_iter(tips(view).into_iter().map(|text| scene.text(text).into()));
    }
    let ink = if is_faded(view) { Ink::Faint } else { Ink::Dim };
    lines.into_iter().map(|text| line(text, ink)).collect()
}

/// The help fades once the player has eaten, and comes back in a pause. It never fades in the
/// legacy theme, or for a player who has asked for contrast.
fn is_faded(view: GameView) -> bool {
    let theme = view.scene.app.context().theme();
    let may_fade = !matches!(theme, Theme::Legacy | Theme::HighContrast)
        && view.scene.forced_colours.is_none();
    // In a game by turns the help does not distract, and Undo may be needed at any time.
    let has_clock = view.world.rules().pace != Pace::Turns;
    may_fade && has_clock && view.phase == Phase::Playing && view.world.eaten() > 0
}

/// Tips on this game's rules, the most needed first.
pub fn tips(view: GameView) -> Vec<Text> {
    let field = view.world.field();
    if view.setup.lineup.is_match() {
        return vec![Text::HelpMatch];
    }
    if view.setup.level.is_none() {
        // A treat that the player has not yet tasted is explained in the message instead.
        let new = view.play.and_then(|play| play.untasted_treat());
        let mut tips = wording::tips(field.rules());
        tips.retain(|&tip| Some(tip) != new.map(wording::about_treat));
        return tips;
    }
    let tips = [
        (!field.keys().is_empty()).then_some(Text::HelpKeys),
        (!field.portals().is_empty()).then_some(Text::HelpPortals),
        (field.rules().walls == Walls::Wrap).then_some(Text::HelpWrap),
        Some(match field.rules().pace {
            Pace::Turns => Text::AboutTurns,
            _ => Text::HelpCrash,
        }),
    ];
    tips.into_iter().flatten().collect()
}
