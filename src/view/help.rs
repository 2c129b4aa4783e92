//! The lines that name keys and buttons, for the device in use.

use super::Scene;
use super::frame::{Line, line};
use super::game::GameView;
use super::theme::Ink;
use crate::app::{Action, wording};
use crate::input::{self, Binding, Device, Signal, bindings};
use crate::rules::{Pace, Walls};
use crate::text::{Text, say};

fn hint(scene: Scene, key: &str, job: Text) -> String {
    say!(scene.language(), Hint, key = key, job = scene.text(job))
}

/// A line for each binding that has a key and is `wanted`. A pair of opposites shares one.
pub fn hints(scene: Scene, wanted: &dyn Fn(&Binding) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut follows_slower = false;
    for binding in bindings(scene.app)
        .iter()
        .filter(|it| it.shown != input::Shown::Never && wanted(it))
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

/// What steers one of `seats` people.
pub fn steering(scene: Scene, seat: usize, seats: usize) -> String {
    let (language, is_landscape) = (scene.language(), scene.viewport.is_landscape());
    match (scene.input.usage.device, seat) {
        (Device::Touch, _) if seats == 1 => scene.text(Text::Swipe).into(),
        (Device::Touch, 0) => scene
            .text(if is_landscape {
                Text::RightHalf
            } else {
                Text::LowerHalf
            })
            .into(),
        (Device::Touch, 1) => scene
            .text(if is_landscape {
                Text::LeftHalf
            } else {
                Text::UpperHalf
            })
            .into(),
        (Device::Gamepad, _) if seats == 1 => scene.text(Text::Stick).into(),
        _ => {
            let mut ways = scene.input.steering_keys(seat, seats, scene.app);
            if seats > 1 && scene.input.usage.has_gamepad[seat] {
                ways.push(say!(language, Gamepad, number = seat + 1));
            }
            ways.join(" / ")
        }
    }
}

fn steering_hint(scene: Scene) -> String {
    hint(scene, &steering(scene, 0, 1), Text::Steer)
}

/// `None` for a finger, which needs no cursor.
pub fn cursor(scene: Scene) -> Option<String> {
    (scene.input.usage.device != Device::Touch).then(|| hint(scene, "↑↓←→", Text::MoveCursor))
}

/// Beside a game, most needed first. A replay's keys are on its buttons.
pub fn in_game(view: GameView) -> Vec<Line> {
    let (scene, Some(play)) = (view.scene, view.play) else {
        return Vec::new();
    };
    let is_touch = scene.input.usage.device == Device::Touch;
    // A finger was told how to steer before the first step, and a phone has room for two lines.
    let tells_steering = play.players() == 1 && play.is_steerable() && !is_touch;
    let mut lines = Vec::from_iter(tells_steering.then(|| steering_hint(scene)));
    lines.extend(hints(scene, &|binding| {
        !matches!(binding.action, Action::ToggleSound)
    }));
    lines.extend(tips(view).into_iter().map(|text| scene.text(text).into()));
    lines.extend(hints(scene, &|binding| {
        matches!(binding.action, Action::ToggleSound)
    }));
    lines.into_iter().map(|text| line(text, Ink::Dim)).collect()
}

fn tips(view: GameView) -> Vec<Text> {
    let field = view.world.field();
    if view.setup.lineup.is_match() {
        return vec![Text::HelpMatch];
    }
    if view.setup.level.is_none() {
        // The treat that is on the field comes first, since there may be room for no more.
        let present = field.treat().map(|treat| wording::about_treat(treat.kind));
        let others = wording::tips(field.rules())
            .into_iter()
            .filter(|&tip| Some(tip) != present);
        return present.into_iter().chain(others).collect();
    }
    let tips = [
        (!field.keys().is_empty()).then_some(Text::HelpKeys),
        (!field.portals().is_empty()).then_some(Text::HelpPortals),
        (field.rules().walls == Walls::Wrap).then_some(Text::HelpWrap),
        Some(Text::HelpCrash),
    ];
    tips.into_iter().flatten().collect()
}

/// The controls of a game that is yet to begin.
pub fn before_game(scene: Scene) -> Vec<String> {
    let name = |signal, job| {
        Some(hint(
            scene,
            &scene.input.name_of_signal(signal, scene.app)?,
            job,
        ))
    };
    let has_speed_keys = scene.app.plan().setup.rules.pace == Pace::Manual;
    let speed = name(Signal::Faster, Text::Faster).zip(name(Signal::Slower, Text::Slower));
    let speed = speed
        .filter(|_| has_speed_keys)
        .map(|(faster, slower)| format!("{faster}  {slower}"));
    let lines = [
        Some(steering_hint(scene)),
        speed,
        name(Signal::Pause, Text::Pause),
        name(Signal::Escape, Text::Quit),
    ];
    lines.into_iter().flatten().collect()
}
